"""A bank that was replaced joins its successor as a further cashier.

It needs no pairing code: it has the evening's secret, and signs its own credential.
"""

from collections.abc import Iterable
from contextlib import closing
from dataclasses import dataclass

from msgspec import structs

from risa_desktop.floor.bank.bank import Bank
from risa_desktop.floor.bank.recovery.lacks import Lack, lacked_by
from risa_desktop.floor.bank.recovery.rivalry import Rival, meet, shown_proof
from risa_desktop.floor.bank.settings import ORIGIN
from risa_desktop.floor.bank.transaction import BankTransaction
from risa_desktop.floor.codes import random_code
from risa_desktop.floor.folder import Folder
from risa_desktop.floor.messages import Welcome
from risa_desktop.floor.station.bank_copy import BROUGHT_ALONG
from risa_desktop.floor.table.state import IDENTITY, Pairing
from risa_desktop.network.address import EVERY_NETWORK, Address, parse_address
from risa_desktop.network.client import nobody_at
from risa_desktop.network.credentials import credential_for_successor
from risa_desktop.network.discovery import search
from risa_desktop.network.joining import SEARCH_SECONDS, Admission, no_bank_found, settle_in
from risa_desktop.network.keys import bank_key, fingerprint_of
from risa_desktop.network.rivals import rival_at
from risa_desktop.wallet.database import open_file
from risa_desktop.words import tr


@dataclass(frozen=True)
class Return:
    admission: Admission
    lacks: list[Lack]


def find_successor(
    bank: Bank, station: str, typed: str = "", network: str = EVERY_NETWORK
) -> Return:
    """`station` is this laptop's, and `typed` the new bank's address."""
    with bank.transaction() as transaction:
        fingerprint, ours = (
            fingerprint_of(bank_key(transaction).public_key()),
            shown_proof(transaction),
        )
    addresses: Iterable[Address] = (
        [parse_address(typed)] if typed.strip() else search(network, fingerprint, SEARCH_SECONDS)
    )
    for address in addresses:
        if theirs := rival_at(address, fingerprint, ours):
            with bank.rising() as transaction:
                meet(transaction, theirs)
            return _return_to(bank, station, Pairing(str(address), fingerprint, "", "desk"), theirs)
    raise nobody_at(parse_address(typed)) if typed.strip() else no_bank_found()


def settle_as_cashier(folder: Folder, found: Return) -> None:
    """The caller holds the folder, and closed its databases. The old bank is kept."""
    if found.admission.renewed:
        _forget_own_bank(folder, found.admission.welcome.generation)
    settle_in(folder, found.admission)
    folder.set_bank_aside()
    with closing(open_file(folder.table_file)) as database, database.write() as db:
        BROUGHT_ALONG.save(db, found.lacks)


def _forget_own_bank(folder: Folder, generation: int) -> None:
    """Its rank may be the higher, and the table would stop the other bank with its proof."""
    with closing(open_file(folder.table_file)) as database, database.write() as db:
        if identity := IDENTITY.load(db):
            IDENTITY.save(db, structs.replace(identity, proof=None, generation=generation))


def _return_to(bank: Bank, station: str, place: Pairing, successor: Rival) -> Return:
    with bank.transaction() as transaction:
        same = successor.evening == transaction.evening.id
        stays = same and _keeps_its_table(transaction, station, successor)
        station = station if stays else random_code(transaction.codes, 6)
        name, generation = tr("Former bank"), successor.proof.rank.generation
        credential = credential_for_successor(transaction, station, name, generation)
        lacks = []
        if same and transaction.logged:
            lacks = lacked_by(transaction, successor.proof, resending=station)
        welcome = Welcome(station, name, "desk", credential, successor.evening, generation)
    pairing = Pairing(place.address, place.fingerprint, credential, "desk")
    return Return(Admission(welcome, pairing, renewed=stays), lacks)


def _keeps_its_table(transaction: BankTransaction, station: str, successor: Rival) -> bool:
    """And so resends that table's rounds."""
    origin = ORIGIN.load(transaction.db)
    if origin and origin.candidate and origin.source != "cashier":
        return False  # the restore may have been only a trial
    # A successor that knew this table as a bank's own has recovered its seats, or has its file.
    known = [successor.own_tables, *(fork.own_tables for fork in successor.proof.forks)]
    return all(station not in tables for tables in known)
