"""What can be printed: each document's options, and how its pages are made."""

from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QWidget

from risa_desktop.floor.bank.guests.guests import MakeSpares
from risa_desktop.floor.bank.guests.passes import StripCodes
from risa_desktop.floor.bank.link import Unreachable
from risa_desktop.floor.codes import BADGE_LENGTH
from risa_desktop.floor.name_parts import search_words
from risa_desktop.floor.names import folded
from risa_desktop.office.requests.desk import Roll
from risa_desktop.office.requests.readiness import NotePrinted
from risa_desktop.refusal import Refused
from risa_desktop.rules.catalogue import GAMES
from risa_desktop.rules.dice.figures import DiceSettings
from risa_desktop.rules.titles import game_title
from risa_desktop.ui.pages.office.checklist import survey
from risa_desktop.ui.pages.office.printing.badges import Badge, badge_leaves, badges_a_page
from risa_desktop.ui.pages.office.printing.checklist import checklist_leaves
from risa_desktop.ui.pages.office.printing.coupons import coupon_leaves
from risa_desktop.ui.pages.office.printing.dice_cards import dice_card_leaves
from risa_desktop.ui.pages.office.printing.door_list import door_list_leaves
from risa_desktop.ui.pages.office.printing.guides import croupier_leaves, guide_leaves
from risa_desktop.ui.pages.office.printing.lettering import is_printable
from risa_desktop.ui.pages.office.printing.rule_sheets import rule_leaves
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.drop_down import DropDown
from risa_desktop.ui.parts.fields import AmountField, TextField
from risa_desktop.ui.parts.label import Label
from risa_desktop.ui.parts.panel import Item, column, row
from risa_desktop.ui.parts.paper import Leaf
from risa_desktop.words import LANGUAGES, Language, language, tr

if TYPE_CHECKING:
    from risa_desktop.floor.station.station import Station

Maker = Callable[["Station", bool], list[Leaf]]
"""Runs off the GUI thread. The flag is False for the preview, which must store nothing."""

MOST_COPIES = 2000


class Document(QWidget):
    changed = Signal()
    opens_wallets = False  # so a photo of its preview would too

    def __init__(self, title: str, file_name: str) -> None:
        super().__init__()
        self.title, self.file_name = title, file_name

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


class _BadgeDocument(Document):
    opens_wallets = True

    def __init__(self, title: str, file_name: str, strips: bool) -> None:
        super().__init__(title, file_name)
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


class Badges(_BadgeDocument):
    _found_unprintable = Signal(list)

    def __init__(self, *, strips: bool = False) -> None:
        super().__init__(tr("Badges"), tr("badges.pdf"), strips)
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


class Spares(_BadgeDocument):
    def __init__(self, *, strips: bool = False) -> None:
        super().__init__(tr("Spare badges"), tr("spare-badges.pdf"), strips)
        explanation = tr(
            "Nameless badges for the door and for lost ones. Each printing makes new codes, "
            "so print a saved file only once."
        )
        self.lay_out(explanation, self.count_line(30), self.strips)

    def maker(self) -> Maker:
        wanted, strips = self.count.value(), self.strips.isChecked()

        def make(station: "Station", for_real: bool) -> list[Leaf]:
            count = _checked(wanted)
            codes = station.ask(MakeSpares(count)) if for_real else ["X" * BADGE_LENGTH] * count
            badges = [Badge(code) for code in codes]
            return self._leaves(station, badges, strips=strips, for_real=for_real)

        return make


