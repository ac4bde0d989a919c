import io
import unicodedata
import zipfile

import openpyxl
import pytest

from risa_desktop.office.guest_list.columns import Columns, find_columns
from risa_desktop.office.guest_list.reading import find_sheet, read_sheets
from risa_desktop.office.guest_list.sifting import guests_in
from risa_desktop.refusal import Refused

GUESTS = [
    ("Jiří Šťastný", "Kirk", "10047"),
    ("Žofie Růžičková", "", "10048"),
    ("Jan Novák", "Q", "10049"),
    ("Jan Novák", "Worf; syn, Mogha", "10050"),
]
NAMES = [(name, "", "") for name, _, _ in GUESTS]
HEADER = ("Jméno a příjmení", "Přezdívka", "Kód vstupenky")
SPLIT = [(*name.split(), nickname, ticket) for name, nickname, ticket in GUESTS]


def text(rows, separator=",", end="\n"):
    quoted = [[f'"{cell}"' if separator in cell else cell for cell in row] for row in rows]
    return "".join(separator.join(row) + end for row in quoted)


def workbook(**sheets):
    book = openpyxl.Workbook()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


@pytest.fixture
def saved(tmp_path):
    def save(content):
        path = tmp_path / "list"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return save


@pytest.fixture
def read(saved):
    def read(content):
        sheet = find_sheet(read_sheets(saved(content)))
        found = guests_in(sheet, find_columns(sheet)).guests
        return [(guest.name, guest.nickname, guest.ticket) for guest in found]

    return read


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_any_separator_and_line_end(read, separator, end):
    assert read(text([HEADER, *GUESTS], separator, end)) == GUESTS


@pytest.mark.parametrize(
    "encoding",
    ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1250", "iso8859-2", "cp852", "mac-latin2"],
)
def test_any_encoding(read, encoding):
    assert read(text([HEADER, *GUESTS], ";").encode(encoding)) == GUESTS
    assert read(text(row[:1] for row in GUESTS).encode(encoding)) == NAMES


FORMS = {
    "title": text([("Casino Risa, seznam",), (), ("", "", ""), HEADER, *GUESTS], ";"),
    "title like a heading": text([("Hosté",), HEADER, *GUESTS]),
    "empty rows": text([HEADER, GUESTS[0], (), ("", " ", ""), *GUESTS[1:], ()]),
    "sep line": "sep=;\n" + text([HEADER, *GUESTS], ";"),
    "capitals": text([(" FULL_NAME ", "NICKNAME", "ticket code"), *GUESTS]),
    "no accents": text([("jmeno", "prezdivka", "vstupenka"), *GUESTS]),
    "decomposed": unicodedata.normalize("NFD", text([HEADER, *GUESTS])),
    "spaces": text([HEADER, *GUESTS], ";").replace("Jan ", " Jan\u00a0 "),
    "split": text([("Jméno", "Příjmení", "Přezdívka", "Kód"), *SPLIT]),
    "surname first": text(
        [("Příjmení", "Jméno", "Nick", "QR"), *((b, a, c, d) for a, b, c, d in SPLIT)]
    ),
    "eventbrite": text(
        [
            ("Order #", "Buyer Last Name", "First Name", "Last Name", "Nickname", "Barcode #"),
            *(("7", "Buyer", *row) for row in SPLIT),
        ]
    ),
    "pretix": text(
        [
            (
                "Order code",
                "Name",
                "Attendee name",
                "Attendee name: Given name",
                "Attendee name: Family name",
                "Nickname",
                "Ticket secret",
                "Name",
                "Ticket",
            ),
            *(("A1", "Buyer", f"{row[0]} {row[1]}", *row, "Firm", "VIP") for row in SPLIT),
        ]
    ),
    "form": text(
        [
            ("Časová značka", "1. Vaše jméno:", "Přezdívka (nepovinné)", "Kód", "Vaše jméno"),
            *(("2026/1/1", *row, "") for row in GUESTS[:2]),
            *(("2026/1/1", "", *row[1:], row[0]) for row in GUESTS[2:]),
        ]
    ),
    "total": text([HEADER, *GUESTS, ("---", "---"), ("Celkem: 4",)]),
    "two files joined": text([HEADER, *GUESTS[:2]]).encode("utf-8-sig")
    + text([HEADER, *GUESTS[2:]]).encode("utf-8-sig"),
    "formatted codes": text([HEADER, *GUESTS], ";")
    .replace("10047", "10 047")
    .replace("10048", "10048.0")
    .replace("10050", "１００５０")
    .replace("10049", "1,0049E+04"),
    "xlsx": workbook(List=[HEADER, *((a, b, int(c)) for a, b, c in GUESTS)]),
    "xlsx with notes": workbook(
        Notes=[("Bring chips",)], List=[("", "Risa"), (), *(("", *r) for r in (HEADER, *GUESTS))]
    ),
    "xlsx in one column": workbook(List=[(line,) for line in text([HEADER, *GUESTS]).splitlines()]),
}


