import pytest

from risa_desktop.floor.bank.guests.guests import EditGuest, FindGuests
from risa_desktop.floor.bank.guests.wallets import CorrectBalance
from risa_desktop.floor.station.opening import open_station
from risa_desktop.office.requests.journal import FindEntries, FindRounds, ReadLedger, Search
from risa_desktop.rules.darts import StepUp, Throw
from tests.evenings import Clock, register, seat_of, seeded, spin

EIGHT_O_CLOCK = 1_800_000_000  # UTC


@pytest.fixture(scope="module")
def evening(tmp_path_factory):
    clock = Clock(EIGHT_O_CLOCK)
    with open_station(tmp_path_factory.mktemp("journal"), None, seeded(1, clock)) as station:
        jana, petr = register(station, "Jana Šťastná"), register(station, "Petr 100% Kos", 0)
        seat = station.sit("roulette", badge=jana.badge)
        station.sign_on("Čeněk")
        rounds = {"first": spin(station, 1, (seat, 5, "red"))}
        clock.seconds += 3600
        station.sign_on("Alena")
        rounds["voided"] = spin(station, 2, (seat, 5, "red"))
        station.table.void(rounds["voided"], "ball jumped out")
        thrower = seat_of(station, "darts", station.sit("darts", badge=petr.badge))
        for move in (StepUp(thrower.player), *[Throw("miss")] * 3):
            station.table.play("darts", move)
        rounds["darts"] = station.table.pay("darts").previous.id
        station.table.leave(thrower.id)
        station.ask(CorrectBalance(petr.id, 3, "found under the table"))
        yield station, rounds, jana


@pytest.mark.parametrize(
    ("search", "expected"),
    [
        ({}, ["darts", "voided", "first"]),
        ({"limit": 1}, ["darts"]),
        ({"text": "stastna JANA"}, ["voided", "first"]),
        ({"text": "petr"}, ["darts"]),
        ({"text": "%"}, ["darts"]),
        ({"text": "čeněk"}, ["first"]),
        ({"text": "Jumped"}, ["voided"]),
        ({"text": "#2"}, ["voided"]),
        ({"text": "'; drop table rounds; --"}, []),
        ({"game": "darts"}, ["darts"]),
        ({"station": "other"}, []),
        ({"only": "mended"}, ["voided"]),
        ({"minute": 8 * 60 - 4}, ["first"]),
        ({"minute": 9 * 60 + 4, "text": "jana"}, ["voided"]),
        ({"minute": 8 * 60 + 30}, []),
    ],
)
def test_rounds_are_found(evening, search, expected):
    station, rounds, _ = evening
    found = station.ask(FindRounds(Search(**search)))
    assert [one.id for one in found] == [rounds[name] for name in expected]


def test_a_badge_or_a_whole_id_finds_rounds(evening):
    station, rounds, jana = evening
    assert len(station.ask(FindRounds(Search(jana.badge)))) == 2
    (found,) = station.ask(FindRounds(Search(rounds["first"].lower())))
    assert [who.name for who in found.who.values()] == ["Jana Š."]


def test_entries_are_found_by_guest_and_by_reason(evening):
    station, _, _ = evening
    (line,) = station.ask(FindEntries(Search("under the")))
    assert (line.kind, line.credits, line.name) == ("correction", 3, "Petr 100% Kos")
    mended = station.ask(FindEntries(Search("jana", only="mended")))
    assert {line.kind for line in mended} == {"void"}


def test_an_unlisted_guest_is_found_only_whole_and_shown_without_their_name(station):
    guest = register(station, "Zoraida Malá")
    station.ask(EditGuest(guest.id, "Zoraida Malá", "", unlisted=True))
    assert station.ask(FindEntries(Search("Zor"))) == []
    assert station.ask(FindGuests("Zor", discreet=True)) == []
    for text in ("zoraida mala", guest.badge):
        (line,) = station.ask(FindEntries(Search(text)))
        assert (line.name, line.ending) == ("", guest.badge[-3:])
        assert [card.id for card in station.ask(FindGuests(text, discreet=True))] == [guest.id]
    assert station.ask(ReadLedger()).lines[0].name == "Zoraida Malá"  # for the export
