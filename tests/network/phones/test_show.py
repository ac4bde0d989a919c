"""A phone's share in the show, and its lesson, in a real browser."""

from random import Random

import pytest
from playwright.sync_api import expect

from risa_desktop.floor.table.suspense import Reached
from risa_desktop.rules.dice.state import TakeFigure, Throw
from risa_desktop.rules.lessons import LESSONS
from risa_desktop.rules.roulette.game import WHEEL, Spin
from tests.evenings import bet, change_rules, seat_new_guest, spin
from tests.network.phones.moments import Stacked, play_on, stake
from tests.phones import button, traces_in

OFFER = "New to this game? See how to play"
BUZZES = "window.buzzes = []; navigator.vibrate = (pattern) => buzzes.push(pattern); 0"


@pytest.fixture
def chance():
    return Stacked()


def test_the_lesson_is_offered_once_and_stays_in_the_menu(station, sit):
    change_rules(station, "[roulette.returns]\neven_money = 3")
    jana = sit("roulette", "Jana")
    button(jana, OFFER).tap()
    button(jana, "Next").tap()
    expect(jana.locator(".line")).to_contain_text("A colour returns 3×")
    expect(jana.locator(".lesson .marker")).to_have_text("10")
    button(jana, "Back to the game").tap()
    expect(button(jana, OFFER)).to_have_count(0)
    jana.reload()
    expect(jana.locator("#headline")).to_have_text("Place your bet")
    assert button(jana, OFFER).count() == 0 and not station.table.view("roulette").round.books
    jana.locator("#menu").tap()
    button(jana, "How to play").tap()
    expect(jana.locator(".line")).to_contain_text("Guess where")


@pytest.mark.parametrize("game", LESSONS)
def test_every_picture_of_a_lesson_has_something_to_see(served, game):
    lesson = served.guest(game, "Jana").get("/lesson").json()
    assert all(frame["felt"] for picture in lesson["pictures"] for frame in picture["frames"])
    assert max(frame["at"] for each in lesson["pictures"] for frame in each["frames"]) < 5000


def test_a_lesson_keeps_its_players_cards_face_down_until_the_showdown(served):
    lesson = served.guest("holdem", "Jana").get("/lesson").json()
    pictures = [picture["frames"] for picture in lesson["pictures"]]
    hole_cards = ["7c", "9h", "Ah", "Ks"]
    assert traces_in(str(pictures[:-2]), hole_cards) == []
    assert traces_in(str(pictures), [*hole_cards, "Js", "4c"]) == hole_cards


def test_a_lesson_gives_way_to_the_guests_own_spin(station, sit):
    jana = sit("roulette", "Jana")
    button(jana, OFFER).tap()
    expect(jana.locator(".lesson .felt")).to_be_visible()
    station.table.suspense.act_out("roulette", True)
    bet(station, jana.sitting, 10, "red")
    station.table.play("roulette", Spin())
    expect(jana.locator("#felt .wheel")).to_be_visible()
    assert jana.locator("dialog[open], .hub b, .landed").count() == 0


def test_the_ball_lies_in_the_announced_pocket_while_the_wheel_comes_to_rest(station, sit, chance):
    jana, table = sit("roulette", "Jana"), station.table
    jana.emulate_media(reduced_motion="no-preference")
    table.suspense.act_out("roulette", True)
    bet(station, jana.sitting, 10, "red")
    before = table.view("roulette").round
    chance.coming.append(19)
    table.suspense.reach("roulette", Reached(table.play("roulette", Spin()).previous.id, before, 2))
    expect(jana.locator(".hub")).to_have_text("19")
    turns = """(share) => {
      const parts = [...document.querySelectorAll(".pockets, .ball")];
      for (const each of parts) each.replaceWith(each); // its motion begins anew
      for (const motion of parts.flatMap((each) => each.getAnimations())) {
        motion.pause();
        motion.currentTime = share * motion.effect.getTiming().duration;
      }
      const angle = ({ a, b }) => (Math.atan2(b, a) * 180) / Math.PI;
      return parts.map((each) => angle(new DOMMatrix(getComputedStyle(each).transform)));
    }"""
    for share in (0, 0.4, 1):
        pockets, ball = jana.evaluate(turns, share)
        assert WHEEL[round((ball - pockets) / 360 * len(WHEEL)) % len(WHEEL)] == 19


