"""People's text: tidied, searched without case or accents, and sorted the Czech way."""

import re
import unicodedata

from risa_desktop.floor.codes import ENDING_LENGTH
from risa_desktop.refusal import Refused
from risa_desktop.words import tr

LONGEST_NAME = 120
LONGEST_REASON = 500

_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
_GIVEN_STATION_NAME = re.compile(r"((?P<desk>Cashier|Pokladna)|Table|Stůl)(?P<number>( \d+)?)")
_ACCENTS = re.compile(r"[\u0300-\u036f]")
_UNDECOMPOSED = str.maketrans({"ł": "l", "đ": "d", "ø": "o", "æ": "ae", "ı": "i"})
_APOSTROPHES = str.maketrans("", "", "'’‘´`ʼ′")
_CZECH_ALPHABET = (
    "0 1 2 3 4 5 6 7 8 9 a b c č d e f g h ch i j k l m n o p q r ř s š t u v w x y z ž"
)
_RANKS = {letter: rank for rank, letter in enumerate(_CZECH_ALPHABET.split(), 10)}


def tidy(text: str, longest: int = LONGEST_NAME) -> str:
    """One line with single spaces and no control characters, or a refusal if it is too long."""
    if len(text) <= 10 * longest:
        text = " ".join(unicodedata.normalize("NFC", _UNPRINTABLE.sub(" ", text)).split())
    if len(text) > longest:
        raise Refused("text_too_long", "The text may have {most} characters at most.", most=longest)
    return text


def needed_reason(text: str) -> str:
    if reason := tidy(text, LONGEST_REASON):
        return reason
    raise Refused("needs_reason", "Give a reason.")


def mystery_guest(badge: str = "") -> str:
    """A nameless guest's one name. Staff see the badge's ending with it."""
    name = tr("A mystery guest")
    return f"{name} …{badge[-ENDING_LENGTH:]}" if badge else name


def station_title(name: str) -> str:
    """In the reader's language, if it is a name that the program gave in either."""
    if not (given := _GIVEN_STATION_NAME.fullmatch(name)):
        return name
    stem = tr("Cashier") if given["desk"] else tr("Table", sense="station")
    return stem + given["number"]


def guest_title(name: str, nickname: str, badge: str) -> str:
    return name or nickname or mystery_guest(badge)


def nameless_ending(name: str | None, nickname: str | None, badge: str | None) -> str:
    """What the bank sends for `mystery_guest`. It is empty for a guest who has a name."""
    return "" if name or nickname or not badge else badge[-ENDING_LENGTH:]


def folded(text: str) -> str:
    """Without case, accents and apostrophes."""
    plain = unicodedata.normalize("NFKD", text.casefold().translate(_APOSTROPHES))
    return _ACCENTS.sub("", plain.translate(_UNDECOMPOSED))


def search_text(name: str, nickname: str) -> str:
    return folded(f"{name}\n{nickname}")


def numbered_sort_key(text: str) -> str:
    """Table 2 comes before Table 10."""
    return sort_key(" ".join(word.zfill(6) if word.isdecimal() else word for word in text.split()))


def sort_key(text: str) -> str:
    """Only digits, so that every database's collation puts it in the same order."""
    letters = re.findall("ch|.", unicodedata.normalize("NFC", text.casefold()))
    return "".join(
        f"{_RANKS.get(letter) or _RANKS.get(folded(letter)[:1], 99 if letter.isalpha() else 0):02}"
        for letter in letters
    )
