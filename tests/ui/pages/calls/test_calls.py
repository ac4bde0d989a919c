"""Call staff, from a table's window to the cashier's."""

from contextlib import closing

import pytest
from PySide6.QtCore import QPoint, QRect

from risa_desktop.floor.bank.calls import AnswerCall, GetCalls
from risa_desktop.floor.station.calls import AGAIN_SECONDS
from risa_desktop.ui.pages.calls import strip
from tests.hall import Hall


@pytest.fixture
def hall(tmp_path, monkeypatch):
    monkeypatch.setattr(strip, "_PAUSE_MS", 10)
    with closing(Hall(tmp_path, f"sqlite:///{tmp_path / 'bank.sqlite'}")) as opened:
        yield opened


def waiting(hall):
    return [(call.table, call.reason) for call in hall.bank.ask(GetCalls())]


def test_the_cashier_sees_a_croupiers_call_until_somebody_answers(hall, open_window):
    table, other = hall.join("Roulette"), hall.join("Dice")
    croupier = open_window(table)
    croupier.press("Ctrl+G", "2")
    assert "Staff have been called." in croupier.text()
    table.sync()
    croupier.close()
    hall.clock.seconds += 130
    other.calls.call("chips")
    other.sync()

    cashier = open_window(hall.join("Door", "desk"))
    said = "Roulette calls: A dispute · 2 minutes ago · Also waiting: Dice"
    cashier.wait_until(lambda: said in cashier.text())
    cashier.open("standings")
    assert said in cashier.text()
    cashier.press("Ctrl+J", "Ctrl+J", wait=False)
    cashier.wait_until(lambda: "Dice calls: Chips" in cashier.text())
    cashier.settle()
    assert waiting(hall) == [("Dice", "chips")]
    other.calls.withdraw("chips")
    other.sync()
    cashier.station.sync()
    cashier.wait_until(lambda: "calls:" not in cashier.text())
    cashier.close()

    croupier = open_window(table)
    table.sync()
    croupier.wait_until(lambda: "Somebody is on the way." in croupier.text())


@pytest.mark.parametrize("size", [(1366, 768), (910, 440)])
def test_a_call_covers_neither_the_page_nor_a_tab_nor_an_alert(hall, open_window, size):
    table = hall.join("Roulette")
    table.calls.call("chips")
    table.sync()
    cashier = open_window(hall.join("Door", "desk"), size)
    cashier.wait_until(lambda: "Roulette calls" in cashier.text())
    console, page = cashier.window.console, cashier.page
    call = console.calls.geometry()
    assert not call.intersects(QRect(page.mapTo(console, QPoint()), page.size()))
    for tab in console.buttons.values():
        assert not call.intersects(tab.face().toRect().translated(tab.pos()))
    console.show_alerts(["The evening is closing."])
    ticker = console.banners.ticker
    assert ticker.isVisible() and not ticker.geometry().intersects(console.calls.geometry())
    cashier.click("On our way")
    assert waiting(hall) == []


def test_a_call_that_cannot_get_through_says_so_and_outlasts_a_restart(hall, open_window):
    table = hall.join("Roulette")
    table.link.cut = True
    table.sync()
    croupier = open_window(table)
    croupier.click("Call staff")
    croupier.click("Chips")
    assert "cannot get through" in croupier.text() and waiting(hall) == []
    croupier.close()
    table = hall.start("Roulette")
    table.sync()
    assert waiting(hall) == [("Roulette", "chips")]
    croupier = open_window(table)
    croupier.press("Ctrl+G", "Del")
    table.sync()
    assert waiting(hall) == []


def test_a_trouble_that_was_answered_calls_again_only_if_it_lasts(hall):
    table = hall.join("Roulette")

    def watch():
        table.calls.call_while("battery", True)
        table.sync()

    watch()
    watch()
    (call,) = hall.bank.ask(GetCalls())
    hall.bank.ask(AnswerCall(call.id))
    watch()
    watch()
    assert waiting(hall) == []
    hall.clock.seconds += AGAIN_SECONDS
    watch()
    assert waiting(hall) == [("Roulette", "battery")]


def test_a_laptop_that_runs_alone_has_no_bell(driver):
    assert not driver.window.console.bell.isVisible()
