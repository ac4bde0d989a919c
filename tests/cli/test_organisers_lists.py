"""Lists as organisers keep them, through the command: who is imported, and what is said."""

import csv
import io
import zipfile
from pathlib import Path

import openpyxl
import pytest
from openpyxl.styles import Font, PatternFill
from openpyxl.worksheet.cell_range import CellRange
from openpyxl.worksheet.filters import CustomFilter, CustomFilters, FilterColumn

from risa_desktop.cli import main

SAMPLES = Path(__file__).parents[1] / "office" / "guest_list" / "samples"
JANA, PETR, EVA = "Jana Malá", "Petr Rys", "Eva Horká"


class Organiser:
    def __init__(self, folder, capsys):
        self._folder, self._capsys = folder, capsys

    def take(self, source, *options, status=0):
        """A sample's name, a file's text or a workbook. Gives all that the command says."""
        file = self._folder / "list"
        if isinstance(source, openpyxl.Workbook):
            source.save(file)
        elif "\n" in source:
            file.write_text(source, encoding="utf-8")
        else:
            file = SAMPLES / source
        assert self._run("import", str(file), *options) == status
        return "".join(self._capsys.readouterr())

    def column(self, name):
        self._run("list")
        return [row[name] for row in csv.DictReader(io.StringIO(self._capsys.readouterr().out))]

    @property
    def names(self):
        return self.column("name")

    def _run(self, *arguments):
        return main(["guests", *arguments, "--data", str(self._folder / "evening"), "--lang", "en"])


@pytest.fixture
def organiser(tmp_path, capsys):
    return Organiser(tmp_path, capsys)


def book_of(*rows, merges=()):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    for cells in merges:
        book.active.merged_cells.add(CellRange(cells))
    return book


RIGHT = {
    "changed-mind.csv": ([PETR], "answered again later: row 2"),
    "waitlist.csv": ([JANA], "[ ] náhradník: 1"),
    "luma.csv": ([JANA], "[ ] invited: 1"),
    "tito.csv": ([JANA], "[ ] voided: 1"),
    "quantity.csv": ([EVA, JANA, PETR], "2, 4 (Jana Malá – Počet vstupenek: 3; Eva"),
    "plus-one.csv": ([JANA], "2 (Jana Malá – Jméno doprovodu: Ivo Kos)"),
    "german.csv": (["Anna Weiß", "Jürgen Weiß"], ""),
    "two-row-header.xlsx": ([JANA], "cancelled: row 4"),
    "merged-name-heading.xlsx": (["Jana Horká", JANA, PETR], ""),
    "merged-family.xlsx": ([JANA], "cancelled: rows 2, 3, 4"),
    "hidden-row.xlsx": ([EVA, JANA], "hidden or filtered away: row 3"),
    "struck-row.xlsx": ([EVA, JANA], "struck out: row 3"),
    "second-sheet.xlsx": ([JANA, PETR], "Sheets not read: “Orgové”"),
    "sections.xlsx": ([JANA, PETR], "a heading: rows 2, 5 (Organizátoři; Náhradníci:)"),
    "surname-sum.csv": ([JANA, "Petr Šum"], ""),
    "numbered.txt": ([EVA, "Ida Bílá", "Ivo Kos", JANA, "Ota Vlk", PETR], "companion"),
    "mail.txt": ([JANA, PETR], ""),
    "cyrillic-1251.csv": (["Іван Шевчук", "Олена Коваль"], ""),
}


@pytest.mark.parametrize("sample", RIGHT)
def test_each_list_gives_its_guests_and_says_the_rest(organiser, sample):
    names, said = RIGHT[sample]
    assert said in organiser.take(sample)
    assert sorted(organiser.names) == sorted(names)
    assert "Guests added: 0." in organiser.take(sample)


@pytest.mark.parametrize(
    ("sample", "ticket"),
    [
        ("luma.csv", "https://tickets.example/check-in/evt-X1?pk=g-Qq0Zz0Ww0"),
        ("tito.csv", "ABCD-1"),
        ("own-export.csv", "SHOP12345678"),
        ("two-row-header.xlsx", "AB12CD34"),
    ],
)
def test_the_shops_ticket_is_kept(organiser, sample, ticket):
    organiser.take(sample)
    assert organiser.column("ticket") == [ticket]


