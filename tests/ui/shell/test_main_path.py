"""One guest's evening through the real window, in a process that is killed in mid-spin."""

import os
import subprocess
import sys
from pathlib import Path

from PySide6.QtWidgets import QApplication

from risa_desktop.floor.bank.guests.guests import FindGuests
from risa_desktop.floor.station.opening import open_station
from risa_desktop.office.verify.verify import verify
from risa_desktop.rules.roulette.game import RED
from risa_desktop.ui.games.roulette.layout import anchor
from tests.evenings import card_of, seeded
from tests.programs import ROOT
from tests.ui.driver import Driver


def play_until_the_ball_rolls(folder):
    station = open_station(folder, surroundings=seeded(1))
    driver = Driver(station)
    driver.type("Jana Nováková")
    driver.press("Enter")
    (jana,) = station.ask(FindGuests("novakova"))
    assert (jana.credits, jana.packs) == (47, 1)

    roulette = driver.open("roulette")
    driver.scan(jana.badge)
    driver.type("47")
    driver.click_felt(anchor("17"))
    assert roulette.round.books[roulette.seat.id].staked == 47
    driver.watching = True
    driver.press("Space")
    assert "Jana N.:" not in driver.text()
    driver.wait_until(lambda: "Jana N.:" in driver.text())
    assert roulette.seat.credits == 0
    driver.watching = False
    driver.settle()

    driver.open("darts")
    driver.scan(jana.badge)
    driver.press("Enter")
    driver.press(*"20T", "5", "Enter", "1", "Enter")
    driver.click("Issue the coupon")

    driver.open("cashier")
    driver.scan(jana.badge)
    driver.click("Redeem coupon")
    assert (card_of(station, jana).credits, card_of(station, jana).packs) == (47, 2)

    driver.open("roulette")
    driver.scan(jana.badge)
    driver.press("2", "0", "R")
    driver.watching = True
    driver.press("Space")
    assert roulette.felt.revealing, driver.text()
    print(roulette.felt.round.view.number, flush=True)
    driver.wait_until(lambda: False)


def test_a_guest_goes_broke_earns_a_pack_and_loses_nothing_to_a_kill(tmp_path, open_window):
    environment = {**os.environ, "PYTHONPATH": str(ROOT), "QT_QPA_PLATFORM": "offscreen"}
    command = [sys.executable, "-P", __file__, tmp_path]
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE) as program:
        said = program.stdout.readline()
        program.kill()
    number = int(said)

    with open_station(tmp_path) as station:
        driver = open_window(station)
        roulette = driver.page
        assert roulette.game == "roulette"
        assert roulette.felt.round.view.number == number
        assert roulette.seat.credits == (67 if number in RED else 27)
        driver.press("F4")
        station.sync()
        (jana,) = station.ask(FindGuests())
        assert (jana.wallet, jana.packs) == (67 if number in RED else 27, 2)
        driver.close()
    verdict = verify(tmp_path)
    assert (verdict.ok, verdict.rounds) == (True, 3)


if __name__ == "__main__":
    app = QApplication([])
    play_until_the_ball_rolls(Path(sys.argv[1]))
