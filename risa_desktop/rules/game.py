"""What every game offers: a frozen state, and a function from state and move to the next state."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Annotated, Any, ClassVar, Generic, Literal, TypeVar

from msgspec import Meta, Struct, structs

from risa_desktop.refusal import Refused
from risa_desktop.rules.holograms import Manner, is_hologram

Mode = Literal["screen", "real"]

HOUSE = "house"
"""The player id of a croupier who plays on the house's credits."""

COUPON = "coupon"
"""The mark that is worth a starter pack. The bank keeps it as a coupon, and not on a card."""

JACKPOT = "jackpot"
"""The mark of a win that the hall's screens announce whatever its size."""

_LONGEST_KEY = 80  # in a message
MOST_CREDITS = 1_000_000_000
Amount = Annotated[int, Meta(ge=0, le=MOST_CREDITS)]
PositiveAmount = Annotated[int, Meta(ge=1, le=MOST_CREDITS)]
Multiple = Annotated[int, Meta(ge=1, le=10_000)]


def is_guest(player: str) -> bool:
    """Neither the croupier nor a hologram, who have no seat's credits to play on."""
    return player != HOUSE and not is_hologram(player)


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    """One game's table of the house rules. The defaults live in the rules file alone."""

    def check(self) -> None:
        """Refuse, through `wrong_setting`, values that cannot work together."""


class StakeSettings(Settings, frozen=True):
    min_stake: PositiveAmount
    max_stake: PositiveAmount

    def check(self) -> None:
        if self.min_stake > self.max_stake:
            reason = Refused("limits_crossed", "The least stake is above the largest.")
            raise wrong_setting("min_stake", reason)


def wrong_setting(key: str, reason: Refused) -> Refused:
    shown = key if len(key) <= _LONGEST_KEY else f"{key[:_LONGEST_KEY]}…"
    return Refused("wrong_setting", "{key}: {reason}", key=shown, reason=reason.refusal)


class Record(Struct, frozen=True, omit_defaults=True):
    """What the house remembers of a guest with a badge."""

    marks: tuple[str, ...] = ()  # earned in this game: crossed figures, ring wins
    all_packs_drawn: bool = False
    holds_coupon: bool = False
    chips_out: int = 0  # chips drawn less chips handed in
    wallet: int = 0  # credits that stayed at the bank


class Player(Struct, frozen=True, omit_defaults=True):
    """A player entering a round. `credits` counts what they have already staked in it."""

    id: str
    credits: int
    record: Record | None = None  # None for a walk-up player with no badge


class Move(Struct, frozen=True, tag_field="move", omit_defaults=True, forbid_unknown_fields=True):
    """Each move names its own `tag`, which is stored: a released tag or field never changes."""

    chance: ClassVar[bool] = False
    """A result of the equipment. On screen only `Game.chance` may supply it."""

    internal: ClassVar[bool] = False
    """Only `Game.carry_over` may supply it."""

    def entrants(self) -> tuple[Player, ...]:
        """The players that this move brings in. The table checks them against its seats."""
        return ()


class Stake(Move, frozen=True, tag="stake"):
    player: Player
    amount: int

    def entrants(self) -> tuple[Player, ...]:
        return (self.player,)


class Withdraw(Move, frozen=True, tag="withdraw"):
    """Take a stake back before play begins."""

    player: str


class Offer(Struct, frozen=True):
    """A move that is open as it stands, and how far it may be varied."""

    move: Move
    most: int | None = None  # the move's `amount` may rise to this
    choices: tuple[str, ...] = ()  # the move's `cards` may be any of these
    spots: tuple[str, ...] = ()  # the move's `spot` may be any of these

    def allows(self, move: Move) -> bool:
        if type(move) is not type(self.move):
            return False
        offered, asked = structs.asdict(self.move), structs.asdict(move)
        if self.most is not None and not offered.pop("amount") <= asked.pop("amount") <= self.most:
            return False
        if self.choices:
            del offered["cards"]
            if not set(asked.pop("cards")) <= set(self.choices):
                return False
        if asked.get("spot") in self.spots:
            asked["spot"] = offered["spot"]
        return offered == asked


