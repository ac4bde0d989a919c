"""An xlsx file as a person sees it: with its hidden and struck-out rows, and merged cells."""

import io
import warnings
from collections.abc import Iterator
from contextlib import closing
from functools import cache
from typing import Any

from openpyxl import load_workbook
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.worksheet._reader import WorkSheetParser

from risa_desktop.office.guest_list import limits
from risa_desktop.office.guest_list.number_formats import shown
from risa_desktop.office.guest_list.worksheet import Merge, Row, Worksheet, merged, sheet_from

_MOST_CELLS = 10_000_000  # with the empty ones between, which the file does not store


def read_xlsx(content: bytes) -> list[Worksheet]:
    with (
        warnings.catch_warnings(action="ignore"),  # of parts that would be lost in saving
        closing(
            load_workbook(io.BytesIO(content), read_only=True, data_only=True, keep_links=False)
        ) as book,
    ):
        if not book.worksheets:
            raise ValueError("no sheet in a known form")
        return [_sheet(sheet) for sheet in book.worksheets if sheet.sheet_state == "visible"]


def _sheet(sheet: Any) -> Worksheet:
    # openpyxl's public ways either drop hidden rows and merges, or make an object of every cell
    # that a merge covers, which can be billions. Its parser does neither.
    book = sheet.parent
    with sheet._get_source() as source:
        parser = WorkSheetParser(
            source, sheet._shared_strings, True, book.epoch, book._date_formats
        )
        found = sheet_from(sheet.title, _rows(sheet, parser))
    ranges = parser.merged_cells.mergeCell if parser.merged_cells else ()
    return merged(
        found, (Merge(it.min_row, it.max_row, it.min_col - 1, it.max_col - 1) for it in ranges)
    )


def _rows(sheet: Any, parser: Any) -> Iterator[Row]:
    @cache
    def looks(style: int) -> tuple[str, bool, bool]:
        cell = ReadOnlyCell(sheet, 1, 1, None, style_id=style)
        if not style:
            return "", False, False
        return cell.number_format, bool(cell.font.strike), _is_coloured(cell.fill)

    laid_out = 0
    for number, cells in parser.parse():
        filled = [cell for cell in cells if cell["value"] not in (None, "")]
        width = max((cell["column"] for cell in filled), default=0)
        if width > limits.MOST_COLUMNS:
            raise limits.too_wide()
        if (laid_out := laid_out + width) > _MOST_CELLS:
            raise limits.too_large()
        texts, struck, coloured = [""] * width, [], False
        for cell in filled:
            number_format, is_struck, is_coloured = looks(cell["style_id"])
            coloured |= is_coloured
            texts[cell["column"] - 1] = shown(cell["value"], number_format)
            if is_struck:
                struck.append(cell["column"] - 1)
        hidden = parser.row_dimensions.pop(str(number), {}).get("hidden") in ("1", "true")
        yield Row(number, tuple(texts), hidden, tuple(struck), coloured)


def _is_coloured(fill: Any) -> bool:
    if getattr(fill, "patternType", None) != "solid":
        return False
    colour = fill.fgColor
    white = str(colour.value).endswith("FFFFFF") or (colour.type, colour.value) == ("theme", 0)
    return not white
