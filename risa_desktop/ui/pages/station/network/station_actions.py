"""What the cashier does to the stations. What is hard to undo is confirmed first."""

from functools import partial
from pathlib import Path

from risa_desktop.floor.bank.journal_chunks import Handed
from risa_desktop.floor.bank.tables.catching_up import WaiveCatchUp
from risa_desktop.floor.bank.tables.stations import (
    RecoverStation,
    RenameStation,
    RevokeStation,
    StationLine,
)
from risa_desktop.floor.names import LONGEST_NAME, station_title
from risa_desktop.floor.station.handover import read_journal
from risa_desktop.laptop.bank_host import BankHost
from risa_desktop.laptop.preferences import HOSTING
from risa_desktop.refusal import Refused
from risa_desktop.ui.kit.file_dialogs import ask_what_to_open
from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.kit.sheet import Sheet, confirm
from risa_desktop.ui.parts.fields import AmountField, TextField
from risa_desktop.ui.parts.label import Label
from risa_desktop.ui.parts.panel import row
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.words import tr, tr_n

JOURNAL_SUFFIX = ".jsonl"


def share_bank(page: Page, host: BankHost) -> None:
    def fail(refused: Refused) -> None:
        if refused.code in ("port_in_use", "cannot_listen"):
            _ask_for_port(page, host, refused)
        else:
            page.refuse(refused)

    page.on_bank(host.switch_on, lambda _: page.services.announce("laptop"), fail)


def _ask_for_port(page: Page, host: BankHost, why: Refused) -> None:
    sheet = Sheet(page, tr("Share the bank"))
    port = AmountField(tr("Port"), HOSTING.read(page.station.preferences).port + 1, digits=5)

    def shared(nothing: None) -> None:
        sheet.dismiss()
        page.services.announce("laptop")

    def again() -> None:
        sheet.on_bank(partial(host.switch_on, port.value() or None), shared)

    sheet.add(row(Label(tr("Port")), port, None))
    sheet.add_buttons(Pill(tr("Share the bank"), "Enter", again, main=True), close=tr("Cancel"))
    sheet.refuse(why)
    sheet.open(port)


def stop_sharing(page: Page, host: BankHost) -> None:
    def stop() -> None:
        page.on_bank(host.switch_off, lambda _: page.services.announce("laptop"))

    question = tr("The tables will play on offline, and catch up when the bank is shared again.")
    confirm(page, tr("Stop sharing"), question, tr("Stop sharing"), stop)


def rename(page: Page, station: StationLine) -> None:
    sheet, name = Sheet(page, tr("Rename")), TextField(tr("Station's name"), LONGEST_NAME)

    def save() -> None:
        sheet.ask_bank(
            RenameStation(station.id, name.text().strip() or station.name), sheet.dismiss
        )

    name.setText(station_title(station.name))
    name.selectAll()
    sheet.add(name)
    sheet.add_buttons(Pill(tr("Rename"), "Enter", save, main=True), close=tr("Cancel"))
    sheet.open(name)


def revoke(page: Page, station: StationLine) -> None:
    question = tr(
        "The bank will refuse this laptop until it is paired again. Its guests' credits stay at "
        "its seats until then, or until you recover them."
    )
    action = partial(page.ask_bank, RevokeStation(station.id))
    confirm(page, station_title(station.name), question, tr("Disconnect"), action)


def recover(page: Page, station: StationLine) -> None:
    def recovered(total: int) -> None:
        page.services.notice.emit(tr("Returned to wallets: {credits}.", credits=total))

    question = tr(
        "Its guests get their last known credits back in their wallets: {credits} in all. Do this "
        "only if nobody plays at that laptop any more. If it comes back, each guest gets or "
        "owes the difference.",
        credits=sum(seat.credits for seat in station.seats if seat.guest),
    )
    action = partial(page.ask_bank, RecoverStation(station.id), recovered)
    confirm(page, station_title(station.name), question, tr("Recover seats"), action)


def waive(page: Page) -> None:
    question = tr(
        "Guests can take their credits again. Some wallets may still hold credits that sit at a "
        "silent table; the house books any difference."
    )
    action = partial(page.ask_bank, WaiveCatchUp())
    confirm(page, tr("Stop waiting"), question, tr("Stop waiting"), action)


def read_file(page: Page) -> None:
    def taken(handed: Handed) -> None:
        news = tr_n("{n} new record", "{n} new records", handed.new_events)
        page.services.notice.emit(f"{station_title(handed.station_name)}: {news}")

    def read(path: Path) -> None:
        page.on_bank(partial(read_journal, path, page.station.ask), taken)

    ask_what_to_open(page, tr("Read a journal"), f"journal{JOURNAL_SUFFIX}", read)
