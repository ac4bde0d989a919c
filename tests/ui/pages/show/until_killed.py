"""Runs an evening's end by one key, and dies while the raffle's names whirl. Prints who had won."""

import gc
import os
import sys
from pathlib import Path

from PySide6.QtWidgets import QApplication

from risa_desktop.floor.bank.settings import Step
from risa_desktop.floor.station.opening import open_station
from tests.ui.driver import Driver
from tests.ui.pages.show.host import Host

if __name__ == "__main__":
    application = QApplication([])
    gc.disable()
    driver = Driver(open_station(Path(sys.argv[1])))
    host = Host(driver)
    driver.press(*["PgDown"] * 5)  # freeze, to the closing, its question, its answer, and back
    assert driver.page.current is host.page and host.page.view.frozen
    seen = host.press_until(Step("raffle", "offer", 2), "PgDown")
    assert [it.part for it in seen] == ["honours"] * 4 + ["crews"] * 3 + ["raffle"]
    driver.press("PgDown")
    driver.wait_until(lambda: host.shown.ceremony.in_suspense)
    print(host.scene.prize.winner, flush=True)
    os._exit(9)
