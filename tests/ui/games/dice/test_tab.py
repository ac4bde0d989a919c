import pytest

from risa_desktop.rules.dice.figures import FIGURES
from risa_desktop.rules.game import JACKPOT
from risa_desktop.ui.games.dice import game_card, tray
from tests.evenings import register
from tests.ui.games.loaded import Loaded


@pytest.fixture
def chance():
    return Loaded()


def sit(driver, mode):
    driver.station.table.set_mode("dice", mode)
    card = register(driver.station, "Jana")
    tab = driver.open("dice")
    driver.scan(card.badge)
    return tab, card


def test_a_round_on_screen_by_keyboard(driver, chance):
    tab, _ = sit(driver, "screen")
    chance.coming += "515234" + "5331"
    driver.press("1", "0", "Space")
    assert (tab.seat.credits, tab.state.throws_left) == (37, 2)
    driver.press("1", "2", "3", "2", "Space")
    assert tab.state.dice == (5, 5, 5, 3, 3, 1)
    assert driver.button("Take: Fleet")
    driver.press("Up", "Enter")
    assert "Jana: Full deck, 10 × 2 = 20" in driver.text()
    assert (tab.seat.credits, tab.seat.player.record.marks) == (57, ("full_deck",))


def test_a_round_on_screen_by_mouse(driver, chance):
    tab, _ = sit(driver, "screen")
    chance.coming += "661234" + "6123" + "612"
    driver.click("Throw")
    for position in (0, 1):
        driver.click_felt(tab.felt.lie_of(position).centre)
    driver.click("Throw")
    driver.click_felt(tab.felt.lie_of(2).centre)
    driver.click("Throw")
    driver.click_felt(game_card.row_of("admiral").center())
    assert "do not fit" in driver.text()
    driver.click_felt(game_card.row_of("captain").center())
    assert tab.seat.credits == 47 + 10


def test_nothing_gives_the_result_away_while_the_dice_tumble(driver, chance):
    tab, _ = sit(driver, "screen")
    chance.coming += "112234" * 2 + "123456"
    driver.press("Space", "Space")
    driver.watching = True
    driver.press("Space")
    assert tab.felt.revealing
    assert "Away team" not in driver.text()
    driver.press("Space")
    assert "Jana: Away team, 5 × 5 = 25" in driver.text()


def test_real_dice_are_typed_on_a_czech_keyboard_and_can_be_taken_back(driver):
    tab, _ = sit(driver, "real")
    driver.press("Enter")
    driver.type("+ěšč9")
    assert "each from 1 to 6" in driver.text()
    driver.press("Backspace", "4", "5", "5")
    assert "no figure" in driver.text()
    driver.press("F7")
    for position in range(6):
        driver.click_felt(tray.slot(position).center())
    assert tab.seat.credits == 42
    driver.press("Enter")
    assert tab.seat.credits == 67


def test_a_marked_figure_pays_once_follows_the_badge_and_is_uncrossed_by_a_void(driver):
    tab, card = sit(driver, "real")
    driver.press("Enter", "E", "Enter")
    assert "Captain, 5 × 3 = 15 (marked)" in driver.text()
    won = tab.table.previous.id
    driver.station.table.leave(tab.seat.id)
    driver.scan(card.badge)
    driver.press("Enter", "E")
    assert "already crossed off" in driver.text()
    driver.press("X", "Enter")
    driver.station.table.void(won, "wrong guest")
    driver.station.sync()
    driver.settle()
    assert tab.seat.player.record.marks == ()


def test_the_last_figure_wins_the_jackpot_and_ends_dice(driver):
    tab, _ = sit(driver, "real")
    for letter in game_card.LETTERS:
        driver.press("Enter", letter)
        driver.watching = letter == "I"
        driver.press("Enter")
    assert tab.felt.progress("celebration") < 1
    tab.felt.grab()
    assert tab.seat.credits == 47 + 5 * (29 - 9) + 5000
    assert tab.seat.player.record.marks == (*FIGURES, JACKPOT)
    assert "completed their card" in driver.text()


def test_the_hint_gives_the_exact_chance_and_the_dice_to_hold(driver, chance):
    tab, _ = sit(driver, "screen")
    driver.press("N")
    driver.wait_until(lambda: "chance 93 %" in tab.felt.hint)
    driver.press("N")
    driver.wait_until(lambda: "return 272 %" in tab.felt.hint)
    chance.coming += "123455"
    driver.press("Space")
    driver.wait_until(lambda: tab.felt.hinted)
    driver.press("T")
    assert tab.felt.holding == set(tab.hint.advice.hold) != set()


def test_the_hint_follows_real_dice_from_throw_to_throw(driver):
    tab, _ = sit(driver, "real")
    driver.press("N", "Enter", *"112234")
    driver.wait_until(lambda: tab.felt.hint.startswith("Hold 1 1 2 2:"))
    driver.press("Space", *"112256", "Space", *"112266", "Enter")
    assert tab.seat.player.record.marks == ("nacelles",)


def test_with_real_dice_one_key_takes_the_stake_and_marks_the_result(driver):
    tab, _ = sit(driver, "real")
    driver.press("1", "0", "E", "Enter")
    assert (tab.seat.credits, tab.seat.player.record.marks) == (67, ("captain",))
    driver.press("X", "Enter")
    assert tab.seat.credits == 57
