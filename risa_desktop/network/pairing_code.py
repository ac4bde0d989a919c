"""A pairing code: 60 bits of the bank's fingerprint and a secret, in 16 characters.

They are spelled as one number in an odd base. So any mistyped character spoils the fingerprint,
and the laptop notices before it sends anything, or uses up a try.
"""

from typing import NamedTuple

from risa_desktop.floor.codes import ALPHABET, normal_code, read_spelled, spelled
from risa_desktop.refusal import Refused

LENGTH = 16
LONG_LENGTH = 24  # of a code that nobody types. Many are open at once, so none may be guessable
MOST_CODES = 40  # issued at once
GROUP = 4
PREFIX_DIGITS = 15  # hexadecimal

_PREFIXES = 16**PREFIX_DIGITS
SECRETS = len(ALPHABET) ** LENGTH // _PREFIXES
LONG_SECRETS = len(ALPHABET) ** LONG_LENGTH // _PREFIXES


class PairingCode(NamedTuple):
    prefix: str  # how the fingerprint begins
    secret: int

    def __str__(self) -> str:
        length = LENGTH if self.secret < SECRETS else LONG_LENGTH
        signs = spelled(self.secret * _PREFIXES + int(self.prefix, 16), length)
        return "-".join(signs[start : start + GROUP] for start in range(0, length, GROUP))


def read_code(typed: str) -> PairingCode:
    signs = normal_code(typed)
    if len(signs) not in (LENGTH, LONG_LENGTH) or not set(signs) <= set(ALPHABET):
        raise Refused(
            "bad_pairing_code",
            "A pairing code has {length} letters and digits. Check it for a typing error.",
            length=LENGTH,
        )
    secret, prefix = divmod(read_spelled(signs), _PREFIXES)
    return PairingCode(f"{prefix:0{PREFIX_DIGITS}x}", secret)
