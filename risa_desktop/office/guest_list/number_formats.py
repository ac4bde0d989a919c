"""Cells that show a number as a code, such as 482913 as 00482913."""

import re
from functools import lru_cache

_DIGIT = "\0"
_PIECE = re.compile(r'"([^"]*)"|\\(.)|([0 \-/])|(.)')


def shown(value: object, number_format: str = "") -> str:
    """A cell's value as text."""
    if value is None:
        return ""
    if isinstance(value, bool) or not isinstance(value, int | float):
        return str(value)
    if not (0 <= value < 1e15 and value % 1 == 0 and (mask := _mask(number_format))):
        return f"{value:.15G}"  # a workbook keeps only 15 digits of a number
    digits = f"{value:.0f}".zfill(mask.count(_DIGIT))
    spare = len(digits) - mask.count(_DIGIT)  # they go in at the first digit
    places = iter((digits[: spare + 1], *digits[spare + 1 :]))
    return "".join(next(places) if sign == _DIGIT else sign for sign in mask)


@lru_cache(maxsize=256)
def _mask(code: str) -> str:
    """Empty for a format with anything but zeros and fixed text, such as a date or a price."""
    pieces = _PIECE.findall(code.partition(";")[0])
    mask = "".join(
        quoted + escaped + bare.replace("0", _DIGIT) for quoted, escaped, bare, _ in pieces
    )
    return mask if _DIGIT in mask and not any(other for *_, other in pieces) else ""
