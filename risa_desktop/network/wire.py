"""What both ends of the bank's HTTPS service agree on."""

from msgspec import Struct

from risa_desktop.floor.messages import Role
from risa_desktop.refusal import Refused

PING_PATH = "/ping"
PAIR_PATH = "/pair"
RANK_PATH = "/rank"  # two banks show each other their ranks
ASK_PATH = "/ask/"  # and the request's class name

VERSION_HEADER = "risa-version"
CREDENTIAL_HEADER = "risa-credential"
CALL_HEADER = "risa-call"
RANK_HEADER = "risa-rank"  # the proof of the bank that the station follows
OPERATOR_HEADER = "risa-operator"  # percent-encoded

# Both come with a `Phrase`. After the second, the request may have been booked or not.
REFUSED, FAILED = 409, 503

OPEN_BYTES = 64 * 1024
"""The most that is read before the sender's credential is checked."""
MOST_BYTES: dict[Role, int] = {"table": 4 * 1024**2, "desk": 32 * 1024**2}


class Application(Struct, frozen=True):
    """A laptop asks to join."""

    secret: int  # from the pairing code
    token: str  # the laptop's own random word, by which a retry is known
    name: str = ""
    credential: str = ""  # its old one, if it wants to stay the same station


def too_large(most_bytes: int) -> Refused:
    return Refused(
        "request_too_large", "The bank takes at most {kb} kB in one request.", kb=most_bytes // 1024
    )
