"""A new evening that keeps parts of the present one, which goes among the earlier evenings.

Only what is named here is kept, so nothing of the play can come along by oversight.
"""

from contextlib import closing
from typing import NamedTuple

from msgspec import structs
from sqlalchemy import Table, select

from risa_desktop.floor.bank import announcements, hall_phones, occasion
from risa_desktop.floor.bank.bank import Bank
from risa_desktop.floor.bank.evening import SetRules
from risa_desktop.floor.bank.lineage import descend
from risa_desktop.floor.bank.transaction import BankTransaction
from risa_desktop.floor.folder import Folder
from risa_desktop.floor.next_evening import begin_table, scratch_folder
from risa_desktop.floor.opening import open_bank, open_table_books
from risa_desktop.floor.table.state import Identity
from risa_desktop.office.evenings import start_new_evening
from risa_desktop.office.requests import hall_plan, prizes
from risa_desktop.office.requests.chip_tables import CHIP_TABLES
from risa_desktop.office.requests.closing import names_are_erased
from risa_desktop.office.requests.readiness import PRINTED
from risa_desktop.refusal import Refused
from risa_desktop.wallet import schema
from risa_desktop.wallet.database import open_file

_UNPLAYED_GUEST = {"packs": 0, "chips_out": 0, "chips_held": 0, "credits": 0, "marks": "[]"}
_UNPLAYED_STATION = {"catch_up": "", "have": 0, "owed": 0, "last_contact": None}


class Keep(NamedTuple):
    rules: bool = False
    occasion: bool = False  # its date too only with the guests
    laptops: bool = False
    guests: bool = False  # and all else that was prepared for the night


def clear_play(folder: Folder) -> Folder | None:
    """After a trial run. The station must be closed. Gives where the trial went."""
    return start_evening(folder, Keep(rules=True, occasion=True, laptops=True, guests=True))


def start_evening(folder: Folder, keep: Keep) -> Folder | None:
    """The station must be closed."""
    if not any(keep):
        start_new_evening(folder)
        return None
    folder.check_has_evening()
    with folder.claimed(), scratch_folder(folder) as fresh:
        with (
            open_bank(folder.path) as old_bank,
            closing(Bank(open_file(fresh.bank_file))) as new_bank,
            old_bank.transaction() as old,
            new_bank.transaction(writing=True) as new,
        ):
            _carry_over(old, new, keep)
        with open_table_books(folder) as (table, identity):
            if table and identity and keep.laptops:
                begin_table(table, fresh, Identity(identity.station))
        return folder.bring_back(fresh)


def _carry_over(old: BankTransaction, new: BankTransaction, keep: Keep) -> None:
    if keep.laptops:
        descend(old, new, same_guests=keep.guests)
        _copy(old, new, schema.stations, **_UNPLAYED_STATION)
        for keys in ("credential:%", "table_notice:%"):
            _copy_settings(old, new, keys)
        hall_phones.carry_over(old, new)
    if keep.guests:
        _keep_guests(old, new)
    elif keep.rules:
        SetRules(old.rules.text).answer(new)
    if keep.occasion and occasion.occasion_digest(old):
        kept = occasion.occasion_of(old)
        occasion.SetOccasion(kept if keep.guests else structs.replace(kept, date="")).answer(new)


def _keep_guests(old: BankTransaction, new: BankTransaction) -> None:
    if names_are_erased(old):
        raise Refused("names_erased", "The names are erased. Start a new evening instead.")
    new.db.execute(schema.rule_versions.delete())
    for table in (schema.rule_versions, schema.badges, schema.passes):
        _copy(old, new, table)
    _copy(old, new, schema.guests, **_UNPLAYED_GUEST)
    new.change_evening(rules_version=old.evening.rules_version, rehearsal=old.evening.rehearsal)
    for key in (PRINTED, CHIP_TABLES):
        _copy_settings(old, new, key)
    for part in (announcements, hall_phones, hall_plan, prizes):
        part.carry_over(old, new)


def _copy(old: BankTransaction, new: BankTransaction, table: Table, **reset: object) -> None:
    if rows := [{**row, **reset} for row in old.db.execute(select(table)).mappings()]:
        new.db.execute(table.insert(), rows)


def _copy_settings(old: BankTransaction, new: BankTransaction, like: str) -> None:
    for row in old.db.execute(select(schema.settings).where(schema.settings.c.key.like(like))):
        new.db.execute(schema.settings.insert(), {"key": row.key, "value": row.value})
