"""Reading a phone's request, and writing the reply."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from hashlib import sha256
from typing import TypeVar

import msgspec
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from risa_desktop.floor.occasion import Occasion
from risa_desktop.network.phones.scene import Brand
from risa_desktop.refusal import Refused
from risa_desktop.words import Language

T = TypeVar("T")

KEY_HEADER, LANGUAGE_HEADER = "risa-key", "risa-language"

_KEY = re.compile("[0-9a-f]{32}")
_HEADERS = {"cache-control": "no-store", "x-content-type-options": "nosniff"}


def key_of(request: Request) -> str:
    key = request.headers.get(KEY_HEADER, "")
    return key if _KEY.fullmatch(key) else ""


def language_of(request: Request) -> Language:
    return "cs" if request.headers.get(LANGUAGE_HEADER) == "cs" else "en"


def host_of(request: Request) -> str:
    return request.client.host if request.client else ""


def own_host(request: Request) -> str:
    """This laptop's address, as the phone has reached it."""
    return str(request.scope["server"][0]).removeprefix("::ffff:")


def tag_of(value: object) -> str:
    return sha256(msgspec.json.encode(value)).hexdigest()[:16]


def brand_of(occasion: Occasion) -> Brand:
    return Brand(occasion.name, _logo_tag(occasion.logo))


def logo_reply(occasion: Occasion) -> Response:
    """The page asks for it under its tag, so it may be kept for good."""
    headers = {**_HEADERS, "cache-control": "max-age=86400"}
    return Response(occasion.logo, 200 if occasion.logo else 404, headers, "image/png")


@lru_cache(maxsize=2)
def _logo_tag(logo: bytes) -> str:
    return sha256(logo).hexdigest()[:16] if logo else ""


async def read(request: Request, shape: type[T]) -> T | None:
    try:
        return msgspec.json.decode(await request.body(), type=shape)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError, ClientDisconnect):
        return None


def sent(value: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(value), status, _HEADERS, "application/json")


def on_free_port(listen: Callable[[int], T], ports: Iterable[int]) -> T:
    *others, last = ports
    for port in others:
        try:
            return listen(port)
        except Refused as refused:
            if refused.code != "port_in_use":
                raise
    return listen(last)
