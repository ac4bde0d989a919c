"""No phone, wallet or ranking has a result before the felt has shown it."""

import pytest

from risa_desktop.floor.bank.guests.standings import Standings
from risa_desktop.floor.station.opening import open_station
from risa_desktop.floor.surroundings import Surroundings
from risa_desktop.rules.blackjack.moves import Deal
from tests.network.phones.moments import Stacked
from tests.phones import Served


@pytest.fixture
def chance():
    return Stacked()


@pytest.fixture
def station(tmp_path, chance):
    with open_station(tmp_path / "evening", surroundings=Surroundings(chance)) as opened:
        yield opened


@pytest.fixture
def served(station):
    with Served(station) as opened:
        yield opened


def ranked(station):
    return station.ask(Standings())[0].credits


@pytest.mark.parametrize("end", ["skipped", "another tab"])
def test_a_spin_is_public_once_the_ball_has_landed(station, driver, served, chance, end):
    phone = served.guest("roulette", "Jana")
    tab, driver.watching = driver.open("roulette"), True
    phone.bet(10, "red")
    driver.wait_until(lambda: tab.round.books)
    chance.coming.append(1)
    driver.press("Space")
    assert tab.felt.revealing and station.table.view("roulette").seats[0].credits == 57
    assert (phone.scene()["headline"], ranked(station)) == ("The ball is rolling", 47)
    if end == "skipped":
        driver.press("Space")
    else:
        driver.open("dice")
    assert (phone.scene()["headline"], ranked(station)) == ("You win 10", 57)


def test_a_phone_keeps_the_cards_as_they_lay_while_the_croupiers_turn(
    station, driver, served, chance
):
    phone = served.guest("blackjack", "Jana")
    tab = driver.open("blackjack")
    chance.deal("Th 6c Td Tc 9h")
    phone.tap("Stake {n}", 10)
    station.table.play("blackjack", Deal())
    driver.wait_until(lambda: tab.round.to_act)
    driver.settle()
    felt = phone.scene()["felt"]
    waiting = phone.tap("Stand").json()["scene"]
    assert (waiting["headline"], waiting["felt"]) == ("Watch the table…", felt)
    assert (waiting["me"]["amount"], ranked(station)) == ("37", 47)
    driver.wait_until(lambda: tab.table.previous)
    driver.settle()
    assert (phone.scene()["headline"], ranked(station)) == ("You win 10", 57)
