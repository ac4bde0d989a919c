"""From a shop's file to the door: who is on the list, and which scan finds whom."""

import cProfile
import io
import zipfile
from pathlib import Path

import pytest

from risa_desktop.floor.bank.guests.guests import GuestByBadge
from risa_desktop.floor.bank.guests.packs import CheckIn, Register
from risa_desktop.floor.codes import LONGEST_CODE, scan_of
from risa_desktop.floor.station.opening import open_bank
from risa_desktop.office.guest_list.columns import find_columns
from risa_desktop.office.guest_list.listed import Listed
from risa_desktop.office.guest_list.plan import Known, Plan
from risa_desktop.office.guest_list.reading import find_sheet, read_sheets
from risa_desktop.office.guest_list.sifting import guests_in
from risa_desktop.office.guest_list.summary import columns_used, remarks
from risa_desktop.office.requests.desk import Roll
from risa_desktop.office.requests.guest_import import ImportGuests
from risa_desktop.refusal import Refused
from tests.evenings import refused

SAMPLES = Path(__file__).parent / "samples"
ALENA, BOREK, DENIS = "Alena Brzobohatá", "Bořek Cibulka", "Denis Drmota"
UUID = "5b0c7a52-91de-4f6b-8a31-0c2d9e47f1aa"
TOKEN = (SAMPLES / "long-token.csv").read_text(encoding="utf-8").strip().rpartition(",")[2]


class Door:
    def __init__(self, station, folder):
        self.station, self._file = station, folder / "list"

    def take(self, source):
        """A sample's name, or a file's content. Gives the remarks."""
        is_sample = isinstance(source, str) and "\n" not in source
        if not is_sample:
            self._file.write_bytes(source.encode() if isinstance(source, str) else source)
        self.sheet = find_sheet(read_sheets(SAMPLES / source if is_sample else self._file))
        found = guests_in(self.sheet, find_columns(self.sheet))
        imported = self.station.ask(ImportGuests(found.guests, found.cancelled))
        return "\n".join(remarks(found, imported))

    def who(self, scan):
        try:
            return self.station.ask(GuestByBadge(scan)).name
        except Refused as refusal:
            return refusal.code

    @property
    def guests(self):
        return [(it.name, it.ticket) for it in self.station.ask(Roll())]


@pytest.fixture
def door(station, tmp_path):
    return Door(station, tmp_path)


@pytest.mark.parametrize(
    ("source", "found"),
    [
        ("scans.csv", {"RISA 72858 VIP": DENIS, "risa 72858\nvip": DENIS}),
        (
            "code-inside-qr.csv",
            {
                f"{UUID}/Zk3+q8Wm1xT0vB7n=": ALENA,
                "https://listky.example/t/DB947C3FDF": BOREK,
                "]Q1142924440": DENIS,
                "1429244407": DENIS,
                "DB947C3FDF 142924440": "code_fits_several",
                "142924441": "no_such_badge",
            },
        ),
        ("zeros.xlsx", {"00482913": ALENA}),
        ("public-id.csv", {"A-7KQ2M4X": ALENA}),
        (
            "distinct-codes.csv",
            {
                "RISA-1-11": ALENA,
                "risa-11-1": BOREK,
                "]Q1RISA-11-1": BOREK,
                "RISA111": "code_fits_several",
            },
        ),
        (
            "long-token.csv",
            {TOKEN: ALENA, f"https://a.example/?t={TOKEN}&v=2": ALENA, TOKEN[:-1]: "no_such_badge"},
        ),
        ("Name,Secret\nI,AI-2345\nL,AL-2345\n", {"AI-2345": "I", "AL-2345": "L"}),
        ("Name,Secret\nY,AY-2345\nZ,AZ-2345\n", {scan_of(["AZ-2345", "AY=ěščř"]): "Z"}),
        ("Name,Secret\nNine,RISA2027-9\nTen,RISA2027-10\n", {"RISA2027-101": "no_such_badge"}),
        ("Name,Barcode\nEva,482913\n", {"00482913": "Eva"}),
        ("Name,Secret\nEva,Qm7+eTk2/w9=\n", {"https://a.example/?s=Qm7%2BeTk2%2Fw9%3D": "Eva"}),
        (f"Name,QR\nEva,{'7' * LONGEST_CODE}\n", {"7" * LONGEST_CODE: "Eva"}),
    ],
    ids=lambda value: str(value)[:24],
)
def test_each_scan_finds_its_own_guest(door, source, found):
    door.take(source)
    assert {scan: door.who(scan) for scan in found} == found
    before = door.guests
    door.take(source)
    assert door.guests == before


