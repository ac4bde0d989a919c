"""Who is paid after the last round, and how much."""

from collections.abc import Sequence

from msgspec import Struct

from risa_desktop.rules.tribbles.settings import TribblesSettings


class Standing(Struct, frozen=True):
    rank: int | None  # 1 is the best, and equal totals share it; None for a player who left
    multiple: int


def standings(settings: TribblesSettings, totals: Sequence[int | None]) -> list[Standing]:
    """`None` stands for the total of a player who left."""
    stayed = [total for total in totals if total is not None]
    ranked = []
    for total in totals:
        if total is None:
            ranked.append(Standing(None, 0))
            continue
        rank = 1 + sum(other > total for other in stayed)
        paid = rank <= settings.paid_places
        ranked.append(Standing(rank, settings.multiple_for(total) if paid else 0))
    return ranked
