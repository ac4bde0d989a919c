"""What the parts of the self-test share."""

from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from risa_desktop.floor.station.opening import Connect

CZECH_NAME = "Žofie Řeháčková"
GUESTS = 8


@dataclass(frozen=True)
class Bench:
    folder: Path  # empty, and thrown away afterwards
    pictures: Path | None


class Flaw(Exception):
    pass


def expect(holds: object, otherwise: str) -> None:
    if not holds:
        raise Flaw(otherwise)


def rehearse(folder: Path, games: list[str], connect: "Connect | None" = None) -> None:
    """One round of each game."""
    from risa_desktop.floor.station.opening import open_station
    from risa_desktop.floor.surroundings import Surroundings
    from risa_desktop.office.rehearsal import Rehearsal

    chance = Random()
    with open_station(folder, connect, Surroundings(chance)) as station:
        for game in games:
            list(Rehearsal(station, chance, 1, [game]).run(GUESTS, 1))


def expect_verified(folder: Path, rounds: int) -> None:
    from risa_desktop.office.verify.verify import verify

    verdict = verify(folder)
    expect(verdict.ok, " ".join(verdict.problems))
    expect(verdict.rounds == rounds, f"the books hold {verdict.rounds} of {rounds} rounds")
