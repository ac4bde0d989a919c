"""A document has options, and makes its pages from them. Badges are the first two."""

from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QWidget

from risa_desktop.floor.bank.guests.guests import MakeSpares
from risa_desktop.floor.bank.guests.passes import StripCodes
from risa_desktop.floor.codes import BADGE_LENGTH
from risa_desktop.floor.name_parts import search_words
from risa_desktop.floor.names import folded
from risa_desktop.office.requests.desk import Roll
from risa_desktop.office.requests.readiness import NotePrinted
from risa_desktop.refusal import Refused
from risa_desktop.ui.pages.office.printing.badges import Badge, badge_leaves, badges_a_page
from risa_desktop.ui.pages.office.printing.lettering import is_printable
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.drop_down import DropDown
from risa_desktop.ui.parts.fields import AmountField, TextField
from risa_desktop.ui.parts.label import Label
from risa_desktop.ui.parts.panel import Item, column, row
from risa_desktop.ui.parts.paper import Leaf
from risa_desktop.words import LANGUAGES, language, tr

if TYPE_CHECKING:
    from risa_desktop.floor.station.station import Station

Maker = Callable[["Station", bool], list[Leaf]]
"""Runs off the GUI thread. The flag is False for the preview, which must store nothing."""

MOST_COPIES = 2000


class Document(QWidget):
    changed = Signal()
    opens_wallets = False  # so a photo of its preview would too

    def __init__(self, file_name: str) -> None:
        super().__init__()
        self.file_name = file_name

    def maker(self) -> Maker:
        """Takes the options as they are now."""
        raise NotImplementedError

    def note_sent(self, station: "Station", pages: slice) -> None:
        """These pages went to a printer or a file. Runs off the GUI thread."""

    def lay_out(self, explanation: str, *options: Item) -> None:
        self.setLayout(column(Label(explanation, colour=theme.DIM, wrap=True), *options, None))

    def games(self) -> list[str]:
        """Those whose settings it prints."""
        return []

    def choice(self, name: str, options: dict[str, str]) -> QComboBox:
        box = DropDown(name, options)
        box.currentIndexChanged.connect(self.changed)
        return box

    def language_choice(self) -> QComboBox:
        box = self.choice(tr("Language"), dict(zip(LANGUAGES, ("Česky", "English"), strict=True)))
        box.setCurrentIndex(LANGUAGES.index(language()))
        return box

    def count_line(self, usual: int) -> Item:
        self.count = AmountField(tr("How many"), usual, digits=4)
        self.count.changed.connect(self.changed)
        return row(Label(tr("How many"), "heading"), None, self.count)


class BadgeDocument(Document):
    opens_wallets = True

    def __init__(self, file_name: str, strips: bool) -> None:
        super().__init__(file_name)
        self.strips = QCheckBox(tr("With a strip for the phone, eight to a page"))
        self.strips.setChecked(strips)
        self.strips.toggled.connect(self.changed)
        self._made: list[Badge] = []  # the last ones for real

    def note_sent(self, station: "Station", pages: slice) -> None:
        step = badges_a_page(self._made)
        starts = range(0, len(self._made), step)[pages]
        if codes := [badge.code for at in starts for badge in self._made[at : at + step]]:
            with suppress(Refused):  # they are printed, whether or not the checklist hears of it
                station.ask(NotePrinted(codes))

    def _leaves(
        self, station: "Station", badges: list[Badge], *, strips: bool, for_real: bool
    ) -> list[Leaf]:
        if strips:
            codes = tuple(badge.code for badge in badges)
            made = station.ask(StripCodes(codes)) if for_real else ["XXX-XXX-XXX"] * len(codes)
            badges = [each._replace(strip=code) for each, code in zip(badges, made, strict=True)]
        if for_real:
            self._made = badges
        return badge_leaves(badges)


class Badges(BadgeDocument):
    _found_unprintable = Signal(list)

    def __init__(self, *, strips: bool = False) -> None:
        super().__init__(tr("badges.pdf"), strips)
        self.search = TextField(tr("Only these names"))
        self.expected = QCheckBox(tr("Only guests who have not checked in"))
        self.search.textChanged.connect(self.changed)
        self.expected.toggled.connect(self.changed)
        explanation = tr("Ten to a page, 90 × 55 mm, in the order of the surnames.")
        self.unprintable = Label("", "strong", theme.PEACH, wrap=True)
        self._found_unprintable.connect(self._warn)
        self.lay_out(explanation, self.search, self.expected, self.strips, self.unprintable)

    def _warn(self, names: list[str]) -> None:
        text = tr(
            "This laptop has no font for some signs, which will be missing: {names}",
            names=", ".join(names[:5]) + ("…" if names[5:] else ""),
        )
        self.unprintable.setText(text if names else "")

    def maker(self) -> Maker:
        words, expected = search_words(self.search.text()), self.expected.isChecked()
        strips = self.strips.isChecked()

        def make(station: "Station", for_real: bool) -> list[Leaf]:
            badges = [
                Badge(
                    it.badge,
                    it.name or it.nickname,
                    it.name and it.nickname,
                    it.ticket,
                    crew=it.crew,
                )
                for it in station.ask(Roll(by_surname=True))
                if not (expected and it.packs)
                and all(word in folded(f"{it.name} {it.nickname} {it.badge}") for word in words)
            ]
            texts = (text for badge in badges for text in (badge.name, badge.nickname, badge.crew))
            with suppress(RuntimeError):  # the page may be gone by now
                self._found_unprintable.emit([text for text in texts if not is_printable(text)])
            if not badges:
                raise Refused("nobody_to_print", "There is no guest to print a badge for.")
            return self._leaves(station, badges, strips=strips, for_real=for_real)

        return make


class Spares(BadgeDocument):
    def __init__(self, *, strips: bool = False) -> None:
        super().__init__(tr("spare-badges.pdf"), strips)
        explanation = tr(
            "Nameless badges for the door and for lost ones. Each printing makes new codes, "
            "so print a saved file only once."
        )
        self.lay_out(explanation, self.count_line(30), self.strips)

    def maker(self) -> Maker:
        wanted, strips = self.count.value(), self.strips.isChecked()

        def make(station: "Station", for_real: bool) -> list[Leaf]:
            count = checked_count(wanted)
            codes = station.ask(MakeSpares(count)) if for_real else ["X" * BADGE_LENGTH] * count
            badges = [Badge(code) for code in codes]
            return self._leaves(station, badges, strips=strips, for_real=for_real)

        return make


def checked_count(count: int | None) -> int:
    if not count or count > MOST_COPIES:
        raise Refused("bad_count", "Give a number from 1 to {most}.", most=MOST_COPIES)
    return count
