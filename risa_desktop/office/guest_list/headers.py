"""The column headings of ticket shops, forms and home-made sheets, in Czech and English."""

import re
import unicodedata
from enum import Enum, auto
from functools import lru_cache


class Heading(Enum):
    ATTENDEE = auto()  # a shop's own word for the guest, as against the buyer
    ATTENDEE_FIRST = auto()
    ATTENDEE_LAST = auto()
    FULL_NAME = auto()
    NAME = auto()  # the first name, if a surname stands beside it
    FIRST = auto()
    LAST = auto()
    PERSON = auto()
    NICKNAME = auto()
    TICKET_CODE = auto()
    TICKET = auto()  # a code, or only the kind of ticket
    OTHER = auto()


_WORDS = {
    Heading.ATTENDEE: """attendee name, attendee full name, jmeno ucastnika, participant name,
        jmeno a prijmeni ucastnika, guest name, jmeno hosta, jmeno a prijmeni hosta,
        jmeno navstevnika, ticket holder""",
    Heading.ATTENDEE_FIRST: """attendee name given name, attendee name first name,
        attendee first name, jmeno ucastnika krestni jmeno, jmeno ucastnika jmeno,
        krestni jmeno ucastnika, guest first name""",
    Heading.ATTENDEE_LAST: """attendee name family name, attendee name last name,
        attendee last name, attendee surname, jmeno ucastnika prijmeni, prijmeni ucastnika,
        prijmeni hosta, guest last name""",
    Heading.FULL_NAME: """full name, jmeno a prijmeni, prijmeni a jmeno, jmeno prijmeni,
        prijmeni jmeno, cele jmeno, name and surname, name surname, first and last name,
        real name, obcanske jmeno, meno a priezvisko""",
    Heading.NAME: "name, names, jmeno, jmena, meno",
    Heading.FIRST: "first name, first, given name, forename, krestni jmeno, krestni",
    Heading.LAST: "last name, last, surname, family name, prijmeni, priezvisko",
    Heading.PERSON: """guest, guests, host, hoste, attendee, attendees, participant, participants,
        ucastnik, ucastnici, navstevnik, navstevnici, player, players, hrac, hraci, person,
        osoba, kdo, who""",
    Heading.NICKNAME: "nickname, nicknames, nick, prezdivka, prezdivky, prezyvka, alias, handle",
    Heading.TICKET_CODE: """ticket code, ticket secret, secret, ticket number, ticket no, ticket id,
        barcode, barcode number, qr, qr code, kod vstupenky, cislo vstupenky, kod listku,
        cislo listku, id vstupenky, carovy kod, qr kod, tajny kod, tajny kod vstupenky,
        tajemstvi vstupenky, badge, badge code, visacka, kod visacky""",
    Heading.TICKET: "ticket, vstupenka, listek, code, kod",
    Heading.OTHER: """email, e mail address, e mailova adresa, phone, telefon, order code, order,
        kod objednavky, objednavka, note, notes, poznamka, timestamp, casova znacka, id, date,
        datum, city, mesto, price, cena, status, stav""",
}
_HEADINGS = {
    "".join(words.split()): heading for heading, text in _WORDS.items() for words in text.split(",")
}
NAMING = frozenset(Heading) - {Heading.TICKET_CODE, Heading.TICKET, Heading.OTHER}
_LONGEST = 120
# What a form wraps around its question: "2. Vaše přezdívka (nepovinné):".
_WRAPPING = re.compile(r"\(.*\)|\[.*\]|^\d+[.)]|\b(what is|jake je|jaka je|your|vase|tvoje|tve)\b")


def heading_of(cell: str) -> Heading | None:
    return _heading(cell) if 0 < len(cell) <= _LONGEST else None


def plain(text: str) -> str:
    """In small letters and without accents."""
    return unicodedata.normalize("NFKD", text.lower()).encode("ascii", "ignore").decode()


@lru_cache(maxsize=4096)
def _heading(cell: str) -> Heading | None:
    return _HEADINGS.get(re.sub("[^a-z0-9]", "", _WRAPPING.sub("", plain(cell))))
