"""A pairing slip: a code with the bank's addresses, for a camera, a scanner or a USB stick.

It is spelled in the alphabet of badges, so it survives any keyboard layout.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from ipaddress import AddressValueError, IPv4Address
from pathlib import Path
from typing import NamedTuple

from risa_desktop.floor.codes import ALPHABET, normal_code, read_spelled, spelled
from risa_desktop.floor.files import replacing
from risa_desktop.network.address import Address
from risa_desktop.network.pairing_code import LENGTH, LONG_LENGTH, MOST_CODES
from risa_desktop.refusal import Refused

FILE_NAME = "risa-pairing.txt"

_ADDRESS_LENGTH = 10  # 48 bits
_MOST_ADDRESSES = 3
_PORTS = 1 << 16
_MOST_BYTES = 20_000


class Slip(NamedTuple):
    """The addresses are only a hint: the code proves which bank is meant."""

    code: str
    addresses: Sequence[Address] = ()

    def __str__(self) -> str:
        hints = []
        for host, port in self.addresses:
            with suppress(AddressValueError):  # a name or IPv6, which is left to discovery
                hints.append(spelled(int(IPv4Address(host)) * _PORTS + port, _ADDRESS_LENGTH))
        return normal_code(self.code) + "".join(hints[:_MOST_ADDRESSES])


def read_slip(text: str) -> Slip | None:
    signs = normal_code(text)
    length = LENGTH if len(signs) % _ADDRESS_LENGTH == LENGTH % _ADDRESS_LENGTH else LONG_LENGTH
    count, over = divmod(len(signs) - length, _ADDRESS_LENGTH)
    if over or not 0 <= count <= _MOST_ADDRESSES or not set(signs) <= set(ALPHABET):
        return None
    addresses = []
    for start in range(length, len(signs), _ADDRESS_LENGTH):
        host, port = divmod(read_spelled(signs[start : start + _ADDRESS_LENGTH]), _PORTS)
        if host >> 32:
            return None
        addresses.append(Address(str(IPv4Address(host)), port))
    return Slip(signs[:length], addresses)


def write_slips(file: Path, slips: Sequence[Slip]) -> None:
    with replacing(file) as draft:
        draft.write_text("".join(f"{slip}\n" for slip in slips), encoding="ascii")


def read_slips(file: Path) -> list[Slip]:
    with file.open("rb") as opened:
        data = opened.read(_MOST_BYTES + 1)
    # An editor may have saved it as UTF-16, or with a byte-order mark.
    lines = data.replace(b"\0", b"").decode("ascii", "ignore").splitlines()
    slips = [slip for line in lines if (slip := read_slip(line))]
    if len(data) > _MOST_BYTES or not slips:
        raise Refused("no_codes_in_file", "{path} holds no pairing codes.", path=str(file))
    return slips[:MOST_CODES]


def strike_off(file: Path, code: str) -> None:
    """Spares the next laptop a try. The bank knows the code as used in any case."""
    with suppress(OSError, Refused):
        if left := [slip for slip in read_slips(file) if slip.code != code]:
            write_slips(file, left)
        else:
            file.unlink()


def files_on_sticks() -> Iterator[Path]:
    """Files of codes at the top of any drive."""
    import psutil

    for drive in psutil.disk_partitions():
        with suppress(OSError):  # an empty card reader
            file = Path(drive.mountpoint, FILE_NAME)
            if "cdrom" not in drive.opts and file.is_file():
                yield file