@pytest.mark.parametrize(
    ("sample", "status", "said"),
    [
        ("mojibake.csv", 0, "Odd signs"),
        ("contacts.vcf", 1, "vCard"),
        ("password.xlsx", 1, "password"),
    ],
)
def test_what_cannot_be_read_is_named(organiser, sample, status, said):
    assert said in organiser.take(sample, status=status)


@pytest.mark.parametrize("heading", ["Stav", "Přijdeš?", "Dorazíš na večer?", "Anmeldestatus"])
def test_an_unknown_answer_is_never_taken_without_a_word(organiser, heading):
    answers = f"Jméno;{heading}\nEva;ano\nJan;vielleicht\nOta;\n"
    said = organiser.take(answers)
    assert "[x] vielleicht: 1  (Unclear)" in said and "unclear: rows 3, 4" in said
    assert "unclear" not in organiser.take(answers, "--skip", "Vielleicht", "--take", "B=")
    assert organiser.names == ["Eva", "Ota"]


def test_a_no_to_another_question_leaves_nobody_out(organiser):
    said = organiser.take("Jméno;Tričko;Počet kusů;Stav platby\nEva;ano;1;ano\nJan;ne;0;ne\n")
    assert "B Tričko:\n  [x] ano: 1\n  [x] ne: 1" in said
    assert organiser.names == ["Eva", "Jan"]


def test_a_preview_stores_nothing_and_rows_can_be_overruled(organiser, tmp_path):
    said = organiser.take("hidden-row.xlsx", "--preview")
    assert "[ ] 3: Petr Rys | Worf\n[x] 4: Eva Horká | Dax\nNew guests: 2." in said
    assert not (tmp_path / "evening").exists()
    organiser.take("hidden-row.xlsx", "--take-row", "3", "--skip-row", "2")
    assert organiser.names == [EVA, PETR]
    assert "Row 9" in organiser.take("hidden-row.xlsx", "--skip-row", "9", status=1)
    assert "“ne”" in organiser.take("hidden-row.xlsx", "--skip", "ne", status=1)


@pytest.mark.parametrize(
    ("earlier", "later"),
    [
        ("9.3.2027 10:00:00", "10. 3. 2027 9:00:00"),
        ("2027/03/01 11:00:00 AM GMT+1", "2027/03/01 1:00:00 PM GMT+1"),
        ("2/11/2027 10:00:00", "3/1/2027 10:00:00"),
        ("28/02/2027 10:00", "01/03/2027 10:00"),
    ],
)
def test_the_latest_answer_counts_in_a_sorted_sheet(organiser, earlier, later):
    organiser.take(
        f"Timestamp;Email;Name;Nick;Attending\n{later};e@a.test;Eva;Dax;Yes\n"
        f"{earlier};e@a.test;Eva;Q;No\n{later};j@a.test;Jan;;No\n{earlier};J@a.test;Jan;;Yes\n"
        f"{earlier};j@a.test;Ota;;Yes\n"
    )
    assert (organiser.names, organiser.column("nickname")) == (["Eva", "Ota"], ["Dax", ""])


def test_a_changed_mind_counts_in_a_later_import(organiser):
    form = "E-mail,Jméno,Nick,Přijdeš?\ne@a.test,Eva,Q,Ano\nj@a.test,Jan,,Ano\nx@a.test,Jan,,Ano\n"
    organiser.take(form)
    said = organiser.take(form + "j@a.test,Jan,,Ne\ne@a.test,Eva,Dax,Ano\n")
    assert "taken off the list: row 5" in said
    assert organiser.names == ["Eva", "Jan"]


def test_namesakes_with_no_address_are_pointed_out(organiser):
    assert "one person: row 2" in organiser.take("Jméno,Přijdeš?\nEva,Ano\nEva,Ne\n")


