"""The branches in a backup folder, and which to restore.

A branch is one bank's line of bookings. Branches are compared by what people booked in them, and
never by rank or clock.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from tempfile import mkdtemp
from typing import Literal

from msgspec import Struct
from sqlalchemy import select

from risa_desktop.floor.bank import bank_file
from risa_desktop.floor.bank.occasion import occasion_of
from risa_desktop.floor.bank.recovery.lacks import Lack, lacked_by, lacks_in
from risa_desktop.floor.bank.recovery.lineage import forerunners
from risa_desktop.floor.bank.recovery.rivalry import figures_of, is_booking
from risa_desktop.floor.bank.recovery.succession import own_proof
from risa_desktop.floor.bank.settings import ORIGIN, Figures, Forerunner, Origin
from risa_desktop.floor.bank.tables.stations import own_tables
from risa_desktop.floor.folder import Folder
from risa_desktop.floor.rank import Fork, Rank, RankProof
from risa_desktop.office.backups.backup_folder import named
from risa_desktop.office.backups.chains import BankFiles, Chain, banks_in
from risa_desktop.refusal import Refused
from risa_desktop.wallet import log, schema
from risa_desktop.wallet.ledger import Kind
from risa_desktop.wallet.log import Record

Standing = Literal["best", "open", "contained", "earlier", "empty", "unreadable"]
"""It is taken; a person must choose; another holds all that it does; a later evening followed it;
it has no guests, and another has; no backup of it can be read."""

# A restored bank causes these by itself, when it sends seats home.
_UNASKED_ENTRIES: tuple[Kind, ...] = (
    "grant",
    "sit",
    "leave",
    "home",
    "withdrawal",
    "collection",
    "adjustment",
    "recovery",
    "recovery_settled",
    "restore",
)
_NOT_THE_FOLDERS_FAULT = ("disk_full", "backup_too_new")


class BranchLine(Struct, frozen=True):
    """A branch as a person sees it."""

    number: int
    id: str  # unlike the number, it stays when the folder gains a branch
    evening: str
    name: str  # of the event
    figures: Figures | None  # None if it is unreadable
    standing: Standing
    damaged: bool
    origin: Origin | None = None  # None for an evening's first bank
    wrote_until: int = 0  # the time of its last genuine record beyond the damage


@dataclass(eq=False)
class Branch:
    """A bank as the folder would restore it, put together in `folder`."""

    id: str
    evening: str
    folder: Folder
    as_of: int
    proof: RankProof
    last_record: int
    changes: int
    began: int
    name: str
    figures: Figures
    forerunners: list[Forerunner]
    origin: Origin | None
    beyond: list[Record] = field(default_factory=list)  # genuine, but after a gap
    damaged: bool = False

    @property
    def was_followed(self) -> bool:
        return not (self.origin and self.origin.candidate)

    def line(self, number: int, standing: Standing) -> BranchLine:
        return BranchLine(
            number=number,
            id=self.id,
            evening=self.evening,
            name=self.name,
            figures=self.figures,
            standing=standing,
            damaged=self.damaged,
            origin=self.origin,
            wrote_until=self.beyond[-1].time if self.beyond else 0,
        )

    def lacks_of(self, other: RankProof) -> list[Lack]:
        """What was booked here that the other bank never had."""
        with bank_file.reading(self.folder.bank_file) as transaction:
            cut_off = lacks_in(other.lacking(self.beyond), own_tables(transaction))
            return [*lacked_by(transaction, other), *cut_off]

    def holds(self, other: "Branch") -> bool:
        """Whether all that people booked there is here too."""
        if other.evening != self.evening or other.damaged or not other.work <= self.work:
            return False
        # As a successor would, since the other may have more of this very bank's records.
        itself = Fork(self.proof.rank, self.last_record)
        return not other.lacks_of(RankProof(Rank(), (*self.proof.forks, itself)))

    def follows(self, other: "Branch") -> bool:
        """Whether this evening was begun in place of that one, which did not go on afterwards."""
        left = next((one for one in self.forerunners if one.evening == other.evening), None)
        if left is None or left.rank not in other.proof.ranks:
            return False
        if left.last_record is None:  # an earlier release did not note it
            return True
        with bank_file.reading(other.folder.bank_file) as transaction:
            later = [
                *log.records_after(log.driver(transaction.db), left.last_record),
                *other.beyond,
            ]
            return not any(is_booking(transaction, record) for record in later)

    @cached_property
    def work(self) -> set[object]:
        """The guests, and each entry that a person caused. A log may not reach back so far."""
        entries = schema.entries.c
        booked = select(*entries["station", "time", "kind", "source", "target", "credits"])
        with bank_file.reading(self.folder.bank_file) as transaction:
            return {
                *transaction.db.execute(booked.where(entries.kind.not_in(_UNASKED_ENTRIES))),
                *transaction.db.scalars(select(schema.guests.c.id)),
                *transaction.db.scalars(select(schema.former_guests.c.id)),
            }


class Branches:
    """All that a backup folder holds. Each branch is put together under `scratch`."""

    def __init__(self, backups: Path, scratch: Path) -> None:
        self.whole: list[Branch] = []
        self._unreadable: list[BankFiles] = []
        for files in banks_in(backups):
            found = _branches_of(files, scratch)
            self.whole += found
            self._unreadable += [] if found else [files]
        if not self.whole:
            none = Refused(
                "no_backups", "There is no backup of a bank in {path}.", path=str(backups)
            )
            raise next((why for one in self._unreadable for why in one.unreadable.values()), none)
        # The oldest first, so that a branch keeps its number when another bank joins the folder.
        self.whole.sort(key=lambda one: (one.began, one.evening, one.proof.rank))
        self.lines = self._lines()

    def chosen(self, choice: int | str | None) -> Branch:
        """By its number or id. Without one, the branch that holds all the work."""
        for line, branch in zip(self.lines, self.whole, strict=False):
            if choice in (line.number, line.id) or (choice is None and line.standing == "best"):
                return branch
        if choice is None:
            raise MustChoose(self.lines, must_choose())
        raise MustChoose(
            self.lines,
            Refused("no_such_branch", "The folder has no such branch that can be restored."),
        )

    def ranks_in(self, evening: str) -> set[Rank]:
        whole = (rank for one in self.whole if one.evening == evening for rank in one.proof.ranks)
        return {*whole, *(one.rank for one in self._unreadable if one.evening == evening)}

    def _lines(self) -> list[BranchLine]:
        standings: dict[Branch, Standing] = {}
        # Of two that hold the same, the last that tables followed stays.
        for branch in sorted(self.whole, key=lambda one: (one.was_followed, one.proof.rank)):
            rivals = [one for one in self.whole if standings.get(one) != "contained"]
            standings[branch] = _standing(branch, [one for one in rivals if one is not branch])
        left = [branch for branch in self.whole if standings[branch] == "open"]
        passed = {one.evening for branch in left for one in branch.forerunners}
        if len(left) == 1 and all(one.evening in passed for one in self._unreadable):
            standings[left[0]] = "best"
        lines = [one.line(number, standings[one]) for number, one in enumerate(self.whole, 1)]
        return lines + [
            BranchLine(number, "", one.evening, "", None, "unreadable", damaged=True)
            for number, one in enumerate(self._unreadable, len(lines) + 1)
        ]


class MustChoose(Refused):
    def __init__(self, lines: list[BranchLine], refused: Refused) -> None:
        super().__init__(refused.code, refused.refusal.template)
        self.lines = lines


def must_choose() -> Refused:
    return Refused(
        "choose_branch", "No branch holds all that was booked. Choose one with --choose N."
    )


def _standing(branch: Branch, others: Sequence[Branch]) -> Standing:
    with_guests = [one for one in others if one.figures.guests]
    if any(one.holds(branch) for one in others):
        return "contained"
    if with_guests and not (branch.figures.guests or branch.figures.rounds or branch.damaged):
        return "empty"
    if any(one.follows(branch) for one in (with_guests if branch.figures.guests else others)):
        return "earlier"
    return "open"


def _branches_of(files: BankFiles, scratch: Path) -> list[Branch]:
    """One, unless a line of that bank has work that its furthest line lacks."""
    found: dict[Branch, Chain] = {}
    owners: dict[str, Branch] = {}  # of files, by their stems
    for place, line in enumerate(files.lines()):
        folder = Folder(Path(mkdtemp(dir=scratch)))
        if assembled := _assemble(line, files, folder):
            chain, as_of = assembled
            branch = _branch(f"{files.evening} {files.rank} {place}", folder, as_of)
            owner = next((further for further in found if branch.work <= further.work), branch)
            found.setdefault(owner, chain)
            owners |= {each.file.stem: owner for each in line}
    for branch, chain in found.items():
        logs = [file for file in files.logs if owners.get(file.stem, branch) is branch]
        _note_damage(branch, chain, files, logs)
    return list(found)


def _assemble(line: list[Chain], files: BankFiles, folder: Folder) -> tuple[Chain, int] | None:
    """The first chain that is whole, and the time at which it stands."""
    for chain in line:
        try:
            return chain, chain.assemble(folder)
        except Refused as refused:
            if refused.code in _NOT_THE_FOLDERS_FAULT:
                raise
            files.unreadable[chain.file] = refused
    return None


def _branch(id: str, folder: Folder, as_of: int) -> Branch:
    with bank_file.reading(folder.bank_file) as transaction:
        evening = transaction.evening
        return Branch(
            id=id,
            evening=evening.id,
            folder=folder,
            as_of=as_of,
            proof=own_proof(transaction),
            last_record=log.head(log.driver(transaction.db)).seq,
            changes=evening.changes,
            began=evening.began,
            name=occasion_of(transaction, with_logo=False).name,
            figures=figures_of(transaction, as_of),
            forerunners=forerunners(transaction),
            origin=ORIGIN.load(transaction.db),
        )


def _note_damage(branch: Branch, chain: Chain, files: BankFiles, logs: list[Path]) -> None:
    """Only damage that may have cost bookings counts."""
    records = (record for file in logs for record in files.records[file].values())
    later = {record.number: record for record in records if record.number > branch.last_record}
    branch.beyond = [later[number] for number in sorted(later)]
    names = (named(file) for file in (*files.unreadable, *logs))
    branch.damaged = (
        bool(branch.beyond)
        or any(file in files.torn and file.stem >= chain.file.stem for file in logs)
        or any(name and name.changes > branch.changes for name in names)
    )
