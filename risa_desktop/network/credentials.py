"""A station's credential. It is signed, so a restored bank knows stations that its backup lacks."""

from base64 import urlsafe_b64decode, urlsafe_b64encode

import msgspec
from msgspec import Struct

from risa_desktop.floor.bank.bank import Bank
from risa_desktop.floor.bank.settings import CREDENTIAL, Issue
from risa_desktop.floor.bank.tables.stations import enrol, find_station
from risa_desktop.floor.bank.transaction import BankTransaction
from risa_desktop.floor.codes import same_secret
from risa_desktop.floor.messages import Role
from risa_desktop.refusal import Refused


class Bearer(Struct, frozen=True, array_like=True):
    """The station that a credential was issued to."""

    station: str
    name: str
    role: Role
    issue: Issue


def issue_credential(transaction: BankTransaction, station: str, name: str, role: Role) -> str:
    """Let the station in, and end its earlier credentials."""
    generation, count = CREDENTIAL.load(transaction.db, of=station)
    issue = max(generation, transaction.evening.generation), count + 1
    enrol(transaction, station, name, role)
    CREDENTIAL.save(transaction.db, issue, of=station)
    return _signed(transaction, station, name, role, issue)


def credential_for_successor(
    transaction: BankTransaction, station: str, name: str, generation: int
) -> str:
    """A cashier's, which the bank of that generation takes for one that its backup lacked."""
    return _signed(
        transaction,
        station,
        name,
        "desk",
        (generation, CREDENTIAL.load(transaction.db, of=station)[1] + 1),
    )


def _signed(transaction: BankTransaction, station: str, name: str, role: Role, issue: Issue) -> str:
    payload = urlsafe_b64encode(msgspec.json.encode(Bearer(station, name, role, issue))).decode()
    return f"{payload}.{transaction.sign_lasting('credential', payload)}"


def read_credential(transaction: BankTransaction, credential: str) -> Bearer:
    """What the bank once signed, whether or not it still holds."""
    payload, _, signature = credential.partition(".")
    if not same_secret(signature, transaction.sign_lasting("credential", payload)):
        raise Refused("bad_credential", "The bank does not know this station. Pair it again.")
    return msgspec.json.decode(urlsafe_b64decode(payload), type=Bearer)


def recognise(bank: Bank, credential: str) -> Bearer:
    """Who is calling. `Bank.ask` itself turns a revoked station away."""
    with bank.transaction() as transaction:
        bearer = read_credential(transaction, credential)
        latest = CREDENTIAL.load(transaction.db, of=bearer.station)
    if bearer.issue < latest:
        raise Refused("revoked", "The cashier has disconnected this station. Pair it again.")
    if bearer.issue > latest:
        with bank.transaction(writing=True) as transaction:
            _learn(transaction, bearer)
    return bearer


def _learn(transaction: BankTransaction, bearer: Bearer) -> None:
    """The station paired after the backup that this bank comes from."""
    if bearer.issue > CREDENTIAL.load(transaction.db, of=bearer.station):
        CREDENTIAL.save(transaction.db, bearer.issue, of=bearer.station)
        known = find_station(transaction, bearer.station)
        if not (known and known.revoked):
            name = known.name if known else bearer.name
            enrol(transaction, bearer.station, name, bearer.role, behind=True)
