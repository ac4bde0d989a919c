"""The list of what can be printed. Each is imported and built when it is first chosen."""

from collections.abc import Callable
from typing import NamedTuple

from risa_desktop.laptop.phone_host import PhoneHost
from risa_desktop.ui.pages.office.printing.documents import Badges, Document, Spares
from risa_desktop.words import tr


class Printable(NamedTuple):
    title: str
    shortcut: str
    build: Callable[[], Document]


def printables(phones: PhoneHost) -> dict[str, Printable]:
    return {
        "badges": Printable(tr("Badges"), "F2", lambda: Badges(strips=phones.hall.on)),
        "spares": Printable(tr("Spare badges"), "F3", lambda: Spares(strips=phones.hall.on)),
        "rulesheets": Printable(tr("Rule sheets"), "F4", _rule_sheets),
        "dicecards": Printable(tr("Dice game cards"), "F5", _dice_cards),
        "coupons": Printable(tr("Coupons"), "F6", _coupons),
        "doorlist": Printable(tr("Door list"), "F7", _door_list),
        "guides": Printable(tr("Checklist and guides"), "F8", _guides),
        "phonecards": Printable(tr("Phones"), "Ctrl+T", lambda: _phone_cards(phones)),
        "diplomas": Printable(tr("Diplomas"), "Ctrl+D", _diplomas),
    }


def _rule_sheets() -> Document:
    from risa_desktop.ui.pages.office.printing.rule_sheets import RuleSheets

    return RuleSheets()


def _dice_cards() -> Document:
    from risa_desktop.ui.pages.office.printing.dice_cards import DiceCards

    return DiceCards()


def _coupons() -> Document:
    from risa_desktop.ui.pages.office.printing.coupons import Coupons

    return Coupons()


def _door_list() -> Document:
    from risa_desktop.ui.pages.office.printing.door_list import DoorList

    return DoorList()


def _guides() -> Document:
    from risa_desktop.ui.pages.office.printing.guides import Guides

    return Guides()


def _phone_cards(phones: PhoneHost) -> Document:
    from risa_desktop.ui.pages.office.printing.phone_cards import PhoneCards

    return PhoneCards(phones)


def _diplomas() -> Document:
    from risa_desktop.ui.pages.office.printing.diplomas import Diplomas

    return Diplomas()
