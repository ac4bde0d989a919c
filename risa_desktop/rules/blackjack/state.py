"""Where a round of blackjack stands, and what follows from that."""

from typing import Literal

from msgspec import Struct

from risa_desktop.rules.blackjack.moves import Verdict
from risa_desktop.rules.blackjack.settings import BlackjackSettings
from risa_desktop.rules.blackjack.totals import POINTS, Cards, is_bust, is_natural, total
from risa_desktop.rules.game import HOUSE, Mode

Result = Verdict | Literal["bust"]


class Hand(Struct, frozen=True):
    player: str
    credits: int  # the stake included
    stake: int  # before any double
    cards: Cards = ()
    stood: bool = False
    doubled: bool = False
    mark: Verdict | None = None

    @property
    def staked(self) -> int:
        return self.stake * 2 if self.doubled else self.stake

    @property
    def can_afford_double(self) -> bool:
        return self.credits >= self.stake * 2

    @property
    def contests(self) -> bool:
        """Whether the croupier's total can still matter to this hand."""
        return not (self.mark or is_bust(self.cards) or is_natural(self.cards))


class BlackjackState(Struct, frozen=True):
    settings: BlackjackSettings
    mode: Mode
    undealt: str
    shuffled: bool = True
    hands: tuple[Hand, ...] = ()
    croupier: Cards = ()  # the up card, the hole card, then those drawn
    no_natural: bool = False  # the croupier has said so

    def hand(self, player: str) -> Hand | None:
        return next((hand for hand in self.hands if hand.player == player), None)

    @property
    def dealt(self) -> bool:
        return bool(self.croupier)

    @property
    def natural_possible(self) -> bool:
        """Whether the hole card, still unknown, may give the croupier a natural."""
        up, hole = self.croupier[:2]
        return hole is None and not self.no_natural and (up is None or POINTS[up[0]] in (1, 10))

    @property
    def acting(self) -> Hand | None:
        if not self.dealt or is_natural(self.croupier):
            return None
        waiting = (hand for hand in self.hands if not (hand.stood or hand.doubled))
        return next((hand for hand in waiting if hand.contests), None)

    @property
    def croupier_must_draw(self) -> bool:
        return (
            self.dealt
            and None not in self.croupier
            and total(self.croupier) < self.settings.stands_on
            and self.acting is None
            and any(hand.contests for hand in self.hands)
        )

    @property
    def due_on_screen(self) -> str | None:
        """Who gets the next card from the shoe: round the table twice, then whoever drew."""
        everyone = [*((hand.player, hand.cards) for hand in self.hands), (HOUSE, self.croupier)]
        short = [(cards.index(None), who) for who, cards in everyone if None in cards]
        if short:
            return min(short, key=lambda pair: pair[0])[1]
        return HOUSE if self.croupier_must_draw else None

    @property
    def finished(self) -> bool:
        return self.dealt and all(map(self.result, self.hands))

    def result(self, hand: Hand) -> Result | None:
        """How this hand has ended, as soon as that is certain."""
        if hand.mark or not self.dealt:
            return hand.mark
        if self.mode == "screen" and None in self.croupier:
            return None
        if is_bust(hand.cards):
            return "bust"
        if is_natural(self.croupier):
            if is_natural(hand.cards):
                return "both_naturals"
            return None if len(hand.cards) == 2 and None in hand.cards else "lost"
        if is_natural(hand.cards):
            return None if self.natural_possible else "natural"
        if None in hand.cards or None in self.croupier or self.acting or self.croupier_must_draw:
            return None
        lead = total(hand.cards) - total(self.croupier)
        return "won" if lead > 0 or is_bust(self.croupier) else "lost" if lead else "tied"

    def multiple(self, result: Result | None) -> int:
        match result:
            case "natural":
                return self.settings.returns.natural
            case "won":
                return self.settings.returns.win
            case "tied":
                return int(self.settings.tie == "push")
        return int(result == "both_naturals")

    def returned(self, hand: Hand) -> int:
        """A natural is paid at once, and the rest when the round ends."""
        result = self.result(hand)
        paid = result == "natural" or (result is not None and self.finished)
        return hand.staked * self.multiple(result) if paid else 0
