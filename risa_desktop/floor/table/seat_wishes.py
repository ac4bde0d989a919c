"""What a table keeps beside its journal: the phones' keys, and who sits out or is leaving."""

from msgspec import structs

from risa_desktop.floor.table.state import SEAT_WISHES
from risa_desktop.floor.table.transaction import TableTransaction


def note_keys(transaction: TableTransaction) -> None:
    """An empty key ends the one before. A bank that knows of no pass at all changes nothing."""
    seats = transaction.state.seats
    merged = {**transaction.state.wishes.keys, **transaction.state.offered_keys}
    _change(transaction, keys={each: key for each, key in merged.items() if key and each in seats})


def sit_out(transaction: TableTransaction, sitting: str, out: bool) -> None:
    transaction.keep_awake(transaction.state.seat(sitting))
    others = transaction.state.wishes.sitting_out - {sitting}
    _change(transaction, sitting_out=others | {sitting} if out else others)


def leave_after_round(transaction: TableTransaction, sitting: str, leaving: bool) -> None:
    transaction.state.seat(sitting)
    others = transaction.state.wishes.leaving - {sitting}
    _change(transaction, leaving=others | {sitting} if leaving else others)


def forget(transaction: TableTransaction, sitting: str) -> None:
    wishes = transaction.state.wishes
    _change(
        transaction,
        keys={each: key for each, key in wishes.keys.items() if each != sitting},
        sitting_out=wishes.sitting_out - {sitting},
        leaving=wishes.leaving - {sitting},
    )


def _change(transaction: TableTransaction, **values: object) -> None:
    wishes = structs.replace(transaction.state.wishes, **values)
    if wishes != transaction.state.wishes:
        SEAT_WISHES.save(transaction.db, wishes)
        transaction.state.wishes = wishes
        transaction.visible = True
