import threading

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from risa_desktop.floor.bank.guests.guests import FindGuests, GuestByBadge, MakeSpares
from risa_desktop.office.guest_list.listed import Listed
from risa_desktop.office.requests.guest_import import ImportGuests
from risa_desktop.rules.darts import StepUp, Throw
from tests.evenings import card_of, change_rules, move_to, register, seat_of, spin

CZECH_LAYOUT = str.maketrans("1234567890", "+ěščřžýáíé")


@pytest.fixture
def desk(driver):
    driver.open("cashier")
    return driver


def guests(station):
    return station.ask(FindGuests())


def shown(desk):
    return desk.page.guest_panel.accessibleName()


def win_darts(station, card):
    sitting = station.sit("darts", badge=card.badge)
    station.table.play("darts", StepUp(seat_of(station, "darts", sitting).player))
    for _ in range(3):
        station.table.play("darts", Throw("T20"))
    return station.table.pay("darts").previous.coupon


def test_one_line_and_one_key_register_a_guest(desk, station):
    desk.type("Jana Malá, Kira")
    desk.press("Enter")
    (jana,) = guests(station)
    assert (jana.name, jana.nickname, jana.credits, jana.packs) == ("Jana Malá", "Kira", 47, 1)
    assert shown(desk) == "Jana Malá, Credits 47, Starter packs 1 of 4"
    desk.press("Enter", "Enter")
    assert guests(station) == [jana]


def test_keys_that_outrun_the_bank_register_once(desk, station):
    desk.type("Jan")
    desk.press("A", "Enter", "Enter", wait=False)
    desk.settle()
    assert [(it.name, it.packs) for it in guests(station)] == [("Jana", 1)]
    assert shown(desk).startswith("Jana")


def test_finding_ignores_case_and_accents(desk, station):
    register(station, "Jiří Šťastný", nickname="Červený")
    second = register(station, "Jiřina Šťastná")
    for typed in ("CERVENY", "stastny jiri"):
        desk.type(typed)
        desk.press("Enter")
        assert shown(desk).startswith("Jiří Šťastný")
    desk.type(second.badge.translate(CZECH_LAYOUT).lower())
    desk.press("Enter")
    assert shown(desk).startswith("Jiřina")
    desk.type("jir")
    assert shown(desk).startswith("Jiří Šťastný")
    desk.press("Down", "F5")
    assert desk.sheet.guest == second
    assert len(guests(station)) == 2


def test_a_namesake_is_asked_about(desk, station):
    first = register(station, "Jan Novák")
    desk.type("jan novak")
    desk.press("F2")
    assert first.badge in desk.text()
    desk.press("Esc")
    assert len(guests(station)) == 1
    desk.press("F2", "Enter")
    assert len(guests(station)) == 2


def test_a_mistyped_badge_registers_nobody(desk, station):
    (spare,) = station.ask(MakeSpares(1))
    mistyped = spare[:-1] + ("2" if spare[-1] == "1" else "1")
    desk.type(mistyped)
    desk.press("Enter")
    assert "mistyped" in desk.text()
    assert (guests(station), desk.page.line.text()) == ([], mistyped)


def test_an_unknown_ticket_is_registered_or_given_to_a_listed_guest(desk, station):
    station.ask(ImportGuests((Listed(2, "Eva"),)))
    desk.type("Olga")
    desk.scan("T-10047")
    assert "not on the list" in desk.text()
    desk.press("Enter")
    desk.type("eva")
    desk.scan("T-20047")
    desk.press("F6")
    holders = (station.ask(GuestByBadge(ticket)) for ticket in ("T-10047", "T-20047"))
    assert [(it.name, it.credits) for it in holders] == [("Olga", 47), ("Eva", 47)]


def test_the_door_takes_one_scan_a_guest(desk, station):
    station.ask(ImportGuests((Listed(2, "Eva", "", "T-10047"), Listed(3, "Petr"))))
    (spare,) = station.ask(MakeSpares(1))
    desk.scan("NOBODY123")
    assert "not on the list" in desk.text()
    for code in ("T-10047".translate(CZECH_LAYOUT), guests(station)[1].badge, spare):
        desk.scan(code, enter=code != spare)
        assert "First pack: +47" in desk.text()
    desk.scan("T-10047")
    assert "Checked in earlier" in desk.text()
    assert [(it.name, it.credits) for it in guests(station)] == [
        ("", 47),
        ("Eva", 47),
        ("Petr", 47),
    ]

    desk.scan(spare)
    desk.press("F8")
    desk.type("Olga")
    desk.press("Tab", "Tab", "Tab", "Space", "Enter")
    named = station.ask(GuestByBadge(spare))
    assert (named.name, named.unlisted) == ("Olga", True)


