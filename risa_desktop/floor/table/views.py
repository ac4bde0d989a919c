"""Building what a screen shows from the table's state."""

from risa_desktop.floor.stages import play_goes_on
from risa_desktop.floor.table import holograms
from risa_desktop.floor.table.barring import check_not_barred
from risa_desktop.floor.table.state import Ended, GameSlot, Live, Seat, TableState
from risa_desktop.floor.table_view import (
    AnyRoundView,
    AnyTableView,
    RoundView,
    SeatView,
    Status,
    TableView,
)
from risa_desktop.refusal import Refused
from risa_desktop.rules.game import MOST_CREDITS, Move, Player, Record, Withdraw
from risa_desktop.rules.holograms import is_hologram
from risa_desktop.rules.round import AnyRound


def player_of(state: TableState, seat: Seat, live: Live) -> Player:
    booked = live.booked.get(seat.id)
    credits = seat.credits - (booked.net if booked else 0)
    if seat.guest is None:
        return Player(seat.id, credits)
    known = seat.guest.record
    record = Record(
        marks=tuple(mark.mark for mark in known.marks if mark.game == seat.game),
        all_packs_drawn=known.packs >= state.rules.packs.per_guest,
        holds_coupon=known.holds_coupon,
        chips_out=known.chips_out,
        wallet=known.wallet,
    )
    return Player(seat.id, credits, record)


def is_held(live: Live | None, sitting: str) -> bool:
    """Whether a player must stay: they are in play, or what they won could yet be taken back."""
    if live is None:
        return False
    played, position = live.played, live.played.books.get(sitting)
    revocable = position and (played.finished or (played.mode == "real" and position.returned))
    return bool(revocable) or played.game.in_play(played.state, sitting)


def may_begin(state: TableState, game: str) -> bool:
    last_was_played = state.stage == "last_round" and game in state.options.last_played
    return play_goes_on(state.stage) and not last_was_played


def check_may_begin(state: TableState, game: str) -> None:
    if not may_begin(state, game):
        raise Refused("play_over", "The last round has been played. The evening is closing.")


def check_seat_can_take(seat: Seat, gain: int) -> None:
    if gain > 0 and seat.credits + gain > MOST_CREDITS:
        raise Refused(
            "seat_too_rich",
            "That would take a seat past {most} credits, the most that it can hold. "
            "Void the round, or seat the player again with fewer credits.",
            most=MOST_CREDITS,
        )


def changes_bets(move: Move) -> bool:
    return bool(move.entrants()) or isinstance(move, Withdraw)


def can_take_back(live: Live) -> bool:
    played = live.played
    if not played.moves or played.moves[-1].internal:
        return False
    if played.mode == "screen":
        return _showed_nothing(played)
    return not (live.corrects and changes_bets(played.moves[-1]))


def reopenable(state: TableState, slot: GameSlot) -> Ended | None:
    """The last round, if it ended on screen by a move that showed nothing, such as a fold."""
    ended = slot.previous
    if slot.live or slot.correction or not (ended and ended.paid and play_goes_on(state.stage)):
        return None
    return ended if ended.played.mode == "screen" and _showed_nothing(ended.played) else None


def _showed_nothing(played: AnyRound) -> bool:
    """A hologram's answer tells of its hand, and it might answer otherwise the second time."""
    last = played.moves[-1]
    return not (
        last.chance or of_hologram(last) or played.game.uncovered(played.state, played.moves)
    )


def of_hologram(move: Move) -> bool:
    return is_hologram(getattr(move, "player", None))


def table_view(
    state: TableState, slot: GameSlot, viewer: str | None, version: int, turn: str
) -> AnyTableView:
    live = state.current(slot)
    return TableView(
        slot.game.key,
        version,
        tuple(_seat_view(state, slot, live, seat) for seat in state.seats_at(slot.game.key)),
        _live_view(live, viewer, turn, reopenable(state, slot) is not None),
        _ended_view(slot.previous, viewer) if slot.previous else None,
        tuple(slot.outcomes),
        holograms.seats_of(state, slot, live),
    )


def _seat_view(state: TableState, slot: GameSlot, live: Live, seat: Seat) -> SeatView:
    player, stakes, barred = player_of(state, seat, live), None, None
    try:
        check_not_barred(state, seat.id)
        if live.corrects:
            raise correction_open()
        if not live.id:
            check_may_begin(state, seat.game)
        if seat.id in state.wishes.sitting_out | state.wishes.leaving:
            raise Refused("sitting_out", "The guest sits out. Scan their badge to bring them back.")
        stakes = slot.game.stakes(live.played.state, player)
    except Refused as refused:
        barred = refused.refusal
    return SeatView(
        id=seat.id,
        who=seat.who,
        guest=seat.guest.id if seat.guest else None,
        credits=seat.credits,
        player=player,
        in_play=is_held(slot.live, seat.id),
        stakes=stakes,
        barred=barred,
        last_entry=seat.last_entry,
        has_wallet=state.has_wallet(seat),
        owes=seat.owes,
        collected=seat.collected,
        in_wallet=seat.guest.record.wallet if seat.guest else 0,
        sitting_out=seat.id in state.wishes.sitting_out,
        leaving=seat.id in state.wishes.leaving,
        in_last_round=seat.id in slot.last_players,
    )


def correction_open() -> Refused:
    return Refused("correction_open", "A result is being corrected. Finish or cancel that first.")


def _live_view(live: Live, viewer: str | None, turn: str, reopens: bool) -> AnyRoundView:
    played, game = live.played, live.played.game
    status: Status = "due" if played.finished else "live" if live.id else "blank"
    open_now = () if played.finished else game.offers(played.state, viewer)
    offers = (offer for offer in open_now if not of_hologram(offer.move))
    return RoundView(
        live.id,
        turn,
        status,
        played.mode,
        played.settings,
        game.view(played.state, viewer),
        tuple(offer for offer in offers if not (live.corrects and changes_bets(offer.move))),
        played.books,
        dict(live.who),
        can_take_back=reopens or can_take_back(live),
        correcting=live.corrects is not None,
        to_act=None if played.finished else game.turn(played.state),
        entries=played.moves if played.mode == "real" else (),
        booked=live.corrects.books if live.corrects else live.booked,
    )


def _ended_view(ended: Ended, viewer: str | None) -> AnyRoundView:
    if viewer is None and ended.as_spectator:
        return ended.as_spectator
    played = ended.played
    seen: AnyRoundView = RoundView(
        ended.id,
        f"{ended.id}/ended",
        "paid" if ended.paid else "voided",
        played.mode,
        played.settings,
        played.game.view(played.state, viewer),
        (),
        played.books,
        ended.who,
        mended=ended.newer is not None,
        coupon=ended.coupon,
    )
    if viewer is None:
        ended.as_spectator = seen
    return seen
