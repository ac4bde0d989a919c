import pytest

from risa_desktop.floor.bank.guests.guests import EditGuest, GuestByBadge, MakeSpares, ReplaceBadge
from risa_desktop.floor.bank.guests.packs import CheckIn
from risa_desktop.floor.codes import is_badge
from risa_desktop.office.guest_list.listed import Listed
from risa_desktop.office.requests.desk import Roll
from risa_desktop.office.requests.guest_import import ImportGuests, PreviewImport
from risa_desktop.refusal import Refused
from tests.evenings import move_to, register

NAMESAKES = [("Jan Novák",), ("Jan Novák",), ("Jan Novák", "Q"), ("Eva Malá", "Kira", "T-1001")]


def listed(rows):
    return tuple(Listed(number, *row) for number, row in enumerate(rows, 2))


def add(station, *rows):
    return station.ask(ImportGuests(listed(rows)))


def test_guests_get_a_badge_now_and_their_pack_at_the_door(station):
    assert add(station, *NAMESAKES).added == 4
    roll = station.ask(Roll())
    assert [it.name for it in roll] == ["Eva Malá", "Jan Novák", "Jan Novák", "Jan Novák"]
    assert len({it.badge for it in roll if is_badge(it.badge)}) == 4
    assert {(it.packs, it.credits) for it in roll} == {(0, 0)}

    assert station.ask(CheckIn("t=+éé+")).first_pack  # T-1001 under the Czech layout
    assert not station.ask(CheckIn(roll[0].badge)).first_pack
    assert station.ask(Roll())[0].credits == 47


def test_importing_again_adds_nobody_whatever_happened_since(station):
    add(station, *NAMESAKES)
    for number, line in enumerate(station.ask(Roll())):
        guest = station.ask(GuestByBadge(line.badge)).id
        station.ask(EditGuest(guest, f"Renamed {number}", "Other", False))
        station.ask(ReplaceBadge(guest))
    before = station.ask(Roll())
    assert add(station, *reversed(NAMESAKES)).added == 0
    assert station.ask(Roll()) == before
    with pytest.raises(Refused, match="replaced"):
        station.ask(CheckIn("T-1001"))


@pytest.mark.parametrize(
    ("first", "second", "added"),
    [
        ([("Jan Novák",)], [("NOVAK, Jan",)], 0),
        ([("Jan Novák",)], [("Jan Novák",), ("Jan Novák",)], 1),
        ([("Jan Novák", "Q", "1001")], [("Jan Novák",)], 0),
        ([("Jan Novák",)], [("Jan Novák", "Q")], 0),
        ([("Jan Novák", "Q")], [("Jan Novák", "Worf")], 1),
        ([("Jan Novák", "", "1001")], [("Jan Novák", "", "1002")], 1),
        ([("Jan Novák", "Q")], [("Jan Novák",), ("Jan Novák", "Q")], 1),
        ([("Jan Novák", "", "1001")], [("Jan Novák", "", "1001")] * 2, 0),
        ([("", "", "1001")], [("", "", "1001"), ("", "", "1002")], 1),
        ([("", "", "1")], [("", "", "1")], 0),
    ],
)
def test_a_later_list_adds_only_who_is_new(station, first, second, added):
    add(station, *first)
    fates = station.ask(PreviewImport(listed(second)))
    assert fates.count("new") + fates.count("double") == added
    assert add(station, *second).added == added
    assert add(station, *second).added == add(station, *first).added == 0


def test_a_later_list_brings_a_ticket_or_a_name(station):
    jana = register(station, "Jana Bílá")
    add(station, ("", "", "1002"))
    assert add(station, ("Jana Bílá", "", "1001"), ("Petr Hora", "", "1002")).added == 0
    assert station.ask(GuestByBadge("1001")).id == jana.id
    assert station.ask(GuestByBadge("1002")).name == "Petr Hora"


def test_a_spare_in_the_list_becomes_the_guests_badge(station):
    (spare,) = station.ask(MakeSpares(1))
    add(station, ("Eva Malá", "", spare))
    assert station.ask(GuestByBadge(spare)).badge == spare


def test_doubtful_tickets_are_reported(station):
    add(station, ("Eva Malá", "", "1001"))
    station.ask(CheckIn("1001"))
    result = add(station, ("Petr Hora", "", "1001"), ("Jan Novák", "", "7"))
    assert (result.added, result.rows["other_name"], result.short_tickets) == (1, [2], 1)


@pytest.mark.parametrize(
    ("last", "cause"),
    [(("x" * 121,), "Row 6: .*120 characters"), (("Petr Hora", "", "T-1001"), "Rows 5 and 6")],
)
def test_one_bad_row_stops_the_whole_list(station, last, cause):
    with pytest.raises(Refused, match=cause):
        add(station, *NAMESAKES, last)
    assert station.ask(Roll()) == []


def test_a_closed_evening_takes_no_guests(station):
    move_to(station, "closed")
    with pytest.raises(Refused, match="closed"):
        add(station, *NAMESAKES)
