from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from risa_desktop.floor.bank.guests.guests import EditGuest, FindGuests, GuestByBadge, MakeSpares
from risa_desktop.floor.bank.guests.merging import MergeGuests
from risa_desktop.floor.bank.guests.packs import CheckIn
from risa_desktop.floor.names import folded
from risa_desktop.floor.shown_names import Named, group_of, short_name, spoken, told_apart
from risa_desktop.office.guest_list.columns import find_columns
from risa_desktop.office.guest_list.reading import read_sheets
from risa_desktop.office.guest_list.sifting import guests_in
from risa_desktop.office.requests.guest_import import ImportGuests
from risa_desktop.office.requests.hall_board import GetHallBoard
from risa_desktop.words import tr
from tests.evenings import card_of, register, seat_of, spin

SAMPLES = Path(__file__).parents[1] / "office" / "guest_list" / "samples"
LWAXANA = "Velvyslankyně Lwaxana Troi, dcera pátého rodu"


@pytest.mark.parametrize(
    ("sample", "shown"),
    [
        ("titles", "Jan N.|Eva H.|Petr R.|Jana M.|Ivo K."),
        ("surname-first", "Jan N."),
        (
            "scripts",
            "Олена Ш.|Іван К.|Андрій Б.|Nguyễn Đ.|ウォーフ|محمد علي|דוד כהן|Łukasz Ż.|Jürgen W.|"
            "Işıl Y.|Sean O.|T´Pol|K'Ehleyr|Eva Č.|Jan C.|Anna N.|Adam R.|Ľubomír Ď.|Petr D.|"
            + LWAXANA,
        ),
    ],
)
def test_a_listed_name_is_shortened_as_the_bare_one_is(station, sample, shown):
    (sheet,) = read_sheets(SAMPLES / f"{sample}.csv")
    station.ask(ImportGuests(tuple(guests_in(sheet, find_columns(sheet)).guests)))
    assert {it.shown for it in station.ask(FindGuests())} == set(shown.split("|"))


@pytest.mark.parametrize(
    ("guests", "shown"),
    [
        ("Jan Novák|Jan Nový|Jan Němec", "Jan Novák|Jan Nový|Jan Ně."),
        ("Jan Novák|Jan Nováček|Eva Chalupová", "Jan Novák|Jan Nováč.|Eva Ch."),
        ("Petr Rys ml.|Petr Rys st.", "Petr Rys ml.|Petr Rys st."),
        ("Jan Král/Odo|Eva Malá/ODO|Eva Horká/Odo", "Odo (Jan)|ODO (Eva M.)|Odo (Eva H.)"),
        ("Odo|Odo|Jan Král/Odo (1)", "Odo (2)|Odo (3)|Odo (1)"),
        (
            f"Marie Kolowratová/{LWAXANA}|Ivana Horká/{LWAXANA}",
            f"{LWAXANA} (Marie)|{LWAXANA} (Ivana)",
        ),
        ("Maxmilián Dobrovolný|Maxmilián Kratochvíl", "Maxmilián D.|Maxmilián K."),
        ("Ing. Jan Novák|Novák, Jan", "Jan N. (1)|Jan N. (2)"),
    ],
)
def test_the_least_that_tells_guests_apart(guests, shown):
    named = (Named(*f"{guest}/".split("/")[:2]) for guest in guests.split("|"))
    apart = told_apart({str(at): it for at, it in enumerate(named)})
    assert [apart[at] for at in sorted(apart)] == shown.split("|")


def test_a_long_name_is_cut_between_words_and_keeps_what_tells_it_apart():
    assert short_name("Kapitán federální flotily") == "Kapitán federální…"
    assert short_name(f"{LWAXANA} (Eva)") == "Velvyslanky… (Eva)"


def test_an_initial_ends_a_sentence_with_one_dot():
    assert tr("Removed: {name}.", name="Jana M.") == "Removed: Jana M."


WORDS = st.sampled_from(
    ["Jan", "Ján", "J.", "N.", "Novák", "Nováková-Svobodová", "Ing.", "ml.", "(1)", "Q", ",", "."]
)
TEXTS = st.lists(WORDS, max_size=4).map(" ".join)


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.lists(st.builds(Named, TEXTS, st.just("") | TEXTS), max_size=12))
def test_no_two_shown_names_are_alike_even_when_short(guests):
    shown = []
    for group in set(map(group_of, guests)):
        own = {str(at): it for at, it in enumerate(guests) if group_of(it) == group}
        shown += told_apart(own).values()
    assert len({folded(short_name(it)) for it in shown}) == len(guests)


def test_names_follow_an_edit_and_a_merge_and_a_number_stays(station):
    odos = [register(station, "Odo") for _ in range(3)]

    def shown():
        return [card_of(station, it).shown for it in odos]

    assert shown() == ["Odo (1)", "Odo (2)", "Odo (3)"]
    station.ask(EditGuest(odos[0].id, "Eva Malá", "", unlisted=False))
    assert shown() == ["Eva M.", "Odo (2)", "Odo (3)"]
    station.ask(MergeGuests(odos[2].id, odos[1].id))
    assert shown() == ["Eva M.", "Odo", "Odo"]
    station.ask(EditGuest(odos[0].id, "Eva Malá", "Odo", unlisted=True))
    assert not any("Eva" in it for it in shown()) and len(set(shown())) == 2


def test_nameless_guests_have_their_number_on_the_board_and_at_a_table(station):
    for spare in (spares := station.ask(MakeSpares(2))):
        station.ask(CheckIn(spare))
    names = {spoken(it.name) for it in station.ask(GetHallBoard()).leaders}
    assert names == {"A mystery guest (1)", "A mystery guest (2)"}
    seat = seat_of(station, "roulette", station.sit("roulette", badge=spares[1]))
    number = station.ask(GuestByBadge(spares[1])).shown
    assert f"A mystery guest {number}" in names
    assert seat.who.title == f"A mystery guest …{spares[1][-3:]} {number}"
    assert short_name(seat.who.title) == f"…{spares[1][-3:]} {number}"


def test_a_table_forgets_the_name_of_one_who_is_unlisted_after_playing(hall):
    station, guest = hall.join("table"), hall.register("Zoraida Malá")
    sitting = station.sit("roulette", badge=guest.badge)
    spin(station, 17, (sitting, 5, "red"))
    station.table.leave(sitting)
    station.sync()
    hall.bank.ask(EditGuest(guest.id, "Zoraida Malá", "Zet", unlisted=True))
    station.sync()
    (past,) = station.table.past_rounds("roulette")
    assert past.who[sitting].title == "Zet"
    assert station.table.view("roulette").previous.who[sitting].title == "Zet"


def test_a_name_is_not_cut_to_save_nothing():
    assert short_name("Spock (Alexandra Nov.)") == "Spock (Alexandra Nov.)"
