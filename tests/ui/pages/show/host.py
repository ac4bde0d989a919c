"""The Show page with its projector open."""

from PySide6.QtTest import QTest

from risa_desktop.office.requests.scenes import GetShow


class Host:
    def __init__(self, driver):
        self.driver = driver
        driver.press("F11")
        driver.click(driver.page.pills["show"])
        self.page = driver.page.current
        self.shown = self.page.shown
        if not self.shown.is_open:
            driver.press("F3")
        driver.wait_until(lambda: self.shown.board)
        driver.window.activateWindow()
        QTest.qWaitForWindowActive(driver.window)
        self.settle()

    @property
    def scene(self):
        return self.shown.ceremony.scene

    def settle(self):
        """Until the page and the projector show what the bank holds, and nothing moves."""
        self.driver.settle()
        self.page.refresh()
        self.shown.feed.load()
        self.driver.finish_jobs()
        self.driver.settle()
        self.shown.ceremony.rest()

    def press(self, *keys):
        for key in keys:
            self.driver.press(key)
            self.settle()

    def press_until(self, step, key="Space"):
        """Gives the steps on the way, each of which is painted."""
        self.settle()
        seen = []
        for _ in self.driver.station.ask(GetShow()).steps:
            self.press(key)
            self.shown.grab()
            seen.append(self.shown.step)
            if seen[-1] == step:
                return seen
        raise AssertionError(f"{step} never came, in {seen}")
