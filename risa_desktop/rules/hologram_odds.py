"""What holograms can cost the house."""

from risa_desktop.rules.guide import Odds
from risa_desktop.rules.holograms import CAST
from risa_desktop.rules.house import HologramSettings
from risa_desktop.words import tr


def hologram_odds(terms: HologramSettings) -> Odds:
    """A bound and no average, since what they lose depends on how well the guests play."""
    last_hand = (len(CAST) - 1) * terms.credits  # a full table, but for one guest
    figures = {"method": "exact", "budget": terms.budget, "most_in_a_hand": last_hand}
    meaning = tr(
        "At poker they cost the house up to {budget} at each table, and the hand that crosses it.",
        budget=terms.budget,
    )
    explanation = tr(
        "A full table of them can lose {n} in one hand. At Tribbles they stake nothing, "
        "and a guest's odds are the same as among people.",
        n=last_hand,
    )
    return Odds(tr("{n} a table", n=terms.budget), explanation, figures, meaning=meaning)
