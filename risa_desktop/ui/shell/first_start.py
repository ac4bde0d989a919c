"""The first start: what is this laptop, and for a cashier, badges or chips?"""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QColor

from risa_desktop.laptop.bank_host import BankHost
from risa_desktop.laptop.preferences import PURPOSE
from risa_desktop.refusal import Refused
from risa_desktop.rules.house import Means, default_text
from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.kit.question_sheet import QuestionSheet
from risa_desktop.ui.pages.station.network.laptop_picture import LaptopPicture, Scene
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.choice_card import ChoiceCard
from risa_desktop.ui.parts.label import Label
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.ui.parts.style import other_language
from risa_desktop.ui.shell.window import Window
from risa_desktop.words import tr


def ask_purpose(window: Window, host: BankHost, show_demo: Callable[[], object]) -> None:
    """Until it is answered, also in a new language or size, which builds the console anew."""
    services = window.services

    def ask() -> None:
        answered = PURPOSE.read(services.station.preferences)
        if not (answered or window.console.findChild(FirstStartSheet)):
            FirstStartSheet(window.console, host, show_demo, window.switch_language)

    services.page_shown.connect(lambda: QTimer.singleShot(0, window, ask))
    ask()


class FirstStartSheet(QuestionSheet):
    """Covers the whole window. Only an answer closes it."""

    def __init__(
        self,
        page: Page,
        host: BankHost,
        show_demo: Callable[[], object],
        switch_language: Callable[[], object],
    ) -> None:
        self._host = host
        cards = [
            _card(
                "alone",
                theme.AMBER,
                tr("The cashier and all the games, on this one laptop. More can join it later."),
                Pill(
                    tr("Everything on one"),
                    "Enter",
                    partial(self._ask_means, "everything"),
                    main=True,
                ),
            ),
            _card(
                "bank",
                theme.PEACH,
                tr("It keeps the guests and their credits, and the tables join it over the Wi-Fi."),
                Pill(tr("The hall's cashier"), "2", partial(self._ask_means, "cashier"), main=True),
            ),
            _card(
                "table",
                theme.LILAC,
                tr("It joins the cashier's laptop with a code. A further cashier does the same."),
                Pill(tr("A table"), "3", self._join, main=True),
            ),
            _card(
                "demo",
                theme.BLUE,
                tr("A sample evening with guests at every game. Nothing is kept."),
                Pill(tr("Look at the demo"), "4", show_demo, main=True),
            ),
        ]
        tongue = Pill(other_language(), "F4", switch_language, quiet=True)
        died = Pill(tr("The bank's laptop has died"), "5", self._restore, quiet=True)
        later = Label(tr("You can change it later, under Station."))
        super().__init__(page, tr("What is this laptop?"), cards, later, tongue, died)

    def key_pressed(self, name: str) -> bool:
        return super().key_pressed(name) or name == "Esc"

    def _ask_means(self, purpose: str) -> None:
        from risa_desktop.office.means import MEANS, put_in_force
        from risa_desktop.ui.pages.office.means_sheet import MeansSheet

        services, host = self.services, self._host

        def choose(means: Means) -> None:
            put_in_force(services.station, MEANS[means])
            PURPOSE.write(services.station.preferences, "cashier" if means == "chips" else purpose)
            if purpose == "cashier" and means != "chips":
                with suppress(Refused):  # the checklist leads to the page that says why
                    host.switch_on()

        def begin(means: Means) -> None:
            self.guarded(self.dismiss)()
            if purpose == "everything" and means != "chips":
                services.notice.emit(
                    tr("Office (F11) lists what is left to prepare for the night.")
                )
            else:
                services.open_page.emit("office/ready")
                services.rebuild.emit()

        # Rules that were imported before the first start have answered it already.
        rules = services.station.rules
        usual = "badges" if rules.text == default_text() else rules.means
        MeansSheet(self.page, usual, tr("You can change it later, under Office."), choose, begin)

    def _restore(self) -> None:
        from risa_desktop.ui.pages.station.network.restoring import restore_folder

        restore_folder(self, self.refuse)

    def _join(self) -> None:
        from risa_desktop.ui.pages.station.network.join_sheet import JoinSheet

        JoinSheet(self)


def _card(scene: Scene, colour: QColor, text: str, button: Pill) -> ChoiceCard:
    return ChoiceCard(LaptopPicture(scene, colour), colour, text, button)
