"""The one question of the first start: what is this laptop?"""

from collections.abc import Callable
from contextlib import suppress

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent

from risa_desktop.laptop.bank_host import BankHost
from risa_desktop.laptop.preferences import PURPOSE
from risa_desktop.refusal import Refused
from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.kit.sheet import Sheet
from risa_desktop.ui.pages.station.network.laptop_picture import LaptopPicture, Scene
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.label import Label
from risa_desktop.ui.parts.panel import Panel, row
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.ui.parts.scenery.backdrop import paint_backdrop
from risa_desktop.ui.parts.style import other_language
from risa_desktop.ui.parts.theme import px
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


class FirstStartSheet(Sheet):
    """Covers the whole window. Only an answer closes it."""

    def __init__(
        self,
        page: Page,
        host: BankHost,
        show_demo: Callable[[], object],
        switch_language: Callable[[], object],
    ) -> None:
        super().__init__(page, "", None)
        self._host = host
        self.setAccessibleName(tr("What is this laptop?"))
        cards = row(
            _Card(
                "alone",
                theme.AMBER,
                tr("The cashier and all the games, on this one laptop. More can join it later."),
                Pill(tr("Everything on one"), "Enter", self._be_everything, main=True),
            ),
            _Card(
                "bank",
                theme.PEACH,
                tr("It keeps the guests and their credits, and the tables join it over the Wi-Fi."),
                Pill(tr("The hall's cashier"), "2", self._be_cashier, main=True),
            ),
            _Card(
                "table",
                theme.LILAC,
                tr("It joins the cashier's laptop with a code. A further cashier does the same."),
                Pill(tr("A table"), "3", self._join, main=True),
            ),
            _Card(
                "demo",
                theme.BLUE,
                tr("A sample evening with guests at every game. Nothing is kept."),
                Pill(tr("Look at the demo"), "4", show_demo, main=True),
            ),
            gap=12,
        )
        for index in range(cards.count()):
            cards.setStretch(index, 1)
        question = Label(tr("What is this laptop?"), "huge", theme.PEACH)
        tongue = Pill(other_language(), "F4", switch_language, quiet=True)
        later = Label(tr("You can change it later, under Station."))
        self.panel.ground = QColor(Qt.GlobalColor.transparent)
        self.panel.body.setContentsMargins(px(24), px(14), px(24), px(4))
        self.add(row(None, question, None))
        self.panel.body.addLayout(cards, 7)
        self.add(self.refusal)
        self.panel.body.addStretch(4)
        self.add(row(None, later, tongue, None, gap=16))
        self.open()

    def key_pressed(self, name: str) -> bool:
        if name == "1":
            self._be_everything()
        return name in ("1", "Esc")

    def scanned(self, code: str) -> None:
        """It must not reach the cashier behind."""

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_backdrop(painter, QRectF(self.rect()), theme.SUNSET, calm=False)

    def _be_everything(self) -> None:
        services = self.services
        hint = tr("Office (F11) lists what is left to prepare for the night.")
        self.commit(
            lambda: PURPOSE.write(services.station.preferences, "everything"),
            lambda _: services.notice.emit(hint),
        )

    def _be_cashier(self) -> None:
        services, host = self.services, self._host

        def share() -> None:
            with suppress(Refused):  # the checklist leads to the page that says why
                host.switch_on()

        def begin(nothing: None) -> None:
            services.worker.submit("bank", services, share, None, lambda _: None)
            services.open_page.emit("office/ready")
            services.rebuild.emit()

        self.commit(lambda: PURPOSE.write(services.station.preferences, "cashier"), begin)

    def _restore(self) -> None:
        from risa_desktop.ui.pages.station.network.restoring import restore_folder

        restore_folder(self, self.refuse)

    def _join(self) -> None:
        from risa_desktop.ui.pages.station.network.join_sheet import JoinSheet

        JoinSheet(self)


class _Card(Panel):
    """A press anywhere on it presses its button."""

    def __init__(self, scene: Scene, colour: QColor, text: str, button: Pill) -> None:
        super().__init__()
        self._button, self.ground = button, theme.faded(theme.SPACE, 0.8)
        button.set_colour(colour)
        words = Label(text, wrap=True)
        words.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
        words.setFixedHeight(px(84))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.add(LaptopPicture(scene, colour), words, button)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._button.click()
