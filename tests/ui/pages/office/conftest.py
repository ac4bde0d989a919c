import pytest

from risa_desktop.rules.tribbles import guide


@pytest.fixture
def office(driver, monkeypatch):
    """`office("Journal")` opens that page, and returns it once it has loaded."""
    monkeypatch.setattr(guide, "TRIBBLES_GAMES", 4)
    monkeypatch.setattr(guide, "_tribbles_runs", {})

    def turn_to(label):
        tab = driver.open("office")
        driver.click(label)
        driver.finish_jobs()
        return tab.current

    return turn_to
