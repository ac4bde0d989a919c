"""Attractions as a game. All who enter a round share its one outcome."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, ClassVar

from msgspec import Struct
from msgspec.structs import replace

from risa_desktop.refusal import Refused
from risa_desktop.rules.attractions.settings import Attraction, AttractionsSettings, Outcome
from risa_desktop.rules.checks import check_stake, not_now, stake_limits, table_full
from risa_desktop.rules.game import (
    Award,
    Game,
    Habits,
    Judge,
    Mode,
    Move,
    Offer,
    Player,
    Position,
    Stake,
    Withdraw,
)
from risa_desktop.rules.guests import next_stake
from risa_desktop.rules.judging import check_distinct, net_of, rich_player
from risa_desktop.rules.round import begin
from risa_desktop.rules.shapes import shaped
from risa_desktop.words import later


class Spin(Move, frozen=True, tag="spin"):
    pass


class Result(Move, frozen=True, tag="result"):
    chance: ClassVar[bool] = True
    outcome: int  # its place among the attraction's outcomes


class Entry(Struct, frozen=True):
    player: str
    stake: int


class AttractionsState(Struct, frozen=True):
    """Nothing is hidden, so this is the view too."""

    attraction: Attraction | None  # None while the rules have none
    mode: Mode
    entries: tuple[Entry, ...] = ()
    spinning: bool = False
    result: int | None = None

    @property
    def outcome(self) -> Outcome | None:
        if self.attraction is None or self.result is None:
            return None
        return self.attraction.outcomes[self.result]

    def without(self, player: str) -> tuple[Entry, ...]:
        return tuple(entry for entry in self.entries if entry.player != player)


class Attractions(Game[AttractionsSettings, AttractionsState, AttractionsState]):
    key = "attractions"
    title = later("Attractions")
    habits = Habits(weight=10, fewest=1, most=3, rounds_an_hour=40, players=1)
    settings_type = AttractionsSettings
    move_types = (Stake, Withdraw, Spin, Result)
    most_seats = 12
    stakes_apart = True
    table_settings = ("running",)

    def setups(self, settings: AttractionsSettings) -> Sequence[Mapping[str, Any]]:
        return [{"running": attraction.key} for attraction in settings.list]

    def for_round(self, settings: AttractionsSettings) -> AttractionsSettings:
        running = settings.attraction
        return AttractionsSettings((running,), running.key) if running else AttractionsSettings()

    def modes_under(self, settings: AttractionsSettings) -> tuple[Mode, ...]:
        attraction = settings.attraction
        return self.modes if attraction and attraction.has_wheel else ("real",)

    def awards(self, settings: AttractionsSettings) -> Sequence[Award]:
        return [award_of(one, one.outcomes[place]) for one, place in settings.prizes]

    def begin(self, settings: AttractionsSettings, mode: Mode) -> AttractionsState:
        return AttractionsState(settings.attraction, mode)

    def apply(self, state: AttractionsState, move: Move) -> AttractionsState:
        if isinstance(move, Stake):
            self.stakes(state, move.player)
            attraction = _running(state)
            if attraction.free and move.amount:
                raise Refused("no_stake", "This attraction takes no stake.")
            check_stake(attraction.limits, move.player, move.amount)
            entry = Entry(move.player.id, move.amount)
            return replace(state, entries=(*state.without(entry.player), entry))
        if isinstance(move, Result) and state.entries and (state.spinning or state.mode == "real"):
            if not 0 <= move.outcome < len(_running(state).outcomes):
                raise _no_such_outcome()
            return replace(state, spinning=False, result=move.outcome)
        if Offer(move) not in self.offers(state, None):
            raise not_now()
        if isinstance(move, Withdraw):
            return replace(state, entries=state.without(move.player))
        return replace(state, spinning=True)

    def finished(self, state: AttractionsState) -> bool:
        return state.result is not None

    def books(self, state: AttractionsState) -> Mapping[str, Position]:
        if (outcome := state.outcome) is None:
            return {entry.player: Position(entry.stake) for entry in state.entries}
        marks = (_running(state).mark,)
        return {e.player: Position(e.stake, outcome.pays(e.stake), marks) for e in state.entries}

    def view(self, state: AttractionsState, viewer: str | None) -> AttractionsState:
        return state

    def offers(self, state: AttractionsState, viewer: str | None) -> tuple[Offer, ...]:
        if not state.entries or state.spinning or self.finished(state):
            return ()
        moves: list[Move] = [Withdraw(entry.player) for entry in state.entries]
        if state.mode == "screen":
            moves.append(Spin())
        else:
            moves += map(Result, range(len(_running(state).outcomes)))
        return tuple(map(Offer, moves))

    def stakes(self, state: AttractionsState, player: Player) -> tuple[int, int]:
        attraction = _running(state)
        if state.spinning or self.finished(state):
            raise not_now()
        if state.mode == "screen" and not attraction.has_wheel:
            raise Refused("no_such_mode", "This game is not played that way.")
        if len(state.without(player.id)) >= self.most_seats:
            raise table_full(self.most_seats)
        if player.record is None:
            if attraction.needs_badge:
                raise Refused("needs_badge", "This attraction needs a badge.")
        elif 0 < attraction.max_plays <= player.record.marks.count(attraction.mark):
            raise _capped(attraction)
        return stake_limits(attraction.limits, player)

    def chance(self, state: AttractionsState, rng: Random) -> Move | None:
        return _drawn(_running(state), rng) if state.spinning else None

    def outcome(self, state: AttractionsState) -> str:
        return state.outcome.name if state.outcome else ""

    def simulate(
        self, state: AttractionsState, seated: Sequence[Player], rng: Random
    ) -> Move | None:
        if stake := next_stake(self, state, seated, rng):
            return stake
        if not state.entries:
            return None
        return Spin() if state.mode == "screen" else _drawn(_running(state), rng)

    def judges(self) -> Mapping[str, Judge]:
        return {self.key: _judge}


GAME = Attractions()


def award_of(attraction: Attraction, outcome: Outcome) -> Award:
    name = f"{attraction.name}: {outcome.name}"
    return Award(name, outcome.prize, attraction.mark, attraction.max_plays)


def _running(state: AttractionsState) -> Attraction:
    if state.attraction is None:
        raise Refused("no_attractions", "Tonight's rules have no attractions.")
    return state.attraction


def _capped(attraction: Attraction) -> Refused:
    return Refused(
        "plays_capped",
        "The guest has had all their turns at “{name}” ({cap}).",
        name=attraction.name,
        cap=attraction.max_plays,
    )


def _no_such_outcome() -> Refused:
    return Refused("no_such_outcome", "The attraction has no such outcome.")


def _drawn(attraction: Attraction, rng: Random) -> Result:
    """By the weights. Simulated guests meet outcomes that have none equally often."""
    weights = [each.weight if attraction.has_wheel else 1 for each in attraction.outcomes]
    return Result(rng.sample(range(len(weights)), 1, counts=weights)[0])


class _CasePlayer(Struct):
    player: str
    stake: int = 0
    played: int = 0  # how often before


class _Case(Struct):
    attraction: str
    players: list[_CasePlayer]
    outcome: str


def _judge(line: Mapping[str, Any], settings: AttractionsSettings) -> dict[str, Any]:
    case = shaped(line, _Case)
    attraction = next((each for each in settings.list if each.name == case.attraction), None)
    if attraction is None:
        raise Refused("no_such_attraction", "There is no attraction {name}.", name=case.attraction)
    names = [outcome.name for outcome in attraction.outcomes]
    if case.outcome not in names:
        raise _no_such_outcome()
    check_distinct(each.player for each in case.players)
    played = begin(GAME, replace(settings, running=attraction.key), "real")
    for each in case.players:
        if 0 < attraction.max_plays <= each.played:
            raise _capped(attraction)
        played = played.play(Stake(rich_player(each.player), each.stake))
    return {"net": net_of(played.play(Result(names.index(case.outcome))))}
