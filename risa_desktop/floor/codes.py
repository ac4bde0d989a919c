"""Badge and coupon codes, as scanners and people really type them."""

import hashlib
import hmac
import unicodedata
from collections.abc import Iterable
from random import Random

from risa_desktop.words import top_row_digits

# No I, L or O, which read as digits, and no Y or Z, which a Czech keyboard swaps. Its length is
# prime, so the check character catches any one wrong character and any swapped pair.
ALPHABET = "0123456789ABCDEFGHJKMNPQRSTUVWX"
BADGE_LENGTH = 8
ENDING_LENGTH = 3
SHORTEST_CODE = 4
LONGEST_CODE = 7089  # all that a QR code holds
LONGEST_STORED = 200

_BETWEEN_READINGS = "\x1f"
_MOST_READINGS = 2
_AS_MEANT = str.maketrans("zoil", "y011")
_NUMBER_LENGTH, _PROOF_LENGTH = 4, 5


def random_code(rng: Random, length: int) -> str:
    return "".join(rng.choices(ALPHABET, k=length))


def new_badge(rng: Random) -> str:
    code = random_code(rng, BADGE_LENGTH - 1)
    return code + _check_character(code)


def scan_of(texts: Iterable[str]) -> str:
    """One string for the ways in which a scan can be read, the likeliest first."""
    return _BETWEEN_READINGS.join(dict.fromkeys(filter(None, map(_one_line, texts))))


def readings(scan: str) -> list[str]:
    """Never none. What was typed by hand or read by a camera has just one."""
    texts = scan.split(_BETWEEN_READINGS, _MOST_READINGS)[:_MOST_READINGS]
    return [_one_line(text) for text in texts]


def shown_code(scan: str) -> str:
    return readings(scan)[0]


def code_ending(code: str) -> str:
    """Enough of a ticket to tell namesakes apart, and too little to use it."""
    return code[-min(4, len(code) // 2 + 1) :]


def normal_code(typed: str) -> str:
    """One spelling of a badge, ticket or coupon, whatever the keyboard layout and Caps Lock."""
    meant = top_row_digits(shown_code(typed).lower()).translate(_AS_MEANT)
    return "".join(filter(str.isalnum, meant)).upper()


def stored_code(typed: str) -> str:
    """The normal form, or a digest of one that is too long for an index. Its ending stays."""
    code = normal_code(typed)
    if len(code) <= LONGEST_STORED:
        return code
    return hashlib.sha256(code.encode()).hexdigest()[:32].upper() + code[-BADGE_LENGTH:]


def is_badge(typed: str) -> bool:
    """Whether this has the form of our badges. A ticket code may look like anything."""
    code = normal_code(typed)
    return (
        len(code) == BADGE_LENGTH
        and set(code) <= set(ALPHABET)
        and code[-1] == _check_character(code[:-1])
    )


def signature(key: str, *parts: object) -> str:
    return hmac.new(key.encode(), "\n".join(map(str, parts)).encode(), "sha256").hexdigest()[:32]


def same_secret(given: str, due: str) -> bool:
    """The time that it takes tells nothing of `due`."""
    return hmac.compare_digest(given.encode(), due.encode())


def scan_digest(station_key: str, scan: str) -> str:
    """What a journal holds of a scan. A journal cannot be erased, and a ticket names its buyer."""
    return signature(station_key, "scan", scan)


def coupon_code(station_key: str, round_number: int, badge: str) -> str:
    """Proves to a bank that has not heard of the round yet that this badge won it."""
    proof = int(signature(station_key, "coupon", round_number, normal_code(badge)), 16)
    return f"{spelled(round_number, _NUMBER_LENGTH)}-{spelled(proof, _PROOF_LENGTH)}"


def phone_code(signed: str) -> str:
    """Nine characters of a signature, in groups that are easy to type."""
    code = spelled(int(signed, 16), 9)
    return f"{code[:3]}-{code[3:6]}-{code[6:]}"


def coupon_round_number(typed: str) -> int | None:
    code = normal_code(typed)
    if len(code) != _NUMBER_LENGTH + _PROOF_LENGTH or not set(code) <= set(ALPHABET):
        return None
    return read_spelled(code[:_NUMBER_LENGTH])


def read_spelled(signs: str) -> int:
    return int(sum(ALPHABET.index(sign) * len(ALPHABET) ** n for n, sign in enumerate(signs)))


def _one_line(text: str) -> str:
    text = text[:LONGEST_CODE]
    if not text.isprintable():
        text = "".join(sign if sign.isprintable() else " " for sign in text)
    return " ".join(unicodedata.normalize("NFC", text).split())


def spelled(value: int, length: int) -> str:
    """In the alphabet of badges, the lowest digit first."""
    base = len(ALPHABET)
    return "".join(ALPHABET[value // base**power % base] for power in range(length))


def _check_character(code: str) -> str:
    weighted = sum(weight * ALPHABET.index(sign) for weight, sign in enumerate(code, 2))
    return ALPHABET[-weighted % len(ALPHABET)]
