"""Which of two banks of one evening is the bank."""

from collections.abc import Iterable

from msgspec import Struct

from risa_desktop.refusal import Refused
from risa_desktop.wallet.log import Record


class Rank(Struct, frozen=True, order=True, array_like=True):
    generation: int = 0  # rises with each restore or takeover
    bank_id: str = ""  # random, so that two at once differ


class Fork(Struct, frozen=True, array_like=True):
    """An earlier bank, and the last of its records that this one has: 0 if it was given up."""

    rank: Rank
    number: int
    own_tables: tuple[str, ...] = ()  # the stations on its own laptop


class RankProof(Struct, frozen=True):
    """Signed with the evening's secret, so any station can carry it to another bank."""

    rank: Rank
    forks: tuple[Fork, ...]
    since: int = 0  # unused, but the signatures that tables have stored cover it
    signature: str = ""

    @property
    def ranks(self) -> set[Rank]:
        """This bank, and all whose place it has taken."""
        return {self.rank, *(fork.rank for fork in self.forks)}

    def lacking(self, records: Iterable[Record]) -> list[Record]:
        """Those of another bank's records that this bank never had."""
        ends = {fork.rank: fork.number for fork in self.forks}
        return [
            record
            for record in records
            if (writer := writer_of(record)) != self.rank and record.number > ends.get(writer, 0)
        ]


def writer_of(record: Record) -> Rank:
    return Rank(record.generation, record.bank_id)


def stale_bank() -> Refused:
    return Refused(
        "stale_bank", "This bank has been replaced by a newer one, and books nothing any more."
    )
