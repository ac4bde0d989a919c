"""The bank's side of pairing. Codes are kept in its database, so any bank process honours them."""

from hashlib import sha256
from itertools import count
from math import ceil
from typing import ClassVar, Literal

from msgspec import Struct
from sqlalchemy import select

from risa_desktop.floor.bank.bank import Bank
from risa_desktop.floor.bank.link import Request
from risa_desktop.floor.bank.settings import PAIRING_CODES, IssuedCode, IssuedCodes
from risa_desktop.floor.bank.tables.stations import find_station, station_row
from risa_desktop.floor.bank.transaction import BankTransaction
from risa_desktop.floor.codes import random_code
from risa_desktop.floor.messages import Role, Welcome
from risa_desktop.floor.names import tidy
from risa_desktop.network.credentials import issue_credential, read_credential
from risa_desktop.network.pairing_code import (
    LONG_SECRETS,
    MOST_CODES,
    PREFIX_DIGITS,
    SECRETS,
    PairingCode,
    read_code,
)
from risa_desktop.network.wire import Application
from risa_desktop.refusal import Refused
from risa_desktop.wallet.schema import stations
from risa_desktop.words import tr

LIFE_MINUTES = 15
GUESSES_A_MINUTE = 5  # from one address
GUESSES_A_CODE = 25  # from all addresses together; then the code is void

_MINUTE = 60_000
_REMEMBERED = 12 * 60 * _MINUTE  # so that an old code is called old, and not wrong
_MOST_REMEMBERED = 200


class IssueCode(Request[str], frozen=True):
    writes: ClassVar[bool] = True
    guarded: ClassVar[bool] = True
    admits: Role = "table"

    def answer(self, transaction: BankTransaction) -> str:
        return _issue(transaction, self.admits, range(SECRETS), 1)[0]


class IssueLongCodes(Request[list[str]], frozen=True):
    """One for each laptop, to be read from a file."""

    writes: ClassVar[bool] = True
    guarded: ClassVar[bool] = True
    count: int
    admits: Role = "table"

    def answer(self, transaction: BankTransaction) -> list[str]:
        if not 1 <= self.count <= MOST_CODES:
            raise Refused("bad_count", "Give a number from 1 to {most}.", most=MOST_CODES)
        return _issue(transaction, self.admits, range(SECRETS, LONG_SECRETS), self.count)


def _issue(transaction: BankTransaction, role: Role, secrets: range, count: int) -> list[str]:
    from risa_desktop.network.keys import bank_key, fingerprint_of

    codes, issued = _load(transaction), list[str]()
    prefix = fingerprint_of(bank_key(transaction).public_key())[:PREFIX_DIGITS]
    while len(issued) < count:
        if (
            secret := transaction.codes.randrange(secrets.start, secrets.stop)
        ) not in codes.by_secret:
            codes.by_secret[secret] = IssuedCode(
                role, transaction.now, transaction.evening.generation
            )
            issued.append(str(PairingCode(prefix, secret)))
    PAIRING_CODES.save(transaction.db, codes)
    return issued


class CodeState(Struct, frozen=True):
    state: Literal["open", "used", "expired"]
    station_name: str = ""


class GetCodeState(Request[CodeState], frozen=True):
    code: str

    def answer(self, transaction: BankTransaction) -> CodeState:
        code = _load(transaction).by_secret.get(read_code(self.code).secret)
        if code and code.welcome:
            return CodeState("used", code.welcome.name)
        return CodeState("open" if code and _is_fresh(transaction, code) else "expired")


def admit(bank: Bank, application: Application, sender: str) -> Welcome:
    with bank.transaction(writing=True) as transaction:
        codes = _load(transaction)
        _check_rate(transaction, codes, sender)
        code = codes.by_secret.get(application.secret)
        if code:
            welcome = _use(transaction, codes, code, application)
        else:
            codes.guesses.append((sender, transaction.now))
            for other in codes.by_secret.values():
                other.guesses += 1
        PAIRING_CODES.save(transaction.db, codes)
    if code is None:  # only now, or the guess would be rolled back
        raise Refused("wrong_code", "The bank did not issue this code. Ask for a new one.")
    return welcome


def _use(
    transaction: BankTransaction, codes: IssuedCodes, code: IssuedCode, application: Application
) -> Welcome:
    token = sha256(f"{application.token} {application.credential}".encode()).hexdigest()
    if code.welcome:
        again = token == code.token or application.credential == code.welcome.credential
        if again and not station_row(transaction, code.welcome.station).revoked:
            return code.welcome
        raise Refused("code_used", "This code has been used. Ask the cashier for a new one.")
    if not _is_fresh(transaction, code):
        raise Refused("code_expired", "This code has expired. Ask the cashier for a new one.")
    # A laptop that never heard its welcome, and comes with a new code, is the same station.
    unheard = (
        c.welcome.station for c in codes.by_secret.values() if c.welcome and c.token == token
    )
    if application.credential:
        station = read_credential(transaction, application.credential).station
    else:
        station = next(unheard, None) or _new_station(transaction)
    known = find_station(transaction, station)
    name = known.name if known else _free_name(transaction, tidy(application.name), code.role)
    credential = issue_credential(transaction, station, name, code.role)
    evening = transaction.evening
    code.token = token
    code.welcome = Welcome(station, name, code.role, credential, evening.id, evening.generation)
    return code.welcome


def _is_fresh(transaction: BankTransaction, code: IssuedCode) -> bool:
    return (
        abs(transaction.now - code.issued) <= LIFE_MINUTES * _MINUTE
        and code.generation == transaction.evening.generation  # it may be used since a backup
        and code.guesses < GUESSES_A_CODE
    )


def _new_station(transaction: BankTransaction) -> str:
    while find_station(transaction, station := random_code(transaction.codes, 6)):
        pass
    return station


def _free_name(transaction: BankTransaction, wanted: str, role: Role) -> str:
    taken = set(transaction.db.scalars(select(stations.c.name)))
    if wanted and wanted not in taken:
        return wanted
    stem = wanted or (tr("Table", sense="station") if role == "table" else tr("Cashier"))
    names = (f"{stem} {n}" for n in count(2 if wanted or role == "desk" else 1))
    return next(name for name in names if name not in taken)


def _check_rate(transaction: BankTransaction, codes: IssuedCodes, sender: str) -> None:
    times = [time for address, time in codes.guesses if address == sender]
    if len(times) >= GUESSES_A_MINUTE:
        wait = max(1, ceil((min(times) + _MINUTE - transaction.now) / 1000))
        raise Refused("too_many_codes", "Too many wrong codes. Wait {wait} s.", wait=wait)


def _load(transaction: BankTransaction) -> IssuedCodes:
    codes = PAIRING_CODES.load(transaction.db)
    recent = [
        (secret, code)
        for secret, code in codes.by_secret.items()
        if abs(transaction.now - code.issued) < _REMEMBERED
    ]
    guesses = [guess for guess in codes.guesses if abs(transaction.now - guess[1]) < _MINUTE]
    return IssuedCodes(dict(recent[-_MOST_REMEMBERED:]), guesses)