def test_a_typed_name_takes_the_spare_that_is_scanned(desk, station):
    (spare,) = station.ask(MakeSpares(1))
    desk.type("Olga")
    desk.scan(spare)
    assert [(it.name, it.badge, it.credits) for it in guests(station)] == [("Olga", spare, 47)]


def test_a_spare_goes_to_the_listed_guest_who_is_shown(desk, station):
    station.ask(ImportGuests((Listed(2, "Eva Malá"),)))
    (spare,) = station.ask(MakeSpares(1))
    desk.type("eva")
    desk.scan(spare)
    desk.press("Enter")
    assert [(it.name, it.badge, it.credits) for it in guests(station)] == [("Eva Malá", spare, 47)]
    desk.scan("MISREAD99")
    desk.press("Esc", "F4")
    assert desk.sheet is None


def test_a_listed_guest_is_checked_in_by_mouse(desk, station):
    station.ask(ImportGuests((Listed(2, "Eva"),)))
    rows = desk.page.found
    desk.wait_until(lambda: rows.items)
    desk.click(rows.viewport(), rows.visualRect(rows.model().index(0)).center())
    desk.click("As chips")
    assert "1 × 25 + 2 × 10 + 2 × 1" in desk.text()
    assert [(it.packs, it.credits, it.chips_out) for it in guests(station)] == [(1, 0, 47)]


def test_a_double_click_opens_the_guest_who_was_clicked(desk, station):
    register(station, "Adam"), register(station, "Eva")
    desk.type("eva")
    rows = desk.page.found
    point = rows.visualRect(rows.model().index(0)).center()
    desk.click(rows.viewport(), point)
    for send in (QTest.mouseDClick, QTest.mouseRelease):
        send(rows.viewport(), Qt.MouseButton.LeftButton, pos=point)
    desk.settle()
    assert shown(desk).startswith("Eva")


def test_a_coupon_is_redeemed_once(desk, station):
    jana = register(station, "Jana", 0)
    code = win_darts(station, jana)
    desk.scan(jana.badge)
    assert "Holds a coupon" in shown(desk)
    desk.press("Enter")
    assert "Credits 47, Starter packs 2 of 4" in shown(desk)
    desk.press("Ctrl+T")
    desk.type(code)
    desk.press("Enter")
    assert "has been used" in desk.text()
    assert card_of(station, jana).packs == 2


def test_a_coupon_by_its_code(desk, station):
    jana = register(station, "Jana", 0)
    code = win_darts(station, jana)
    desk.scan(jana.badge)
    desk.press("Ctrl+T")
    desk.type(code.lower())
    desk.press("F3")
    assert (card_of(station, jana).packs, card_of(station, jana).chips_out) == (2, 47)


def test_chips_go_out_and_come_back(desk, station):
    jana = register(station, "Jana", 130)
    station.sit("roulette", badge=jana.badge)
    desk.scan(jana.badge)
    desk.press("F4")
    desk.type("131")
    desk.press("Enter")
    assert "holds only 130" in desk.text()
    desk.press("Esc", "F4")
    for label in ("One chip of 25 more", "One chip of 25 more", "Give chips"):
        desk.click(label)
    assert "Hand over 50 in chips: 2 × 25" in desk.text()
    desk.press("F5", "Tab", "Tab")
    desk.type("ě")
    desk.press("Tab", "3", "Enter")
    assert card_of(station, jana).credits == 130 - 50 + 275


def test_a_large_exchange_asks_again(desk, station):
    jana = register(station, "Jana")
    desk.scan(jana.badge)
    desk.press("F5", "Tab", "5", "Enter")
    assert "2500 is an unusually large amount" in desk.text()
    desk.press("Esc")
    assert card_of(station, jana).credits == 47
    desk.press("Enter", "Enter")
    assert card_of(station, jana).credits == 2547