class Position(Struct, frozen=True):
    """One player's credits in a round so far. The table books every change in it."""

    staked: int
    returned: int = 0
    marks: tuple[str, ...] = ()  # what the house is to remember once the round is paid

    @property
    def net(self) -> int:
        return self.returned - self.staked

    @property
    def coupon(self) -> bool:
        return COUPON in self.marks

    @property
    def jackpot(self) -> bool:
        return JACKPOT in self.marks


class Award(Struct, frozen=True):
    """A fixed prize from the house, which the bank may give to every guest at once."""

    name: str
    credits: int
    mark: str  # each guest who gets it holds this, as after a round
    cap: int = 0  # a guest who holds the mark so often is left out; 0 is no cap


class Honour(Struct, frozen=True):
    """Something that the best guest is honoured for. Its key is stored, and never changes."""

    key: str
    title: str  # marked with `later`, as `meaning` is
    meaning: str
    collected: bool = False  # it counts a guest's different scores, and not their highest
    gain: bool = False  # its value is shown with a plus


class Habits(Struct, frozen=True):
    """How simulated guests take to a game."""

    weight: int = 10  # how often a rehearsal plays it, against the other games
    fewest: int = 1  # the guests whom a rehearsal seats
    most: int = 4
    rounds_an_hour: int = 30  # at one busy table, for the forecast
    players: int = 4  # in each of those rounds
    tables: int = 1  # in a usual hall


SettingsT = TypeVar("SettingsT", bound=Settings)
StateT = TypeVar("StateT")
ViewT = TypeVar("ViewT")
Judge = Callable[[Mapping[str, Any], Any], dict[str, Any]]
"""Settles one line of `risa judge` under the game's settings."""


