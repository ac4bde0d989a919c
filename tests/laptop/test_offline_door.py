"""Further cashiers check guests in while the bank is away."""

from contextlib import closing

import pytest

from risa_desktop.floor.bank.guests.guests import FindGuests, GuestByBadge, MakeSpares
from risa_desktop.floor.bank.guests.merging import MergeGuests, RemoveGuest
from risa_desktop.floor.bank.guests.undo import UndoLast
from risa_desktop.floor.bank.guests.wallets import HandInChips
from risa_desktop.floor.bank.tables.disputes import Notices
from risa_desktop.floor.folder import Folder
from risa_desktop.floor.station.opening import open_station
from risa_desktop.floor.station.takeover import take_over
from risa_desktop.laptop.clerk import Clerk
from risa_desktop.office.backups.backup import restore
from risa_desktop.office.backups.backup_file import write_backup
from risa_desktop.office.guest_list.listed import Listed
from risa_desktop.office.requests.desk import GetDesk, GetLastBooking
from risa_desktop.office.requests.guest_import import ImportGuests
from risa_desktop.office.verify.verify import verify
from tests.evenings import change_rules, move_to, refused
from tests.hall import Hall

EVA, JAN = "T-10047", "T-20047"


@pytest.fixture
def hall(tmp_path):
    with closing(Hall(tmp_path, f"sqlite:///{tmp_path / 'bank.sqlite'}")) as hall:
        hall.bank.ask(ImportGuests((Listed(2, "Eva", "", EVA), Listed(3, "Jan", "", JAN))))
        hall.spares = hall.bank.ask(MakeSpares(3))
        yield hall
        assert verify(hall.path, hall.url).problems == []


def cut_off(hall, name="door"):
    desk = hall.join(name, "desk")
    desk.link.cut = True
    desk.sync()
    return Clerk(desk)


def reconnect(hall):
    for desk in hall.stations.values():
        desk.link.cut = desk.link.loses_replies = False
        assert desk.sync()


def held(cards):
    return sorted((it.name, it.packs, it.credits, it.chips_out) for it in cards)


def notices(hall):
    return [it.text.code for it in hall.bank.ask(Notices())]


def undo(clerk):
    last = clerk.ask(GetLastBooking()).booking
    clerk.ask(UndoLast(last.id, last.guest))


def test_the_desk_shows_what_the_bank_later_books(hall):
    clerk, spares = cut_off(hall), hall.spares
    assert clerk.scan(EVA).booked and not clerk.scan(EVA).booked
    assert clerk.scan(spares[0]).view.guest.name == "Eva"
    assert clerk.scan(spares[1], as_chips=True).view.guest.chips_held == 47
    clerk.scan(spares[2], "Olga, Kira")
    clerk.scan(JAN)
    undo(clerk)
    with refused("bank_away"):
        clerk.ask(HandInChips(clerk.enter("kira", None).guest, 5))
    with refused("not_in_copy"):
        clerk.scan("T-99999")

    hall.start("door").link.cut = True
    clerk = Clerk(hall.stations["door"])
    away = clerk.ask(GetDesk())
    assert away.queued == 3
    reconnect(hall)
    back = clerk.ask(GetDesk())
    assert held(away.found) == held(back.found) == held(hall.bank.ask(FindGuests()))
    assert held(back.found) == [
        ("", 1, 0, 47),
        ("Eva", 1, 47, 0),
        ("Jan", 0, 0, 0),
        ("Olga", 1, 47, 0),
    ]
    assert hall.bank.ask(GuestByBadge(spares[0])).name == "Eva"
    assert not (back.offline or hall.stations["door"].orders.news() or notices(hall))


@pytest.mark.parametrize(
    ("chips", "left", "listed"),
    [
        ((False, False), (47, 0), 0),
        ((True, False), (0, 47), 0),
        ((False, True), (0, 47), 2),
        ((True, True), (0, 94), 2),
    ],
)
def test_two_desks_book_one_pack(hall, chips, left, listed):
    for clerk, as_chips in zip([cut_off(hall, name) for name in "ab"], chips, strict=True):
        for code in (hall.spares[0], EVA):
            assert clerk.scan(code, as_chips=as_chips).booked
    reconnect(hall)
    assert held(hall.bank.ask(FindGuests()))[:2] == [("", 1, *left), ("Eva", 1, *left)]
    assert notices(hall) == ["pack_twice"] * listed


@pytest.mark.parametrize("arrives", [False, True])
def test_a_check_in_that_gets_no_answer_goes_on_at_the_door(hall, arrives):
    change_rules(hall.bank, "[packs]\nas_chips = true")
    desk = hall.join("door", "desk")
    desk.link.cut, desk.link.loses_replies = not arrives, arrives
    assert Clerk(desk).scan(EVA).booked.as_chips
    reconnect(hall)
    assert held(hall.bank.ask(FindGuests()))[0] == ("Eva", 1, 0, 47)
    assert not (notices(hall) or desk.orders.news())


def test_a_queued_check_in_follows_a_merge_and_a_removal(hall):
    clerk, (eva, jan) = cut_off(hall), hall.bank.ask(FindGuests())
    clerk.scan(EVA), clerk.scan(JAN)
    hall.bank.ask(MergeGuests(hall.register("Eva M.").id, eva.id))
    hall.bank.ask(RemoveGuest(jan.id))
    reconnect(hall)
    assert held(hall.bank.ask(FindGuests())) == [("Eva M.", 1, 47, 0), ("Jan", 1, 47, 0)]


def test_the_queue_is_booked_again_by_a_restored_bank(hall):
    clerk = cut_off(hall)
    write_backup(hall.bank.database, None, hall.path / "backup.zip")
    clerk.scan(EVA)
    reconnect(hall)
    hall.bank.close()
    restore(hall.path / "spare", hall.path / "backup.zip")
    hall.open_bank(f"sqlite:///{hall.path / 'spare' / 'bank.sqlite'}")
    reconnect(hall)
    assert held(hall.bank.ask(FindGuests()))[0] == ("Eva", 1, 47, 0)


def test_the_queue_survives_a_takeover(hall):
    clerk = cut_off(hall)
    clerk.scan(hall.spares[0], "Olga"), clerk.scan(EVA)
    hall.stations.pop("door").close()
    take_over(Folder(hall.path / "door"))
    with open_station(hall.path / "door") as bank:
        bank.sync()
        assert held(bank.ask(FindGuests())) == [
            ("Eva", 1, 47, 0),
            ("Jan", 0, 0, 0),
            ("Olga", 1, 47, 0),
        ]
    assert verify(hall.path / "door").problems == []


def test_a_late_queue_is_taken_in_at_closing_and_while_catching_up(hall):
    clerk, _ = cut_off(hall), hall.join("a table that is awaited")
    write_backup(hall.bank.database, None, hall.path / "backup.zip")
    clerk.scan(EVA, as_chips=True), clerk.scan(JAN)
    undo(clerk)
    hall.bank.close()
    restore(hall.path / "spare", hall.path / "backup.zip")
    hall.open_bank(f"sqlite:///{hall.path / 'spare' / 'bank.sqlite'}")
    move_to(hall.bank, "count")
    reconnect(hall)
    assert held(hall.bank.ask(FindGuests())) == [("Eva", 1, 0, 47), ("Jan", 0, 0, 0)]
