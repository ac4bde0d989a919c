"""Saying no, with a reason that can be stored, sent, and read in either language."""

import errno
from functools import cache
from string import Formatter
from typing import Self
from xml.etree import ElementTree

from msgspec import Struct

from risa_desktop.words import CATALOGUE, tr


class Refusal(Struct, frozen=True):
    code: str
    template: str
    values: dict[str, "int | str | Refusal"] = {}

    def text(self) -> str:
        values = {
            key: value.text() if isinstance(value, Refusal) else value
            for key, value in self.values.items()
        }
        return tr(self.template, sense="", **values)

    def reworded(self) -> "Refusal":
        """One that an earlier release may have stored, in today's words for its code.

        Where a code has several wordings, the values decide. If they cannot, it keeps its own.
        """
        values = {
            key: value.reworded() if isinstance(value, Refusal) else value
            for key, value in self.values.items()
        }
        fields = {text: _fields(text) for text in _wordings().get(self.code, ())}
        fitting = {text: len(needed) for text, needed in fields.items() if needed <= values.keys()}
        best = [text for text, used in fitting.items() if used == max(fitting.values())]
        stays = self.template in fitting or len(best) != 1
        return Refusal(self.code, self.template if stays else best[0], values)


class Refused(Exception):
    """Nothing was changed. `code` is for programs; the English `template` is for people."""

    def __init__(self, code: str, template: str, /, **values: int | str | Refusal) -> None:
        super().__init__(code, template)
        self.refusal = Refusal(code, template, values)

    @classmethod
    def of(cls, refusal: Refusal) -> Self:
        return cls(refusal.code, refusal.template, **refusal.values)

    @property
    def code(self) -> str:
        return self.refusal.code

    def __str__(self) -> str:
        return self.refusal.text()


def disk_full() -> Refused:
    return Refused(
        "disk_full", "The disk is full. Nothing was changed: free some space and try again."
    )


def file_refusal(error: OSError) -> Refused:
    path = str(error.filename2 or error.filename or "")
    if error.errno == errno.ENOSPC:
        return disk_full()
    if isinstance(error, FileNotFoundError):
        return Refused("no_such_file", "{path}: there is no such file or folder.", path=path)
    if isinstance(error, IsADirectoryError):
        return Refused("is_a_folder", "{path} is a folder, and a file is needed.", path=path)
    if isinstance(error, PermissionError):
        return Refused(
            "no_permission", "{path} is read-only, or open in another program.", path=path
        )
    detail = error.strerror or str(error)
    return Refused("file_error", "{path} cannot be used ({detail}).", path=path, detail=detail)


def _fields(template: str) -> set[str]:
    return {field for _, field, _, _ in Formatter().parse(template) if field}


@cache
def _wordings() -> dict[str, list[str]]:
    """By code. The catalogue names each context by its file, and then by its texts' codes."""
    wordings: dict[str, list[str]] = {}
    for context in ElementTree.parse(CATALOGUE).iter("context"):
        for code in context.findtext("name", "").split()[1:]:
            wordings.setdefault(code, []).extend(it.text or "" for it in context.iter("source"))
    return wordings
