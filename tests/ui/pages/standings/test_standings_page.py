from risa_desktop.floor.bank.guests.guests import EditGuest
from tests.evenings import move_to, register


def shown(page):
    return [(it.place, it.name, it.credits) for it in page.rows.items]


def test_ties_share_a_place_and_a_search_keeps_it(driver, station):
    for name, credits in (("Eva", 10), ("Čeněk", 90), ("Adam", 90), ("Dana", 10)):
        last = register(station, name, credits)
    page = driver.open("standings")
    assert shown(page) == [(1, "Adam", 90), (1, "Čeněk", 90), (3, "Dana", 10), (3, "Eva", 10)]
    driver.type("EV")
    assert shown(page) == [(3, "Eva", 10)]
    driver.scan(last.badge)
    assert page.rows.items[page.rows.marked].name == "Dana"


def test_a_hidden_name_is_neither_shown_nor_found(driver, station):
    station.ask(EditGuest(register(station, "Jana").id, "Jana", "Kira", unlisted=True))
    move_to(station, "closed")
    page = driver.open("standings")
    assert page.podium.accessibleName() == "Final standings, 1. Anonymous: 47"
    driver.type("kira")
    assert shown(page) == []
    driver.press("F2")
    assert shown(page) == [(1, "Jana", 47)]
