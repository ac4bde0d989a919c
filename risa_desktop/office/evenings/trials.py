"""A cleared trial run has the same guests as its evening, so their names go from it too."""

from collections.abc import Iterator
from contextlib import suppress

from risa_desktop.floor.bank.bank import Bank
from risa_desktop.floor.bank.evening import GetEvening
from risa_desktop.floor.bank.recovery.lineage import trial_runs
from risa_desktop.floor.folder import Folder
from risa_desktop.floor.station.next_evening import earlier_tables
from risa_desktop.floor.station.opening import open_bank
from risa_desktop.floor.station.station import Station
from risa_desktop.refusal import Refused


def trial_ids(bank: Bank) -> list[str]:
    with bank.transaction() as transaction:
        return trial_runs(transaction)


def trials_kept(station: Station) -> Iterator[Folder]:
    """A joined laptop cannot tell them from its bank's other evenings, and gives them all."""
    if pairing := station.table.identity.pairing:
        for earlier, identity in earlier_tables(station.folder):
            if identity.pairing and identity.pairing.fingerprint == pairing.fingerprint:
                yield earlier
    elif station.bank and (trials := trial_ids(station.bank)):
        for earlier in station.folder.earlier_evenings():
            evening = None
            with suppress(Refused), open_bank(earlier.path) as bank:
                evening = bank.ask(GetEvening()).id
            if evening in trials:
                yield earlier
