"""Blackjack for those who watch."""

from collections.abc import Iterator

from msgspec.structs import replace

from risa_desktop.rules.blackjack.settings import BlackjackSettings
from risa_desktop.rules.blackjack.totals import BEST, Cards, total
from risa_desktop.rules.blackjack.view import BlackjackView, HandView, holding_of
from risa_desktop.rules.blackjack.wording import result_line
from risa_desktop.rules.game import HOUSE
from risa_desktop.rules.story import (
    Fate,
    Moment,
    Rarity,
    Seen,
    Step,
    Story,
    result,
    stakes_down,
)
from risa_desktop.words import tr

_HANDS_MS, _CARD_MS = 900, 950
_DEAL_MS, _DEALT_CARD_MS = 500, 110
_Seen = Seen[BlackjackSettings, BlackjackView]


class BlackjackStory(Story[BlackjackSettings, BlackjackView]):
    def pitch(self, settings: BlackjackSettings) -> str:
        return tr("Get closer to 21 than the croupier, but do not go over.")

    def moment(self, seen: _Seen) -> Moment:
        view, settings = seen.view, seen.settings
        if not view.dealt:
            down = stakes_down(seen.books, settings.min_stake, settings.max_stake)
            return Moment("bets", tr("Place your bets"), down)
        shows = total(view.croupier.cards)
        if hand := view.hand(view.turn):
            facing = tr("The croupier shows {n}", n=shows) if shows else ""
            face_up = seen.mode == "real" or settings.open_hands
            if shows and face_up and hand.holding.total:
                facing = tr("{mine} against the croupier's {n}", mine=hand.holding.total, n=shows)
            ask = tr("{name}: another card?", name=seen.name(hand.player))
            return Moment("turn", ask, facing, hand.player)
        so_far = tr("{n} so far", n=shows) if shows else ""
        return Moment("playing", tr("The croupier's turn"), so_far, HOUSE)

    def early_wins(self, seen: _Seen) -> list[Fate]:
        return [_fate(seen, hand) for hand in seen.view.hands if hand.result == "natural"]

    def reveal(self, seen: _Seen, before: BlackjackView | None) -> Iterator[Step[BlackjackView]]:
        view, cards = seen.view, seen.view.croupier.cards
        if not view.dealt or None in cards or (before and before.croupier == view.croupier):
            return
        covered = _so_far(view, (cards[0], None))
        if not (before and before.dealt):
            length = _DEAL_MS + _DEALT_CARD_MS * 2 * (len(view.hands) + 1)
            yield Step("deal", length, covered, Moment("reveal", tr("The cards are dealt")))
        elif [hand.holding for hand in before.hands] != [hand.holding for hand in view.hands]:
            yield Step("hand", _HANDS_MS, covered, Moment("reveal", tr("Cards on the table")))
        for count in range(2, len(cards) + 1):
            # The words are read while the card turns, so they count only the cards before it.
            has = tr("The croupier has {n}…", n=total(cards[: count - 1]))
            why = tr("and turns the hidden card") if count == 2 else tr("and must draw")
            moment = Moment("reveal", has, why, HOUSE)
            yield Step("card", _CARD_MS, _so_far(view, cards[:count]), moment)

    def result(self, seen: _Seen) -> Moment:
        croupier = seen.view.croupier
        fates = [_fate(seen, hand) for hand in seen.view.hands]
        if croupier.total is None:
            return result(seen.who_won(fates), "", fates)
        if croupier.natural:
            headline = tr("The croupier has blackjack")
        elif croupier.total > BEST:
            headline = tr("The croupier busts with {n}", n=croupier.total)
        else:
            headline = tr("The croupier has {n}", n=croupier.total)
        return result(headline, seen.who_won(fates), fates)


def _fate(seen: _Seen, hand: HandView) -> Fate:
    why = result_line(hand, seen.view.croupier)
    if hand.result == "natural":
        return seen.fate(hand.player, why, tr("Blackjack"), Rarity.FINE)
    return seen.fate(hand.player, why)


def _so_far(view: BlackjackView, croupier: Cards) -> BlackjackView:
    hands = (
        hand if hand.result == "bust" else replace(hand, result=None, multiple=0, returned=0)
        for hand in view.hands
    )
    to_come = len(view.croupier.cards) - len(croupier)
    left = None if view.cards_left is None else view.cards_left + to_come
    return replace(view, hands=tuple(hands), croupier=holding_of(croupier), cards_left=left)


STORY = BlackjackStory()