class Game(ABC, Generic[SettingsT, StateT, ViewT]):
    key: ClassVar[str]
    title: ClassVar[str] = ""  # marked with `later`
    short_title: ClassVar[str] = ""  # for a tab, if the title is too long there
    habits: ClassVar[Habits] = Habits()
    honour: ClassVar[Honour | None] = None  # it goes by `scores`
    settings_type: type[SettingsT]
    move_types: ClassVar[tuple[type[Move], ...]]
    modes: ClassVar[tuple[Mode, ...]] = ("screen", "real")
    most_seats: ClassVar[int]
    needs_badge: ClassVar[bool] = False
    marks_pay_once: ClassVar[bool] = False
    gives_coupons: ClassVar[bool] = False  # free, and for guests with no credits
    stakes_grow: ClassVar[bool] = False  # a player may have to put in more after entering
    stakes_apart: ClassVar[bool] = False  # no stake bears on another, so one can be mended alone
    free_limits: ClassVar[tuple[str, ...]] = ()  # a croupier may set these above the house's too
    table_settings: ClassVar[tuple[str, ...]] = ()  # each table may choose these for itself
    croupier_plays: ClassVar[bool] = False  # as one of the players
    takes_holograms: ClassVar[bool] = False  # it then has `opening` and `hologram_move`
    holograms_bet: ClassVar[bool] = False  # on the house's credits, within their budget

    @abstractmethod
    def begin(self, settings: SettingsT, mode: Mode) -> StateT:
        """An empty table. Players enter by moves."""

    @abstractmethod
    def apply(self, state: StateT, move: Move) -> StateT:
        """The next state, or `Refused` with the reason."""

    @abstractmethod
    def finished(self, state: StateT) -> bool: ...

    @abstractmethod
    def books(self, state: StateT) -> Mapping[str, Position]:
        """Everyone in the round. The house makes up, or keeps, the difference."""

    @abstractmethod
    def view(self, state: StateT, viewer: str | None) -> ViewT:
        """What this player may see. `None` is a spectator, and so is the croupier."""

    @abstractmethod
    def offers(self, state: StateT, viewer: str | None) -> tuple[Offer, ...]:
        """The open moves that this viewer may know of, apart from those with entrants."""

    @abstractmethod
    def stakes(self, state: StateT, player: Player) -> tuple[int, int]:
        """The least and most that this player may enter with now, or `Refused` with the reason."""

    @abstractmethod
    def simulate(self, state: StateT, seated: Sequence[Player], rng: Random) -> Move | None:
        """The next move of sensible guests and their croupier; `None` if they cannot start."""

    @abstractmethod
    def judges(self) -> Mapping[str, Judge]:
        """The names that this game answers to in `risa judge`."""

    def setups(self, settings: SettingsT) -> Sequence[Mapping[str, Any]]:
        """The `table_settings` that simulated tables choose from. With none, it is not on offer."""
        return ({},)

    def for_round(self, settings: SettingsT) -> SettingsT:
        """Without what the `table_settings` have left unused, since each round stores its own."""
        return settings

    def awards(self, settings: SettingsT) -> Sequence[Award]:
        return ()

    def modes_under(self, settings: SettingsT) -> tuple[Mode, ...]:
        """The modes that can be played with these settings, the usual one first."""
        return self.modes

    def entries(self, player: Player, limits: tuple[int, int]) -> tuple[Offer, ...]:
        """The ways in which a player whom `stakes` admits may enter the round by themselves."""
        return (Offer(Stake(player, limits[0]), limits[1]),) if Stake in self.move_types else ()

    def chance(self, state: StateT, rng: Random) -> Move | None:
        """On screen: the spin, card or throw that is due now, if any."""
        return None

    def uncovered(self, state: StateT, moves: Sequence[Move]) -> bool:
        """On screen: whether the last of these moves, which led to `state`, turned a card over.

        Such a move cannot be taken back, and neither can one that chance has followed.
        """
        return False

    def at_hit_rate(self, move: Move, rate: float, rng: Random) -> Move:
        """A simulated move again, by a guest who hits this share of throws in a game of skill."""
        return move

    def turn(self, state: StateT) -> str | None:
        """The player who has to decide now, in a game that has turns."""
        return None

    def opening(
        self, view: ViewT, ready: Mapping[int, Player], resting: tuple[str, ...]
    ) -> Move | None:
        """The move that begins play among those who are `ready`, by place, if there are enough."""
        return None

    def hologram_move(
        self, view: ViewT, offers: Sequence[Offer], settings: SettingsT, manner: Manner, rng: Random
    ) -> Move:
        """On a hologram's turn. It is never handed the state, so it cannot know a hidden card."""
        raise NotImplementedError

    def in_play(self, state: StateT, player: str) -> bool:
        """Whether this player must stay in their seat."""
        return player in self.books(state) and not self.finished(state)

    def walk_away(self, state: StateT, player: str) -> Move | None:
        """The move that takes a leaving player out of play, where the rules have one."""
        withdrawal = Withdraw(player)
        return withdrawal if Offer(withdrawal) in self.offers(state, None) else None

    def carry_over(self, previous: StateT, state: StateT) -> Move | None:
        """The opening move that hands the shoe or the button on from the round before.

        That round may have been voided unfinished, or played in the other mode.
        """
        return None

    def check_marks(self, held: tuple[str, ...], earned: tuple[str, ...]) -> None:
        """Refuse a corrected round whose marks do not fit those that the guest holds by now."""

    def check_mark_limit(self, settings: SettingsT, marks: tuple[str, ...]) -> None:
        """Refuse more marks than the rules let one guest hold."""

    def scores(self, state: StateT) -> Mapping[str, int]:
        """What the players of a finished round have done towards the game's `honour`."""
        return {}

    def outcome(self, state: StateT) -> str:
        """A finished round's public result in a few characters, for lists and charts."""
        return ""


AnyGame = Game[Any, Any, Any]
