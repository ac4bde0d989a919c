"""`risa verify`: the books are recomputed from the journal, and every round is replayed."""

from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from pathlib import Path

from sqlalchemy import select

from risa_desktop.floor.bank.exchange import other_evening
from risa_desktop.floor.facts import Settled, body_of
from risa_desktop.floor.folder import Folder
from risa_desktop.floor.table.state import DELIVERED, IDENTITY
from risa_desktop.office.verify.audit import Audit, Tally
from risa_desktop.refusal import Refused
from risa_desktop.wallet import health, ledger, schema
from risa_desktop.wallet.database import Database, open_file, open_url
from risa_desktop.words import tr

MOST_PROBLEMS = 20


@dataclass
class Verdict:
    ok: bool = True
    guests: int = 0
    rounds: int = 0  # settled, those voided later included
    voided: int = 0
    entries: int = 0
    unsent: int = 0  # events of the folder's table that its bank does not have yet
    problems: list[str] = field(default_factory=list)


def verify(path: Path, url: str | None = None) -> Verdict:
    """Check the bank at `url`, or else all that the folder holds. Nothing is written."""
    verdict = Verdict()
    try:
        with ExitStack() as stack:
            for problem in _problems(stack, Folder(path), url, verdict):
                verdict.problems.append(problem)
                if len(verdict.problems) == MOST_PROBLEMS:
                    break
    except Refused as refused:
        verdict.problems.append(str(refused))
    verdict.ok = not verdict.problems
    return verdict


def _problems(stack: ExitStack, folder: Folder, url: str | None, verdict: Verdict) -> Iterator[str]:
    def opened(file: Path) -> Database | None:
        if not file.exists():
            return None
        health.inspect(file.absolute(), thoroughly=True)
        return stack.enter_context(closing(open_file(file)))

    if not url:
        folder.check_has_evening()
    bank = (
        stack.enter_context(closing(open_url(url, create=False)))
        if url
        else opened(folder.bank_file)
    )
    table = None if url else opened(folder.table_file)
    # The bank's view is taken first, so that on a running evening it is never ahead of the table.
    bank_db = stack.enter_context(bank.read()) if bank else None
    evening = bank_db.scalar(select(schema.evening.c.id)) if bank_db else None
    table_db = stack.enter_context(table.read()) if table else None
    identity = IDENTITY.load(table_db) if table_db else None

    tally = Tally()
    if bank_db:
        yield from Audit(bank_db, tally).of_bank()
    if table_db and identity:
        yield from Audit(table_db, Tally() if bank_db else tally).of_table()
    if table_db and identity and bank_db:
        if identity.evening not in (None, evening):
            raise other_evening()
        have = ledger.head_of(bank_db, identity.station)
        if not ledger.passes_through(table_db, identity.station, have):
            yield tr("The table's journal differs from the bank's copy of it.")
        unsent = Counter[str]()
        for event in ledger.all_events(table_db, identity.station, have.seq):
            body = body_of(event)
            unsent.update(
                events=1, entries=len(body.entries), rounds=isinstance(body.fact, Settled)
            )
        verdict.unsent = unsent["events"]
        tally.rounds += unsent["rounds"]
        tally.entries += unsent["entries"]
    elif table_db and identity:
        delivered = DELIVERED.load(table_db)
        verdict.unsent = ledger.head_of(table_db, identity.station).seq - delivered
        if identity.evening and not identity.pairing:
            yield tr("{name} is missing. Put it back, or restore a backup.", name=folder.bank_file)
    verdict.guests, verdict.rounds = tally.guests, tally.rounds
    verdict.voided, verdict.entries = tally.voided, tally.entries
