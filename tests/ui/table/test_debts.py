from risa_desktop.floor.bank.guests.wallets import HandInChips
from risa_desktop.floor.bank.tables.disputes import VoidRound
from risa_desktop.ui.parts.seat_list import SeatButton
from tests.evenings import register


def test_a_seat_is_marked_while_its_guest_owes_or_has_credits_waiting(station, driver):
    jana, tab = register(station, "Jana", 100), driver.open("rings")

    def flag():
        driver.settle()
        return tab.findChild(SeatButton).accessibleDescription()

    driver.scan(jana.badge)
    driver.press("1", "0", "0", "Enter")
    driver.click("Hit")
    driver.click("Pay")
    won = station.table.view("rings").previous.id
    driver.press("5", "0", "0", "Enter")
    station.ask(VoidRound(won, "stood too near"))
    assert (flag(), "Jana owes 400 for a round" in driver.text()) == ("owes 400", True)
    driver.click("Hit")
    driver.click("Pay")
    assert (flag(), tab.seat.credits) == ("repaid 400", 4600)
    assert "Jana gives back 400" in driver.text()
    station.ask(HandInChips(jana.id, 30))
    driver.press("5", "Enter")
    assert flag().startswith("wallet +30")