@pytest.mark.parametrize(
    ("stage", "credits"), [("last_round", 48), ("cash_in", 48), ("closed", 47)]
)
def test_chips_are_taken_in_until_closing(desk, station, stage, credits):
    jana = register(station, "Jana")
    move_to(station, stage)
    desk.scan(jana.badge)
    desk.press("F5", "1", "Enter")
    assert card_of(station, jana).wallet == credits


def test_a_scan_never_lands_in_an_open_sheet(desk, station):
    jana, petr = register(station, "Jana"), register(station, "Petr")
    desk.scan(jana.badge)
    desk.press("F5", "1")
    desk.scan(petr.badge)
    assert desk.sheet.counter.value() == 1
    assert [it.credits for it in guests(station)] == [47, 47]


def test_a_lost_badge_is_replaced_by_a_spare_only(desk, station):
    jana, (spare,) = register(station, "Jana"), station.ask(MakeSpares(1))
    desk.scan(jana.badge)
    desk.press("F6")
    desk.scan("8594001234567")
    assert "not a spare" in desk.text()
    desk.scan(spare)
    assert card_of(station, jana).badge == spare
    desk.scan(jana.badge)
    assert "was replaced" in desk.text()


def test_a_correction_needs_a_reason_and_joins_the_history(desk, station):
    jana = register(station, "Jana")
    sitting = station.sit("roulette", badge=jana.badge)
    spin(station, 1, (sitting, 10, "red"))
    desk.scan(jana.badge)
    desk.press("F7")
    desk.type("-7")
    desk.press("Enter", "Enter")
    assert "Give a reason" in desk.text()
    desk.type("miscounted")
    station.set_pin("4747")
    station.guard.lock()
    desk.press("Enter")
    assert card_of(station, jana).credits == 57
    desk.type("4747")
    desk.press("Enter")
    history = [(it.game, it.change, it.balance, it.note) for it in desk.page.history.items]
    assert history == [(None, -7, 50, "miscounted"), ("roulette", 10, 57, ""), (None, 47, 47, "")]


def test_a_spare_is_asked_about_unless_it_follows_the_check_in(desk, station):
    station.ask(ImportGuests((Listed(2, "Eva", "", "T-10047"), Listed(3, "Jan", "", "T-20047"))))
    spares = station.ask(MakeSpares(3))
    desk.scan("T-10047")
    desk.press("Esc")
    desk.scan(spares[0])
    desk.scan("T-20047")
    desk.type("x")
    desk.press("Backspace")
    desk.scan(spares[1])
    assert "Is the spare for Jan, or" in desk.text()
    desk.press("F6")
    desk.type("jan")
    desk.scan(spares[2])
    desk.press("F6")
    assert [(it.name, it.badge) for it in guests(station)][::2] == [
        ("", spares[0]),
        ("Jan", spares[2]),
    ]
    desk.scan(spares[1])
    assert "was replaced" in desk.text()


def test_a_rush_that_outruns_the_bank_books_each_count_to_its_guest(desk, station):
    change_rules(station, "[packs]\nas_chips = true")
    jana, petr = register(station, "Jana"), register(station, "Petr")
    move_to(station, "cash_in")
    desk.wait_until(lambda: "Still to come" in shown(desk))
    gate = threading.Event()
    desk.page.on_bank(gate.wait)
    desk.page.scanned(jana.badge)
    desk.press("1", "2", "0", "Enter", wait=False)
    desk.wait_until(lambda: not desk.services.keyboard.waiting)
    desk.page.scanned(petr.badge)
    desk.press("3", "0", "Enter", wait=False)
    desk.wait_until(lambda: not desk.services.keyboard.waiting)
    gate.set()
    desk.settle()
    assert [(it.name, it.credits) for it in guests(station)] == [("Jana", 120), ("Petr", 30)]


def test_a_spare_goes_to_the_namesake_who_is_still_expected(desk, station):
    station.ask(ImportGuests(tuple(Listed(n, "Jan Novák", "", f"T-{n}0047") for n in (2, 3))))
    spares = station.ask(MakeSpares(3))
    for spare in spares:
        desk.type("Jan Novák")
        desk.scan(spare)
        desk.press("Enter")
    assert {(it.badge, it.packs) for it in guests(station)} == {(spare, 1) for spare in spares}
