"""Moves: each is stored with its entries before anyone sees its result."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from sqlalchemy import bindparam

from risa_desktop.floor.facts import Cancelled, Play, Settled, Staked
from risa_desktop.floor.hologram_losses import lost_in
from risa_desktop.floor.messages import Mark
from risa_desktop.floor.table import barring, booking, holograms, views
from risa_desktop.floor.table.state import (
    OPTIONS,
    ROUND_COUNT,
    Ended,
    GameSlot,
    Live,
    booked_books,
    guest_of_sitting,
)
from risa_desktop.floor.table.transaction import TableTransaction
from risa_desktop.floor.table_view import who_of_holograms
from risa_desktop.refusal import Refused
from risa_desktop.rules.checks import not_now
from risa_desktop.rules.game import HOUSE, Move, Position, is_guest
from risa_desktop.rules.holograms import is_hologram
from risa_desktop.rules.round import AnyRound, encode
from risa_desktop.wallet.prepared import Prepared
from risa_desktop.wallet.schema import live_moves, live_rounds

_ADD_ROUND = Prepared(live_rounds.insert().inline())
_ADD_MOVES = Prepared(live_moves.insert().inline())
_DROP_ROUND = Prepared(live_rounds.delete().where(live_rounds.c.id == bindparam("round")))
_DROP_MOVES = Prepared(
    live_moves.delete().where(
        live_moves.c.round == bindparam("id"), live_moves.c.number >= bindparam("first")
    )
)


def play(transaction: TableTransaction, slot: GameSlot, move: Move) -> None:
    live = transaction.state.current(slot)
    if not live.id:
        views.check_may_begin(transaction.state, slot.game.key)
    _check_move(transaction, slot, live, move)
    played = live.played.play(move).with_chance(transaction.surroundings.chance)
    if not live.corrects:
        barring.check_stakes(transaction.state, live, move, played)
    for player in move.entrants():
        _note_player(transaction, live, player.id)
    if not live.id:
        holograms.give_way(transaction, slot)
    _advance(transaction, slot, live, played)
    transaction.state.note_entry(slot.game.key, move)


def take_back(transaction: TableTransaction, slot: GameSlot) -> None:
    live = transaction.state.current(slot)
    if not views.can_take_back(live):
        raise Refused("cannot_take_back", "There is no entry to take back.")
    played = live.played.rewound(len(live.played.moves) - 1)
    if not live.corrects:
        _check_players_can_return(transaction, live, played)
    _advance(transaction, slot, live, played)


def amend(
    transaction: TableTransaction, slot: GameSlot, at: int, count: int, moves: Sequence[Move]
) -> None:
    """Put these entries from real equipment in the place of `count` others. Later ones stay."""
    live = transaction.state.current(slot)
    old = live.played.moves
    changed = (*old[at : at + count], *moves)
    inside = 0 <= at <= at + count <= len(old)
    if live.played.mode != "real" or not (inside and changed and all(m.chance for m in changed)):
        raise not_now()
    played = live.played.rewound(at).play(*moves)
    try:
        played = played.play(*old[at + count :])
    except Refused as refused:
        raise Refused(
            "later_entry_clashes", "A later entry does not fit that change. Take it back first."
        ) from refused
    if live.corrects:
        played = _with_last_entry(played, old, live.corrects)
    _advance(transaction, slot, live, played)


def _with_last_entry(played: AnyRound, before: tuple[Move, ...], corrected: Settled) -> AnyRound:
    """A correction opens without its last entry. If the slip lay elsewhere, that one comes back."""
    *earlier, last = corrected.play.replayed().moves
    with suppress(Refused):
        return played.play(last) if tuple(earlier) == before else played
    return played


def resume(transaction: TableTransaction, slot: GameSlot, ended: Ended) -> None:
    """Begin a voided round anew, as it stood before its last move."""
    played = ended.played.rewound(len(ended.played.moves) - 1)
    live = Live("", played.rewound(0), who=dict(ended.who))
    _check_players_can_return(transaction, live, played)
    _advance(transaction, slot, live, played)


def pay(transaction: TableTransaction, slot: GameSlot) -> None:
    if slot.live is None or not slot.live.played.finished:
        raise not_now()
    _settle(transaction, slot, slot.live)


def drop(transaction: TableTransaction, slot: GameSlot) -> None:
    """Forget a round that nobody has credits in, so that the next begins afresh."""
    if slot.correction:
        raise views.correction_open()
    if slot.live and slot.live.played.books:
        raise Refused("round_going_on", "A round is going on. Finish it first.")
    if slot.live:
        transaction.record(Cancelled(slot.live.id))
        close_live(transaction, slot, slot.live)


def close_live(transaction: TableTransaction, slot: GameSlot, live: Live) -> None:
    _DROP_MOVES.run(transaction.db, {"id": live.id, "first": 0})
    _DROP_ROUND.run(transaction.db, {"round": live.id})
    slot.live = None
    slot.revision += 1


def take_round_id(transaction: TableTransaction) -> str:
    db, round_id = transaction.db, transaction.state.next_round_id()
    transaction.state.round_count += 1
    ROUND_COUNT.save(db, transaction.state.round_count)
    return round_id


def remember_marks(transaction: TableTransaction, fact: Settled) -> None:
    for player, position in fact.books.items():
        guest = guest_of_sitting(transaction.db, player) if position.marks else None
        if guest and position.coupon:
            transaction.change_record(guest, holds_coupon=True)
        elif guest:
            earned = (Mark(fact.play.game, mark, fact.round) for mark in position.marks)
            transaction.change_record(guest, marks=(*guest.record.marks, *earned))


def _check_move(transaction: TableTransaction, slot: GameSlot, live: Live, move: Move) -> None:
    if move.internal or (move.chance and live.played.mode == "screen"):
        raise not_now()
    if live.corrects and views.changes_bets(move):
        raise views.correction_open()
    for player in move.entrants():
        if player.id == HOUSE:
            continue
        if is_hologram(player.id):
            if not holograms.check_entrant(transaction.state, slot, live, player):
                raise stale()
            continue
        seat = transaction.state.seat(player.id)
        if seat.game != live.played.game.key or player != views.player_of(
            transaction.state, seat, live
        ):
            raise stale()


def _check_players_can_return(transaction: TableTransaction, live: Live, earlier: AnyRound) -> None:
    """One who folded or withdrew was free to go, and to take their credits along."""
    game = earlier.game
    entered = {player.id: player for move in earlier.moves for player in move.entrants()}
    for player in entered.values():
        if not (is_guest(player.id) and game.in_play(earlier.state, player.id)):
            continue
        seat = transaction.state.seats.get(player.id)
        if seat is None or seat.game != game.key:
            raise Refused("player_gone", "That would put a player who has left back in the round.")
        if game.stakes_grow and not views.is_held(live, seat.id):
            missing = player.credits - views.player_of(transaction.state, seat, live).credits
            if missing > 0:
                raise Refused(
                    "credits_gone",
                    "The player has since taken {credits} from the seat. "
                    "They have to buy in again first.",
                    credits=missing,
                )


def stale() -> Refused:
    return Refused("stale", "The table has just changed. Look again.")


def _advance(transaction: TableTransaction, slot: GameSlot, live: Live, played: AnyRound) -> None:
    if not live.corrects:
        _check_winnings_fit(transaction, live, played)
        _store(transaction, slot, live, played)
    live.played = played
    slot.revision += 1
    transaction.visible = True
    if live.corrects:
        return
    for sitting in played.books:
        _note_player(transaction, live, sitting)
    if played.finished and played.mode == "screen":
        _settle(transaction, slot, live)
        return
    emptied = live.booked and not played.books
    _book(transaction, live, booked_books(played))
    if emptied or all(move.internal for move in played.moves):
        drop(transaction, slot)


def _check_winnings_fit(transaction: TableTransaction, live: Live, played: AnyRound) -> None:
    for sitting, position in played.books.items():
        if position.net > 0 and (seat := transaction.state.seats.get(sitting)):
            booked = live.booked.get(sitting)
            views.check_seat_can_take(seat, position.net - (booked.net if booked else 0))


def _note_player(transaction: TableTransaction, live: Live, sitting: str) -> None:
    if seat := transaction.state.seats.get(sitting):
        live.who.setdefault(sitting, seat.who)
        transaction.keep_awake(seat)
    elif sitting not in live.who:
        live.who |= who_of_holograms([sitting])


def _store(transaction: TableTransaction, slot: GameSlot, live: Live, played: AnyRound) -> None:
    db, old = transaction.db, live.played.moves
    if not live.id:
        live.id, slot.live, old = take_round_id(transaction), live, ()
        row = {"game": slot.game.key, "mode": played.mode, "settings": encode(played.settings)}
        _ADD_ROUND.run(db, {"id": live.id, **row})
    pairs = enumerate(zip(old, played.moves, strict=False))
    kept = next((n for n, (was, now) in pairs if was is not now), min(len(old), len(played.moves)))
    if kept < len(old):
        _DROP_MOVES.run(db, {"id": live.id, "first": kept})
    if kept < len(played.moves) and not (played.finished and played.mode == "screen"):
        new = enumerate(played.moves[kept:], kept)
        _ADD_MOVES.run(db, *({"round": live.id, "number": n, "body": encode(m)} for n, m in new))


def _book(transaction: TableTransaction, live: Live, books: Mapping[str, Position]) -> None:
    if flows := list(booking.flows_between(live.id, live.booked, books)):
        transaction.record(Staked(live.id), booking.entries_for(transaction, flows))
    live.booked = books


def _settle(transaction: TableTransaction, slot: GameSlot, live: Live) -> None:
    state, played = transaction.state, live.played
    books, outcome = dict(played.books), slot.game.outcome(played.state)
    flows = [
        *booking.flows_between(live.id, live.booked, books),
        booking.house_share(live.id, books),
    ]
    fact = Settled(live.id, Play.of(played), books, outcome)
    transaction.record(fact, booking.entries_for(transaction, flows))
    close_live(transaction, slot, live)
    remember_marks(transaction, fact)
    state.holograms_lost += lost_in(books)
    slot.previous = Ended(live.id, played, live.who, True, state.coupon_of(transaction.db, fact))
    slot.outcomes.append(outcome)
    slot.last_players = frozenset(books)
    if state.stage == "last_round":
        state.options.last_played.add(slot.game.key)
        OPTIONS.save(transaction.db, state.options)
