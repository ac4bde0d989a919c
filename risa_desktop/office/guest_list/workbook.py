"""The visible sheets of a workbook of any kind."""

import io
import zipfile
from dataclasses import replace

from python_calamine import CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

from risa_desktop.office.guest_list import limits
from risa_desktop.office.guest_list.number_formats import shown
from risa_desktop.office.guest_list.worksheet import Merge, Worksheet, merged, sheet_of
from risa_desktop.refusal import Refused

_LOCKED_XLSX = "EncryptedPackage".encode("utf-16-le")


def read_workbook(content: bytes) -> list[Worksheet]:
    try:
        if not content.startswith(b"PK"):
            if _LOCKED_XLSX in content:
                raise PasswordError
            return _read_values(content)
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            if sum(part.file_size for part in archive.infolist()) > limits.MOST_BYTES:
                raise limits.too_large()
            if {"mimetype", "xl/workbook.bin"}.intersection(archive.namelist()):
                return _read_values(content)
        from risa_desktop.office.guest_list.xlsx import read_xlsx  # openpyxl is slow to load

        return read_xlsx(content)
    except Refused:
        raise
    except PasswordError as error:
        raise Refused(
            "list_locked", "The workbook has a password. Save a copy without it."
        ) from error
    except Exception as error:  # openpyxl has no error of its own for a damaged file
        raise Refused(
            "list_damaged", "The file is damaged, or is not a workbook. Save it again as xlsx."
        ) from error


def _read_values(content: bytes) -> list[Worksheet]:
    """Of ods, xls and xlsb, whose reader does not tell how cells look."""
    with CalamineWorkbook.from_filelike(io.BytesIO(content)) as book:
        return [
            _sheet(book, sheet.name)
            for sheet in book.sheets_metadata
            if (sheet.typ, sheet.visible) == (SheetTypeEnum.WorkSheet, SheetVisibleEnum.Visible)
        ]


def _sheet(book: CalamineWorkbook, name: str) -> Worksheet:
    source = book.get_sheet_by_name(name)
    rows = source.to_python(skip_empty_area=False)
    sheet = sheet_of(name, ([shown(cell) for cell in row] for row in rows))
    merges = (
        Merge(top + 1, bottom + 1, left, right)
        for (top, left), (bottom, right) in source.merged_cell_ranges or ()
    )
    return replace(merged(sheet, merges), looks_unknown=True)