def test_a_filter_hides_rows_but_takes_no_earlier_guest_off(organiser):
    book = book_of(["Jméno", "Nick"], [JANA, "Kira"], [PETR, "Worf"], [EVA, "Dax"])
    organiser.take(book)
    sheet = book.active
    sheet.auto_filter.ref = "A1:B4"
    wanted = CustomFilters([CustomFilter("notEqual", "Worf")])
    sheet.auto_filter.filterColumn.append(FilterColumn(1, customFilters=wanted))
    sheet.row_dimensions[3].hidden = True
    sheet["B2"].font = sheet["A4"].font = Font(strike=True)
    organiser.take(book)
    assert organiser.names == [JANA, PETR]


@pytest.mark.parametrize("merges", [("A1:B1", "C1:D1"), ()])
def test_a_header_of_two_rows_tells_the_buyer_from_the_guest(organiser, merges):
    upper, lower = ["Objednatel", None, "Účastník"], ["Jméno", "Příjmení"] * 2
    organiser.take(book_of(upper, lower, ["Ivo", "Kos", "Jana", "Malá"], merges=merges))
    assert organiser.names == [JANA]


def test_the_upper_heading_may_stand_over_either_column(organiser):
    organiser.take("Nick;;Účastník\n;Příjmení;Jméno\nKira;Malá;Jana\n")
    assert (organiser.names, organiser.column("nickname")) == ([JANA], ["Kira"])


def test_a_guest_merged_over_two_rows_is_one_and_so_is_a_ticket(organiser):
    rows = [JANA, "10047", "a"], [None, None, "b"], [PETR, "10048"], [EVA]
    merges = "A2:A3", "B2:B3", "B4:B5", "A9:XFD1048576"
    organiser.take(book_of(["Jméno", "Kód", "Poznámka"], *rows, merges=merges))
    assert (organiser.names, organiser.column("ticket")) == (
        [EVA, JANA, PETR],
        ["", "10047", "10048"],
    )


def test_a_lone_word_among_whole_names_is_pointed_out(organiser):
    assert "perhaps a heading: row 2 (Brno)" in organiser.take(f"{JANA}\nBrno\n{PETR}\n")


def test_an_ods_file_is_read_and_says_what_it_cannot_see(organiser, tmp_path):
    spaces = " ".join(
        f'xmlns:{it}="urn:oasis:names:tc:opendocument:xmlns:{it}:1.0"'
        for it in ("office", "table", "text")
    )
    rows = "".join(
        '<table:table-row><table:table-cell office:value-type="string">'
        f"<text:p>{text}</text:p></table:table-cell></table:table-row>"
        for text in ("Jméno", JANA)
    )
    with zipfile.ZipFile(tmp_path / "list.ods", "w") as book:
        book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        book.writestr("META-INF/manifest.xml", "<manifest/>")
        book.writestr(
            "content.xml",
            f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            f'<table:table table:name="A">{rows}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        )
    assert "save it as xlsx" in organiser.take(str(tmp_path / "list.ods"))
    assert organiser.names == [JANA]


def test_a_cross_is_a_yes_only_where_it_is_the_only_mark(organiser):
    assert "unclear: row 3 (Jan)" in organiser.take("Jméno;Účast\nEva;✓\nJan;x\nOta;✗\n")
    assert organiser.names == ["Eva", "Jan"]
    assert "unclear: row 3 (Jan)" in organiser.take("Jméno;Účast\nEva;x\nJan;\n")


def test_a_hand_made_sheet_has_each_oddity_named(organiser):
    book = book_of(
        ["Jméno", "Poznámka", "Jméno", "Telefon"],
        [JANA, "+1 manžel", "Karel Vlk", "+420 600 000 000"],
        [PETR, None, None, "+1 555 0100"],
        ["Jan a Eva Kosovi"],
        ["Lev Kos (nepřijde)"],
        ["Odhlášení"],
        ["Adam Vlk"],
    )
    book.active["A3"].fill = PatternFill("solid", fgColor="FF0000")
    assert "--name B" in organiser.take(book, status=1)
    said = organiser.take(book, "--name", "A")
    for remark in (
        "more guests: C “Jméno”",
        "companion: rows 2, 4 (Jana Malá – Poznámka: +1 manžel; Jan a Eva Kosovi)",
        "something: row 3 (Petr Rys)",
        "unclear: row 5 (",
        "a heading: row 6 (",
        "“Waiting list”: row 7 (",
    ):
        assert remark in said