def test_codes_are_matched_on_any_database(tmp_path, bank_url):
    with open_bank(tmp_path / "bank", bank_url, create=True) as bank:
        door = Door(bank, tmp_path)
        for sample in ("distinct-codes.csv", "code-inside-qr.csv", "long-token.csv"):
            door.take(sample)
        scans = "x/RISA-11-1", "0142924440", "1429244407", TOKEN, "100%_"
        assert list(map(door.who, scans)) == [BOREK, DENIS, DENIS, ALENA, "no_such_badge"]


def test_a_workbook_keeps_the_zeros_that_it_shows(door):
    door.take("zeros.xlsx")
    assert door.guests[0][1] == "00482913"


def test_a_lookalike_in_a_later_list_is_another_guest(door):
    door.take("Name,Secret\nEva,A-1-111\n")
    door.take("Name,Secret\nJan,A-11-11\nOta,B-1-111\n")
    door.take("Name,Secret\nOta,b1111\n")
    assert [door.who(it) for it in ("A-1-111", "A-11-11", "B-1-111")] == ["Eva", "Jan", "Ota"]
    assert len(door.guests) == 3


def test_a_table_tells_lookalikes_apart_and_knows_a_wrapped_code_again(door, station):
    door.take("distinct-codes.csv")
    door.take("Name,Secret\nEva,DB947C3FDF\n")
    scans = "RISA-1-11", "RISA-11-1", "https://listky.example/t/DB947C3FDF"
    for scan in scans:
        station.ask(CheckIn(scan))
    sittings = [station.sit("roulette", badge=scan) for scan in scans]
    assert len(set(sittings)) == 3
    assert [station.sit("roulette", badge=scan) for scan in scans] == sittings
    assert [station.table.sit_without_bank("roulette", scan) for scan in scans] == sittings


def test_a_stranger_seated_without_the_bank_is_found_by_either_reading(door, station):
    door.take("Name,Secret\nEva,KT55012\n")
    guest, scan = station.ask(CheckIn("KT55012")).guest, scan_of(["KT%%)!@", "KT55012"])
    sitting = station.table.sit_without_bank("roulette", scan, 10)
    assert station.table.sit_without_bank("roulette", scan) == sitting
    station.sync()
    assert station.table.find_seat(guest=guest).id == sitting


def test_an_unknown_ticket_is_not_called_mistyped(door, station):
    door.take("emoji.csv")
    badge = station.ask(Roll())[0].badge
    with pytest.raises(Refused, match="not on the list"):
        station.ask(CheckIn("00482913"))
    with refused("badge_mistyped"):
        station.ask(CheckIn(("1" if badge[0] != "1" else "2") + badge[1:]))
    station.ask(Register("Eva", "", TOKEN))
    assert door.who(TOKEN) == "Eva"


def test_cancelled_orders_are_left_out(door):
    assert "cancelled: rows 3, 4" in door.take("cancelled.csv")
    assert door.guests == [(ALENA, "71000900101"), (DENIS, "74000900404")]


def test_a_later_list_takes_cancelled_guests_off_unless_they_have_come(door, station):
    rows = "Name,Secret,Status\nEva,1001,{0}\nJan,1002,{0}\nOta,1003,{0}\n"
    door.take(rows.format("paid"))
    station.ask(CheckIn("1002"))
    said = door.take(rows.format("canceled") + "Ota,1004,pending\n")
    assert door.guests == [("Jan", "1002"), ("Ota", "1004")]
    assert [door.who(it) for it in ("1001", "1003")] == ["no_such_badge", "badge_retired"]
    assert (
        "off the list: row 2" in said
        and "and so kept: row 3" in said
        and "of the old: row 5" in said
    )


def test_a_ticket_issued_anew_keeps_its_guest(door):
    door.take("reissued-1.csv")
    door.take("reissued-2.csv")
    assert door.guests == [(ALENA, "w4hd8rtpk7m2qv9x")]
    assert door.who("k7m2qv9xw4hd8rtp") == "badge_retired"
    assert "Perhaps a double" in door.take(f"Name,Email,Secret\n{ALENA},other@example.test,55012\n")
    assert len(door.guests) == 2


