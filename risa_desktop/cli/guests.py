"""`risa guests import` and `risa guests list`."""

import re
import sys
from argparse import ArgumentTypeError, Namespace
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from risa_desktop.cli.options import (
    Commands,
    add_command,
    add_database_option,
    add_delimiter_option,
    add_group,
    count,
    data_folder,
)
from risa_desktop.refusal import Refused
from risa_desktop.words import tr

if TYPE_CHECKING:
    from risa_desktop.office.guest_list.listed import Imported
    from risa_desktop.office.guest_list.sifting import GuestList, Ticks

_PARTS = ("name", "first_name", "surname", "nickname", "ticket", "buyer", "status")


def add_commands(commands: Commands) -> None:
    guests = add_group(commands, "guests", "Import or list the guests.")
    importing = add_command(
        guests,
        "import",
        "Add guests from CSV, xlsx or zip. The same list again adds nobody.",
        _import,
    )
    importing.add_argument("file", type=Path, metavar="FILE")
    importing.add_argument("--sheet", metavar="NAME", help="a workbook's sheet")
    importing.add_argument("--encoding", metavar="NAME", help="a CSV file's, such as cp1250")
    importing.add_argument(
        "--from-row", type=count, metavar="N", help="the first guest's row, below title and header"
    )
    importing.add_argument(
        "--preview", action="store_true", help="say what the import would do, and store nothing"
    )
    ticks = importing.add_argument_group(
        "ticks", "Each may be given again. An answer is a value, or its column too, as in D=maybe."
    )
    for verb, does in (("take", "import"), ("skip", "leave out")):
        ticks.add_argument(
            f"--{verb}",
            action="append",
            default=[],
            metavar="ANSWER",
            help=f"{does} all who gave it",
        )
        ticks.add_argument(
            f"--{verb}-row",
            action="append",
            default=[],
            type=count,
            metavar="N",
            help=f"{does} that row",
        )
    chosen = importing.add_argument_group(
        "columns", "A letter or a number. If any is given, only those given are read."
    )
    for part in _PARTS:
        chosen.add_argument(f"--{part.replace('_', '-')}", type=_column, metavar="COLUMN")
    importing.add_argument(
        "--crew", type=_column, metavar="COLUMN", help="the crew's, where its heading does not say"
    )
    listing = add_command(guests, "list", "Print the guests by name, as CSV.", _list)
    add_delimiter_option(listing)
    listing.add_argument(
        "--output", type=Path, metavar="FILE", help="save it for Excel, as .xlsx or .csv"
    )
    for parser in (importing, listing):
        add_database_option(parser)


def _import(options: Namespace) -> None:
    from risa_desktop.floor.station.opening import open_bank
    from risa_desktop.office.guest_list.summary import (
        answer_lines,
        forecast,
        remarks,
        row_lines,
        summary,
    )
    from risa_desktop.office.requests.guest_import import ImportGuests

    found = _read(options)
    if options.preview:
        imported = _foresee(options, found)
        print(*row_lines(found), sep="\n")
    else:
        with open_bank(data_folder(options), options.database, create=True) as bank:
            imported = bank.ask(ImportGuests(found.guests, found.cancelled))
    print((forecast if options.preview else summary)(imported))
    for line in (*answer_lines(found.answers), *remarks(found, imported)):
        print(line, file=sys.stderr)
    if "answer" in found.doubts:
        advice = tr("To leave out those who gave an answer, import again with --skip ANSWER.")
        print(advice, file=sys.stderr)


def _foresee(options: Namespace, found: "GuestList") -> "Imported":
    from risa_desktop.floor.station.opening import open_bank
    from risa_desktop.office.guest_list.plan import Plan
    from risa_desktop.office.requests.guest_import import PreviewImport, outcome_of

    try:
        with open_bank(data_folder(options), options.database) as bank:
            fates = bank.ask(PreviewImport(found.guests, found.cancelled))
    except Refused as refused:
        if refused.code != "no_evening":
            raise
        fates = Plan(found.guests, found.cancelled, (), {}).fates
    return outcome_of(found.guests, fates, found.cancelled)


