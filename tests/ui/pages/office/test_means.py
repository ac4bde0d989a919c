"""The office shows what this evening uses."""

from datetime import date

import pytest
from PySide6.QtWidgets import QLineEdit

from risa_desktop.floor.bank.guests.wallets import DrawChips
from risa_desktop.floor.bank.occasion import SetOccasion
from risa_desktop.floor.occasion import Occasion
from risa_desktop.office.requests.closing import MoveToStage
from risa_desktop.refusal import Refused
from risa_desktop.rules.house import parse_rules
from tests.evenings import change_rules, register
from tests.ui.pages.office.test_before import type_into

OWN_PACK = "[packs]\nas_chips = true\nchips = [[5, 9], [1, 2]]\n"


def test_badges_alone_need_no_float_until_chips_have_to_be_counted(station, driver, office):
    station.ask(DrawChips(register(station, "Jana").id, 5))
    page = office("Ready?")
    driver.press("F3", "1")
    driver.wait_until(lambda: "Chips" not in [check.title for check in page.checks.items])
    chips = driver.page.pills["chips"]
    driver.wait_until(chips.isHidden)
    driver.press("F9")
    driver.type("Petr")
    assert driver.page.main.isEnabled() and driver.page.second.isHidden()
    driver.press("F11")
    station.ask(MoveToStage("open", "count"))
    station.sync()
    driver.wait_until(chips.isVisible)


def test_clear_the_play_leaves_the_front_page_once_the_doors_are_open(station, driver, office):
    station.ask(SetOccasion(Occasion(date="2999-01-01")))
    register(station, "A trial")
    station.sync()
    page = office("Ready?")
    clear = driver.button("Clear the play")
    station.ask(SetOccasion(Occasion(date=date.today().isoformat())))
    station.sync()
    page.refresh()
    driver.wait_until(clear.isHidden)
    office("Evenings")
    assert driver.button("Clear the play").isEnabled()


def test_the_checklist_and_the_editor_count_the_same_assumed_values(driver, office):
    (line,) = (it for it in office("Ready?").checks.items if it.title == "House rules")
    assert line.detail.startswith("8 values")
    assert office("House rules").sections.pills["assumed"].text() == "To confirm (8)"


def test_the_decks_are_folded_away(driver, office):
    def decks_are_shown():
        return any(
            field.isVisible() and field.accessibleName() == "1 go"
            for field in page.findChildren(QLineEdit)
        )

    page = office("House rules")
    assert not decks_are_shown()
    driver.click(page.sections.pills["tribbles"])
    assert not decks_are_shown()
    driver.click("Advanced")
    assert decks_are_shown()


@pytest.mark.parametrize(
    ("tab", "second", "last"), [("F11", "guest_list", "evenings"), ("F12", "chips", "phones")]
)
def test_office_and_station_turn_by_the_same_keys(driver, tab, second, last):
    driver.press(tab, "Alt+1", "Alt+Down")
    assert driver.page.bookmark.part == second
    driver.press("Alt+Up", "Alt+Up")
    assert driver.page.bookmark.part == last
    driver.press("Alt+2")
    assert driver.page.bookmark.part == second


def test_other_values_of_chips_remake_the_pack(station, driver, office):
    office("Ready?")
    driver.press("F4")
    type_into(driver, "Chip values", "")
    driver.press("Ctrl+A")
    driver.type("1 2 20")
    driver.press("Tab")
    assert driver.sheet.counter.chips() == {20: 2, 2: 3, 1: 1}
    driver.click("One chip of 1 more")
    assert "A pack will hold 48 credits instead of 47." in driver.text()
    driver.click("Save")
    packs = station.rules.packs
    assert (packs.credits, dict(packs.chips)) == (48, {20: 2, 2: 3, 1: 2})
    assert station.rules.chips.denominations == (1, 2, 20)


def test_the_editor_keeps_the_pack_and_its_chips_in_step(station, driver, office):
    change_rules(station, f"{OWN_PACK}[dice]\njackpot = 7\n")
    page = office("House rules")
    driver.click("Sheets' rules")
    driver.click("Apply")
    assert station.rules.games["dice"].jackpot != 7
    assert station.rules.packs == parse_rules(OWN_PACK).packs
    driver.click(page.sections.pills["general"])
    type_into(driver, "Starter packs: Credits in a pack", "50")
    driver.press("Ctrl+S")
    assert "add up to 47, but a pack holds 50" in driver.text()
    type_into(driver, "Chips of 1", "5")
    driver.press("Ctrl+S")
    assert dict(station.rules.packs.chips) == {5: 9, 1: 5}


@pytest.mark.parametrize(
    ("chips", "why"),
    [("[[47, 1]]", "no chip of 47"), ("[[1, 40], [1, 7]]", "once"), ("[[5, 9]]", "add up to 45")],
)
def test_a_pack_that_cannot_be_handed_over_is_refused(chips, why):
    with pytest.raises(Refused, match=f"packs.chips: .*{why}"):
        parse_rules(f"[packs]\nchips = {chips}")
