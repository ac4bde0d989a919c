"""The one name under which the hall sees a guest, and which no other guest has.

Each guest has a ladder of ever fuller names, and takes the first that is on nobody else's:
"Jan N.", "Jan No.", "Jan Novák", or "Odo", "Odo (Jan)", "Odo (Jan N.)". Those who are alike to
the top are numbered.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping
from functools import lru_cache
from itertools import count
from typing import NamedTuple
from zlib import crc32

from risa_desktop.floor.name_parts import parts_of
from risa_desktop.floor.names import folded, mystery_guest

LONGEST_SHORT_NAME = 18

_TELLS_APART = re.compile(r"( \([^()]{1,24}\)| [^ ]{1,6}\.| …\w+)?( \(\d+\))?$")
_NUMBER = re.compile(r"\((\d{1,6})\)$")


class Named(NamedTuple):
    name: str
    nickname: str
    surname: str = ""  # where a guest list told it from the rest
    shown: str | None = None  # until now
    number: int | None = None  # the last that they were shown with, which stays theirs
    row: int = 0  # of the guest list


class _Rung(NamedTuple):
    text: str
    look: str
    offered: bool  # "Jan Nová." is not, but it keeps another Jan from being called so


def shown_name(name: str | None, nickname: str | None, settled: str | None) -> str:
    """`settled` is what the bank has stored, if it has yet. See `spoken` for a nameless guest."""
    return _ladder(name or "", nickname or "", "")[0].text if settled is None else settled


def spoken(shown: str) -> str:
    """In the reader's language: of a nameless guest, the bank has at most a number."""
    return f"{mystery_guest()} {shown}".strip() if not shown or _NUMBER.match(shown) else shown


def beside_name(name: str, nickname: str, shown: str | None) -> str:
    """What staff read beside the whole name: the nickname, or what tells the guest from another."""
    return shown if shown and shown.endswith(")") and (name or nickname) else name and nickname


def both_names(title: str, beside: str) -> str:
    """On one line, which may be cut short: what tells the guest from another comes first."""
    if beside.startswith(f"{title} ("):
        return beside
    return " · ".join(filter(None, (beside, title) if beside.endswith(")") else (title, beside)))


def number_in(shown: str | None) -> int | None:
    found = _NUMBER.search(shown or "")
    return int(found[1]) if found else None


def short_name(shown: str, longest: int = LONGEST_SHORT_NAME) -> str:
    """For a line that it shares with an amount. The end that tells it from another stays."""
    if len(shown) <= longest:
        return shown
    found = _TELLS_APART.search(shown)
    assert found
    head, tail = shown[: found.start()], found[0]
    if tail.startswith(" …"):
        return tail.strip()  # a nameless guest is told apart by their badge's ending
    room = max(4, longest - len(tail) - 1)
    if len(head) <= room + 1:
        return shown
    words = head[: room + 1].rpartition(" ")[0]
    return f"{(words if 2 * len(words) > room else head[:room]).rstrip(' ,.')}…{tail}"


def group_of(guest: Named) -> int:
    """Only guests of one group can be mistaken for each other."""
    look = _ladder(*guest[:3])[0].look
    return 0 if _NUMBER.match(look) else crc32(look.partition(" ")[0][:3].encode()) % 1024


def told_apart(guests: Mapping[str, Named]) -> dict[str, str]:
    """The shown names of whole groups, by the guests' ids."""
    ladders = {guest: _ladder(*named[:3]) for guest, named in guests.items()}
    kinds = {tuple(rung.look for rung in ladder) for ladder in ladders.values()}
    wanted = Counter(look for kind in kinds for look in set(kind))
    alike: dict[str, dict[str, str]] = defaultdict(dict)
    for guest, ladder in sorted(ladders.items()):
        own = (rung for rung in ladder if rung.offered and wanted[rung.look] == 1)
        rung = next(own, ladder[-1])
        alike[rung.look][guest] = rung.text
    shown: dict[str, str] = {}
    taken = set(wanted)
    for same in alike.values():
        shown |= same if len(same) == 1 else _numbered(same, guests, taken)
    return shown


def _numbered(
    texts: dict[str, str], guests: Mapping[str, Named], taken: set[str]
) -> dict[str, str]:
    def take(guest: str, number: int) -> str:
        numbered = f"{texts[guest]} ({number})".strip()
        if (look := _look(numbered)) in taken:
            return ""
        taken.add(look)
        return numbered

    in_turn = sorted(texts, key=lambda guest: (guests[guest].shown is None, guests[guest].row))
    had = {guest: number_in(guests[guest].shown) or guests[guest].number for guest in in_turn}
    shown = {guest: take(guest, number) for guest, number in had.items() if number}
    numbers = count(1)
    for guest in in_turn:
        while not shown.get(guest):
            shown[guest] = take(guest, next(numbers))
    return shown


@lru_cache(maxsize=8192)
def _ladder(name: str, nickname: str, surname: str) -> tuple[_Rung, ...]:
    texts = _ever_fuller(name, surname)
    if nickname:
        fuller = dict.fromkeys(next(iter(texts)).split()[:1], True) | texts
        texts = {nickname: True} | {f"{nickname} ({it})": fuller[it] for it in fuller if it}
    return tuple(_Rung(text, _look(text), offered) for text, offered in texts.items())


def _ever_fuller(name: str, listed_surname: str) -> dict[str, bool]:
    """Whether each is offered: an abbreviation has to save two letters."""
    given, surname, generation = parts_of(name, listed_surname)
    whole = " ".join(filter(None, (*given, surname, *generation)))
    if not surname:
        return {whole: True}
    word = next((word for word in surname.split() if word[0].isupper()), surname)
    # A script without capitals has no initials, and the Czech "Ch" is one letter.
    cased = word[0].lower() != word[0].upper()
    lengths = range(2 if word[:2].casefold() == "ch" else 1, min(len(word), 7)) if cased else ()
    cuts = {f"{given[0]} {word[:n]}.": n < len(word) - 1 for n in lengths if word[n - 1].isalpha()}
    return cuts | {f"{given[0]} {surname}": True, whole: True}


@lru_cache(maxsize=8192)
def _look(text: str) -> str:
    """The same for names that a glance would not tell apart, also where they are shortened."""
    return folded(short_name(text).replace("…", "")).replace(".", "").strip()
