import gc
from collections import Counter

from PySide6.QtWidgets import QApplication

from risa_desktop.rules.catalogue import GAMES
from tests.fair import open_fair


def widgets_after_rebuilding(driver, *pages):
    for key in (*pages, "standings"):
        driver.open(key)
    driver.services.rebuild.emit()
    driver.settle()
    driver.finish_jobs()
    gc.collect()
    driver.settle()
    return Counter(type(each).__name__ for each in QApplication.allWidgets())


def test_a_new_language_or_size_leaves_no_widget_behind(driver):
    open_fair(driver.station)
    driver.wait_until(lambda: set(GAMES) <= driver.window.console.tabs.keys())
    before = widgets_after_rebuilding(driver)
    assert not widgets_after_rebuilding(driver, *GAMES, "cashier", "station") - before
