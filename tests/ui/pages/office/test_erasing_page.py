from contextlib import closing

from tests.bank_lives import LaptopHall
from tests.erasing import traces
from tests.evenings import move_to, register


def test_erasing_takes_ctrl_enter_and_the_office_lists_who_is_to_come(tmp_path, open_window):
    with closing(LaptopHall(tmp_path)) as hall:
        table = hall.join("Roulette")
        table.sit("roulette", badge=register(hall.cashier, "Xanthippa").badge)
        move_to(hall.cashier, "closed")
        driver = open_window(hall.cashier)
        driver.wiring.bank_host.resume()
        driver.services.open_page.emit("office/evenings")
        driver.settle()
        driver.click("Erase names")
        driver.press("Enter")
        assert driver.sheet and "names are still stored" in driver.text()
        driver.press("Ctrl+Enter")
        driver.wait_until(lambda: "1 laptop or folder may still hold them" in driver.text())
        at_table = open_window(table)
        at_table.wiring.bank_host.resume()
        at_table.wait_until(lambda: "erased from this laptop" in at_table.text())
        driver.wait_until(lambda: "erased everywhere" in driver.text())
        driver.close()
        at_table.close()
        assert traces(tmp_path, ["Xanthippa"]) == {}
