"""Saying no, with the reason as a phrase."""

import errno
from typing import Self

from risa_desktop.phrase import Phrase


class Refused(Exception):
    """Nothing was changed. `code` is for programs; the English `template` is for people."""

    def __init__(self, code: str, template: str, /, **values: int | str | Phrase) -> None:
        super().__init__(code, template)
        self.refusal = Phrase(code, template, values)

    @classmethod
    def of(cls, refusal: Phrase) -> Self:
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
