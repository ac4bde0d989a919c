import csv
import io

import openpyxl
import pytest

from risa_desktop.cli import main


@pytest.fixture
def risa(tmp_path, capsys):
    def run(command, content=None, *options):
        file = tmp_path / "hosté.csv"
        if content is not None:
            file.write_bytes(content)
        named = [str(file)] * (command == "import")
        data = ["--data", str(tmp_path / "evening"), "--lang", "en"]
        status = main(["guests", command, *named, *data, *options])
        return (status, *capsys.readouterr())

    return run


def rows(risa):
    return list(csv.DictReader(io.StringIO(risa("list")[1])))


def test_import_and_list_in_czech_order(risa):
    content = "Hosté\r\nJméno;Přezdívka\r\nChládek;\r\nČech;Q\r\nHora;\r\nCibula;\r\n".encode(
        "cp1250"
    )
    assert risa("import", content) == (0, "Guests added: 4. Already here: 0.\n", "")
    assert risa("import")[1] == "Guests added: 0. Already here: 4.\n"
    assert [(it["name"], it["nickname"], it["credits"], it["packs"]) for it in rows(risa)] == [
        ("Cibula", "", "0", "0"),
        ("Čech", "Q", "0", "0"),
        ("Hora", "", "0", "0"),
        ("Chládek", "", "0", "0"),
    ]


def test_a_refused_first_import_leaves_an_empty_list(risa, tmp_path):
    assert risa("import", b"%PDF")[0] == 1
    status, out, err = risa("list", None, "--delimiter", r"\t")
    assert (status, out) == (0, "name\tnickname\tbadge\tcredits\tpacks\tticket\tcrew\n")
    assert "no evening" in err
    assert not (tmp_path / "evening").exists()


def test_names_stay_text_and_the_list_reads_back(risa):
    risa("import", b'name,nickname\n"=HYPERLINK(""x"")",@q\n')
    assert [(it["name"], it["nickname"]) for it in rows(risa)] == [('\'=HYPERLINK("x")', "'@q")]
    assert risa("import", risa("list")[1].encode()) == (
        0,
        "Guests added: 0. Already here: 1.\n",
        "Columns not read: D “credits”, E “packs”\n",
    )


def test_an_ambiguous_file_is_refused_until_columns_are_chosen(risa, tmp_path):
    status, out, error = risa("import", b"Alias 2;Kdo jde\nKirk;Jan Hora\nQ;Eva Mala\n")
    assert (status, out, error.count("\n")) == (1, "", 1)
    assert not (tmp_path / "evening").exists()
    assert risa("import", None, "--name", "B", "--nickname", "1", "--from-row", "2")[0] == 0
    assert [(it["name"], it["nickname"]) for it in rows(risa)] == [
        ("Eva Mala", "Q"),
        ("Jan Hora", "Kirk"),
    ]


def test_rows_that_are_left_out_are_named(risa):
    assert risa("import", b"Name,Note\nEva,\n,unpaid\n")[2].endswith(
        "lack of a name: row 3 (unpaid)\n"
    )


def test_a_missing_file(risa):
    status, _, error = risa("import")
    assert status == 1
    assert "no such file" in error


def test_the_list_is_saved_as_czech_excel_reads_it(risa, tmp_path):
    risa("import", "Jméno\nŘehoř Žák\n".encode())
    text, book = tmp_path / "list.csv", tmp_path / "list.xlsx"
    assert risa("list", None, "--output", str(text), "--delimiter", ";") == (0, "", "")
    assert text.read_bytes().startswith(b"\xef\xbb\xbfname;nickname;")
    assert "\r\nŘehoř Žák;".encode() in text.read_bytes()
    assert risa("list", None, "--output", str(book)) == (0, "", "")
    assert openpyxl.load_workbook(book).active["A2"].value == "Řehoř Žák"


@pytest.mark.parametrize(
    ("names", "saved_in", "read_in"),
    [
        (["Šárka Malá", "Miloš Beneš", "Růžena Malá"], "iso8859-2", "cp1250"),
        (["Søren Ek", "José Muñoz", "Michèle Müller"], "cp1252", "cp1250"),
        (["Jiří Rys", "Věra Malá", "Jan Dvořák"], "cp1250", "cp1252"),
        (["Jiří Rys", "Eva Malá", "Čeněk Kos"], "utf-8", "cp1250"),
    ],
)
def test_misread_names_are_pointed_out(risa, names, saved_in, read_in):
    content = "\n".join(["Name", *names]).encode(saved_in)
    said = risa("import", content, "--encoding", read_in)[2]
    assert "Odd signs in the name: row" in said
    assert ": rows 2, 3, 4 (" in said
    assert "--encoding" in said
    assert risa("import", None, "--encoding", saved_in)[2] == ""


def test_foreign_names_are_not_odd(risa):
    names = "Ľubomír Kráľ\nMichał Dąbrowski\nJoão Weiß\nОлена Коваль\nNguyễn Văn An\nK’Ehleyr 🖖"
    assert risa("import", names.encode())[2] == ""


@pytest.mark.parametrize("heading", ["Loď", "POSÁDKA", "tým", "Crew", "TEAM"])
def test_crews_come_from_their_column_in_one_spelling(risa, heading):
    risa("import", f"Jméno;{heading}\nAdam;Defiant\nBára; DEFIANT\nCyril;-\n".encode())
    assert [list(it.items())[-1] for it in rows(risa)] == [("crew", "Defiant")] * 2 + [("crew", "")]


def test_a_crews_column_can_be_named_and_a_later_list_moves_a_guest(risa):
    risa("import", "Jméno,Stůl,Crew\nAdam,Titan,ano\nBára,Titan,ne\n".encode())
    assert [it["crew"] for it in rows(risa)] == ["", ""]
    risa("import", None, "--crew", "B")
    assert [it["crew"] for it in rows(risa)] == ["Titan", "Titan"]
    risa("import", "Jméno,Loď\nAdam,Voyager\nBára,\n".encode())
    assert [it["crew"] for it in rows(risa)] == ["Voyager", "Titan"]