@pytest.mark.parametrize("form", FORMS)
def test_one_list_in_every_form(read, form):
    assert read(FORMS[form]) == GUESTS


@pytest.mark.parametrize("above", ["", "Jméno\n", "Hosté\nJméno\n", "Casino Risa 2027\n\n"])
def test_a_bare_list(read, above):
    assert read(above + text(row[:1] for row in GUESTS)) == NAMES


@pytest.mark.parametrize(
    "names",
    [
        ["Eva Malá", "Jan Novák, Ph.D.", "Nick", "Host"],
        ["Jméno", "Novák, Jan", "Malá, Eva"],
        ['Jan "Kirk" Novák', "=SUM(A1)", "<b>Eva</b>"],
    ],
)
def test_a_name_is_kept_whole(read, names):
    assert [name for name, _, _ in read("\n".join(names))] == [n for n in names if n != "Jméno"]


def test_kinds_of_ticket_are_not_codes(read):
    assert read("Name,Ticket\nEva,VIP\nJan,Standard\n") == [("Eva", "", ""), ("Jan", "", "")]


def test_a_row_with_no_name(saved):
    (sheet,) = read_sheets(saved("Name,Nick,Barcode,Note\nEva\n,Kirk\n,,555\n,,,unpaid\n"))
    found = guests_in(sheet, find_columns(sheet))
    assert [(it.name, it.ticket) for it in found.guests] == [("Eva", ""), ("Kirk", ""), ("", "555")]
    assert [row.number for row in found.skipped] == [5]


def test_chosen_columns_settle_an_ambiguous_file(saved):
    (sheet,) = read_sheets(saved("Kirk;Jan Novák\nQ;Eva Malá\n"))
    found = guests_in(sheet, Columns(name=(1,), nickname=(0,))).guests
    assert [(it.name, it.nickname) for it in found] == [("Jan Novák", "Kirk"), ("Eva Malá", "Q")]


def far_cell(place):
    book = openpyxl.Workbook()
    book.active["A1"], book.active[place] = "Name", "x"
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


def padded_workbook():
    saved = io.BytesIO(workbook(List=[HEADER, *GUESTS]))
    with zipfile.ZipFile(saved, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("padding", bytes(21 * 2**20))
    return saved.getvalue()


REFUSED = {
    "no header": (lambda: "Kirk;Jan Novák\nQ;Eva Malá\n", "No column is headed Name"),
    "only e-mails": (lambda: "E-mail\na@b.cz\n", "No column is headed Name"),
    "unknown heading": (lambda: "Kdo jsi;Nick\nEva Malá;Q\n", "No column is headed Name"),
    "names left out": (lambda: "Name,Barcode\n,1\n,2\n", "column of names is empty"),
    "two name columns": (lambda: "Name,Name\nEva,Eva\nJan,Petr\n", "A and B .* row 3"),
    "two sheets": (lambda: workbook(A=[["Name"], ["x"]], B=[["Name"], ["y"]]), "A, B"),
    "open quote": (lambda: 'Name,Nick\nEva,Q\n"Jan,Kirk\nPetr,Odo\n', "Line 3 opens"),
    "huge cell": (lambda: "Name\n" + "x" * 200_000, "Line 2 .* too long"),
    "rounded code": (lambda: "Name;Barcode\nEva;8,59E+12\n", "Row 2.*rounded"),
    "lost accents": (lambda: "Name\nJi\ufffdí\n", "Row 2.*lost its accents"),
    "empty": (lambda: "", "no guests"),
    "header alone": (lambda: text([HEADER]), "no guests"),
    "picture": (lambda: b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "not a CSV file|cannot be read"),
    "cut workbook": (lambda: workbook(List=GUESTS)[:900], "damaged"),
    "large": (lambda: b"x\n" * (10 * 2**20 + 1), "20 MB"),
    "large unpacked": (padded_workbook, "20 MB"),
    "long": (lambda: "Name\n" + "x\n" * 50_001, "50.000 rows"),
    "far right": (lambda: far_cell("XFD9"), "1000 columns"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_a_refusal_names_the_cause(read, case):
    content, cause = REFUSED[case]
    with pytest.raises(Refused, match=cause):
        read(content())


def test_a_far_off_row_is_read(read):
    assert read(far_cell("A1000000")) == [("x", "", "")]


def test_the_longest_list_is_read(read):
    assert len(read("Name\n" + "x\n" * 50_000)) == 50_000