@pytest.mark.parametrize(("contact", "fate"), [("", "double"), ("5b0c", "reissued")])
def test_ten_times_the_tickets_of_one_buyer_are_ten_times_the_work(contact, fate):
    def calls(count):
        rows = [Listed(n, ALENA, "", f"T{n:06}", contact) for n in range(2 * count)]
        earlier = [Known(it.code, ALENA, "", "", False, it) for it in rows[:count]]
        with cProfile.Profile() as profile:
            plan = Plan(rows[count:], (), earlier, {it.id: it.id for it in earlier})
        assert plan.fates == [fate] * count
        return sum(entry.callcount for entry in profile.getstats())

    assert calls(200) <= 11 * calls(20)


def test_a_ticket_passed_on_takes_the_new_name(door):
    door.take("renamed-1.csv")
    assert "passed to another name: row 2" in door.take("renamed-2.csv")
    assert door.guests == [(BOREK, "k7m2qv9xw4hd8rtp")]


def test_the_buyer_stands_in_for_an_empty_attendee(door):
    assert "buyer's name is used: rows 2, 3" in door.take("buyer-only.csv")
    assert [name for name, _ in door.guests] == [ALENA, BOREK, DENIS]
    assert "buyer “Invoice address name”" in columns_used(door.sheet, find_columns(door.sheet))


@pytest.mark.parametrize("sample", ["form-nickname.csv", "form.csv.zip"])
def test_a_forms_answers_are_read(door, station, sample):
    assert "No column was taken for ticket codes" in door.take(sample)
    assert [(it.name, it.nickname) for it in station.ask(Roll())] == [(ALENA, "Kira")]


SHOPS = {
    "pretix in Czech": "Kód objednávky;ID pozice;Status;Jméno účastníka;Jméno účastníka: Jméno;"
    "Jméno účastníka: Příjmení;Kód vstupenky;Zablokované;Dodatek k ID pozice;Adresa faktury\n"
    f"A1;1;zaplaceno;;;;{UUID};;;Eva Malá\nA1;2;zaplaceno;;;;tricko12345;;1;Eva Malá\n"
    "B2;1;vypršelá platnost;Jan Hora;Jan;Hora;k7m2qv9x;;;\n"
    "C3;1;zrušeno;Ota Pán;Ota;Pán;w4hd8rtp;;;\n"
    "D4;1;chybějící;Ida Krá;Ida;Krá;m2qv9xw4;Ano;;\n",
    "pretix's check-in list": f"Kód objednávky,Jméno účastníka,Tajné\nA1,Eva Malá,{UUID}\n",
    "Eventbrite": "Order #,Buyer First Name,Buyer Last Name,First Name,Last Name,Ticket Type,"
    f"Attendee #,Barcode #,Attendee Status\n7,Eva,Malá,Info Requested,Info Requested,VIP,81,{UUID},"
    "Attending\n8,Jan,Hora,Jan,Hora,VIP,82,88200,Not Attending\n",
    "Hi.Events": "ID,First Name,Last Name,Status,Ticket ID,Event ID,Public ID,Short ID\n"
    f"1,Eva,Malá,ACTIVE,5,2,{UUID},a_k3\n2,Jan,Hora,CANCELLED,5,2,A-7KQ2M4X,a_k4\n",
    "alf.io": "ID,Category,Status,ReservationID,Full Name,First Name,Last Name,E-Mail\n"
    f"{UUID},VIP,ACQUIRED,77{UUID[2:]},Eva Malá,Eva,Malá,eva@example.test\n",
    "a control character": f"Name,Note,Secret\nEva Malá,a\x02b\x00\x1e,{UUID}\n",
}


@pytest.mark.parametrize("shop", SHOPS)
def test_each_shops_export_gives_the_same_guest(door, shop):
    door.take(SHOPS[shop])
    assert door.guests == [("Eva Malá", UUID)]


def test_a_form_sent_twice_or_declined_adds_nobody(door):
    door.take(
        "Časová značka,E-mailová adresa,Jméno,Přijdeš?\n1,e@a.test,Eva,Ano\n2,e@a.test,Eva,Ano\n"
        '3,j@a.test,Jan,"Ne, bohužel"\n4,o@a.test,Ota,Nevím\n'
    )
    assert door.guests == [("Eva", ""), ("Ota", "")]


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"a.csv": "Name\nEva\n", "b.csv": "Name\nJan\n"}, "a.csv, b.csv"),
        ({"photo.png": "x"}, "holds no CSV"),
        ({"a.csv": bytes(21 * 2**20)}, "20 MB"),
    ],
    ids=["two lists", "none", "large"],
)
def test_a_zip_file_that_is_no_one_list_is_refused(door, files, cause):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    with pytest.raises(Refused, match=cause):
        door.take(packed.getvalue())
