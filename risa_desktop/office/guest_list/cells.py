"""What one row says: its guest, or that it is a total or a heading."""

import re
import unicodedata
from functools import lru_cache

from risa_desktop.office.guest_list.columns import Columns, Twins
from risa_desktop.office.guest_list.headers import plain
from risa_desktop.office.guest_list.listed import Listed, contact_of
from risa_desktop.office.guest_list.worksheet import Row
from risa_desktop.refusal import Refused

_TOTAL = re.compile(
    r"(celkem|celkovy pocet|soucet|pocet|(grand |sub)?total|sum|count)"
    r"( (hostu|osob|ucastniku|of|guests|rows))*\W*(\d.*)?"
)
_SECTION = re.compile(
    r".*:|[-=*#_]{2,}.*|organizatori|orgove|poradatele|dobrovolnici|nahradnici|hoste|ucastnici"
    r"|odhlaseni|omluveni|cancelled"
    r"|organi[sz]ers|volunteers|staff|guests|wait(ing)? ?list"
)
_NOTHING = re.compile(r"[\W_]*|#?N/A|n/a|NULL|null|Info Requested|#[A-Z/0]+[!?]")
_EXPONENT = re.compile(r"(\d)[.,]?(\d*)E\+(\d+)")
_GROUPED = re.compile(r"[1-9]\d{0,2}([ ,.]\d{3})+")
_BULLET = re.compile(r"^(\d{1,4}[.)] ?(?=[^\W\d])|[-–—*] |[•·▪●◦] ?)")
_ADDRESS = re.compile(r"[,;]? (?:[-–] )?[<(\[]?([^\s<(\[@]+@[^\s@.]+\.[^\s>)\]]+)[>)\]]?[,;]?$")
_PLUS = re.compile(r" ?\(?\+ ?\d\)?$")
_COMPANY = re.compile(
    r"(?i)\+ ?[1-9](?![\d@]| ?\(?\d)|doprovod|manžel|přítel|\bs dětmi|plus one|\b(wife|husband)\b"
)
_COUPLE = re.compile(r"\w (a|and|und|&|\+) \w")
_LONGEST_TIDIED = 400


def value(row: Row, twins: Twins) -> str:
    for column in twins:
        if (cell := row.cell(column)) and not _NOTHING.fullmatch(cell):
            return cell
    return ""


def own_name(row: Row, columns: Columns) -> str:
    """As it is written, and not the buyer's."""
    return (
        value(row, columns.name)
        or f"{value(row, columns.first_name)} {value(row, columns.surname)}".strip()
    )


def guest_in(row: Row, columns: Columns, *, surname_leads: bool) -> Listed | None:
    name, nickname = own_name(row, columns), value(row, columns.nickname)
    if not (name or nickname):
        name = f"{value(row, columns.buyer)} {value(row, columns.buyer_surname)}".strip()
    # A code in a cell that is merged over a family can be only one guest's.
    ticket = value(row, tuple(it for it in columns.ticket if it not in row.from_above))
    if "\ufffd" in name + nickname:
        raise Refused(
            "list_letters_lost",
            "Row {row}: “{name}” has lost its accents. Export it again, as xlsx or CSV UTF-8.",
            row=row.number,
            name=name[:60],
        )
    name, email = _bare_name(name)
    if not name:
        name, nickname = nickname, ""
    if not (name or ticket):
        return None
    surname = name.partition(" ")[0] if surname_leads else value(row, columns.surname)
    contact = contact_of(value(row, columns.email) or email)
    code, crew = ticket and _code(ticket, row), value(row, columns.crew)
    return Listed(row.number, name, nickname, code, contact, surname, crew)


@lru_cache(maxsize=1024)
def names_company(text: str) -> bool:
    """As "Eva +1" and "with my wife" do."""
    return bool(_COMPANY.search(text[:_LONGEST_TIDIED]))


def is_couple(name: str) -> bool:
    return bool(_COUPLE.search(name))


def is_total(row: Row, columns: Columns) -> bool:
    """Mr Šum is none, nor is a Sum who has a first name."""
    first = next(filter(None, row.cells))
    if first[0] in "Šš" or not _TOTAL.fullmatch(plain(first[:100])):
        return False
    names = [cell for cell in map(row.cell, columns.naming) if cell != first]
    return not any(cell.isalpha() for cell in names)


def lone_cell(row: Row) -> str:
    """Its only text, if it has only one."""
    return row.cells[-1] if not any(row.cells[:-1]) else ""


def is_section(row: Row) -> bool:
    """A heading between the guests, such as "Organisers:"."""
    text = lone_cell(row)
    if not text:
        return False
    return len(row.from_left) > 1 or bool(_SECTION.fullmatch(plain(text[:100])))


def _bare_name(name: str) -> tuple[str, str]:
    """Without the bullet, the "+1" and the address of a list pasted from a message."""
    if len(name) > _LONGEST_TIDIED:
        return name, ""
    name = _PLUS.sub("", _BULLET.sub("", name))
    if "@" in name and (found := _ADDRESS.search(name)):
        return name[: found.start()].strip("\"'"), found[1]
    return name, ""


def _code(ticket: str, row: Row) -> str:
    """Undo what a spreadsheet does to a code that looks like a number."""
    ticket = unicodedata.normalize("NFKC", ticket)
    if not (written := _EXPONENT.fullmatch(ticket)):
        ticket = re.sub(r"^(\d+)[.,]00?$", r"\1", ticket)
        return re.sub(r"\D", "", ticket) if _GROUPED.fullmatch(ticket) else ticket
    if str(len(written[2])) != written[3].lstrip("0"):
        raise Refused(
            "list_ticket_rounded",
            "Row {row}: a spreadsheet has rounded the ticket code to {ticket}. "
            "Use the file as the shop exported it.",
            row=row.number,
            ticket=ticket[:60],
        )
    return written[1] + written[2]
