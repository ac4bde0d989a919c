"""Writing rows to CSV or xlsx as they come, so that memory does not grow with the file."""

import csv
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from itertools import chain, islice
from pathlib import Path
from traceback import walk_tb
from typing import Any, TextIO
from zipfile import ZipFile

from risa_desktop.floor.files import replacing
from risa_desktop.floor.scratch import scratch_space
from risa_desktop.refusal import Refused

Cell = str | int | datetime | None
Row = Sequence[Cell]

XLSX_ROWS = 1_048_576
_FORMULA_SIGNS = ("=", "+", "-", "@")
_WIDTH_SAMPLE = 200


def write_sheet(
    path: Path, header: Sequence[str], rows: Iterable[Row], *, delimiter: str = ",", title: str = ""
) -> None:
    """The suffix picks the format. If `rows` raises, an existing file stays as it was."""
    suffix = path.suffix.lower()
    if suffix not in (".csv", ".xlsx"):
        raise Refused("not_a_sheet", "{path}: the name must end in .csv or .xlsx.", path=str(path))
    with replacing(path) as draft:
        if suffix == ".xlsx":
            with scratch_space() as scratch:
                _write_xlsx(draft, scratch, header, iter(rows), title or "Risa")
        else:
            with draft.open("w", encoding="utf-8-sig", newline="") as file:
                write_csv(file, header, rows, delimiter=delimiter)


def write_csv(
    stream: TextIO,
    header: Sequence[str],
    rows: Iterable[Row],
    *,
    delimiter: str = ",",
    line_end: str = "\r\n",
) -> None:
    if len(delimiter) != 1 or delimiter.isalnum() or delimiter in "\"'\r\n":
        raise Refused("bad_delimiter", "The delimiter must be one sign, such as , or ;")
    writer = csv.writer(stream, delimiter=delimiter, lineterminator=line_end)
    writer.writerow(header)
    writer.writerows([_csv_cell(cell) for cell in row] for row in rows)


def _csv_cell(cell: Cell) -> Cell:
    if isinstance(cell, str):
        # Spreadsheets run such a cell as a formula, quoted or not. An apostrophe keeps it text.
        return f"'{cell}" if cell.lstrip().startswith(_FORMULA_SIGNS) else cell
    return cell.isoformat(" ", "seconds") if isinstance(cell, datetime) else cell


def _write_xlsx(
    draft: Path, scratch: str, header: Sequence[str], rows: Iterator[Row], title: str
) -> None:
    from xlsxwriter import Workbook
    from xlsxwriter.exceptions import FileCreateError

    sample = list(islice(rows, _WIDTH_SAMPLE))
    widths = [
        min(60, 4 + max(len(str(_csv_cell(cell) or "")) for cell in column))
        for column in zip(header, *sample, strict=True)
    ]
    options = {
        "constant_memory": True,
        "tmpdir": scratch,
        "remove_timezone": True,
        "default_date_format": "yyyy-mm-dd hh:mm:ss",
    }
    book = Workbook(str(draft), options)
    try:
        sheet, line = _add_sheet(book, title, header, widths), 0
        for row in chain(sample, rows):
            if line == XLSX_ROWS - 1:
                sheet.autofilter(0, 0, line, len(header) - 1)
                name = f"{title} {len(book.worksheets()) + 1}"
                sheet, line = _add_sheet(book, name, header, widths), 0
            line += 1
            _write_row(sheet, line, row)
        sheet.autofilter(0, 0, line, len(header) - 1)
        book.close()
    except FileCreateError as error:
        _close_abandoned_archive(error.args[0])
        raise error.args[0] from error
    finally:
        for sheet in book.worksheets():
            with suppress(OSError):  # a full disk has been met already
                sheet.row_data_fh.close()


def _close_abandoned_archive(error: OSError) -> None:
    """XlsxWriter leaves it open: Windows could not delete it, and it would fail again at exit."""
    for frame, _ in walk_tb(error.__traceback__):
        for value in frame.f_locals.values():
            if isinstance(value, ZipFile):
                with suppress(OSError):
                    value.close()


def _add_sheet(book: Any, name: str, header: Sequence[str], widths: Sequence[int]) -> Any:
    sheet = book.add_worksheet(name)
    for column, width in enumerate(widths):
        sheet.set_column(column, column, width)
    sheet.freeze_panes(1, 0)
    sheet.write_row(0, 0, header, book.add_format({"bold": True, "bottom": 1}))
    return sheet


def _write_row(sheet: Any, line: int, row: Row) -> None:
    for column, cell in enumerate(row):
        if isinstance(cell, int):
            sheet.write_number(line, column, cell)
        elif isinstance(cell, datetime):
            sheet.write_datetime(line, column, cell)
        elif cell and cell.startswith("<r>") and cell.endswith("</r>"):
            # Older XlsxWriter takes this for ready-made XML; as fragments it is escaped.
            sheet.write_rich_string(line, column, cell[0], cell[1], cell[2:])
        elif cell:
            sheet.write_string(line, column, cell)
