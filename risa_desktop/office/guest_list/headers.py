"""The column headings of ticket shops, forms and home-made sheets, in Czech and English."""

import re
import unicodedata
from enum import Enum, auto
from functools import lru_cache


class Heading(Enum):
    """Those that name a guest come first, and end with `NICKNAME`."""

    ATTENDEE = auto()  # a shop's own word for the guest, as against the buyer
    ATTENDEE_FIRST = auto()
    ATTENDEE_LAST = auto()
    FULL_NAME = auto()
    NAME = auto()  # the first name, if a surname stands beside it
    FIRST = auto()
    LAST = auto()
    PERSON = auto()
    BUYER = auto()
    BUYER_FIRST = auto()
    BUYER_LAST = auto()
    NICKNAME = auto()
    ABOUT_NICKNAME = auto()  # a form's longer question
    TICKET_CODE = auto()  # what its QR code or barcode holds
    TICKET_NUMBER = auto()  # the same, if there is nothing better; in some shops, of its kind
    TICKET = auto()  # a code, or only the kind of ticket
    BADGE = auto()  # a ticket too, for a row that has no other
    ID = auto()  # a ticket only in alf.io, where it is a UUID
    STATUS = auto()
    CANCELLED = auto()  # answered by yes or no
    COMING = auto()  # the same
    ADD_ON = auto()  # filled in for a T-shirt or a meal that belongs to another row
    EMAIL = auto()
    CREW = auto()
    SENT = auto()  # when a form was answered
    QUANTITY = auto()
    COMPANION = auto()
    OTHER = auto()


