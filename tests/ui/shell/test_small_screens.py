import pytest
from PySide6.QtWidgets import QAbstractButton, QAbstractScrollArea, QLineEdit

from risa_desktop.laptop.lock import chosen_games
from risa_desktop.ui.kit.menu import MenuTab
from risa_desktop.words import set_language
from tests.evenings import register
from tests.fair import open_fair

# What 1366×768 leaves a maximized window under Windows' task bar and title, in logical pixels.
AT_125, AT_150 = (1092, 543), (910, 440)


def scrolls(widget):
    return widget and (isinstance(widget, QAbstractScrollArea) or scrolls(widget.parentWidget()))


def cut_off(window):
    controls = (*window.findChildren(QAbstractButton), *window.findChildren(QLineEdit))
    return [
        control.accessibleName() or control
        for control in controls
        if control.isVisible()
        and control.width()
        and not scrolls(control)
        and control.visibleRegion().boundingRect() != control.rect()
    ]


@pytest.mark.parametrize(("size", "spoken"), [(AT_125, "en"), (AT_150, "cs")])
def test_every_page_fits_a_scaled_laptop_screen(station, open_window, size, spoken):
    set_language(spoken)
    open_fair(station)
    for game in chosen_games(station):
        station.sit(game, badge=register(station, f"Bohuslava Nepomucká {game}").badge)
    driver = open_window(station, size)
    assert driver.window.size().toTuple() == size
    for key in driver.window.console.tabs:
        page = driver.open(key)
        assert cut_off(driver.window) == [], key
        for name in page.parts if isinstance(page, MenuTab) else ():
            page.open_part(name)
            driver.settle()
            assert cut_off(driver.window) == [], name
