"""Roulette as a game: the spots, the bets and the spin."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, ClassVar, Literal

from msgspec import Struct
from msgspec.structs import replace

from risa_desktop.refusal import Refused
from risa_desktop.rules.checks import check_stake, not_now, stake_limits
from risa_desktop.rules.game import (
    Game,
    Habits,
    Judge,
    Mode,
    Move,
    Multiple,
    Offer,
    Player,
    Position,
    Settings,
    StakeSettings,
    Withdraw,
)
from risa_desktop.rules.guests import next_stake
from risa_desktop.rules.judging import check_distinct, net_of, rich_player
from risa_desktop.rules.round import begin
from risa_desktop.rules.shapes import shaped
from risa_desktop.words import later

WHEEL = (
    0,
    32,
    15,
    19,
    4,
    21,
    2,
    25,
    17,
    34,
    6,
    27,
    13,
    36,
    11,
    30,
    8,
    23,
    10,
    5,
    24,
    16,
    33,
    1,
    20,
    14,
    31,
    9,
    22,
    18,
    29,
    7,
    28,
    12,
    35,
    3,
    26,
)
RED = frozenset(WHEEL[1::2])

Kind = Literal["even_money", "dozen", "column", "six_line", "corner", "row", "split", "single"]


class Spot(Struct, frozen=True):
    """A place for a bet. Its key is a name (`red`, `dozen2`) or its numbers (`0-1`)."""

    key: str
    kind: Kind
    numbers: frozenset[int]


def colour_of(number: int) -> Literal["red", "black", "green"]:
    return "red" if number in RED else "black" if number else "green"


def spot_key(numbers: Sequence[int]) -> str:
    return "-".join(map(str, sorted(numbers)))


def _all_spots() -> dict[str, Spot]:
    numbers, row_starts = range(1, 37), range(1, 37, 3)
    named: list[tuple[str, Kind, Sequence[int]]] = [
        ("red", "even_money", sorted(RED)),
        ("black", "even_money", WHEEL[2::2]),
        ("odd", "even_money", numbers[::2]),
        ("even", "even_money", numbers[1::2]),
        ("low", "even_money", numbers[:18]),
        ("high", "even_money", numbers[18:]),
    ]
    for third in range(3):
        named.append((f"dozen{third + 1}", "dozen", numbers[12 * third : 12 * third + 12]))
        named.append((f"column{third + 1}", "column", numbers[third::3]))
    inside: dict[Kind, list[Sequence[int]]] = {
        "six_line": [range(n, n + 6) for n in row_starts[:-1]],
        "corner": [range(4), *((n, n + 1, n + 3, n + 4) for n in numbers[:-3] if n % 3)],
        "row": [range(n, n + 3) for n in row_starts],
        "split": [
            *((0, n) for n in (1, 2, 3)),
            *((n, n + 1) for n in numbers if n % 3),
            *((n, n + 3) for n in numbers[:-3]),
        ],
        "single": [(n,) for n in range(37)],
    }
    named += [(spot_key(group), kind, group) for kind, groups in inside.items() for group in groups]
    return {key: Spot(key, kind, frozenset(group)) for key, kind, group in named}


SPOTS = _all_spots()
_SPOT_KEYS = tuple(SPOTS)


def spots_covering(*numbers: int) -> list[Spot]:
    """The bets that win on each of these numbers, the narrowest first."""
    covering = (spot for spot in SPOTS.values() if spot.numbers.issuperset(numbers))
    return sorted(covering, key=lambda spot: len(spot.numbers))


class Returns(Settings, frozen=True):
    even_money: Multiple
    dozen: Multiple
    column: Multiple
    six_line: Multiple
    corner: Multiple
    row: Multiple
    split: Multiple
    single: Multiple


class RouletteSettings(StakeSettings, frozen=True):
    returns: Returns

    def multiple(self, spot: str) -> int:
        return int(getattr(self.returns, SPOTS[spot].kind))

    def returned(self, spot: str, amount: int) -> int:
        """What a winning bet brings back."""
        return amount * self.multiple(spot)


class Bet(Move, frozen=True, tag="bet"):
    """Place the player's one bet, or move it."""

    player: Player
    amount: int
    spot: str

    def entrants(self) -> tuple[Player, ...]:
        return (self.player,)


class Lock(Move, frozen=True, tag="lock"):
    """No more bets."""


class Spin(Move, frozen=True, tag="spin"):
    """On screen: lock the bets, if they are not locked yet, and throw the ball."""


class Land(Move, frozen=True, tag="land"):
    chance: ClassVar[bool] = True
    number: int


class RouletteState(Struct, frozen=True):
    settings: RouletteSettings
    mode: Mode
    phase: Literal["betting", "locked", "spinning", "landed"] = "betting"
    bets: tuple[Bet, ...] = ()
    number: int | None = None


class BetView(Struct, frozen=True):
    player: str
    amount: int
    spot: str
    multiple: int
    returned: int


class RouletteView(Struct, frozen=True):
    locked: bool
    bets: tuple[BetView, ...]
    number: int | None


