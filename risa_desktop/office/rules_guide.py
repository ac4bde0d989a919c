"""What each house rule is called and what it does, in the order of the editor."""

from risa_desktop.rules.guide import Setting
from risa_desktop.rules.guides import GUIDES
from risa_desktop.rules.house_guide import HOUSE_SECTIONS, HOUSE_SETTINGS
from risa_desktop.rules.titles import short_title
from risa_desktop.words import number, tr

SETTINGS = (*HOUSE_SETTINGS, *(one for guide in GUIDES.values() for one in guide.settings))
ADVANCED = frozenset(key for guide in GUIDES.values() for key in guide.advanced)
_CHOICES = {key: names for guide in GUIDES.values() for key, names in guide.choices.items()}


def section_title(section: str) -> str:
    return tr(HOUSE_SECTIONS[section]) if section in HOUSE_SECTIONS else short_title(section)


def setting_title(setting: Setting) -> str:
    return f"{section_title(setting.section)}: {tr(setting.label)}"


def choices_of(key: str, value: object) -> dict[object, str]:
    """The values that a setting may have, by name; none for a number."""
    if isinstance(value, bool):
        return {True: tr("Yes"), False: tr("No")}
    return {choice: tr(name) for choice, name in _CHOICES.get(key, {}).items()}


def shown_value(key: str, value: object) -> str:
    """A value in a few words; nothing for a whole table of them."""
    if choices := choices_of(key, value):
        return choices[value]
    values = value if isinstance(value, list) else [value]
    return ", ".join(number(one) for one in values if isinstance(one, int))
