"""Five-card draw: blinds, the same first player in both rounds, and bonuses for hands."""

from collections.abc import Mapping
from functools import partial

from risa_desktop.refusal import Refused
from risa_desktop.rules.game import Amount, Habits, Judge, PositiveAmount, Settings, wrong_setting
from risa_desktop.rules.poker.game import Poker
from risa_desktop.rules.poker.judge import judge_hand
from risa_desktop.rules.poker.state import Terms
from risa_desktop.words import later


class HandBonuses(Settings, frozen=True):
    full_house: Amount
    four_of_a_kind: Amount
    straight_flush: Amount
    royal_flush: Amount


class DrawSettings(Settings, frozen=True):
    small_blind: PositiveAmount
    big_blind: PositiveAmount
    max_raise: PositiveAmount
    bonuses: HandBonuses

    def check(self) -> None:
        if self.small_blind > self.big_blind:
            reason = Refused("blinds_crossed", "The small blind is above the big blind.")
            raise wrong_setting("small_blind", reason)


class Draw(Poker[DrawSettings]):
    key = "draw"
    title = later("Five-card draw")
    short_title = later("Draw poker")
    habits = Habits(weight=9, fewest=2, most=5, rounds_an_hour=20, players=5)
    settings_type = DrawSettings
    most_seats = 8

    def terms(self, settings: DrawSettings) -> Terms:
        bonuses = settings.bonuses
        return Terms(
            most_players=self.most_seats,
            hole_cards=5,
            max_raise=settings.max_raise,
            blinds=(settings.small_blind, settings.big_blind),
            bonuses={
                "royal_flush": bonuses.royal_flush,
                "straight_flush": bonuses.straight_flush,
                "four_of_a_kind": bonuses.four_of_a_kind,
                "full_house": bonuses.full_house,
            },
        )

    def judges(self) -> Mapping[str, Judge]:
        return {self.key: partial(judge_hand, self)}


GAME = Draw()
