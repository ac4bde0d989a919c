"""The table from one seat, and the moves that its phone may make."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, NamedTuple

from risa_desktop.floor.messages import Stage
from risa_desktop.floor.shown_names import short_name
from risa_desktop.floor.table_view import AnyRoundView, AnyTableView, SeatView, Who
from risa_desktop.network.phones.changed_rounds import Change
from risa_desktop.network.phones.scene import (
    Action,
    Card,
    Cell,
    Choice,
    Dial,
    Felt,
    Layout,
    Plan,
    Plate,
    Scene,
    Sheet,
)
from risa_desktop.rules.catalogue import game_named
from risa_desktop.rules.game import Move, Offer
from risa_desktop.rules.holograms import manner_of
from risa_desktop.rules.house import HouseRules
from risa_desktop.rules.story import Moment, Step
from risa_desktop.words import tr

_SHORT_NAME = 24
_CHIPS_SHOWN = 4

Draw = Callable[["PhoneSeat"], Scene]


class House(NamedTuple):
    rules: HouseRules
    stage: Stage
    darts: tuple[str, ...]  # the names of the tables where a coupon can be won
    open_game: str = ""  # the one that the croupier runs now


class StandIn(NamedTuple):
    """How the table plays for a guest whose time has run out. It never adds to their stake."""

    move: Callable[["PhoneSeat", Move | None], Move | None]  # given a simulated guest's
    words: Callable[[Move], str]  # to follow "the table", such as "folded"


@dataclass(frozen=True)
class PhoneGame:
    """What a game does on a phone. Whose turn it is, the stake and the win are added for it."""

    on_screen: Draw
    real: Draw
    secrets: bool = False  # its players see different things
    locks_bets: bool = False  # so with real equipment too, an entry may be changed until then
    # From a step's view and its moment. Without it, the felt stays as it was until the result.
    reveal: Callable[["PhoneSeat", Any, Moment], Felt] | None = None
    acts_out: bool = False  # it has a scene of its own for a result that is not public yet
    sheet: Sheet | None = None
    pictured: Callable[["PhoneSeat", str], Card] | None = None  # if its cards are not the usual
    has_rounds: bool = False  # of its own, so what the table calls a round is a whole game
    may_enter: Callable[["PhoneSeat"], bool] = lambda seat: True  # or only by the croupier
    stand_in: StandIn | None = None  # a game without one has no clock
    plans: Callable[["PhoneSeat"], Iterable[Action]] = lambda seat: ()  # before their turn
    planned: Callable[["PhoneSeat"], Move | None] = lambda seat: None  # once it has come
    layout: Callable[[Any], Layout] | None = None  # from the game's settings
    card: Callable[[Any, Collection[str]], tuple[Cell, ...]] | None = None  # and a guest's marks


@dataclass(frozen=True)
class PhoneSeat:
    table: AnyTableView  # as this seat may see it
    seat: SeatView
    game: PhoneGame
    house: House
    locked: bool = False
    in_suspense: bool = False  # nothing of the last round's result may show yet
    looking_back: bool = False  # at the last round, whatever goes on now
    before: "PhoneSeat | None" = None  # as it last was, while `in_suspense`
    steps: tuple[Step[Any], ...] = ()  # of the reveal, as far as the table has begun them
    plan: Plan | None = None
    missed: tuple[Move, ...] = ()  # what the table has played since their time ran out
    change: Change | None = None  # by a void or a correction

    @property
    def id(self) -> str:
        return self.seat.id

    @property
    def on_turn(self) -> bool:
        return self.shown.mode == "screen" and self.shown.to_act == self.id

    @property
    def staked(self) -> int:
        book = self.table.round.books.get(self.id)
        return book.staked if book else 0

    @property
    def credits(self) -> int:
        book = self.shown.books.get(self.id) if self.in_suspense else None
        return max(0, self.seat.credits - (book.returned if book else 0))

    @property
    def moved_on_to(self) -> str:
        """The game that the croupier has opened instead, once this player is in no round."""
        game, busy = self.house.open_game, self.seat.in_play or self.in_suspense
        return "" if game == self.table.game or busy or self.looking_back else game

    @cached_property
    def entries(self) -> tuple[Offer, ...]:
        """The moves that enter the round, or change the stake in it."""
        limits = self.seat.stakes if self.game.may_enter(self) else None
        return game_named(self.table.game).entries(self.seat.player, limits) if limits else ()

    @cached_property
    def offers(self) -> tuple[Offer, ...]:
        """Only moves in this player's own name: nothing of the croupier's, and never chance."""
        live, entries = self.table.round, self.entries
        if self.locked or self.in_suspense or self.looking_back or live.correcting:
            return ()
        if live.mode == "real" and not self.game.locks_bets:
            # The guest may have seen their cards or dice before the croupier has pressed a key.
            return () if self.id in live.books else entries
        own = (
            offer
            for offer in live.offers
            if getattr(offer.move, "player", None) == self.id
            if not (offer.move.chance or offer.move.internal)
        )
        return (*own, *entries)

    @property
    def result(self) -> AnyRoundView | None:
        """The table's last round, if this player was paid in it."""
        last = self.table.previous
        return last if last and last.status == "paid" and self.id in last.books else None

    @cached_property
    def shown(self) -> AnyRoundView:
        """The player's result stays while the others stake again."""
        live = self.table.round
        if self.in_suspense and self.table.previous:
            return self.table.previous
        staking = live.status == "blank" or (self.seat.stakes and self.id not in live.books)
        return self.result if self.result and (staking or self.looking_back) else live

    def offered(self, kind: type[Move]) -> list[Any]:
        return [offer.move for offer in self.offers if isinstance(offer.move, kind)]

    def choice(
        self, move: Move, label: str, start: int = 0, *, plus: int = 0, **more: Any
    ) -> tuple[Choice, ...]:
        """A button for this move if it is open, with a dial at `start` if its amount may vary."""
        for index, offer in enumerate(self.offers):
            if offer.move == move:
                dial = None if offer.most is None else self._dial(offer, start, plus)
                return (Choice(label, index, dial=dial, **more),)
        return ()

    def usual_stake(self) -> int:
        """What they have down, or had last. Never all that they have, unless they put it there."""
        last = getattr(self.seat.last_entry, "amount", 0)
        return self.staked or (last if last < self.seat.credits else 0)

    def who(self, player: str | None) -> Who | None:
        seat = self.seat if player == self.id else self.table.seat(player)
        return seat.who if seat else self.shown.who.get(player or "")

    def name(self, player: str | None) -> str:
        who = self.who(player)
        return short_name(who.title, _SHORT_NAME) if who else tr("Croupier")

    def plate(
        self,
        player: str,
        amount: str,
        note: str = "",
        cards: tuple[Card, ...] = (),
        *,
        out: bool = False,
    ) -> Plate:
        who = self.who(player)
        look: Literal["", "active", "dimmed"] = (
            "active" if player == self.shown.to_act else "dimmed" if out else ""
        )
        place, face = (who.place, who.hologram) if who else (None, "")
        return Plate(self.name(player), place, amount, note or manner_of(player), cards, look, face)

    def _dial(self, offer: Offer, start: int, plus: int) -> Dial:
        least, most = getattr(offer.move, "amount", 0), offer.most or 0
        usable = sorted(chip for chip in self.house.rules.chips.denominations if chip <= most)
        if len(usable) > _CHIPS_SHOWN:  # two taps make a chip that is twice another
            usable = [chip for chip in usable if chip / 2 not in usable][:_CHIPS_SHOWN]
        free = self.seat.player.credits if offer.move.entrants() else self.seat.credits - plus
        start = max(least, min(start, most))
        # A stake can be taken back, and a bet inside a round cannot.
        final = not offer.move.entrants() and free <= most
        question = tr("Go all in, with every credit that you have here?") if final else ""
        return Dial(least, most, start, tuple(usable), plus, free if free <= most else 0, question)
