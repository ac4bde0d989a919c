"""Check-ins that reach the bank in a desk's journal."""

import pytest

from risa_desktop.floor.bank.guests.guests import FindGuests, MakeSpares
from risa_desktop.floor.bank.tables.disputes import Notices
from risa_desktop.floor.facts import AdmissionUndone, Admitted
from risa_desktop.office.verify.verify import verify


@pytest.mark.parametrize(
    ("left", "credits", "notices"), [(False, 47 + 20, ["door_undo_refused"]), (True, 0, [])]
)
def test_an_undo_sees_the_seat_that_came_in_the_same_report(hall, left, credits, notices):
    desk, (spare,) = hall.join("desk", "desk"), hall.bank.ask(MakeSpares(1))
    desk.table.record_at_door(Admitted(None, spare, 47))
    admission = desk.table.report().last
    sitting = desk.table.sit_without_bank("roulette", spare, chips=20)
    if left:
        desk.table.cash_out(sitting, 20)
        desk.table.leave(sitting)
    desk.table.record_at_door(AdmissionUndone(admission))
    assert desk.sync(), desk.status
    assert [(it.credits, it.badge == spare) for it in hall.bank.ask(FindGuests())] == [
        (credits, not left)
    ]
    assert [notice.text.code for notice in hall.bank.ask(Notices())] == notices
    assert verify(hall.path, hall.url).problems == []
