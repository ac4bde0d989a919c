"""A bank that was replaced joins its successor as a further cashier.

It needs no pairing code: it has the evening's secret, and signs its own credential.
"""

from collections.abc import Iterable
from contextlib import closing
from dataclasses import dataclass

from risa_desktop.floor.bank.bank import Bank
from risa_desktop.floor.bank.recovery.left_behind import Lack, lacked_by
from risa_desktop.floor.bank.recovery.succession import own_proof
from risa_desktop.floor.codes import random_code
from risa_desktop.floor.folder import Folder
from risa_desktop.floor.messages import Welcome
from risa_desktop.floor.rank import RankProof
from risa_desktop.floor.station.bank_copy import BROUGHT_ALONG
from risa_desktop.floor.table.state import Pairing
from risa_desktop.network.address import EVERY_NETWORK, Address, parse_address
from risa_desktop.network.client import nobody_at
from risa_desktop.network.credentials import credential_for_successor
from risa_desktop.network.discovery import search
from risa_desktop.network.joining import SEARCH_SECONDS, Admission, no_bank_found, settle_in
from risa_desktop.network.keys import bank_key, fingerprint_of
from risa_desktop.network.rivals import rank_at
from risa_desktop.wallet.database import open_file
from risa_desktop.words import tr


@dataclass(frozen=True)
class Return:
    admission: Admission
    lacks: list[Lack]


def find_successor(
    bank: Bank, station: str, typed: str = "", network: str = EVERY_NETWORK
) -> Return:
    """Changes nothing here. `station` is this laptop's, and `typed` the new bank's address."""
    with bank.transaction() as transaction:
        fingerprint, ours = (
            fingerprint_of(bank_key(transaction).public_key()),
            own_proof(transaction),
        )
    addresses: Iterable[Address] = (
        [parse_address(typed)] if typed.strip() else search(network, fingerprint, SEARCH_SECONDS)
    )
    for address in addresses:
        if (theirs := rank_at(address, fingerprint, ours)) and theirs.rank > ours.rank:
            bank.hear(theirs, running=True)
            return _return_to(bank, station, Pairing(str(address), fingerprint, "", "desk"), theirs)
    raise nobody_at(parse_address(typed)) if typed.strip() else no_bank_found()


def settle_as_cashier(folder: Folder, found: Return) -> None:
    """The caller holds the folder, and closed its databases. The old bank is kept."""
    settle_in(folder, found.admission)
    folder.set_bank_aside()
    with closing(open_file(folder.table_file)) as database, database.write() as db:
        BROUGHT_ALONG.save(db, found.lacks)


def _return_to(bank: Bank, station: str, place: Pairing, successor: RankProof) -> Return:
    # A successor that knew this table as a bank's own has recovered its seats, or has its file.
    stays = all(station not in fork.own_tables for fork in successor.forks)
    with bank.transaction() as transaction:
        station = station if stays else random_code(transaction.codes, 6)
        name, generation = tr("Former bank"), successor.rank.generation
        credential = credential_for_successor(transaction, station, name, generation)
        lacks = lacked_by(transaction, successor, resending=station) if transaction.logged else []
        welcome = Welcome(station, name, "desk", credential, transaction.evening.id, generation)
    pairing = Pairing(place.address, place.fingerprint, credential, "desk")
    return Return(Admission(welcome, pairing, renewed=stays), lacks)
