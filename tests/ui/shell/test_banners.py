import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QLabel

from risa_desktop.floor.bank.announcements import Announce

ALERTS = [
    "The evening is closing: play the last round.",
    "This laptop's settings were lost, so the bank is not shared, and backups go only to its own "
    "disk. Check them with F12.",
    "The USB stick KINGSTON is plugged in. Press Ctrl+B to keep a second copy on it.",
]
NEWS = "The quiz begins in five minutes in the small hall, and there are prizes for every crew."


@pytest.mark.parametrize("size", [(1366, 768), (910, 440)])
def test_many_alerts_take_turns_and_cover_neither_a_tab_nor_the_page(station, open_window, size):
    driver = open_window(station, size)
    page, console = driver.open("station"), driver.window.console
    station.ask(Announce(NEWS))
    driver.wait_until(lambda: NEWS in driver.text())
    needed = QRect(page.mapTo(console, QPoint()), page.size())
    console.show_alerts(ALERTS)
    driver.settle()
    floating = [it for it in console.children() if isinstance(it, QLabel) and it.isVisible()]
    assert floating and not any(it.geometry().intersects(needed) for it in floating)

    (ticker,), read = floating, []
    for tab in console.buttons.values():
        assert not ticker.geometry().intersects(tab.face().toRect().translated(tab.pos()))
    for _ in ticker.lines:
        read.append(ticker.line.text.removesuffix(" …"))
        assert ticker.fontMetrics().horizontalAdvance(ticker.line.text) < ticker.width()
        ticker.turns.timeout.emit()
    assert all(text in " ".join(read) for text in (*ALERTS, NEWS))


def test_a_new_alert_does_not_wait_for_its_turn(driver):
    console = driver.window.console
    console.show_alerts(ALERTS[:2])
    console.show_alerts(ALERTS)
    assert ALERTS[2].startswith(console.banners.ticker.line.text[:20])
    console.show_alerts([])
    assert not console.banners.ticker.isVisible() and not console.banners.ticker.turns.isActive()
