"""Banks of one evening look for each other, and show each other their ranks."""

import logging
import threading
from contextlib import closing, suppress

import msgspec

from risa_desktop.floor.bank.bank import Bank
from risa_desktop.floor.bank.recovery.succession import own_proof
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
            network, key = self._bound.host, self._fingerprint
            for address in search(network, key, SEARCH_SECONDS, 0, ours.rank):
                if not self._stop.is_set() and (theirs := rank_at(address, key, ours)):
                    with self._using:
                        if not self._stop.is_set():
                            self._bank.hear(theirs, running=True)
            self._announce()

    def _announce(self) -> RankProof | None:
        with self._using:
            if self._stop.is_set():
                return None
            with self._bank.transaction() as transaction:
                proof, replaced = own_proof(transaction), transaction.evening.replaced
            if self._announced != (proof.rank, replaced):
                self._announced = proof.rank, replaced
                if self._announcer:
                    self._announcer.close()
                rank = proof.rank.generation, proof.rank.bank_id
                self._announcer = (
                    None if replaced else Announcer(self._bound, self._fingerprint, *rank)
                )
            return None if replaced else proof


def rank_at(address: Address, fingerprint: str, ours: RankProof) -> RankProof | None:
    """That of the bank there, which learns ours. None if it is silent, or has been replaced."""
    with (
        suppress(Silence, Refused, msgspec.DecodeError),
        closing(Connection(address, fingerprint)) as connection,
    ):
        reply = connection.post(wire.RANK_PATH, msgspec.json.encode(ours), {}, _REPLY_SECONDS)
        return msgspec.json.decode(reply, type=RankProof)
    return None
