"""The bank's HTTP service: pairing, and one route for every request."""

import asyncio
import logging
import re
from collections.abc import Awaitable, Callable
from urllib.parse import unquote

import msgspec
from starlette.applications import Starlette
from starlette.requests import ClientDisconnect
from starlette.requests import Request as HttpRequest
from starlette.responses import Response
from starlette.routing import Route

from risa_desktop import __version__
from risa_desktop.floor.bank.bank import Bank
from risa_desktop.floor.bank.caller import Caller
from risa_desktop.floor.bank.recovery.rivalry import Rival, as_rival
from risa_desktop.floor.bank.recovery.succession import is_stopped_by
from risa_desktop.floor.names import tidy
from risa_desktop.floor.rank import RankProof, stale_bank
from risa_desktop.network import wire
from risa_desktop.network.credentials import recognise
from risa_desktop.network.pairing import admit
from risa_desktop.network.request_list import decode_request
from risa_desktop.phrase import Phrase
from risa_desktop.refusal import Refused
from risa_desktop.rules.round import encode
from risa_desktop.wallet.failures import StorageFailure

_UPLOAD_SECONDS = 60

_log = logging.getLogger(__name__)


def bank_service(bank: Bank) -> Starlette:
    async def ping(http: HttpRequest) -> Response:
        return Response(status_code=204)

    async def pair(http: HttpRequest) -> str:
        body = await _read(http, wire.OPEN_BYTES)
        try:
            application = msgspec.json.decode(body, type=wire.Application)
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
            raise _unreadable(str(error)) from error
        sender = http.client.host if http.client else ""
        return encode(await asyncio.to_thread(admit, bank, application, sender))

    async def rank(http: HttpRequest) -> str:
        theirs = _proof_in(await _read(http, wire.OPEN_BYTES))
        return encode(await asyncio.to_thread(_show_rank, bank, theirs))

    async def ask(http: HttpRequest) -> str:
        credential, most = http.headers.get(wire.CREDENTIAL_HEADER, ""), wire.OPEN_BYTES
        if _length(http) > most:
            most = wire.MOST_BYTES[(await asyncio.to_thread(recognise, bank, credential)).role]
        return await asyncio.to_thread(_answer, bank, http, credential, await _read(http, most))

    return Starlette(
        routes=[
            Route(wire.ASK_PATH + "{name}", _replying(ask), methods=["POST"]),
            Route(wire.PAIR_PATH, _replying(pair), methods=["POST"]),
            Route(wire.RANK_PATH, _replying(rank), methods=["POST"]),
            Route(wire.PING_PATH, ping),
        ]
    )


def _answer(bank: Bank, http: HttpRequest, credential: str, body: bytes) -> str:
    bearer = recognise(bank, credential)
    request = decode_request(http.path_params["name"], body)
    call_id = http.headers.get(wire.CALL_HEADER, "")
    if not re.fullmatch("[0-9A-Za-z_-]{0,64}", call_id):
        raise _unreadable(wire.CALL_HEADER)
    operator = tidy(unquote(http.headers.get(wire.OPERATOR_HEADER, "")))
    rank = http.headers.get(wire.RANK_HEADER)
    known = _proof_in(unquote(rank)) if rank else None
    caller = Caller(bearer.station, bearer.role, operator, remote=True, known_bank=known)
    return encode(bank.ask(request, caller, call_id))


def _show_rank(bank: Bank, theirs: RankProof) -> Rival:
    """Anyone may ask, since the answer shows no secret, and only a signed proof is heeded."""
    with bank.transaction() as transaction:
        stopped = theirs.rank > transaction.evening.rank and is_stopped_by(transaction, theirs)
    if stopped:
        bank.hear(theirs)
    with bank.transaction() as transaction:
        if transaction.evening.replaced:
            raise stale_bank()
        return as_rival(transaction)


def _proof_in(encoded: bytes | str) -> RankProof:
    try:
        return msgspec.json.decode(encoded, type=RankProof)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise _unreadable(str(error)) from error


def _replying(
    handle: Callable[[HttpRequest], Awaitable[str]],
) -> Callable[[HttpRequest], Awaitable[Response]]:
    async def reply(http: HttpRequest) -> Response:
        try:
            _check_version(http.headers.get(wire.VERSION_HEADER, "?"))
            status, body = 200, await handle(http)
        except (ClientDisconnect, TimeoutError):
            status, body = 408, ""
        except StorageFailure as failure:
            status, body = wire.FAILED, _trouble(failure.refusal)
        except Refused as refused:
            status, body = wire.REFUSED, encode(refused.refusal)
        except Exception as error:
            _log.exception("The bank failed to answer %s", http.url.path)
            status, body = wire.FAILED, _trouble(type(error).__name__)
        return Response(body, status, media_type="application/json")

    return reply


def _check_version(theirs: str) -> None:
    # The bank replays each round, so both ends must have the very same rules.
    if theirs != __version__:
        raise Refused(
            "other_version",
            "This laptop has version {theirs}, and the bank has {ours}. Install the same on both.",
            theirs=theirs[:20],
            ours=__version__,
        )


def _length(http: HttpRequest) -> int:
    if "transfer-encoding" in http.headers:
        raise _unreadable("content-length")
    return int(http.headers.get("content-length", 0))


async def _read(http: HttpRequest, most: int) -> bytes:
    if _length(http) > most:
        raise wire.too_large(most)
    async with asyncio.timeout(_UPLOAD_SECONDS):
        return await http.body()


def _unreadable(detail: str) -> Refused:
    return Refused("bad_request", "The bank cannot read the request: {detail}", detail=detail)


def _trouble(problem: Phrase | str) -> str:
    trouble = Refused("bank_trouble", "The bank has a problem: {problem}", problem=problem)
    return encode(trouble.refusal)
