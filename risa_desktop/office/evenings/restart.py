"""A new evening that keeps parts of the present one, which goes among the earlier evenings.

Only the tables named here and the settings declared as kept come along, so that nothing of the
play does by oversight.
"""

from contextlib import closing
from typing import NamedTuple

from msgspec import structs
from sqlalchemy import Table, select

from risa_desktop.floor.bank import occasion
from risa_desktop.floor.bank.bank import Bank
from risa_desktop.floor.bank.evening import set_rules
from risa_desktop.floor.bank.recovery.lineage import descend
from risa_desktop.floor.bank.settings import BANK_SETTINGS
from risa_desktop.floor.bank.transaction import BankTransaction
from risa_desktop.floor.folder import Folder
from risa_desktop.floor.station.next_evening import begin_table, scratch_folder
from risa_desktop.floor.station.opening import open_bank, open_table_database
from risa_desktop.floor.table.state import Identity
from risa_desktop.office.requests.practice import undo_practice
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
    practised: frozenset[str] = frozenset()  # the keys of the changes to guests that are not undone


ALL_BUT_THE_PLAY = Keep(rules=True, occasion=True, laptops=True, guests=True)


def start_evening(folder: Folder, keep: Keep) -> Folder | None:
    """Gives where the present evening went. The station must be closed."""
    if not any(keep):
        with folder.held():
            return folder.set_aside()
    folder.check_has_evening()
    with folder.held(), scratch_folder(folder) as fresh:
        with (
            open_bank(folder.path) as old_bank,
            closing(Bank(open_file(fresh.bank_file))) as new_bank,
            old_bank.transaction() as old,
            new_bank.transaction(writing=True) as new,
        ):
            _carry_over(old, new, keep)
        with open_table_database(folder) as (table, identity):
            if table and identity and keep.laptops:
                begin_table(table, fresh, Identity(identity.station))
        return folder.bring_back(fresh)


def _carry_over(old: BankTransaction, new: BankTransaction, keep: Keep) -> None:
    for setting in BANK_SETTINGS:
        if any(getattr(keep, part) for part in setting.kept_with):
            setting.carry_over(old.db, new.db, old.now)
    if keep.laptops:
        descend(old, new, same_guests=keep.guests)
        _copy(old, new, schema.stations, **_UNPLAYED_STATION)
    if keep.guests:
        _keep_guests(old, new, keep.practised)
    elif keep.rules:
        set_rules(new, old.rules.text)
    if occasion.occasion_digest(new) and not keep.guests:
        occasion.SetOccasion(structs.replace(occasion.occasion_of(new), date="")).answer(new)


def _keep_guests(old: BankTransaction, new: BankTransaction, practised: frozenset[str]) -> None:
    if old.names_are_erased:
        raise Refused("names_erased", "The names are erased. Start a new evening instead.")
    new.db.execute(schema.rule_versions.delete())
    # No passes: a volunteer's phone may have joined as a real guest.
    for table in (schema.rule_versions, schema.badges, schema.strips):
        _copy(old, new, table)
    _copy(old, new, schema.guests)
    undo_practice(old, new, kept=practised)
    new.db.execute(schema.guests.update().values(**_UNPLAYED_GUEST))
    new.change_evening(rules_version=old.evening.rules_version, rehearsal=old.evening.rehearsal)


def _copy(old: BankTransaction, new: BankTransaction, table: Table, **reset: object) -> None:
    if rows := [{**row, **reset} for row in old.db.execute(select(table)).mappings()]:
        new.db.execute(table.insert(), rows)
