"""Banks of one evening look for each other, and show each other their ranks."""

import logging
import threading
from collections.abc import Iterator
from contextlib import closing, suppress

import msgspec

from risa_desktop.floor.bank.bank import Bank
from risa_desktop.floor.bank.recovery.rivalry import Rival, meet, shown_proof
from risa_desktop.floor.bank.recovery.succession import is_candidate
from risa_desktop.floor.rank import RankProof
from risa_desktop.network import wire
from risa_desktop.network.address import Address
from risa_desktop.network.connection import Connection, Silence
from risa_desktop.network.discovery import Announcer, search
from risa_desktop.refusal import Refused

SEARCH_SECONDS = 2.0
PAUSE_SECONDS = 3.0
_REPLY_SECONDS = 3.0

_log = logging.getLogger(__name__)


class RivalWatch:
    """Announces the bank for as long as it is the bank, and under the rank that it has."""

    def __init__(self, bank: Bank, bound: Address, fingerprint: str) -> None:
        self._bank, self._bound, self._fingerprint = bank, bound, fingerprint
        self._announcer: Announcer | None = None
        self._announced: object = None
        self._using, self._stop = threading.Lock(), threading.Event()
        self._announce()
        threading.Thread(target=self._run, name="rivals", daemon=True).start()

    def close(self) -> None:
        """The bank is not used after this, though a search may still run out."""
        with self._using:
            self._stop.set()
            if self._announcer:
                self._announcer.close()

    def _run(self) -> None:
        while not self._stop.is_set():
            try:
                self._look()
            except Refused as refused:
                _log.warning("The bank cannot compare its rank: %s", refused)
            self._stop.wait(PAUSE_SECONDS)

    def _look(self) -> None:
        if ours := self._announce():
            for rival in _rivals(self._bound.host, self._fingerprint, ours):
                with self._using:
                    if self._stop.is_set():
                        return
                    with self._bank.rising() as transaction:
                        meet(transaction, rival)
            self._announce()

    def _announce(self) -> RankProof | None:
        with self._using:
            if self._stop.is_set():
                return None
            with self._bank.transaction() as transaction:
                proof, replaced = shown_proof(transaction), transaction.evening.replaced
            if self._announced != (proof.rank, replaced):
                self._announced = proof.rank, replaced
                if self._announcer:
                    self._announcer.close()
                rank = proof.rank.generation, proof.rank.bank_id
                self._announcer = (
                    None if replaced else Announcer(self._bound, self._fingerprint, *rank)
                )
            return None if replaced else proof


def look_before_serving(bank: Bank, network: str, fingerprint: str) -> None:
    """A candidate listens for a running bank before any table can reach it."""
    with bank.transaction() as transaction:
        if transaction.evening.replaced or not is_candidate(transaction):
            return
        ours = shown_proof(transaction)
    for rival in _rivals(network, fingerprint, ours):
        with bank.rising() as transaction:
            meet(transaction, rival)
            if transaction.evening.replaced:
                return


def rival_at(address: Address, fingerprint: str, ours: RankProof) -> Rival | None:
    """The bank there, which learns our rank. None if it is silent, or has been stopped."""
    with (
        suppress(Silence, Refused, msgspec.DecodeError),
        closing(Connection(address, fingerprint)) as connection,
    ):
        reply = connection.post(wire.RANK_PATH, msgspec.json.encode(ours), {}, _REPLY_SECONDS)
        return msgspec.json.decode(reply, type=Rival)
    return None


def _rivals(network: str, fingerprint: str, ours: RankProof) -> Iterator[Rival]:
    for address in search(network, fingerprint, SEARCH_SECONDS, 0, ours.rank):
        if rival := rival_at(address, fingerprint, ours):
            yield rival