class Roulette(Game[RouletteSettings, RouletteState, RouletteView]):
    key = "roulette"
    title = later("Roulette")
    habits = Habits(weight=30, fewest=1, most=6, rounds_an_hour=40, players=8, tables=2)
    settings_type = RouletteSettings
    move_types = (Bet, Withdraw, Lock, Spin, Land)
    most_seats = 20
    stakes_apart = True

    def begin(self, settings: RouletteSettings, mode: Mode) -> RouletteState:
        return RouletteState(settings, mode)

    def apply(self, state: RouletteState, move: Move) -> RouletteState:
        if isinstance(move, Bet):
            _check_open(state)
            if move.spot not in SPOTS:
                raise Refused("no_such_bet", "There is no bet on {spot}.", spot=move.spot)
            check_stake(state.settings, move.player, move.amount)
            return replace(state, bets=(*_bets_without(state, move.player.id), move))
        if isinstance(move, Land) and _ball_is_rolling(state):
            if move.number not in WHEEL:
                raise Refused("no_such_number", "The wheel has the numbers 0 to 36.")
            return replace(state, phase="landed", number=move.number)
        if Offer(move) not in self.offers(state, None):
            raise not_now()
        if isinstance(move, Withdraw):
            return replace(state, bets=_bets_without(state, move.player))
        return replace(state, phase="locked" if isinstance(move, Lock) else "spinning")

    def finished(self, state: RouletteState) -> bool:
        return state.phase == "landed"

    def books(self, state: RouletteState) -> Mapping[str, Position]:
        return {bet.player.id: Position(bet.amount, _returned(state, bet)) for bet in state.bets}

    def view(self, state: RouletteState, viewer: str | None) -> RouletteView:
        multiple = state.settings.multiple
        bets = tuple(
            BetView(bet.player.id, bet.amount, bet.spot, multiple(bet.spot), _returned(state, bet))
            for bet in state.bets
        )
        return RouletteView(state.phase != "betting", bets, state.number)

    def offers(self, state: RouletteState, viewer: str | None) -> tuple[Offer, ...]:
        moves: list[Move] = []
        if state.phase == "betting":
            moves += [Lock(), *(Withdraw(bet.player.id) for bet in state.bets)]
        if state.mode == "screen" and state.phase in ("betting", "locked"):
            moves.append(Spin())
        if state.mode == "real" and _ball_is_rolling(state):
            moves += map(Land, range(len(WHEEL)))
        return tuple(map(Offer, moves))

    def stakes(self, state: RouletteState, player: Player) -> tuple[int, int]:
        _check_open(state)
        return stake_limits(state.settings, player)

    def entries(self, player: Player, limits: tuple[int, int]) -> tuple[Offer, ...]:
        return (Offer(Bet(player, limits[0], "red"), limits[1], spots=_SPOT_KEYS),)

    def chance(self, state: RouletteState, rng: Random) -> Move | None:
        return Land(rng.choice(WHEEL)) if state.phase == "spinning" else None

    def outcome(self, state: RouletteState) -> str:
        return str(state.number)

    def simulate(self, state: RouletteState, seated: Sequence[Player], rng: Random) -> Move | None:
        if state.phase != "betting":
            return Land(rng.choice(WHEEL)) if _ball_is_rolling(state) else Spin()
        if stake := next_stake(self, state, seated, rng):
            # The first twelve spots are the outside bets, which guests like best.
            spots = list(SPOTS)[: 12 if rng.random() < 0.6 else None]
            return Bet(stake.player, stake.amount, rng.choice(spots))
        return Lock() if state.bets else None

    def judges(self) -> Mapping[str, Judge]:
        return {self.key: _judge}


GAME = Roulette()


def _check_open(state: RouletteState) -> None:
    if state.phase != "betting":
        raise Refused("bets_locked", "The bets are locked.")


def _ball_is_rolling(state: RouletteState) -> bool:
    if state.mode == "screen":
        return state.phase == "spinning"
    # A table played with chips enters no bets, so it has none to lock.
    return state.phase == "locked" or (state.phase == "betting" and not state.bets)


def _bets_without(state: RouletteState, player: str) -> tuple[Bet, ...]:
    return tuple(bet for bet in state.bets if bet.player.id != player)


def _returned(state: RouletteState, bet: Bet) -> int:
    won = state.number in SPOTS[bet.spot].numbers
    return state.settings.returned(bet.spot, bet.amount) if won else 0


class _CaseBet(Struct):
    player: str
    stake: int
    on: str | list[int]

    @property
    def spot(self) -> str:
        return self.on if isinstance(self.on, str) else spot_key(self.on)


class _Case(Struct):
    number: int
    bets: list[_CaseBet]


def _judge(line: Mapping[str, Any], settings: RouletteSettings) -> dict[str, Any]:
    case = shaped(line, _Case)
    check_distinct(bet.player for bet in case.bets)
    bets = [Bet(rich_player(bet.player), bet.stake, bet.spot) for bet in case.bets]
    # A bet costs as much as the felt holds, and no bet affects another: so a tableful at a time.
    blank, seats = begin(GAME, settings, "real"), GAME.most_seats
    tables = [blank.play(*bets[at : at + seats]) for at in range(0, len(bets) or 1, seats)]
    nets = (net_of(table.play(Lock(), Land(case.number))) for table in tables)
    return {"net": {player: net for some in nets for player, net in some.items()}}
