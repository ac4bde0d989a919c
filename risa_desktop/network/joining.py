"""A laptop's side of pairing, in two steps: `apply` changes no evening, and `settle_in` does."""

import secrets
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

import msgspec
from msgspec import structs
from sqlalchemy import select

from risa_desktop.floor.bank.exchange import other_evening
from risa_desktop.floor.files import read_json, write_json
from risa_desktop.floor.folder import Folder
from risa_desktop.floor.messages import Welcome
from risa_desktop.floor.names import tidy
from risa_desktop.floor.station.copied_folder import mark_if_copied
from risa_desktop.floor.station.opening import open_table_database
from risa_desktop.floor.table.state import IDENTITY, Identity, Pairing
from risa_desktop.network import wire
from risa_desktop.network.address import EVERY_NETWORK, Address, parse_address
from risa_desktop.network.client import REPLY_SECONDS, no_local_network, nobody_at
from risa_desktop.network.connection import Barred, Connection, Silence, Stranger
from risa_desktop.network.pairing_code import PairingCode, read_code
from risa_desktop.network.pairing_slip import Slip
from risa_desktop.refusal import Refused
from risa_desktop.wallet.database import open_file
from risa_desktop.wallet.schema import guests, journal, stations

SEARCH_SECONDS = 4.0


@dataclass(frozen=True)
class Admission:
    welcome: Welcome
    pairing: Pairing
    renewed: bool  # it is still the same station, and keeps its journal


def join(path: Path, address: str, code: str, name: str = "", *, afresh: bool = False) -> Admission:
    folder = Folder(path)
    with folder.held():
        admission = apply(folder, address, code, name, afresh=afresh)
        settle_in(folder, admission)
    return admission


def apply(
    folder: Folder,
    address: str,
    code: str,
    name: str = "",
    *,
    afresh: bool = False,
    network: str = EVERY_NETWORK,
    hints: Sequence[Address] = (),
) -> Admission:
    """Pair with the bank, which is sought at `hints` and on `network` if no address is given.

    The folder may be open in a window. `afresh` agrees to set aside whatever evening it holds.
    """
    read = read_code(code)
    with closing(_reach(address, read, network, hints)) as connection:
        credential = "" if afresh else _credential_to_renew(folder, connection.fingerprint)
        application = wire.Application(read.secret, _token(folder), tidy(name), credential)
        welcome = _send(connection, application)
    found, fingerprint = str(connection.address), connection.fingerprint
    pairing = Pairing(found, fingerprint, welcome.credential, welcome.role)
    return Admission(welcome, pairing, renewed=bool(credential))


def apply_with_any(
    slips: Sequence[Slip], attempt: Callable[[Slip], Admission]
) -> tuple[Admission, Slip]:
    """With the first of a stick's codes that is still good."""
    for slip in slips[:-1]:
        try:
            return attempt(slip), slip
        except Refused as refused:
            if refused.code != "code_used":
                raise
    return attempt(slips[-1]), slips[-1]


def settle_in(folder: Folder, admission: Admission) -> None:
    """Make the folder that station. The caller has claimed it, and closed its databases."""
    welcome = admission.welcome
    if not admission.renewed:
        folder.set_aside()
    with closing(open_file(folder.table_file)) as database:
        with database.write() as db:
            identity = IDENTITY.load(db)
            if identity is None:
                identity = Identity(welcome.station, None, welcome.evening, welcome.generation)
            IDENTITY.save(db, structs.replace(identity, pairing=admission.pairing))
        mark_if_copied(database)
    _token_file(folder).unlink(missing_ok=True)


def no_bank_found() -> Refused:
    return Refused(
        "no_bank_found", "No bank was found. Type the address from the cashier's screen."
    )


def _reach(typed: str, code: PairingCode, network: str, hints: Sequence[Address]) -> Connection:
    addresses: Iterable[Address]
    if typed.strip():
        addresses = [parse_address(typed)]
    else:
        from risa_desktop.network.discovery import search

        addresses = chain(hints, search(network, "", SEARCH_SECONDS))
    problem = no_bank_found()
    for address in addresses:
        try:
            return Connection(address, code.prefix)
        except Stranger:
            problem = Refused(
                "code_of_other_bank",
                "The code does not fit the bank at {address}. Check it for a typing error.",
                address=str(address),
            )
        except Silence as silence:
            if problem.code == "no_bank_found":
                problem = (no_local_network if isinstance(silence, Barred) else nobody_at)(address)
    raise problem


def _send(connection: Connection, application: wire.Application) -> Welcome:
    message = wire.PAIR_PATH, msgspec.json.encode(application)
    try:
        try:
            reply = connection.post(*message, {}, REPLY_SECONDS["table"])
        except Silence:
            with closing(Connection(connection.address, connection.fingerprint)) as second:
                reply = second.post(*message, {}, REPLY_SECONDS["table"])
    except Silence as silence:
        raise Refused(
            "no_welcome", "The bank did not answer. Try again with the same code."
        ) from silence
    return msgspec.json.decode(reply, type=Welcome)


def _credential_to_renew(folder: Folder, fingerprint: str) -> str:
    """That of a station which pairs with its own bank again; nothing for a new station."""
    with open_table_database(folder) as (table, identity):
        if identity and identity.pairing and identity.is_duplicate:
            return ""
        if identity and identity.pairing and identity.pairing.fingerprint == fingerprint:
            return identity.pairing.credential
        if table:
            with table.read() as db:
                if db.execute(select(journal.c.id).limit(1)).first():
                    raise other_evening()
    if folder.bank_file.exists():
        joined = select(stations.c.id).where(stations.c.role != "own")
        with closing(open_file(folder.bank_file)) as bank, bank.read() as db:
            for query in (select(journal.c.id), select(guests.c.id), joined):
                if db.execute(query.limit(1)).first():
                    raise other_evening()
    return ""


def _token(folder: Folder) -> str:
    """Stored before it is sent, so that the same code works again after a lost reply."""
    token = read_json(_token_file(folder), str)
    if not token:
        write_json(_token_file(folder), token := secrets.token_hex(16))
    return token


def _token_file(folder: Folder) -> Path:
    return folder.path / "joining.json"
