"""A self-service table's window, with a clock that a test moves."""

from risa_desktop.laptop.preferences import PHONES, Serving
from risa_desktop.network.address import LOOPBACK
from risa_desktop.network.phones.clocks import Clocks
from tests.evenings import Clock, card_of

PIN = "2468"


def stop_clocks(monkeypatch):
    """Gives the clock that every table's turns and countdowns go by from now on."""
    clock, make = Clock(0.0), Clocks.__init__

    def made(clocks):
        make(clocks)
        clocks.now = clock

    monkeypatch.setattr(Clocks, "__init__", made)
    return clock


def set_pin(station):
    station.set_pin(PIN)
    station.guard.lock()


class Table:
    """What a guest sees and does. Only `switch_on` and `give_pin` are an organiser's."""

    def __init__(self, driver, clock):
        self.driver, self.station, self.clock = driver, driver.station, clock
        driver.wiring.holograms.pace = 0

    def switch_on(self, game):
        driver = self.driver
        if PHONES.read(self.station.preferences).host != LOOPBACK:
            PHONES.write(self.station.preferences, Serving(host=LOOPBACK, port=0, home_port=0))
        driver.open(game)
        driver.open("station")
        driver.click("Guests serve themselves")
        driver.click("Read badges with the camera")
        driver.click("Full screen, and keep the screen awake")
        driver.press("Enter")
        self.give_pin()
        self.look()
        return self

    def give_pin(self):
        self.driver.type(PIN)
        self.driver.press("Enter")

    @property
    def page(self):
        return self.driver.page

    @property
    def view(self):
        return self.station.table.view(self.page.game)

    @property
    def guest(self):
        """The name of the one for whom the laptop acts."""
        guest = self.page.controls.guest
        return guest and guest.seat.who.name

    @property
    def seated(self):
        return [seat.who.name for seat in self.view.seats]

    def says(self):
        controls = self.page.controls
        parts = controls.prompt, controls.reminder, self.page.welcome
        shown = (each for each in parts if each.isVisible())
        return " | ".join(f"{it.accessibleName()} | {it.accessibleDescription()}" for it in shown)

    def buttons(self):
        buttons = self.page.controls.buttons
        shown = [*self._visible(buttons), *[buttons.main] * buttons.main.isVisible()]
        return [each.accessibleName() for each in shown]

    def cards(self):
        return self._visible(self.page.controls.hand)

    def scan(self, card):
        self.driver.scan(card.badge)

    def click(self, target):
        """With time to spare after the click before, as a hand has."""
        self.driver.services.presses._last = None
        self.driver.click(target)

    def look(self):
        self.page.refresh()
        self.driver.settle()

    def wait(self, seconds):
        """The table looks at its clocks each second."""
        self.driver.settle()
        for _ in range(seconds):
            self.page.laptop.look()
            if self.station.table.suspense.last_public_event() is not None:
                self.look()  # the felt shows the result
            self.clock.seconds += 1
        self.page.laptop.look()
        self.look()

    def wallet(self, card):
        self.station.sync()
        return card_of(self.station, card).wallet

    def _visible(self, part):
        return [each for each in part.children() if each.isWidgetType() and each.isVisible()]
