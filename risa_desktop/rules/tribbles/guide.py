"""The rule sheet, settings and odds of Kill your Tribble."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from risa_desktop.rules.guide import (
    Guide,
    Odds,
    Progress,
    Section,
    if_generous,
    percent,
    stake_settings,
    under,
)
from risa_desktop.rules.tribbles.cards import POWER_EFFECTS, POWER_NAMES, power_of, value_of
from risa_desktop.rules.tribbles.odds import Totals, odds_of, play_games
from risa_desktop.rules.tribbles.settings import TribblesSettings
from risa_desktop.rules.tribbles.tuning import fit_tiers
from risa_desktop.words import later, number, tr

TRIBBLES_GAMES = 1000
_MOST_KEPT = 8
_tribbles_runs: dict[TribblesSettings, list[Totals]] = {}


class TribblesGuide(Guide[TribblesSettings]):
    fitting_label = later("Fit the tiers to 95%")
    advanced = ("tribbles.values", "tribbles.clone_value", "tribbles.decks")
    settings = (
        *stake_settings("tribbles"),
        *under(
            "tribbles",
            ("rounds", later("Rounds in a game"), later("Their scores are added up.")),
            (
                "hand",
                later("Cards in the hand"),
                later("What each player takes from their deck at the start of a round."),
            ),
            (
                "paid_places",
                later("Paid places"),
                later(
                    "This many of the highest totals are paid, among those who stayed to the end."
                ),
            ),
            (
                "values",
                later("Card values"),
                later("In the order of the chain, rising from 1. The decks follow a change."),
            ),
            (
                "clone_value",
                later("Value with Clone"),
                later("The only value whose cards may have the Clone power."),
            ),
            (
                "tiers",
                later("Payout tiers"),
                later(
                    "A paid player gets the return of the highest tier that their total reaches."
                ),
            ),
            (
                "decks",
                later("Make-up of the decks"),
                later("How many cards of each value and power each deck has."),
            ),
        ),
    )

    def sheet(self, settings: TribblesSettings) -> list[Section]:
        play = [
            tr(
                "Four players each stake {least} to {most}, and draw one of four decks by lot. The "
                "highest cut leads. Rounds in a game: {rounds}. Cards in a hand: {hand}.",
                least=settings.min_stake,
                most=settings.max_stake,
                rounds=settings.rounds,
                hand=settings.hand,
            ),
            tr(
                "Cards are played in a chain: {chain}, and then 1 again. If you hold the next "
                "value, you must play. Otherwise you may pass and draw a card, and play that card "
                "if it fits. After a turn with no card played, a 1 may start a new chain.",
                chain=" → ".join(map(number, settings.values)),
            ),
            tr(
                "The first to empty their hand wins the round, scores the cards that they played, "
                "and leads the next. Everyone scores what they poisoned. A player whose deck runs "
                "out is out of the round. Discard piles stay for the whole game."
            ),
        ]
        powers = [(POWER_NAMES[power], tr(effect)) for power, effect in POWER_EFFECTS.items()]
        paid = tr(
            "Places up to {places} are paid, each by its own total, stake included. Equal totals "
            "share a place. Whoever leaves early loses the stake.",
            places=settings.paid_places,
        )
        tiers = [(number(least), f"{multiple}×") for least, multiple in settings.tiers]
        return [
            Section(tr("The game", sense="tribbles"), play),
            Section(
                tr("Powers"),
                [tr("A power is optional, and is used as its card is played.")],
                [(tr("Power"), tr("Effect")), *powers],
            ),
            Section(tr("The payout"), [paid], [(tr("Total from"), tr("Return")), *tiers]),
        ]

    def odds(self, settings: TribblesSettings, progress: Progress | None = None) -> Odds:
        odds = odds_of(settings, tribbles_totals(settings, progress))
        explanation = tr(
            "Simulated with sensible players (games: {games}); the standard error is {error}. "
            "Four who drag the rounds out together get much more.",
            games=odds.games,
            error=percent(odds.error),
        )
        figures = {
            "method": "simulated",
            "return": odds.returned,
            "error": odds.error,
            "games": odds.games,
            "wins_by_deck": dict(odds.wins),
        }
        warning = if_generous(odds.returned - 2 * odds.error)
        most = settings.max_stake * (max(multiple for _, multiple in settings.tiers) - 1)
        meaning = tr(
            "Games are few, and a rare one can lift a guest in the standings by {n}.", n=most
        )
        return Odds(percent(odds.returned, 0), explanation, figures, warning, meaning)

    def fitting(self, settings: TribblesSettings, progress: Progress | None) -> dict[str, Any]:
        tiers = fit_tiers(settings, tribbles_totals(settings, progress))
        return {"tribbles.tiers": list(map(list, tiers))}

    def following(self, key: str, value: Any, value_at: Callable[[str], Any]) -> dict[str, Any]:
        """Cards are named by their values, so the decks and Clone follow a change of those."""
        if key != "tribbles.values":
            return {}
        old = value_at(key)
        # With a value more or fewer, those that stay keep their cards.
        renamed = dict(zip(old if len(old) == len(value) else value, value, strict=True))
        decks = {
            deck: [
                [f"{renamed[value_of(card)]} {power_of(card)}", count]
                for card, count in cards
                if value_of(card) in renamed
            ]
            for deck, cards in value_at("tribbles.decks").items()
        }
        clone = value_at("tribbles.clone_value")
        return {"tribbles.decks": decks, "tribbles.clone_value": renamed.get(clone, clone)}


GUIDE = TribblesGuide()


def tribbles_totals(settings: TribblesSettings, progress: Progress | None = None) -> list[Totals]:
    """Play does not depend on the stakes or the payouts, so a change of those needs no new run."""
    play = replace(settings, min_stake=1, max_stake=1, paid_places=1, tiers=((0, 1),))
    totals = _tribbles_runs.get(play) or list(play_games(play, TRIBBLES_GAMES, 0, progress))
    if len(_tribbles_runs) >= _MOST_KEPT:
        _tribbles_runs.clear()
    _tribbles_runs[play] = totals
    return totals
