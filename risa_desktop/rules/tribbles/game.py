"""Kill your Tribble as the table, the judge and the rehearsal see it."""

from collections.abc import Mapping, Sequence
from random import Random

from msgspec.structs import replace

from risa_desktop.refusal import Refused
from risa_desktop.rules.checks import check_stake, not_now, stake_limits, table_full
from risa_desktop.rules.game import (
    Game,
    Habits,
    Honour,
    Judge,
    Mode,
    Move,
    Offer,
    Player,
    Position,
    Stake,
    Withdraw,
)
from risa_desktop.rules.guests import admitted, next_stake
from risa_desktop.rules.holograms import Manner, is_hologram
from risa_desktop.rules.tribbles import hologram, steps
from risa_desktop.rules.tribbles.guests import sensible_turn, sheet_entry
from risa_desktop.rules.tribbles.judge import judge_game, judge_round
from risa_desktop.rules.tribbles.moves import (
    Cut,
    Deal,
    Draw,
    Leave,
    Lot,
    Pass,
    Play,
    Poisoned,
    Shuffle,
    Start,
    Tally,
)
from risa_desktop.rules.tribbles.settings import PLAYERS, TribblesSettings
from risa_desktop.rules.tribbles.state import Seat, TribblesState
from risa_desktop.rules.tribbles.view import TribblesView, turn_of, view_of
from risa_desktop.words import later


class Tribbles(Game[TribblesSettings, TribblesState, TribblesView]):
    key = "tribbles"
    title = later("Kill your Tribble")
    short_title = later("Tribbles")
    habits = Habits(weight=1, fewest=4, most=4, rounds_an_hour=2, players=4)
    honour = Honour(
        "tribbles", later("The tribble hunter"), later("The most tribbles killed in one game")
    )
    settings_type = TribblesSettings
    move_types = (
        Play,
        Pass,
        Draw,
        Lot,
        Cut,
        Deal,
        Shuffle,  # on screen
        Poisoned,
        Tally,  # with real cards
        Stake,
        Withdraw,
        Start,
        Leave,
    )
    most_seats = PLAYERS
    takes_holograms = True

    def begin(self, settings: TribblesSettings, mode: Mode) -> TribblesState:
        return TribblesState(settings, mode)

    def apply(self, state: TribblesState, move: Move) -> TribblesState:
        if isinstance(move, Stake):
            if is_hologram(move.player.id):
                raise not_now()
            self.stakes(state, move.player)
            check_stake(state.settings, move.player, move.amount)
            seats = {seat.player: seat for seat in state.seats}
            seats[move.player.id] = Seat(move.player.id, move.amount)
            return replace(state, seats=tuple(seats.values()))
        if isinstance(move, Withdraw) and state.stage == "staking" and state.stays(move.player):
            return replace(state, seats=tuple(s for s in state.seats if s.player != move.player))
        return steps.step(state, move)

    def finished(self, state: TribblesState) -> bool:
        return state.stage == "over"

    def books(self, state: TribblesState) -> Mapping[str, Position]:
        if not self.finished(state):
            return {seat.player: Position(seat.stake) for seat in state.seats}
        return {
            seat.player: Position(seat.stake, seat.stake * standing.multiple)
            for seat, standing in zip(state.seats, state.standings(), strict=True)
        }

    def view(self, state: TribblesState, viewer: str | None) -> TribblesView:
        return view_of(state, viewer)

    def offers(self, state: TribblesState, viewer: str | None) -> tuple[Offer, ...]:
        """Even whether a player may pass tells of their hand, so a turn is offered to them only."""
        staying = [seat.player for seat in state.seats if not seat.left]
        moves: list[Move] = []
        tallies: list[Offer] = []
        match state.stage:
            case "staking":
                moves += [Start()] if len(staying) == PLAYERS else []
                return tuple(map(Offer, [*moves, *map(Withdraw, staying)]))
            case "ready":
                moves.append(Deal())
            case "playing":
                if state.layout and viewer == turn_of(state):
                    moves += state.layout.open_moves()
            case "scoring":
                values = state.settings.values
                moves += [Poisoned(player, value) for player in staying for value in values]
                moves.append(Tally())
                choices = tuple(map(str, values))
                tallies = [Offer(Tally(player, choices[:1]), choices=choices) for player in staying]
            case _:
                return ()
        return (*map(Offer, [*moves, *map(Leave, staying)]), *tallies)

    def stakes(self, state: TribblesState, player: Player) -> tuple[int, int]:
        if state.stage != "staking":
            raise Refused("game_under_way", "A game is under way. Stakes open again after it.")
        if len(state.seats) == PLAYERS and not state.stays(player.id):
            raise table_full(PLAYERS)
        return stake_limits(state.settings, player)

    def chance(self, state: TribblesState, rng: Random) -> Move | None:
        return steps.chance(state, rng)

    def uncovered(self, state: TribblesState, moves: Sequence[Move]) -> bool:
        if isinstance(moves[-1], Pass):
            return not isinstance(moves[-2], Draw)  # without one, the pass itself draws
        return isinstance(moves[-1], Play | Draw)

    def turn(self, state: TribblesState) -> str | None:
        return turn_of(state)

    def opening(
        self, view: TribblesView, ready: Mapping[int, Player], resting: tuple[str, ...]
    ) -> Move | None:
        staked = {place.player for place in view.places}
        clockwise = (ready[place].id for place in sorted(ready))
        order = tuple(player for player in clockwise if player in staked or is_hologram(player))
        complete = len(order) == PLAYERS and staked and staked <= set(order)
        return Start(order) if complete and view.stage == "staking" else None

    def hologram_move(
        self,
        view: TribblesView,
        offers: Sequence[Offer],
        settings: TribblesSettings,
        manner: Manner,
        rng: Random,
    ) -> Move:
        return hologram.decide(view, settings, rng)

    def in_play(self, state: TribblesState, player: str) -> bool:
        return state.stays(player) and not self.finished(state)

    def walk_away(self, state: TribblesState, player: str) -> Move | None:
        if not self.in_play(state, player):
            return None
        return Withdraw(player) if state.stage == "staking" else Leave(player)

    def scores(self, state: TribblesState) -> Mapping[str, int]:
        return {seat.player: state.total(at) for at, seat in enumerate(state.seats)}

    def outcome(self, state: TribblesState) -> str:
        """The winning total."""
        totals = [state.total(at) for at, seat in enumerate(state.seats) if not seat.left]
        return str(max(totals)) if totals else ""

    def simulate(self, state: TribblesState, seated: Sequence[Player], rng: Random) -> Move | None:
        match state.stage:
            case "playing" if state.layout:
                return sensible_turn(state.layout, rng)
            case "ready":
                return Deal()
            case "scoring":
                return sheet_entry(state, rng)
            case "staking":
                missing = PLAYERS - len(state.seats)
                if not missing:
                    return Start()
                if len(list(admitted(self, state, seated))) >= missing:
                    return next_stake(self, state, seated, rng)
        return None

    def judges(self) -> Mapping[str, Judge]:
        return {"tribbles-round": judge_round, self.key: judge_game}


GAME = Tribbles()
