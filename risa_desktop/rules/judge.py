"""Settle rounds given as JSON Lines, through the same rules that the tables play by."""

import codecs
import io
from collections.abc import Iterator
from typing import Any

import msgspec

from risa_desktop.refusal import Refused
from risa_desktop.rules.catalogue import GAMES
from risa_desktop.rules.house import default_rules, overridden
from risa_desktop.rules.shapes import shaped

LONGEST_LINE = 1_000_000
_JUDGES = {
    name: (key, judge) for key, game in GAMES.items() for name, judge in game.judges().items()
}


class _Heading(msgspec.Struct):
    game: str
    rules: dict[str, Any] | None = None


def judge_stream(source: io.BufferedReader) -> Iterator[dict[str, Any]]:
    """One verdict for each line that is not blank."""
    utf16 = source.peek(2).startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    lines = io.TextIOWrapper(source, "utf-16" if utf16 else "utf-8-sig", errors="replace")
    while line := lines.readline(LONGEST_LINE + 1):
        if len(line.rstrip("\n")) > LONGEST_LINE:
            while line and not line.endswith("\n"):
                line = lines.readline(LONGEST_LINE)
            reason = Refused(
                "line_too_long", "A line has at most {most} characters.", most=LONGEST_LINE
            )
            yield {"refused": str(reason)}
        elif line.strip():
            yield judge_line(line)


def judge_line(line: str) -> dict[str, Any]:
    try:
        case = _parsed(line)
        heading = shaped(case, _Heading)
        if heading.game not in _JUDGES:
            raise Refused("no_such_game", "There is no game {game}.", game=heading.game)
        key, judge = _JUDGES[heading.game]
        return judge(case, overridden(default_rules().games[key], heading.rules or {}, "rules"))
    except Refused as refused:
        return {"refused": str(refused)}


def _parsed(line: str) -> Any:
    if "\ufffd" in line:
        raise Refused("not_utf8", "The line is not UTF-8 text.")
    try:
        return msgspec.json.decode(line.lstrip("\ufeff"))
    except (msgspec.DecodeError, RecursionError) as error:
        raise Refused("not_json", "The line is not JSON ({detail}).", detail=str(error)) from error
