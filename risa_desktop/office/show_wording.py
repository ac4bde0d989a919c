"""The finale in words, for the projector, the host, the phones and the diplomas."""

from collections.abc import Iterable

from risa_desktop.floor.bank.settings import Prize, ShowPart
from risa_desktop.rules.honours import HONOURS
from risa_desktop.words import later, number, signed, tr

_PARTS: dict[ShowPart, str] = {
    "board": later("The board"),
    "honours": later("Honours"),
    "crews": later("Crews"),
    "raffle": later("Raffle"),
    "podium": later("Podium"),
    "auction": later("Auction"),
    "thanks": later("Thanks"),
}


def part_title(part: ShowPart) -> str:
    return tr(_PARTS[part])


def honour_title(honour: str) -> str:
    return tr(HONOURS[honour].title)


def honour_meaning(honour: str) -> str:
    return tr(HONOURS[honour].meaning)


def honour_value(honour: str, value: int) -> str:
    return signed(value) if HONOURS[honour].gain else number(value)


def place_title(place: int) -> str:
    first = later("First place"), later("Second place"), later("Third place")
    return tr(first[place - 1]) if place <= len(first) else tr("Place {n}", n=place)


def crew_place_title(place: int) -> str:
    return tr("{place} among the crews", place=place_title(place))


def members_line(names: Iterable[str]) -> str:
    """It wraps between two names, and within only a long one."""
    return ", ".join(it if len(it) > 22 else it.replace(" ", "\u00a0") for it in names)


def goes_to(prize: Prize) -> str:
    match prize.goes_to:
        case "place":
            return place_title(prize.place)
        case "crew":
            return crew_place_title(prize.place)
        case "honour":
            return honour_title(prize.honour)
        case "raffle":
            return part_title("raffle")
    return tr("For sale from {price}", price=prize.price)
