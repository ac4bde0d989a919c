"""The interface's words in Czech and English.

The catalogue is read without Qt, so that the command line and the pages for phones speak with the
same words as the window.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from typing import Literal

import msgspec

from risa_desktop.paths import RESOURCES

Language = Literal["cs", "en"]
LANGUAGES: tuple[Language, ...] = ("cs", "en")
CATALOGUE = RESOURCES / "translations" / "cs.json"

_TOP_ROW = str.maketrans("+ěščřžýáíéĚŠČŘŽÝÁÍÉ", "1234567890234567890")

_program_language: Language = "en"
_passing_language: ContextVar[Language | None] = ContextVar("language", default=None)


class Entry(msgspec.Struct, frozen=True):
    text: str
    czech: tuple[str, ...]  # one form, or the three of a plural
    sense: str = ""
    codes: tuple[str, ...] = ()  # of the refusals and phrases that say it


def read_catalogue() -> list[Entry]:
    by_file = msgspec.json.decode(CATALOGUE.read_bytes(), type=dict[str, list[Entry]])
    return [entry for entries in by_file.values() for entry in entries]


def language() -> Language:
    return _passing_language.get() or _program_language


def set_language(chosen: Language) -> None:
    global _program_language
    _program_language = chosen


@contextmanager
def speaking(chosen: Language) -> Iterator[None]:
    """Speak another language for one printed sheet or one phone."""
    token = _passing_language.set(chosen)
    try:
        yield
    finally:
        _passing_language.reset(token)


def tr(text: str, /, *, sense: str = "", **values: object) -> str:
    """Translate `text` and fill its {fields}. `sense` tells apart two meanings of one word."""
    if language() == "cs":
        text = (_czech(text, sense) or [text])[0]
    return _filled(text, values)


def tr_n(one: str, many: str, n: int, /, **values: object) -> str:
    """Translate a text whose wording depends on the count {n}."""
    text = one if abs(n) == 1 else many
    if language() == "cs" and (forms := _czech(many, "")):
        text = forms[0 if abs(n) == 1 else 1 if 2 <= abs(n) <= 4 else 2]
    return _filled(text, {"n": n, **values})


def top_row_digits(text: str) -> str:
    """What a Czech keyboard's top row types, as the digits printed on it."""
    return text.translate(_TOP_ROW)


def later(text: str) -> str:
    """Mark a text for the catalogue, to be passed to `tr` when it is shown."""
    return text


def number(value: int) -> str:
    """Group thousands from 10 000 up, with a space that never breaks."""
    digits = f"{abs(value):,}".replace(",", "\u00a0") if abs(value) >= 10_000 else str(abs(value))
    return f"−{digits}" if value < 0 else digits


def signed(value: int) -> str:
    return f"+{number(value)}" if value > 0 else number(value)


def ordinal(place: int) -> str:
    if language() == "cs":
        return f"{place}."
    last = 0 if 11 <= place % 100 <= 13 else place % 10
    return f"{place}" + {1: "st", 2: "nd", 3: "rd"}.get(last, "th")


def _filled(text: str, values: dict[str, object]) -> str:
    for key, value in values.items():
        if type(value) is str and value.endswith("."):  # as "Jana M." does, at a sentence's end
            text = text.replace(f"{{{key}}}.", f"{{{key}}}")
    return text.format_map(_shown(values))


def _shown(values: dict[str, object]) -> dict[str, object]:
    return {key: number(value) if type(value) is int else value for key, value in values.items()}


def _czech(text: str, sense: str) -> tuple[str, ...]:
    return _translations().get((text, sense), ())


@cache
def _translations() -> dict[tuple[str, str], tuple[str, ...]]:
    return {(entry.text, entry.sense): entry.czech for entry in read_catalogue()}
