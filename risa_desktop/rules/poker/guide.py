"""The rule sheet, settings and odds of both poker games."""

from collections.abc import Mapping
from typing import ClassVar

from risa_desktop.rules.guide import (
    Example,
    Guide,
    Odds,
    Progress,
    Section,
    Setting,
    decimal,
    percent,
    under,
)
from risa_desktop.rules.poker import draw
from risa_desktop.rules.poker.draw import DrawSettings
from risa_desktop.rules.poker.holdem import HoldemSettings
from risa_desktop.rules.poker.odds import hand_bonus_odds
from risa_desktop.rules.poker.ranking import CATEGORIES, Category
from risa_desktop.rules.poker.wording import EXAMPLES, category_meaning, category_name
from risa_desktop.words import later, number, tr

_BONUS = later("Credits from the house for everyone who shows this hand, even if it is beaten.")


def _max_raise(game: str) -> Setting:
    explanation = later("The most that one bet or raise may add. The croupier may set another.")
    return Setting(f"{game}.max_raise", later("Largest raise"), explanation)


class DrawGuide(Guide[DrawSettings]):
    settings = (
        *under(
            "draw",
            (
                "small_blind",
                later("Small blind"),
                later("The first forced bet. It moves one seat to the left after each hand."),
            ),
            (
                "big_blind",
                later("Big blind"),
                later("The second forced bet, which everyone has to match to stay in."),
            ),
        ),
        _max_raise("draw"),
        *under(
            "draw.bonuses",
            ("full_house", later("Full house"), _BONUS),
            ("four_of_a_kind", later("Four of a kind"), _BONUS),
            ("straight_flush", later("Straight flush"), _BONUS),
            ("royal_flush", later("Royal flush"), _BONUS),
        ),
    )

    def sheet(self, settings: DrawSettings) -> list[Section]:
        play = [
            tr(
                "Two to eight players get five cards each. The small blind is {small} and the big "
                "blind {big}; both move one seat to the left after each hand.",
                small=settings.small_blind,
                big=settings.big_blind,
            ),
            tr(
                "The player left of the big blind starts both betting rounds. Between them, each "
                "player changes up to five cards."
            ),
            tr(
                "The house pays a bonus to everyone who shows a hand that earns one, beaten or "
                "not. A winner by folds may show to claim it."
            ),
            tr("Bonuses need two people in the hand, and a hologram gets none."),
        ]
        return [
            Section(tr("The hand"), play),
            _betting(settings.max_raise),
            _hands(draw.GAME.terms(settings).bonuses),
        ]

    def odds(self, settings: DrawSettings, progress: Progress | None = None) -> Odds:
        odds = hand_bonus_odds(settings)
        explanation = tr(
            "The pot goes back to the players. Bonuses add {credits} ± {error} credits a hand "
            "for one who always draws for them (simulated).",
            credits=decimal(odds.per_hand, 2),
            error=decimal(odds.error, 2),
        )
        figures = {"method": "simulated", "bonus_per_hand": odds.per_hand, "error": odds.error}
        generous = odds.per_hand > settings.big_blind
        warning = tr("The bonuses alone pay more than the big blind.") if generous else ""
        added = decimal(odds.per_hand, 1)
        headline = tr("{share} + {credits} a hand", share=percent(1, 0), credits=added)
        meaning = tr(
            "Players win from each other, and bonuses give each up to {credits} credits "
            "a hand on average. One rare hand can lift a guest in the standings by {n}.",
            credits=added,
            n=max(draw.GAME.terms(settings).bonuses.values()),
        )
        return Odds(headline, explanation, figures, warning, meaning)


DRAW_GUIDE = DrawGuide()


class HoldemGuide(Guide[HoldemSettings]):
    settings = (
        *under(
            "holdem",
            (
                "ante",
                later("Ante"),
                later("The forced bet that everyone pays. There are no blinds."),
            ),
            (
                "betting",
                later("Way of betting"),
                later("Either one bet a round with no raising, or anyone may bet and raise."),
            ),
        ),
        _max_raise("holdem"),
    )
    choices: ClassVar = {
        "holdem.betting": {"house": later("One bet"), "open": later("Open betting")}
    }

    def sheet(self, settings: HoldemSettings) -> list[Section]:
        play = [
            tr(
                "Two to ten play, the croupier among them. Everyone pays an ante of {ante} and "
                "gets two cards. There are no blinds.",
                ante=settings.ante,
            ),
            tr(
                "Five shared cards follow: the flop of three, the turn and the river. There is a "
                "betting round before the flop and after each, always from the left of the button. "
                "A hand is the best five of the seven cards."
            ),
            tr(
                "There is one bet a round and no raising: the others call or fold. Before the flop "
                "only the first player may bet. Later, a check passes that right on."
            )
            if settings.betting == "house"
            else tr("Anyone may bet and raise in every round."),
        ]
        return [
            Section(tr("The hand"), play),
            _betting(settings.max_raise),
            _hands({}),
        ]

    def odds(self, settings: HoldemSettings, progress: Progress | None = None) -> Odds:
        explanation = tr("The pot goes back to the players, of whom the croupier is one.")
        meaning = tr("A guest climbs the standings only by what the others at the table lose.")
        return Odds(percent(1, 0), explanation, {"method": "exact", "return": 1.0}, meaning=meaning)


HOLDEM_GUIDE = HoldemGuide()


def _betting(max_raise: int) -> Section:
    paragraphs = [
        tr(
            "One bet or raise adds from 1 to {most}. The croupier may add a bonus to the pot.",
            most=max_raise,
        ),
        tr(
            "A player who cannot cover a bet is all in, and wins from each of the others only as "
            "much as they put in themselves. What nobody matched goes back."
        ),
        tr("The last player left wins without showing. Otherwise the best hand takes the pot."),
    ]
    return Section(tr("Betting"), paragraphs)


def _hands(bonuses: Mapping[Category, int]) -> Section:
    table = [[tr("Poker hand"), tr("What it is")]]
    table += ([category_name(category), category_meaning(category)] for category in CATEGORIES)
    if any(bonuses.values()):
        paid = (number(bonuses[each]) if bonuses.get(each) else "" for each in CATEGORIES)
        for row, cell in zip(table, (tr("Bonus"), *paid), strict=True):
            row.append(cell)
    ties = tr("All five cards break ties, and suits never do. Equal hands share the pot.")
    examples = [Example(tuple(cards.split()), counting) for cards, counting in EXAMPLES]
    return Section(tr("Hands, from the best"), [ties], table, examples)
