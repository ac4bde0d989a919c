"""What the words of a person's name are: given names, the surname, and what only adorns them."""

import re
from typing import NamedTuple

from risa_desktop.floor.names import folded


def _set_of(words: str) -> frozenset[str]:
    return frozenset(words.split())


_DEGREES = _set_of(
    """bc bca ing mgr mga mudr mddr mvdr judr phdr rndr pharmdr paeddr thdr thlic rsdr phd thd artd
    csc drsc dis mba mpa llm msc bsc"""
)
_DOTTED_DEGREES = _set_of("dr doc prof arch akad dipl mr mrs ms")  # else a name: Doc
_GENERATIONS = _set_of("ml st jr sr")
_GLUED = re.compile(r"(?<=\w\w\.)(?=\w{3})")  # Ing.Jan
_SPACED_DOCTOR = re.compile(r"(?i)\b([pt]h\.) (d\b)")
_REMARK = re.compile(r"\(.*?\)")
# Only to see that "Dvořák Petr" is written surname first. None of them is a common surname.
_GIVEN_NAMES = _set_of(
    """adela ales alena alzbeta andrea aneta anna antonin barbora blanka bohumil dagmar dana
    daniela denisa dominik eliska eva frantisek gabriela hana helena ilona irena iva ivan ivana
    iveta ivo jakub jan jana jarmila jaromir jaroslav jaroslava jindrich jiri jitka josef kamil
    karel karolina katerina klara kristyna ladislav lenka libor lubomir lubos lucie ludmila
    lukas marcela marie marketa martina matej michaela michal milan milena milos miroslav monika
    natalie nikola oldrich olga ondrej patrik pavla petr petra radek radim radka renata simona
    stanislav sarka stepan tereza tomas vaclav vendula vera veronika vladimir vojtech zbynek
    zdenek zdenka zuzana"""
)


class NameParts(NamedTuple):
    given: list[str]
    surname: str  # empty for a name of one word
    generation: list[str]  # "ml.", which tells a son from his father


def is_degree(word: str) -> bool:
    bare = word.casefold().replace(".", "")
    return bare in _DEGREES or (word.endswith(".") and bare in _DOTTED_DEGREES)


def only_adorns(text: str) -> bool:
    """Whether it is nothing but degrees and the like, as after the comma of "Jan Rys, Ph.D."."""
    words = _words(text)
    return bool(words) and all(is_degree(word) or _is_generation(word) for word in words)


def search_words(text: str) -> list[str]:
    """What a name must contain to be found by this text."""
    words = _words(text)
    bare = [word for word in words if not (is_degree(word) or _is_generation(word))]
    return re.findall(r'[^\s.,()"„“”]+', folded(" ".join(bare or words))) or folded(text).split()


def bare_words(name: str) -> list[str]:
    """The same for two spellings of one name, whatever their order and degrees."""
    return sorted(search_words(_REMARK.sub(" ", name)))


def parts_of(name: str, surname: str = "") -> NameParts:
    """`surname` is what a guest list gave as one."""
    before, _, after = _REMARK.sub(" ", name).partition(",")
    generation = [word for word in _words(name)[1:] if _is_generation(word)]
    first, second, listed = _bare(before), _bare(after), _bare(surname)
    words = first + second
    if listed and set(listed) < set(words):
        return NameParts([it for it in words if it not in listed], " ".join(listed), generation)
    if first and second:
        return NameParts(second, " ".join(first), generation)
    if len(words) < 2:
        return NameParts(words or name.split(), "", generation if words else [])
    if _surname_leads(words):
        return NameParts(words[1:], words[0], generation)
    seat = next((at for at, word in enumerate(words) if at > 1 and word in ("z", "ze")), len(words))
    return NameParts(words[: seat - 1], " ".join(words[seat - 1 :]), generation)


def surname_first(name: str, surname: str = "") -> str:
    """Both "Ing. Jan Novák, Ph.D." and "Novák, Jan" give "Novák Jan"."""
    parts = parts_of(name, surname)
    return " ".join([parts.surname, *parts.given]).strip()


def _words(text: str) -> list[str]:
    return _GLUED.sub(" ", _SPACED_DOCTOR.sub(r"\1\2", text)).replace(",", " ").split()


def _bare(text: str) -> list[str]:
    words = [
        word
        for word in _words(text)
        if any(map(str.isalnum, word))
        and not (is_degree(word) or _is_generation(word) or word == "et")
    ]
    while len(words) > 2 and len(words[0]) > 2 and words[0].endswith("."):  # a rank: "plk."
        del words[0]
    return words


def _is_generation(word: str) -> bool:
    return word.casefold().removesuffix(".") in _GENERATIONS and word != "St."  # Jan St. Clair


def _surname_leads(words: list[str]) -> bool:
    first, last = words[0].casefold(), words[-1].casefold()
    if first.endswith("á") and not last.endswith("á"):
        return True
    return folded(last) in _GIVEN_NAMES and folded(first) not in _GIVEN_NAMES
