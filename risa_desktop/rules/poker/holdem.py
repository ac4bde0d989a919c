"""Texas hold'em as the house plays it: an ante, no blinds, and a croupier who takes part."""

from collections.abc import Mapping
from functools import partial
from typing import Literal

from risa_desktop.rules.game import Habits, Judge, PositiveAmount, Settings
from risa_desktop.rules.poker.game import Poker
from risa_desktop.rules.poker.judge import judge_hand, judge_showdown
from risa_desktop.rules.poker.state import Terms
from risa_desktop.words import later


class HoldemSettings(Settings, frozen=True):
    ante: PositiveAmount
    max_raise: PositiveAmount
    betting: Literal["house", "open"]


class Holdem(Poker[HoldemSettings]):
    key = "holdem"
    title = later("Texas hold'em")
    short_title = later("Hold'em")
    habits = Habits(weight=10, fewest=2, most=5, rounds_an_hour=20, players=5, tables=2)
    settings_type = HoldemSettings
    most_seats = 9  # the tenth player is the croupier
    croupier_plays = True

    def terms(self, settings: HoldemSettings) -> Terms:
        return Terms(
            most_players=self.most_seats + 1,
            hole_cards=2,
            max_raise=settings.max_raise,
            board_deals=(3, 1, 1),
            ante=settings.ante,
            one_bet=settings.betting == "house",
        )

    def judges(self) -> Mapping[str, Judge]:
        return {self.key: partial(judge_hand, self), "showdown": partial(judge_showdown, self)}


GAME = Holdem()
