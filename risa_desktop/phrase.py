"""A text that can be stored, sent, and read in either language."""

from functools import cache
from string import Formatter

from msgspec import Struct

from risa_desktop.words import read_catalogue, tr


class Phrase(Struct, frozen=True):
    code: str
    template: str
    values: dict[str, "int | str | Phrase"] = {}

    def text(self) -> str:
        values = {
            key: value.text() if isinstance(value, Phrase) else value
            for key, value in self.values.items()
        }
        return tr(self.template, sense="", **values)

    def reworded(self) -> "Phrase":
        """One that an earlier release may have stored, in today's words for its code.

        Where a code has several wordings, the values decide. If they cannot, it keeps its own.
        """
        values = {
            key: value.reworded() if isinstance(value, Phrase) else value
            for key, value in self.values.items()
        }
        fields = {text: _fields(text) for text in _wordings().get(self.code, ())}
        fitting = {text: len(needed) for text, needed in fields.items() if needed <= values.keys()}
        best = [text for text, used in fitting.items() if used == max(fitting.values())]
        stays = self.template in fitting or len(best) != 1
        return Phrase(self.code, self.template if stays else best[0], values)


def _fields(template: str) -> set[str]:
    return {field for _, field, _, _ in Formatter().parse(template) if field}


@cache
def _wordings() -> dict[str, list[str]]:
    """By code."""
    wordings: dict[str, list[str]] = {}
    for entry in read_catalogue():
        for code in entry.codes:
            wordings.setdefault(code, []).append(entry.text)
    return wordings
