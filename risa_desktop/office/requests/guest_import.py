"""Adding the guests of a list. They get their first pack when they check in."""

from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec.structs import replace
from sqlalchemy import bindparam, select

from risa_desktop.floor.bank.guests.crews import CrewSpellings
from risa_desktop.floor.bank.guests.former_guests import set_aside
from risa_desktop.floor.bank.guests.guests import name_columns, new_guest_row
from risa_desktop.floor.bank.link import Order, Request
from risa_desktop.floor.bank.transaction import BankTransaction
from risa_desktop.floor.codes import new_badge
from risa_desktop.floor.matching import exact_code
from risa_desktop.office.guest_list.listed import Fate, Imported, Listed, listed_as
from risa_desktop.office.guest_list.plan import Known, Plan
from risa_desktop.wallet.schema import badges, guests, sittings

_MOST_ROWS_TOLD = 10
_ADDED = ("new", "double")
_BY_ID = guests.update().where(guests.c.id == bindparam("guest"))
_BY_CODE = badges.update().where(badges.c.code == bindparam("was"))


class PreviewImport(Request[list[Fate]], frozen=True):
    """A fate for each row, the cancelled ones last."""

    listed: tuple[Listed, ...]
    cancelled: tuple[Listed, ...] = ()

    def answer(self, transaction: BankTransaction) -> list[Fate]:
        return _plan(transaction, self.listed, self.cancelled).fates


class ImportGuests(Order[Imported], frozen=True):
    listed: tuple[Listed, ...]
    cancelled: tuple[Listed, ...] = ()

    def answer(self, transaction: BankTransaction) -> Imported:
        plan = _plan(transaction, self.listed, self.cancelled)
        _Writing(transaction, plan).carry_out()
        return outcome_of(self.listed, plan.fates, self.cancelled)


def outcome_of(
    listed: Sequence[Listed], fates: Sequence[Fate], cancelled: Sequence[Listed] = ()
) -> Imported:
    rows: dict[Fate, list[int]] = {}
    for it, fate in zip((*listed, *cancelled), fates, strict=True):
        if len(rows.setdefault(fate, [])) < _MOST_ROWS_TOLD:
            rows[fate].append(it.row)
    added = sum(fate in _ADDED for fate in fates)
    short = sum(bool(it.ticket and not it.code) for it in listed)
    return Imported(added, len(listed) - added, short, rows)


def _plan(
    transaction: BankTransaction, listed: Sequence[Listed], cancelled: Sequence[Listed]
) -> Plan:
    transaction.check_not_closed()
    sat = set(transaction.db.scalars(select(sittings.c.guest).distinct()))
    known = [
        Known(
            id=row.id,
            name=row.name,
            nickname=row.nickname,
            badge=row.badge,
            arrived=bool(row.packs or row.credits or row.chips_out or row.id in sat),
            listed=listed_as(row.list_key),
        )
        for row in transaction.db.execute(select(guests))
    ]
    owners = {row.code: row.guest for row in transaction.db.execute(select(badges))}
    return Plan(listed, cancelled, known, owners)


class _Writing:
    """Gathers the rows first, since a statement for each guest would take minutes."""

    def __init__(self, transaction: BankTransaction, plan: Plan) -> None:
        self._transaction, self._plan = transaction, plan
        self._taken = {*plan.owners, *plan.codes}
        self._spares = {code for code, guest in plan.owners.items() if guest is None}
        self._added: list[dict[str, Any]] = []
        self._named: list[dict[str, Any]] = []
        self._keyed: list[dict[str, Any]] = []
        self._crews = CrewSpellings(transaction)
        self._crewed: list[dict[str, Any]] = []
        self._codes: list[dict[str, Any]] = []
        self._retired: list[dict[str, Any]] = []

    def carry_out(self) -> None:
        self._transaction.check_takes_names()
        plan = self._plan
        for index, listed in enumerate(plan.listed):
            if plan.fates[index] in _ADDED:
                self._add(listed, plan.codes[index])
            elif known := plan.pairs.get(index):
                self._update(known, listed, plan.codes[index], plan.fates[index])
        taken = [{"was": it["code"]} for it in self._codes if it["code"] in self._spares]
        steps: list[tuple[Any, list[dict[str, Any]]]] = [
            (guests.insert(), self._added),
            (_BY_ID, self._named),
            (_BY_ID, self._keyed),
            (_BY_ID, self._crewed),
            (_BY_CODE, [{"was": was, "code": code} for was, code in plan.recoded.items()]),
            (_BY_CODE, self._retired),
            (badges.delete().where(badges.c.code == bindparam("was")), taken),
            (badges.insert().values(retired=False), self._codes),
        ]
        for statement, rows in steps:
            if rows:
                self._transaction.db.execute(statement, rows)
        for index, known in plan.pairs.items():
            if plan.fates[index] == "removed":
                set_aside(self._transaction, known.id)

    def _add(self, listed: Listed, code: str) -> None:
        badge = code if code in self._spares else self._fresh_badge()
        row = new_guest_row(self._transaction, listed.name, listed.nickname, badge)
        self._added.append({**row, "list_key": _key(listed), "crew": self._crews.of(listed.crew)})
        self._codes += [{"code": it, "guest": row["id"]} for it in sorted({badge, code} - {""})]

    def _update(self, known: Known, listed: Listed, code: str, fate: Fate) -> None:
        was, owners = known.listed, self._plan.owners
        if new_ticket := code and owners.get(code) is None:
            self._codes.append({"code": code, "guest": known.id})
        # A guest who came in on the old ticket may be wearing it as their badge.
        if fate == "reissued" and was and not known.arrived:
            old = {was.code, exact_code(was.ticket)} - {known.badge}
            self._retired += [
                {"was": it, "retired": True} for it in old if owners.get(it) == known.id
            ]
        names = None
        if fate == "renamed" or (listed.name and not known.name):
            names = listed.name, listed.nickname
        elif fate != "other_name" and listed.nickname and not any(n for _, n in known.spellings):
            names = known.name, listed.nickname
        if names:
            self._named.append({"guest": known.id, **name_columns(*names)})
        # Only a crew that the list has changed, so that the desk's choice outlasts a second import.
        recrewed = fate != "other_name" and listed.crew not in ("", was and was.crew)
        if recrewed or fate == "renamed":
            self._crewed.append({"guest": known.id, "crew": self._crews.of(listed.crew)})
        if (
            new_ticket
            or not (was and was.name)
            or (names and listed.ticket == was.ticket)
            or fate == "renamed"
        ):
            self._keyed.append({"guest": known.id, "list_key": _key(listed)})
        elif recrewed:
            self._keyed.append(
                {"guest": known.id, "list_key": _key(replace(was, crew=listed.crew))}
            )

    def _fresh_badge(self) -> str:
        while (badge := new_badge(self._transaction.codes)) in self._taken:
            pass
        self._taken.add(badge)
        return badge


def _key(listed: Listed) -> str:
    return msgspec.json.encode(listed).decode()
