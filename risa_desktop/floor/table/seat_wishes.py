"""What a table keeps beside its journal: the phones' keys, and who is barred, out or leaving."""

from msgspec import structs

from risa_desktop.floor.table.barring import barred_for
from risa_desktop.floor.table.state import SEAT_WISHES
from risa_desktop.floor.table.transaction import TableTransaction


def note_access(transaction: TableTransaction) -> None:
    """An empty key ends the one before. A bank that has forgotten a pass or a bar lifts nothing."""
    seats, wishes, reply = (
        transaction.state.seats,
        transaction.state.wishes,
        transaction.state.last_reply,
    )
    if reply is None:
        return
    barred = wishes.barred | {
        each: barred_for(transaction, each, why)
        for each, why in reply.barred.items()
        if each in seats and each not in wishes.barred
    }
    issues = wishes.pass_issues | {
        each: max(issue, wishes.pass_issues.get(each, 0))
        for each, issue in reply.pass_issues.items()
        if each in seats
    }
    keys = {
        each: key
        for each, key in (wishes.keys | reply.seat_keys).items()
        if key and each in seats and each not in barred
    }
    _change(transaction, keys=keys, pass_issues=issues, barred=barred)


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
        pass_issues={each: it for each, it in wishes.pass_issues.items() if each != sitting},
        barred={each: it for each, it in wishes.barred.items() if each != sitting},
        sitting_out=wishes.sitting_out - {sitting},
        leaving=wishes.leaving - {sitting},
    )


def _change(transaction: TableTransaction, **values: object) -> None:
    wishes = structs.replace(transaction.state.wishes, **values)
    if wishes != transaction.state.wishes:
        SEAT_WISHES.save(transaction.db, wishes)
        transaction.state.wishes = wishes
        transaction.visible = True
