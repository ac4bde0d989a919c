"""What a game says about itself: its rule sheet, its settings explained, and its odds."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, NamedTuple

from risa_desktop.rules.game import SettingsT
from risa_desktop.words import language, later, tr

Progress = Callable[[int, int], None]
"""Told how much of how much is done. To cancel, raise from it."""


class Setting(NamedTuple):
    """Pass `label` and `explanation` through `tr`."""

    key: str  # dotted, as in the rules file
    label: str
    explanation: str

    @property
    def section(self) -> str:
        return self.key.partition(".")[0]


class Example(NamedTuple):
    """Cards, of which the first `counting` make the hand, or dice."""

    cards: tuple[str, ...] = ()
    counting: int = 0
    dice: tuple[int, ...] = ()


@dataclass(frozen=True)
class Section:
    """A heading, its paragraphs, and a table whose first row is its header. All plain text."""

    title: str
    paragraphs: Sequence[str] = ()
    table: Sequence[Sequence[str]] = ()
    examples: Sequence[Example] = ()  # one for each row under the header, drawn in print
    own_sheet: bool = False  # is printed apart, to stand on a table of its own


@dataclass(frozen=True)
class Odds:
    headline: str
    explanation: str
    figures: dict[str, Any] = field(default_factory=dict)  # for `risa odds --json`
    warning: str = ""  # why guests can expect to win
    meaning: str = ""  # for the standings, and so for the prize-giving


class Guide(ABC, Generic[SettingsT]):
    settings: ClassVar[tuple[Setting, ...]]  # in the order of the editor
    advanced: ClassVar[tuple[str, ...]] = ()  # the keys of those that the editor folds away
    choices: ClassVar[Mapping[str, Mapping[str, str]]] = {}  # by key: a name for each value
    fitting_label: ClassVar[str] = ""  # of the button for `fitting`, if the game has one

    @abstractmethod
    def odds(self, settings: SettingsT, progress: Progress | None = None) -> Odds: ...

    @abstractmethod
    def sheet(self, settings: SettingsT) -> Sequence[Section]:
        """The rules with these numbers in them: for F1, for print and for the phones."""

    def fitting(self, settings: SettingsT, progress: Progress | None) -> dict[str, Any]:
        """Values, by dotted key, that bring the return to a fair one. It may take seconds."""
        return {}

    def following(self, key: str, value: Any, value_at: Callable[[str], Any]) -> dict[str, Any]:
        """The other settings that change when `key` gets this value. All keys are dotted."""
        return {}


def under(table: str, *settings: tuple[str, str, str]) -> tuple[Setting, ...]:
    return tuple(Setting(f"{table}.{key}", label, text) for key, label, text in settings)


def stake_settings(game: str) -> tuple[Setting, Setting]:
    least = later("A guest with fewer credits cannot enter a round.")
    most = later("The most that one guest may stake on one round.")
    return (
        Setting(f"{game}.min_stake", later("Least stake"), least),
        Setting(f"{game}.max_stake", later("Largest stake"), most),
    )


def if_generous(returned: float) -> str:
    return tr("Guests can expect to win here.") if returned > 1 else ""


def percent(share: float, decimals: int = 1) -> str:
    return decimal(100 * share, decimals) + ("\u00a0%" if language() == "cs" else "%")


def decimal(value: float, decimals: int) -> str:
    text = f"{value:.{decimals}f}"
    return text.replace(".", ",") if language() == "cs" else text
