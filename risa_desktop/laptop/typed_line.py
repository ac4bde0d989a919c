"""The one line in which the cashier finds or registers a guest."""

import re
from typing import NamedTuple

from risa_desktop.floor.codes import BADGE_LENGTH, is_badge, normal_code
from risa_desktop.floor.name_parts import only_adorns
from risa_desktop.words import tr

_QUOTED = re.compile(r'(.*?)["„“(]([^"„“”()]+)["“”)](.*)')
_NAME_WORD = re.compile(r"[^\W\d_]{1,15}")


class Newcomer(NamedTuple):
    name: str
    nickname: str = ""


def newcomer_in(line: str) -> Newcomer:
    """A nickname follows a comma, or stands in quotes or brackets. A degree is none."""
    if quoted := _QUOTED.fullmatch(line):
        name, nickname = f"{quoted[1]} {quoted[3]}", quoted[2]
    else:
        name, *rest = line.split(",")
        while rest and only_adorns(rest[0]):
            name += f",{rest.pop(0)}"
        nickname = ",".join(rest)
    name, nickname = " ".join(name.strip(" ,").split()), nickname.strip()
    return Newcomer(name, nickname) if name else Newcomer(nickname)


def search_in(line: str) -> str:
    return " ".join(newcomer_in(line)).strip()


def looks_like_name(text: str) -> bool:
    words = re.findall(r"""[^\s,.'"()-]+""", text)
    spelled = all(_NAME_WORD.fullmatch(it) and it[1:] == it[1:].lower() for it in words)
    return spelled and 3 * len(re.findall("[a-zA-Z]", text)) >= len("".join(words)) > 0


def taken_for_a_scan() -> str:
    return tr("Those keys came as fast as a scan, and were taken for one. Type them more slowly.")


def looks_like_code(line: str) -> bool:
    """So that a mistyped badge is not registered as a guest. No name has a digit in it."""
    word = line.strip()
    if " " in word or "," in word:
        return False
    # A Czech top row types accents for digits; those stand where no name has them.
    top_row = len(normal_code(word)) == BADGE_LENGTH and not word.istitle() and is_badge(word)
    return top_row or (len(word) >= 4 and bool(re.search(r"[\d+]", word)))
