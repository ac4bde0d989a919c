from PySide6.QtWidgets import QLineEdit

from risa_desktop.rules.house import default_rules
from tests.evenings import change_rules


def type_into(driver, name, text):
    fields = driver.window.findChildren(QLineEdit)
    (field,) = (one for one in fields if one.isVisible() and one.accessibleName() == name)
    field.setFocus()
    driver.type(text)


def test_assumed_values_come_first_and_confirming_one_is_logged(station, driver, office):
    office("House rules")
    assert "Dice: Jackpot" in driver.text()
    driver.click("Confirm: Dice: Jackpot")
    type_into(driver, "Draw poker: Royal flush", "777")
    assert station.rules.games["draw"].bonuses.royal_flush == 5000
    driver.press("Ctrl+S")
    assert station.rules.games["draw"].bonuses.royal_flush == 777
    assert not {"dice.jackpot", "draw.bonuses.royal_flush"} & set(station.rules.assumed)
    driver.click("Log")
    changes = [line.cells[-1] for line in driver.sheet.changes.rows.items]
    assert changes == ["confirmed", "5000 → 777"]


def test_odds_follow_the_typing_and_the_cap_ends_the_warning(station, driver, office):
    page = office("House rules")
    driver.wait_until(lambda: "522%" in page.odds.games["rings"].accessibleName())
    driver.click(page.sections.pills["rings"])
    type_into(driver, "A hit", "5")
    driver.wait_until(lambda: "261%" in page.odds.games["rings"].accessibleName())
    assert "outgrow" in driver.text()
    assert "Balanced: Largest stake 15, Cap on wins 3. The best thrower can climb" in driver.text()
    driver.click("Balance this game: Rings")
    driver.wait_until(lambda: not page.odds.working)
    assert "outgrow" not in driver.text()
    driver.click("Apply")
    assert (station.rules.games["rings"].returns, station.rules.games["rings"].max_wins) == (5, 3)


def test_the_balanced_rules_are_offered_and_the_sheets_come_back(station, driver, office):
    office("House rules")
    driver.click("Balanced rules")
    listed = [line.cells for half in driver.sheet.halves for line in half.rows.items]
    assert ("Dice: Largest stake", "1000", "40") in [(a, b, c.text) for a, b, c in listed]
    assert len(listed) == 14 and "they still do, but less" in driver.text()
    driver.press("Enter")
    assert station.rules.games["dice"].max_stake == 1000
    assert "14 changes not yet applied" in driver.text()
    driver.click("Apply")
    assert (station.rules.games["dice"].max_stake, station.rules.games["rings"].max_wins) == (40, 3)
    driver.click("Sheets' rules")
    driver.click("Apply")
    assert station.rules.games == default_rules().games


def test_a_wrong_value_is_refused_beside_its_field(station, driver, office):
    page = office("House rules")
    driver.click(page.sections.pills["roulette"])
    type_into(driver, "Least stake", "5000")
    driver.press("Ctrl+S")
    assert "▲ The least stake is above the largest." in driver.text()
    assert station.rules.games["roulette"].min_stake == 1
    driver.click("Discard changes")
    assert "above the largest" not in driver.text()


def test_card_values_carry_the_decks_along(station, driver, office):
    page = office("House rules")
    driver.click(page.sections.pills["advanced"])
    type_into(driver, "Tribbles: Card values", "")
    driver.press("End", "Backspace", "Backspace", "Backspace", "Backspace", "Backspace")
    driver.type("5000")
    driver.press("Enter")
    type_into(driver, "5000 go", "2")
    driver.press("Ctrl+S")
    tribbles = station.rules.games["tribbles"]
    assert (tribbles.values[-1], tribbles.clone_value) == (5000, 5000)
    assert tribbles.decks.cards("poison").count("5000 go") == 2
    assert "5000 clone" in tribbles.decks.cards("go")


def test_edits_survive_a_change_made_elsewhere(station, driver, office):
    page = office("House rules")
    type_into(driver, "Dice: Jackpot", "9")
    driver.press("Enter")
    change_rules(station, "[packs]\ncredits = 100\n")
    driver.click(page.sections.pills["general"])
    driver.wait_until(lambda: "100" in [one.text() for one in page.findChildren(QLineEdit)])
    driver.press("Ctrl+S")
    assert (station.rules.packs.credits, station.rules.games["dice"].jackpot) == (100, 9)


def test_a_file_is_imported_for_review_and_exported_again(station, driver, office, tmp_path):
    page = office("House rules")
    (tmp_path / "bad.toml").write_text("[darts]\ntarget = 999\n")
    page.import_file(tmp_path / "bad.toml")
    driver.wait_until(lambda: "darts.target" in driver.text())
    (tmp_path / "good.toml").write_text("[darts]\ntarget = 50 # easier\n")
    page.import_file(tmp_path / "good.toml")
    driver.wait_until(lambda: "1 change not yet applied" in driver.text())
    assert station.rules.games["darts"].target == 65
    page.export_file(tmp_path / "out.toml")
    driver.wait_until(lambda: "Saved as" in driver.text())
    assert (tmp_path / "out.toml").read_text() == (tmp_path / "good.toml").read_text()


def test_the_forecast_plays_by_the_edited_rules_and_can_be_cancelled(driver, office):
    driver.click(office("House rules").sections.pills["general"])
    type_into(driver, "Starter packs: Credits in a pack", "1000")
    driver.click(office("House rules").sections.pills["advanced"])
    page = office("Forecast")
    type_into(driver, "Hours", "24")
    driver.press("Enter")
    assert page.job.isVisible()
    driver.press("Esc")
    driver.finish_jobs()
    assert page.tiles[0].text == "–"
    page.hours.set_value(1)
    for game, field in page.tables.items():
        field.set_value(int(game == "roulette"))
    driver.press("Enter")
    driver.wait_until(lambda: page.credits.plot.curves and not page.job.isVisible())
    assert page.credits.plot.curves[0].points[0][1] == 300 * 1000
    assert "Your rules: One game decided the standings in 5 of 5 evenings: Roul" in driver.text()
    driver.click("Balanced rules")
    assert "Your rules: One game" in driver.text()
    driver.press("Enter")
    driver.wait_until(lambda: not page.job.isVisible())
    assert int(page.tiles[3].text) < 2000  # with small stakes
    page.guests.set_value(0)
    driver.press("Enter")
    driver.wait_until(lambda: "1 to 5000 guests" in driver.text())
    driver.window.switch_language()
    driver.wait_until(lambda: "Vyvážená pravidla: " in driver.text())
    assert driver.page.current.balanced.chosen


def test_a_setting_is_reached_and_changed_by_keys_alone(station, driver, office):
    office("Printing")
    driver.press("Alt+Down")
    for _ in range(15):
        driver.press("Tab")
        if driver.window.focusWidget().accessibleName() == "Dice: Jackpot":
            break
    driver.press("7", "Ctrl+S")
    assert station.rules.games["dice"].jackpot == 7
