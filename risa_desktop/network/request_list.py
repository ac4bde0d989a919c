"""Every request that the bank answers over the network, by the name that it travels under."""

from collections.abc import Iterable
from typing import Any, cast

import msgspec

from risa_desktop.floor import request_list as floor
from risa_desktop.floor.bank.link import Request
from risa_desktop.network import pairing
from risa_desktop.office import request_list as office
from risa_desktop.refusal import Refused

REQUESTS = (
    pairing.IssueCode,
    pairing.IssueLongCodes,
    pairing.GetCodeState,
)


def by_name(kinds: Iterable[type[Request[Any]]]) -> dict[str, type[Request[Any]]]:
    named: dict[str, type[Request[Any]]] = {}
    for kind in kinds:
        if (other := named.setdefault(kind.__name__, kind)) is not kind:
            raise TypeError(
                f"Two requests are named {kind.__name__}: "
                f"in {other.__module__} and in {kind.__module__}"
            )
    return named


ANSWERED = by_name((*floor.REQUESTS, *office.REQUESTS, *REQUESTS))


def decode_request(name: str, encoded: bytes) -> Request[Any]:
    if name not in ANSWERED:
        raise Refused("no_such_request", "The bank does not know this request.")
    try:
        return cast(Request[Any], msgspec.json.decode(encoded, type=ANSWERED[name]))
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise Refused(
            "bad_request", "The bank cannot read the request: {detail}", detail=str(error)
        ) from error
