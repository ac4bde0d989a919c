"""What a table is asked about its rounds: to show, play, mend and set them up."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import Any

from risa_desktop.floor import past
from risa_desktop.floor.limits import chosen, limited
from risa_desktop.floor.names import LONGEST_REASON, needed_reason, tidy
from risa_desktop.floor.past import PastRound
from risa_desktop.floor.sitters import Sitter, sitters_around
from risa_desktop.floor.table import (
    holograms,
    mending,
    playing,
    views,
)
from risa_desktop.floor.table.hologram_turn import HologramTurn
from risa_desktop.floor.table.keeper import StateKeeper
from risa_desktop.floor.table.state import (
    OPTIONS,
    GameSlot,
)
from risa_desktop.floor.table.transaction import TableTransaction
from risa_desktop.floor.table_view import AnyTableView
from risa_desktop.rules.checks import out_of_turn
from risa_desktop.rules.game import Mode, Move
from risa_desktop.rules.holograms import hologram_of, is_hologram
from risa_desktop.rules.restake import StakeChange
from risa_desktop.rules.round import AnyRound, begin
from risa_desktop.wallet.schema import known_guests


class Rounds(StateKeeper):
    """A `turn` is the one that the caller's view showed. Once the round moves on, it is refused."""

    def view(self, game: str, viewer: str | None = None) -> AnyTableView:
        """`viewer` is the sitting whose hidden cards may be shown; the croupier is nobody."""
        viewer = None if is_hologram(viewer) else viewer
        with self._transaction() as transaction:
            slot = transaction.slot(game)
            return views.table_view(
                transaction.state, slot, viewer, self._version, self._turn(slot)
            )

    def current_round(self, game: str) -> AnyRound:
        """With all that is hidden: for simulated guests, and never for a screen."""
        with self._transaction() as transaction:
            return transaction.state.current(transaction.slot(game)).played

    def past_rounds(self, game: str, limit: int = 50, skip: int = 0) -> list[PastRound]:
        with self.database.read() as db:
            return past.as_played(db, known_guests, game, limit, skip)

    def play(
        self, game: str, move: Move, turn: str | None = None, *, by_guest: bool = False
    ) -> AnyTableView:
        """Stakes that guests make or take back themselves leave the turn before them good."""
        if views.of_hologram(move):
            raise out_of_turn()
        return self._play(game, move, turn, by_guest=by_guest)

    def hologram_turn(self, game: str) -> HologramTurn | None:
        """What a hologram has to decide now, if any has. It is never for a screen."""
        if game not in self._state.holograms:  # none has ever sat there
            return None
        with self._transaction() as transaction:
            slot = transaction.slot(game)
            played = slot.live.played if slot.live and not slot.correction else None
            hologram = hologram_of(slot.game.turn(played.state)) if played else None
            return (
                HologramTurn.of(played, hologram, self._turn(slot)) if played and hologram else None
            )

    def play_hologram(self, turn: HologramTurn) -> AnyTableView:
        """It thinks outside the lock, so that nobody waits for it."""
        move = turn.decide(Random(self._surroundings.chance.getrandbits(64)))
        return self._play(turn.game.key, move, turn.turn, by_guest=False)

    def add_hologram(self, game: str, *, fill: bool = False) -> None:
        """From the next round, in a free seat. To `fill` takes every free one."""
        with self._transaction() as transaction:
            holograms.add(transaction, transaction.slot(game), fill=fill)

    def remove_holograms(self, game: str, places: Iterable[int]) -> None:
        with self._transaction() as transaction:
            holograms.remove(transaction, game, places)

    def let_hologram_play_for_croupier(self, game: str, plays: bool) -> None:
        with self._transaction() as transaction:
            holograms.play_for_croupier(transaction, transaction.slot(game), plays)

    def take_back(self, game: str, turn: str | None = None) -> AnyTableView:
        with self._lock:
            with self._transaction() as transaction:
                slot = self._at(transaction, game, turn)
                if ended := views.reopenable(transaction.state, slot):
                    mending.reopen(transaction, slot, ended)
                else:
                    playing.take_back(transaction, slot)
            return self.view(game)

    def amend(
        self, game: str, at: int, count: int, moves: Sequence[Move], turn: str | None = None
    ) -> AnyTableView:
        """Replace `count` of the `entries` from `at` on, before paying or in a correction."""
        with self._lock:
            with self._transaction() as transaction:
                playing.amend(transaction, self._at(transaction, game, turn), at, count, moves)
            return self.view(game)

    def pay(self, game: str, turn: str | None = None, reason: str = "") -> AnyTableView:
        """The `reason` is that of a correction."""
        with self._lock:
            with self._transaction() as transaction:
                slot = self._at(transaction, game, turn)
                if slot.correction:
                    mending.pay_correction(
                        transaction, slot, slot.correction, tidy(reason, LONGEST_REASON)
                    )
                else:
                    playing.pay(transaction, slot)
            return self.view(game)

    def void(self, round_id: str, reason: str) -> int:
        """Void a live or a paid round. Gives what its players' seats could not give back."""
        with self._transaction() as transaction:
            self._check_may_mend(transaction, round_id)
            return mending.void(transaction, round_id, needed_reason(reason))

    def change_stake(self, round_id: str, change: StakeChange, reason: str) -> int:
        """Like `void`, for one player's stake in a paid round."""
        with self._transaction() as transaction:
            self._check_may_mend(transaction, round_id)
            return mending.change_stake(transaction, round_id, change, needed_reason(reason))

    def sitters_around(self, round_id: str) -> list[Sitter]:
        with self.database.read() as db:
            return sitters_around(db, known_guests, round_id)

    def correct(self, round_id: str) -> None:
        """The game's view is then `correcting`, until `pay` or `cancel_correction`."""
        with self._transaction() as transaction:
            self._check_may_mend(transaction, round_id)
            mending.begin_correction(transaction, round_id)

    def cancel_correction(self, game: str) -> None:
        with self._transaction() as transaction:
            mending.cancel_correction(transaction, transaction.slot(game))

    def set_mode(self, game: str, mode: Mode) -> None:
        with self._transaction() as transaction:
            slot = transaction.slot(game)
            begin(slot.game, transaction.state.rules.games[game], mode)
            playing.drop(transaction, slot)
            self._set_option(transaction, slot, transaction.state.options.modes, mode)

    def set_limits(self, game: str, limits: Mapping[str, int]) -> None:
        """Any of `limits.LIMIT_KEYS` that the game has, from the next round. None: the house's."""
        with self._transaction() as transaction:
            slot = transaction.slot(game)
            limited(slot.game, transaction.state.rules, limits)
            self._set_option(transaction, slot, transaction.state.options.limits, dict(limits))

    def choose(self, game: str, key: str, value: object) -> None:
        """Set one of the game's `table_settings`, from the next round."""
        with self._transaction() as transaction:
            slot, state = transaction.slot(game), transaction.state
            choices = {**state.options.choices.get(game, {}), key: value}
            chosen(slot.game, state.rules.games[game], choices)
            self._set_option(transaction, slot, state.options.choices, choices)

    def _play(self, game: str, move: Move, turn: str | None, *, by_guest: bool) -> AnyTableView:
        with self._lock:
            with self._transaction() as transaction:
                slot = transaction.slot(game)
                run, before = slot.guests_entries, slot.revision
                first = run.start if before in run else before
                if turn not in [f"{self._run}/{each}" for each in range(first, before)]:
                    self._at(transaction, game, turn)
                ended, head = slot.previous, transaction.state.head.seq
                playing.play(transaction, slot, move)
                if slot.previous and slot.previous is not ended:  # only on screen does a move pay
                    self.suspense.begin(game, slot.previous.id, head)
                if by_guest and views.changes_bets(move):
                    slot.guests_entries = range(first, slot.revision + 1)
            return self.view(game)

    def _check_may_mend(self, transaction: TableTransaction, round_id: str) -> None:
        if not mending.is_croupiers_own(transaction, round_id):
            self._guard.require()

    def _turn(self, slot: GameSlot) -> str:
        return f"{self._run}/{slot.revision}"

    def _at(self, transaction: TableTransaction, game: str, turn: str | None) -> GameSlot:
        slot = transaction.slot(game)
        if turn not in (None, self._turn(slot)):
            raise playing.stale()
        return slot

    def _set_option(
        self, transaction: TableTransaction, slot: GameSlot, option: dict[str, Any], value: Any
    ) -> None:
        db = transaction.db
        option[slot.game.key] = value
        OPTIONS.save(db, transaction.state.options)
        slot.revision += 1
        transaction.visible = True
