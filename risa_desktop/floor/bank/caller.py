"""Who asks the bank."""

from msgspec import Struct

from risa_desktop.floor.messages import Role
from risa_desktop.floor.rank import RankProof


class Caller(Struct, frozen=True):
    station: str
    role: Role
    operator: str = ""
    remote: bool = False
    known_bank: RankProof | None = None  # the highest that it has met
