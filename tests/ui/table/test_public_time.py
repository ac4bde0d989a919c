"""No phone, wallet or ranking has a result before the felt has shown it."""

from contextlib import contextmanager

import pytest

from risa_desktop.floor.bank.guests.standings import Standings
from risa_desktop.rules.blackjack.moves import Deal
from risa_desktop.rules.poker.moves import Call, Change, Check
from risa_desktop.rules.roulette.game import Spin
from risa_desktop.rules.round import encode
from tests.network.phones.moments import Stacked
from tests.phones import Served, deal_poker, traces_in
from tests.ui.held_time import HeldTime


@pytest.fixture
def chance():
    return Stacked()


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


@contextmanager
def watching(driver, phone, each_frame):
    """Runs the felt's reveal in small steps of its own clock, and looks at the phone after each."""
    felt = driver.page.felt
    time = HeldTime(felt)
    driver.watching = True
    yield
    driver.wait_until(lambda: felt.revealing)
    while felt.revealing:
        each_frame(felt, phone.scene())
        time.run(300)


def test_a_phones_wheel_stops_only_once_the_tables_has(station, driver, served, chance):
    phone, seen = served.guest("roulette", "Jana"), []
    driver.open("roulette")
    phone.bet(10, "17")
    driver.wait_until(lambda: driver.page.round.books)

    def look(felt, scene):
        assert scene["felt"]["rolling"] and "jolt" not in scene and not scene["felt"].get("cells")
        seen.append((felt.step.act, scene["felt"].get("landed"), scene["headline"]))

    with watching(driver, phone, look):
        chance.coming.append(17)
        station.table.play("roulette", Spin())
    assert set(seen) == {("spin", None, "The ball is rolling"), ("land", "17", "17 · black")}
    assert phone.scene()["jolt"]["kind"] == "rare"


def test_a_phone_turns_each_of_the_croupiers_cards_after_the_table(station, driver, served, chance):
    phone, seen = served.guest("blackjack", "Jana"), {}
    driver.open("blackjack")
    chance.deal("Th 2c Td 3c 4h 9s")
    phone.tap("Stake {n}", 10)
    station.table.play("blackjack", Deal())
    driver.wait_until(lambda: driver.page.round.to_act)
    driver.settle()
    phone.scene()

    def look(felt, scene):
        cards = " ".join(card["name"] for card in scene["felt"]["middle"])
        seen[felt.step_name] = cards, scene["headline"]

    with watching(driver, phone, look):
        phone.tap("Stand")
    assert {name: each for name, each in seen.items() if name and "card" in name} == {
        "card": ("2♣ a hidden card", "The croupier has 2…"),
        "card 2": ("2♣ 3♣", "The croupier has 5…"),
        "card 3": ("2♣ 3♣ 4♥", "The croupier has 9…"),
    }
    assert len(phone.scene()["felt"]["middle"]) == 4


def test_a_phone_gets_the_hands_of_a_showdown_one_by_one(station, driver, served, chance):
    phones = [served.guest("draw", name) for name in ("Jana", "Petr", "Odo")]
    driver.open("draw")
    view, counts = deal_poker(station, "draw").round, []
    while view.view.street == 0 or len(view.view.waiting) > 1:
        move = (view.offered(Call) + view.offered(Check) + view.offered(Change))[0]
        view = station.table.play("draw", move).round
    driver.wait_until(lambda: driver.page.round.turn == view.turn)
    driver.settle()
    hands = {seat.id: seat.cards for seat in station.table.current_round("draw").state.seats}

    def look(felt, scene):
        shown = {each.id for each in felt.step.view.players if each.shown} if felt.step else set()
        hidden = {card for who in hands.keys() - shown - {phones[0].sitting} for card in hands[who]}
        assert traces_in(encode(scene), hidden) == []
        counts.append(len(traces_in(encode(scene), set().union(*hands.values()))))

    with watching(driver, phones[0], look):
        station.table.play("draw", view.offered(Check)[0])
    assert set(counts) == {5, 10, 15}