def _read(options: Namespace) -> "GuestList":
    from risa_desktop.office.guest_list.columns import Columns, find_columns, first_guest
    from risa_desktop.office.guest_list.reading import find_sheet, read_sheets
    from risa_desktop.office.guest_list.sifting import guests_in

    sheets = read_sheets(options.file, options.encoding)
    if options.sheet:
        sheets = [sheet for sheet in sheets if sheet.name.casefold() == options.sheet.casefold()]
        if not sheets:
            raise Refused("no_such_sheet", "There is no sheet {sheet}.", sheet=options.sheet)
    sheet = find_sheet(sheets)
    chosen = {part: getattr(options, part) or () for part in _PARTS}
    try:
        given = any(chosen.values())
        columns = Columns(first_guest(sheet), **chosen) if given else find_columns(sheet)
    except Refused as refused:
        raise Refused(
            "list_needs_columns",
            "{reason} For example: --name B, or --first-name A --surname B.",
            reason=refused.refusal,
        ) from refused
    if options.crew:
        columns = replace(columns, crew=options.crew)
    if options.from_row is not None:
        columns = replace(columns, start=sum(row.number < options.from_row for row in sheet.rows))
    found = guests_in(sheet, columns)
    if options.take or options.skip or options.take_row or options.skip_row:
        return guests_in(sheet, columns, _ticks(options, found))
    return found


def _ticks(options: Namespace, found: "GuestList") -> "Ticks":
    from risa_desktop.office.guest_list.sifting import Ticks
    from risa_desktop.office.guest_list.worksheet import column_letter

    answers = {}
    for typed, coming in (
        dict.fromkeys(options.take, True) | dict.fromkeys(options.skip, False)
    ).items():
        fitting = [
            it.choice
            for it in found.answers
            if typed.casefold()
            in (it.value.casefold(), f"{column_letter(it.column)}={it.value}".casefold())
        ]
        if not fitting:
            raise Refused("no_such_answer", "No row has the answer “{answer}”.", answer=typed)
        if len(fitting) > 1:
            raise Refused(
                "answer_ambiguous",
                "Several columns have the answer “{answer}”. Name one, as in {column}={answer}.",
                answer=typed,
                column=column_letter(fitting[0][0]),
            )
        answers[fitting[0]] = coming
    rows = dict.fromkeys(options.take_row, True) | dict.fromkeys(options.skip_row, False)
    named = {it.row for it in found.guests} | {it.row for it, _ in found.left_out}
    if missing := rows.keys() - named:
        raise Refused("no_such_row", "Row {row} names no guest.", row=min(missing))
    return Ticks(answers, rows)


def _list(options: Namespace) -> None:
    from msgspec.structs import astuple

    from risa_desktop.floor.station.opening import open_bank
    from risa_desktop.office.requests.desk import Roll, RollLine
    from risa_desktop.office.sheets import write_csv, write_sheet

    roll: list[RollLine] = []
    try:
        with open_bank(data_folder(options), options.database) as bank:
            roll = bank.ask(Roll())
    except Refused as refused:
        if refused.code != "no_evening":
            raise
        print(refused, file=sys.stderr)  # so nobody is on the list yet
    header, rows = RollLine.__struct_fields__, map(astuple, roll)
    if options.output:
        write_sheet(options.output, header, rows, delimiter=options.delimiter)
    else:
        write_csv(sys.stdout, header, rows, delimiter=options.delimiter, line_end="\n")


def _column(text: str) -> tuple[int]:
    if re.fullmatch("[1-9][0-9]{0,3}", text):
        return (int(text) - 1,)
    if not re.fullmatch("[A-Za-z]{1,3}", text):
        raise ArgumentTypeError("must be a column's letter or number, such as B or 2")
    return (sum((ord(sign) - 64) * 26**at for at, sign in enumerate(text.upper()[::-1])) - 1,)