_WORDS = {
    Heading.ATTENDEE: """attendee name, attendee full name, jmeno ucastnika, participant name,
        jmeno a prijmeni ucastnika, guest name, jmeno hosta, jmeno a prijmeni hosta,
        jmeno navstevnika, ticket holder, ticket full name""",
    Heading.ATTENDEE_FIRST: """attendee name given name, attendee name first name,
        attendee first name, jmeno ucastnika krestni jmeno, jmeno ucastnika jmeno,
        krestni jmeno ucastnika, guest first name, ticket first name""",
    Heading.ATTENDEE_LAST: """attendee name family name, attendee name last name,
        attendee last name, attendee surname, jmeno ucastnika prijmeni, prijmeni ucastnika,
        prijmeni hosta, guest last name, ticket last name""",
    Heading.FULL_NAME: """full name, jmeno a prijmeni, prijmeni a jmeno, jmeno prijmeni,
        prijmeni jmeno, cele jmeno, name and surname, name surname, first and last name,
        real name, obcanske jmeno, meno a priezvisko""",
    Heading.NAME: "name, names, jmeno, jmena, meno",
    Heading.FIRST: "first name, first, given name, forename, krestni jmeno, krestni, vorname",
    Heading.LAST: "last name, last, surname, family name, prijmeni, priezvisko, nachname",
    Heading.PERSON: """guest, guests, host, hoste, attendee, attendees, participant, participants,
        ucastnik, ucastnici, navstevnik, navstevnici, player, players, hrac, hraci, person,
        osoba, kdo, who""",
    Heading.NICKNAME: "nickname, nicknames, nick, prezdivka, prezdivky, prezyvka, alias, handle",
    Heading.BUYER: """invoice address name, adresa faktury, buyer, buyer name, purchaser,
        purchaser name, customer, customer name, billing name, ordered by, objednatel,
        objednavatel, jmeno objednatele, kupujici, jmeno kupujiciho, zakaznik, jmeno zakaznika,
        order name, objednatel jmeno a prijmeni""",
    Heading.BUYER_FIRST: """invoice address name given name, adresa faktury jmeno,
        buyer first name, purchaser first name, customer first name, billing first name,
        objednatel jmeno, kupujici jmeno, zakaznik jmeno""",
    Heading.BUYER_LAST: """invoice address name family name, adresa faktury prijmeni,
        buyer last name, buyer surname, purchaser last name, customer last name,
        billing last name, prijmeni objednatele, prijmeni kupujiciho, prijmeni zakaznika,
        objednatel prijmeni, kupujici prijmeni, zakaznik prijmeni""",
    Heading.TICKET_CODE: """ticket code, ticket secret, secret, barcode, barcode number,
        barcode no, ticket barcode, qr, qr code, public id, verejne id, kod vstupenky, kod listku,
        carovy kod, qr kod, tajne, tajny kod, tajny kod vstupenky, tajemstvi vstupenky, ean,
        qr code url""",
    Heading.BADGE: "badge, badge code, visacka, kod visacky",
    Heading.TICKET_NUMBER: """ticket number, ticket no, ticket id, ticket reference,
        cislo vstupenky, cislo listku, id vstupenky""",
    Heading.TICKET: "ticket, vstupenka, listek, code, kod, token, uuid",
    Heading.ID: "id",
    Heading.STATUS: """status, stav, attendee status, order status, ticket status,
        payment status, registration status, stav objednavky, stav vstupenky, stav platby,
        stav ucastnika, stav registrace, approval status""",
    Heading.CANCELLED: """cancelled, canceled, refunded, blocked, zruseno, zrusena, storno,
        stornovano, vraceno, zablokovane, zablokovano, void status""",
    Heading.COMING: """attending, coming, rsvp, will you attend, can you attend, are you coming,
        will you come, prijdes, prijdete, prijde, dorazis, dorazite, zucastnis se, zucastnite se,
        muzete se zucastnit, ucast""",
    Heading.ADD_ON: "add on to position id, dodatek k id pozice",
    Heading.EMAIL: """email, e mail address, e mailova adresa, attendee email, email ucastnika,
        buyer email, ticket email, username, uzivatelske jmeno""",
    Heading.CREW: """lod, posadka, tym, crew, team, ship, nazev lodi, nazev posadky, nazev tymu,
        crew name, team name""",
    Heading.SENT: "timestamp, casova znacka, submitted at, completion time, cas dokonceni",
    Heading.OTHER: """phone, telefon, order code, order, kod objednavky, objednavka, note, notes,
        poznamka, date, datum, city, mesto, price, cena""",
}
_HEADINGS = {
    "".join(words.split()): heading for heading, text in _WORDS.items() for words in text.split(",")
}
BUYING = frozenset((Heading.BUYER, Heading.BUYER_FIRST, Heading.BUYER_LAST))
NAMING = frozenset(it for it in Heading if it.value <= Heading.NICKNAME.value)
_LONGEST = 120
# What a form wraps around its question: "2. Vaše přezdívka (nepovinné):".
_WRAPPING = re.compile(r"\(.*\)|\[.*\]|^\d+[.)]|\b(what is|jake je|jaka je|your|vase|tvoje|tve)\b")
# Questions that are worded too freely for a list.
_ABOUT = {
    Heading.COMPANION: re.compile(r".*(doprovod|partner|companion|plus.?(one|1)|\+ ?1|s kym).*"),
    Heading.QUANTITY: re.compile(
        r"(ticket )?(quantity|qty)|pocet|mnozstvi|ks|kusu|tickets|party size"
        r"|.*(pocet|kolik|number of|no\.? of|how many)\b.*\b(vstupen|listk|osob|lid|mist|vas|host"
        r"|kus|ticket|people|person|guest|seat|attendee).*"
    ),
    Heading.ABOUT_NICKNAME: re.compile(r"[^,;|]*\b(prezdivk[au]|nickname)\b([^,;|]|, )*"),
}


def heading_of(cell: str) -> Heading | None:
    return _heading(cell) if 0 < len(cell) <= _LONGEST else None


def is_sure(cell: str) -> bool:
    """A heading by its exact words, which a guest's name or a note could not be by chance."""
    return heading_of(cell) not in (None, Heading.COMPANION, Heading.QUANTITY)


def plain(text: str) -> str:
    """In small letters and without accents."""
    return unicodedata.normalize("NFKD", text.lower()).encode("ascii", "ignore").decode()


@lru_cache(maxsize=4096)
def _heading(cell: str) -> Heading | None:
    question = _WRAPPING.sub("", plain(cell))
    # A form may ask in two ways, or two languages: "Přezdívka / nick".
    for words in (question, *question.split("/")):
        if heading := _HEADINGS.get(re.sub("[^a-z0-9]", "", words)):
            return heading
    return next((it for it, words in _ABOUT.items() if words.fullmatch(question.strip())), None)
