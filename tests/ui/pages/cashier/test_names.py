"""A hurried cashier's typing never makes, or pays, the wrong guest."""

import pytest

from risa_desktop.floor.bank.guests.guests import FindGuests, GuestByBadge, MakeSpares
from risa_desktop.office.guest_list.listed import Listed
from risa_desktop.office.requests.guest_import import ImportGuests
from tests.evenings import card_of, change_rules, move_to, register
from tests.finale import enlist


@pytest.fixture
def desk(driver):
    driver.open("cashier")
    return driver


def guests(station):
    return [(it.name, it.packs) for it in station.ask(FindGuests())]


def enter(desk, line):
    desk.type(line)
    desk.press("Enter")


def at_the_desk(desk):
    return desk.page.guest_panel.accessibleName()


def test_once_play_is_over_nobody_gets_a_pack(desk, station):
    station.ask(ImportGuests((Listed(2, "Eva", "", "T-30047"),)))
    (spare,) = station.ask(MakeSpares(1))
    move_to(station, "cash_in")
    desk.scan("T-30047")
    assert "They get no pack" in desk.text()
    for way_in in (lambda: desk.scan(spare), lambda: enter(desk, "Q")):
        desk.press("Esc")
        way_in()
        assert "▲ Play is over, so nobody gets a pack" in desk.text()
        desk.press("Esc")
    enter(desk, "Eva")
    desk.press("Enter")
    assert guests(station) == [("Eva", 0)]


def test_a_merge_says_which_name_stays_and_the_other_can_be_chosen(desk, station):
    typo, emil = register(station, "Emli"), register(station, "Emil Král", nickname="Odo")
    desk.scan(typo.badge)
    desk.press("Ctrl+O", "F2")
    desk.scan(emil.badge)
    assert "The name that stays: “Emli · Odo”." in desk.text()
    desk.press("F2")
    assert "The name that stays: “Emil Král · Odo”." in desk.text()
    desk.press("Enter")
    assert station.ask(GuestByBadge(typo.badge)).name == "Emil Král"
    desk.press("Ctrl+Z", "Enter")
    assert guests(station) == [("Emil Král", 1), ("Emli", 1)]


def test_typing_that_was_taken_for_a_scan_says_so(desk, station):
    said = []
    desk.services.warning.connect(said.append)
    desk.scan(register(station, "Jana").badge)
    assert said == []
    desk.scan("Emil")  # a name, at a scanner's pace
    desk.press("Enter")
    assert guests(station) == [("Jana", 1)] and "taken for one" in desk.text()
    desk.press("Esc")
    desk.scan("26", enter=False)
    assert len(said) == 2 and all("taken for one" in text for text in said)


@pytest.mark.parametrize("count", ["1900", ""])
def test_the_enter_after_the_next_guests_name_answers_nothing(desk, station, count):
    change_rules(station, "[packs]\nas_chips = true")
    jana = register(station, "Jana")
    move_to(station, "cash_in")
    desk.scan(jana.badge)
    if count:
        enter(desk, count)
        assert "Is it right?" in desk.text()
    enter(desk, "Petr")
    assert "Answer this first" in desk.text()
    assert (card_of(station, jana).credits, card_of(station, jana).chips_held) == (0, 47)
    desk.press("Ctrl+Enter")
    assert (card_of(station, jana).credits, card_of(station, jana).chips_held) == (
        int(count or 0),
        0,
    )


def test_a_typed_degree_is_no_nickname(desk, station):
    enter(desk, "Ing. Jan Novák, Ph.D., Kirk")
    (jan,) = station.ask(FindGuests())
    assert (jan.name, jan.nickname) == ("Ing. Jan Novák, Ph.D.", "Kirk")


def test_a_typo_is_offered_the_close_name(desk, station):
    station.ask(ImportGuests((Listed(2, "Emil Král"), Listed(3, "Eva Malá"))))
    enter(desk, "Emli")
    assert "Emil Král" in desk.text() and "Eva" not in desk.text()
    desk.press("Enter")
    assert "Emil Král" in at_the_desk(desk)
    assert guests(station) == [("Emil Král", 0), ("Eva Malá", 0)]
    desk.type("Emli Kral")
    desk.scan(*station.ask(MakeSpares(1)))
    desk.press("Enter", "Enter")
    assert guests(station) == [("Emil Král", 1), ("Eva Malá", 0)]
    enter(desk, "Ema Malá")
    desk.press("F2")
    assert ("Ema Malá", 1) in guests(station)


def test_among_several_close_names_enter_picks_none_and_at_closing_none_is_new(desk, station):
    for name in ("Jana Horká", "Hana Horká"):
        register(station, name)
    move_to(station, "cash_in")
    enter(desk, "Dana Horká")
    desk.press("Enter", "F2")
    assert desk.sheet and len(guests(station)) == 2
    desk.press("F7")
    assert "Jana Horká" in at_the_desk(desk)


def test_the_search_ignores_apostrophes_and_degrees(desk, station):
    for name in ("Sean O’Brien", "T´Pol", "Işıl Yıldız", "Adam Rys", "Mgr. Eva Horká"):
        register(station, name)
    for typed, name in (
        ("obrien", "Sean O’Brien"),
        ("O`Brien", "Sean O’Brien"),
        ("t'pol", "T´Pol"),
        ("isil yildiz", "Işıl Yıldız"),
        ("Ing. Adam Rys, Ph.D.", "Adam Rys"),
        ("Horká, Eva", "Mgr. Eva Horká"),
    ):
        desk.type(typed)
        assert [it.name for it in desk.page.found.items] == [name]
        desk.press("Esc")


def test_the_desk_gives_a_crew_and_takes_a_guest_out_of_competition(station, driver):
    enlist(station, "Petr", 47, "Defiant")
    jana = register(station, "Jana")
    driver.open("cashier")
    driver.scan(jana.badge)
    driver.press("F8")
    driver.click("Defiant")
    driver.click("Out of competition: no place, honour or raffle ticket")
    driver.click("Save")
    card = card_of(station, jana)
    assert (card.crew, card.out_of_competition) == ("Defiant", True)
