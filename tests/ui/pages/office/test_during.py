from contextlib import closing
from random import Random

from risa_desktop.office.rehearsal import Rehearsal
from risa_desktop.office.requests.closing import MoveToStage
from risa_desktop.office.requests.trays import OwnTray, Trays
from risa_desktop.rules.catalogue import GAMES
from risa_desktop.ui.pages.office.dashboard import DashboardPage
from tests.evenings import card_of, register, spin
from tests.fair import open_fair
from tests.hall import Hall


def said(listing):
    return [listing.rows.spoken(line) for line in listing.rows.items]


def test_the_dashboard_follows_the_play_and_one_guest(station, driver, office, monkeypatch):
    monkeypatch.setattr(DashboardPage, "refresh_pause_ms", 10)
    jana, petr = register(station, "Jana"), register(station, "Petr", 500)
    page = office("Dashboard")
    assert page.tiles["Credits in play"].text == "547"
    spin(station, 17, (station.sit("roulette", badge=jana.badge), 20, "17"))
    driver.wait_until(lambda: page.tiles["Credits in play"].text == "1247")
    assert said(page.tables) == ["▲ Roulette, 1, 20, −700"]
    assert "Pays far above its stakes" in driver.text()
    assert [credits for _, credits in page.balance.plot.curves[0].points[::2]] == [0, 47, 27, 747]
    driver.scan(petr.badge)
    driver.wait_until(lambda: page.balance.plot.curves[0].points[-1][1] == 500)


def test_a_disputed_round_is_found_stepped_through_and_voided(station, driver, office):
    jana, petr = register(station, "Jana"), register(station, "Petr")
    disputed = spin(station, 2, (station.sit("roulette", badge=jana.badge), 20, "red"))
    spin(station, 1, (station.sit("roulette", badge=petr.badge), 5, "red"))
    page = office("Journal")
    assert len(said(page.rounds)) == 2
    driver.type("jan")
    assert page.rounds.picked == disputed
    driver.press("Enter")
    felt = driver.sheet.replay.felt
    assert felt.round.view.number == 2
    driver.press("Left")
    assert felt.round.view.number is None
    driver.press("V", "Enter")
    assert "Give a reason." in driver.text()
    driver.type("misread")
    driver.press("Enter")
    assert "Voided: misread" in driver.text()
    assert card_of(station, jana).credits == 47
    driver.press("Esc", "F2", "F3")
    assert said(page.entries)
    assert all("Round voided" in line for line in said(page.entries))


def test_a_round_of_every_game_opens_on_its_felt(station, driver, office):
    open_fair(station)
    driver.wait_until(lambda: "attractions" in driver.window.console.tabs)
    for game in GAMES:
        assert list(Rehearsal(station, Random(1), 1, [game]).run(guests=8, rounds=1))
    page = office("Journal")
    for place, game in enumerate(GAMES, 1):
        page.game.setCurrentIndex(place)
        driver.settle()
        driver.press("Enter", "Home")
        assert driver.sheet.replay.felt.table.game == game
        assert not driver.sheet.grab().isNull()
        driver.press("Esc")


def test_a_station_enters_its_float_and_a_count_by_keys(station, driver):
    driver.press("F12", "Alt+2", "F2", "Enter")
    assert "type 0 as the total" in driver.text()
    driver.press(*"1300", "Enter", "F4", "Shift+Tab", *"1000", "Enter", "Ctrl+Enter")
    tray = station.ask(OwnTray())
    assert ([line.credits for line in tray.lines], tray.off) == ([1300, 1000], -300)


def test_a_table_counts_its_chips_while_the_bank_is_away(tmp_path, open_window):
    with closing(Hall(tmp_path, f"sqlite:///{tmp_path / 'bank.sqlite'}")) as hall:
        table = hall.join("Table 1")
        hall.bank.ask(MoveToStage("open", "count"))
        table.sync()
        table.link.cut = True
        driver = open_window(table)
        driver.press("F12", "Alt+2", "F5", *"500", "Enter")
        assert "counts its chips for the last time" in driver.text()
        assert "Counts are kept on this laptop" in driver.text()
        table.link.cut = False
        table.sync()
        (tray,) = hall.bank.ask(Trays())
        assert (tray.expected, tray.counted_finally) == (500, True)
        driver.close()
