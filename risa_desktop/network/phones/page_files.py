"""The page's own files, served from memory."""

import gzip
import html
import json
from base64 import b64encode
from functools import cache
from hashlib import sha256

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from risa_desktop.network.phones.page_words import boot_words
from risa_desktop.paths import RESOURCES
from risa_desktop.words import LANGUAGES, speaking

_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".webp": "image/webp",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}
_HEADERS = {
    "cache-control": "no-cache",
    "referrer-policy": "no-referrer",
    "x-content-type-options": "nosniff",
}
# A page tries the bank or a table before it goes there, so that no phone is left stranded.
_POLICY = "default-src 'self'; connect-src http:; base-uri 'none'; frame-ancestors 'none'"
_BOOT = RESOURCES / "phone" / "boot.js"


class _File:
    def __init__(self, body: bytes, kind: str, policy: str) -> None:
        self._body, self._packed, self._kind = body, gzip.compress(body, 6), kind
        self._headers = {
            **_HEADERS,
            "content-security-policy": policy,
            "etag": f'W/"{sha256(body).hexdigest()[:16]}"',
        }

    async def send(self, request: Request) -> Response:
        if request.headers.get("if-none-match") == self._headers["etag"]:
            return Response(None, 304, self._headers)
        if "gzip" in request.headers.get("accept-encoding", ""):
            headers = {**self._headers, "content-encoding": "gzip"}
            return Response(self._packed, 200, headers, self._kind)
        return Response(self._body, 200, self._headers, self._kind)


def page_routes(front: str) -> list[Route]:
    """`front` is the page that the bare address opens."""
    return [
        Route("/" if name == front else f"/{name}", file.send) for name, file in _files().items()
    ]


@cache
def _files() -> dict[str, _File]:
    paths = [*(RESOURCES / "phone").iterdir(), *(RESOURCES / "fonts").iterdir()]
    boot, tag = _boot()
    digest = b64encode(sha256(boot).digest()).decode()
    policy = f"{_POLICY}; script-src 'self' 'sha256-{digest}'"
    files = {}
    for path in (*paths, RESOURCES / "icons" / "risa.svg"):
        if path != _BOOT and (kind := _TYPES.get(path.suffix)):
            body = path.read_bytes()
            files[path.name] = _File(body.replace(b"<!-- boot.js -->", tag), kind, policy)
    return files


def _boot() -> tuple[bytes, bytes]:
    """The script that stands inside each page, so that it cannot fail to load, and its tag."""
    words = {}
    for language in LANGUAGES:
        with speaking(language):
            words[language] = boot_words()
    script = _BOOT.read_text("utf-8").encode()  # a browser hashes it with plain line ends
    opening = f'<script data-words="{html.escape(json.dumps(words))}">'
    return script, opening.encode() + script + b"</script>"