class RuleSheets(Document):
    def __init__(self) -> None:
        super().__init__(tr("Rule sheets"), tr("rules.pdf"))
        games = {"": tr("All games"), **{key: game_title(key) for key in GAMES}}
        self.game, self.language = self.choice(tr("Game"), games), self.language_choice()
        self.lay_out(tr("Made from the house rules in force."), self.game, self.language)

    def games(self) -> list[str]:
        return [self.game.currentData()] if self.game.currentData() else list(GAMES)

    def maker(self) -> Maker:
        games = self.games()
        spoken: Language = self.language.currentData()

        def make(station: "Station", for_real: bool) -> list[Leaf]:
            if not set(games) & set(station.rules.on_offer):
                raise Refused("not_on_offer", "The rules in force do not offer this game.")
            return [leaf for game in games for leaf in rule_leaves(game, station.rules, spoken)]

        return make


class DiceCards(Document):
    def __init__(self) -> None:
        super().__init__(tr("Dice game cards"), tr("dice-cards.pdf"))
        self.language = self.language_choice()
        explanation = tr("Four to a page, for guests who like to cross their figures off in pen.")
        self.lay_out(explanation, self.count_line(40), self.language)

    def games(self) -> list[str]:
        return ["dice"]

    def maker(self) -> Maker:
        wanted, spoken = self.count.value(), self.language.currentData()

        def make(station: "Station", for_real: bool) -> list[Leaf]:
            settings = station.rules.games["dice"]
            assert isinstance(settings, DiceSettings)
            return dice_card_leaves(settings, _checked(wanted), spoken)

        return make


class Coupons(Document):
    def __init__(self) -> None:
        super().__init__(tr("Coupons"), tr("coupons.pdf"))
        self.language = self.language_choice()
        explanation = tr(
            "For a darts board with no laptop, ten to a page. "
            "The cashier honours them if “Paper coupons” is on in the house rules."
        )
        self.lay_out(explanation, self.count_line(100), self.language)

    def maker(self) -> Maker:
        wanted, spoken = self.count.value(), self.language.currentData()
        return lambda station, for_real: coupon_leaves(
            station.rules.packs, _checked(wanted), spoken
        )


class DoorList(Document):
    opens_wallets = True

    def __init__(self) -> None:
        super().__init__(tr("Door list"), tr("door-list.pdf"))
        self.lay_out(
            tr(
                "Every guest with their code, for a door with no laptop left. "
                "Keep it at the desk: a code opens a guest's wallet."
            )
        )

    def maker(self) -> Maker:
        def make(station: "Station", for_real: bool) -> list[Leaf]:
            try:
                roll = station.ask(Roll(by_surname=True))
            except Unreachable:
                if station.bank_copy is None:
                    raise
                roll = station.bank_copy.ask(Roll(by_surname=True))
            if not roll:
                raise Refused("nobody_to_print", "No guests yet.")
            return door_list_leaves(roll, station.rules.packs.per_guest)

        return make


class Guides(Document):
    def __init__(self) -> None:
        super().__init__(tr("Checklist and guides"), tr("guides.pdf"))
        papers = {
            "": tr("All the guides"),
            "ready": tr("Ready for tonight"),
            "organiser": tr("The organiser's evening"),
            "trouble": tr("When something dies"),
            "cashier": tr("Cashier's guide"),
            "croupier": tr("Croupiers' guides"),
        }
        self.paper, self.language = self.choice(tr("Guide"), papers), self.language_choice()
        explanation = tr("Cut the croupiers' pages in half, and give each table its own game.")
        self.lay_out(explanation, self.paper, self.language)

    def maker(self) -> Maker:
        chosen, spoken = self.paper.currentData(), self.language.currentData()

        def make(station: "Station", for_real: bool) -> list[Leaf]:
            leaves = checklist_leaves(survey(station), spoken) if chosen in ("", "ready") else []
            for name in ("organiser", "trouble", "cashier"):
                if chosen in ("", name):
                    leaves += guide_leaves(name, spoken)
            if chosen in ("", "croupier"):
                leaves += croupier_leaves(station.rules.on_offer, spoken)
            return leaves

        return make


def _checked(count: int | None) -> int:
    if not count or count > MOST_COPIES:
        raise Refused("bad_count", "Give a number from 1 to {most}.", most=MOST_COPIES)
    return count
