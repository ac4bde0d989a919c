"""How large a guest list may be."""

from risa_desktop.refusal import Refused

MOST_MEGABYTES = 20
MOST_BYTES = MOST_MEGABYTES * 1024 * 1024
MOST_ROWS = 50_000
MOST_COLUMNS = 1000
HEADER_WITHIN = 50  # rows that are not empty


def too_large() -> Refused:
    return Refused(
        "list_too_large",
        "A guest list may have at most {mb} MB (unpacked, for a workbook).",
        mb=MOST_MEGABYTES,
    )


def too_many_rows() -> Refused:
    return Refused("list_too_long", "A guest list may have at most {most} rows.", most=MOST_ROWS)


def too_wide() -> Refused:
    return Refused(
        "list_too_wide", "A guest list may have at most {most} columns.", most=MOST_COLUMNS
    )