def test_the_others_chips_come_without_moving_the_layout(station, sit):
    jana, petr = sit("roulette", "Jana"), seat_new_guest(station, "roulette", "Petr")
    box = jana.locator('.board [data-spot="17"]').element_handle()
    bet(station, petr, 5, "17")
    expect(jana.locator(".crowd i")).to_have_count(1)
    assert box.evaluate("box => box.isConnected")
    chip, area = jana.locator(".crowd i").bounding_box(), box.bounding_box()
    assert all(
        0 < chip[axis] - area[axis] < area[size] for axis, size in (("x", "width"), ("y", "height"))
    )


@pytest.mark.parametrize(("motion", "sparks"), [("no-preference", True), ("reduce", False)])
def test_a_big_win_is_felt_once_and_more_than_a_small_one(station, sit, motion, sparks):
    jana = sit("roulette", "Jana")
    jana.emulate_media(reduced_motion=motion)
    jana.clock.install()
    jana.clock.pause_at(2**32)
    jana.evaluate(BUZZES)
    spin(station, 1, (jana.sitting, 10, "red"))
    expect(jana.locator("#headline")).to_have_text("You win 10")
    assert jana.locator("#jolt *").count() == 0
    spin(station, 17, (jana.sitting, 10, "17"))
    expect(jana.locator("#jolt b")).to_have_text("+350")
    assert bool(jana.locator("#jolt i").count()) == sparks
    assert bool(jana.evaluate("document.getAnimations().length")) == sparks
    jana.locator("#language").dispatch_event("click")
    expect(jana.locator("#headline")).to_have_text("Vyhráváte 350")
    small, big = jana.evaluate("buzzes")
    assert sum(big) > 5 * sum(small)


def test_those_who_wait_at_dice_see_the_throws_and_who_is_next(station, served, chance):
    jana, petr, odo = (served.guest("dice", name) for name in ("Jana", "Petr", "Odo"))

    def seen(phone):
        felt = phone.scene()["felt"]
        plates = [(plate["name"], plate["note"]) for plate in felt["others"]]
        return plates, "".join(die["name"] for die in felt["middle"])

    stake(station, "dice", petr.sitting, 10)
    chance.coming += [4, 4, 4, 1, 2, 6]
    station.table.play("dice", Throw(petr.sitting))
    assert seen(jana) == ([("Petr", "stake 10"), ("Odo", "is next")], "444126")
    assert seen(odo)[0][1] == ("Odo", "you are next")
    station.table.play("dice", TakeFigure(petr.sitting, "commander"))
    assert seen(odo)[1] == "444126" and odo.scene()["felt"]["lines"] == ["Petr wins 10"]
    assert "Stake {n}" in odo.labels()


def test_only_the_poisoned_player_is_jolted(station, served):
    phones = {each.sitting: each for each in (served.guest("tribbles", name) for name in "ABCD")}

    def poison(view):
        event = view.round.view.chain and view.round.view.chain.event
        return event if event and event.moved and event.opponent else None

    event = poison(play_on(station, "tribbles", poison, Random(3)))
    jolts = {sitting: phone.scene().get("jolt") for sitting, phone in phones.items()}
    assert jolts.pop(event.opponent)["title"] == "Poisoned!" and not any(jolts.values())


def test_the_home_page_says_how_to_sit_down_and_later_tells_of_a_climb(night, visit):
    night.guest("Petr", 200)
    jana = night.guest("Jana", 100)
    page = visit(night.host.home_page)
    page.evaluate("key => localStorage.setItem('pass', key)", jana.headers["risa-key"])
    page.reload()
    expect(page.locator("#part")).to_contain_text("To sit down, show your badge at a table")
    sitting = night.cashier.sit("roulette", badge=jana.card.badge)
    spin(night.cashier, 17, (sitting, 10, "17"))
    night.cashier.table.leave(sitting)
    night.cashier.sync()
    expect(page.locator(".climb")).to_have_text("You have climbed from place 2 to 1!")
    expect(page.locator("#part")).not_to_contain_text("To sit down")
