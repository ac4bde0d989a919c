"""A table's HTTP service. A phone asks for its scene, and the answer waits until that changes."""

import asyncio
import logging
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct
from msgspec.structs import replace
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from risa_desktop.floor.changes import Topic
from risa_desktop.floor.occasion import Occasion
from risa_desktop.floor.station.station import Station
from risa_desktop.network.address import Address
from risa_desktop.network.phones.guest_words import for_guest
from risa_desktop.network.phones.links import home_page
from risa_desktop.network.phones.page_server import PageServer
from risa_desktop.network.phones.page_words import seat_words
from risa_desktop.network.phones.phone_table import PhoneTable
from risa_desktop.network.phones.scene import Brand, Errand, Scene, Tap
from risa_desktop.network.phones.scenes import no_seat
from risa_desktop.network.phones.seat_keys import SeatKeys
from risa_desktop.network.phones.self_seating import SelfSeating
from risa_desktop.network.phones.web import (
    brand_of,
    key_of,
    language_of,
    own_host,
    read,
    sent,
    tag_of,
)
from risa_desktop.phrase import Phrase
from risa_desktop.refusal import Refused
from risa_desktop.words import Language, speaking, tr

POLL_SECONDS = 10
_GATHER_SECONDS = 0.05  # moves that come in a burst are looked at together
_CROWD_SECONDS = 0.8
_GLANCE_SECONDS = 1.0  # nothing announces that the table was locked, or a pass revoked

_log = logging.getLogger(__name__)


class SeatCode(Struct, frozen=True):
    code: str


class Sit(Struct, frozen=True):
    ticket: Annotated[str, Meta(pattern=r"^[\w.-]{1,100}\Z")]


class Ask(Struct, frozen=True):
    errand: Errand


class Reply(Struct, omit_defaults=True):
    scene: Scene
    words: dict[str, str]
    tag: str  # of the scene: the next poll waits for another
    occasion: Brand
    refusal: str = ""
    home: str = ""  # the address of the guests' home page
    clock_ms: int = 0  # what is left on the scene's clock
    key: str = ""  # of the seat that the phone has just taken


class TurnClock(NamedTuple):
    player: str
    left: float  # seconds
    seconds: float  # in all


@dataclass(eq=False)
class _Poll:
    key: str
    language: Language
    seen: str
    changed: "asyncio.Future[Scene | None]"
    began: float = field(default_factory=time.monotonic)

    def is_answered_by(self, scene: Scene) -> bool:
        """The others' chips can wait a little, or each bet would wake every phone."""
        if time.monotonic() - self.began < _CROWD_SECONDS:
            return _tag(scene).partition(".")[0] != self.seen.partition(".")[0]
        return _tag(scene) != self.seen


def _tag(scene: Scene) -> str:
    if not (scene.felt and scene.felt.crowd):
        return tag_of(scene)
    rest = replace(scene, felt=replace(scene.felt, crowd=()))
    return f"{tag_of(rest)}.{tag_of(scene.felt.crowd)}"


class PhoneServer(PageServer):
    """Listens from its making until `close`."""

    def __init__(self, station: Station, address: Address) -> None:
        self.keys = SeatKeys(
            station.folder.path / "phones.json",
            lambda: station.table.seat_keys,
            issues=lambda: station.table.pass_issues,
        )
        self.table = PhoneTable(station, self.keys)
        self.self_seating = SelfSeating(station, self.keys)
        self._station = station
        self._bank_lane = ThreadPoolExecutor(1, "risa-seating")  # no tap waits for the bank
        self._polls: set[_Poll] = set()
        self._stirred, self._closing = threading.Event(), threading.Event()
        routes = [
            Route("/scene", self._poll),
            Route("/tap", self._tap, methods=["POST"]),
            Route("/errand", self._errand, methods=["POST"]),
            Route("/seat-code", self._take_seat, methods=["POST"]),
            Route("/sit", self._sit, methods=["POST"]),
            Route("/last", partial(self._fetch, self.table.last)),
            Route("/rules", partial(self._fetch, self.table.rules)),
            Route("/lesson", partial(self._fetch, self.table.lesson)),
            Route("/layout", partial(self._fetch, self.table.layout)),
        ]
        super().__init__("index.html", routes, address)
        self._unsubscribe = station.subscribe(self._hear)
        self._watcher = threading.Thread(target=self._watch, name="phones' watcher", daemon=True)
        self._watcher.start()

    def reset(self, sitting: str) -> None:
        self.keys.reset(sitting)
        self._stirred.set()

    def decline(self, sitting: str) -> None:
        self.table.declined.add(sitting)
        try:
            self.self_seating.decline(sitting)
        except Refused:
            self.table.declined.discard(sitting)
            raise

    # These never wait.

    def turn_clock(self, game: str) -> TurnClock | None:
        clocks = self.table.clocks
        clock = clocks.get("turn", game)
        return TurnClock(clock.player, clocks.left(clock), clock.seconds) if clock else None

    def countdown(self, game: str) -> TurnClock | None:
        """The time left for bets. It is nobody's turn."""
        clocks = self.table.clocks
        clock = clocks.get("countdown", game)
        left = clocks.left(clock)
        return TurnClock("", left, clock.seconds) if clock and left else None

    def count_down(self, game: str, seconds: float) -> None:
        """Show the phones when the bets close. 0 ends that."""
        self.table.clocks.start("countdown", game, seconds)
        self._stirred.set()

    def close(self) -> None:
        self._closing.set()
        self._unsubscribe()
        self._stirred.set()
        self._watcher.join()
        super().close()
        self._bank_lane.shutdown()

    def _hear(self, topic: Topic) -> None:
        if topic in ("table", "terms", "laptop", "link", "reveal"):
            self._stirred.set()

    def _watch(self) -> None:
        """Wakes only the polls whose scene has changed. A tap can come between any two."""
        while not self._closing.is_set():
            self._stirred.wait(min(self.table.clocks.next_end() or 1e9, _GLANCE_SECONDS))
            self._closing.wait(_GATHER_SECONDS)
            self._stirred.clear()
            try:
                self._lane.submit(self.table.tick).result()
                for poll in list(self._polls):
                    self._lane.submit(self._look, poll).result()
            except Exception:
                _log.exception("The phones' scenes could not be built")
        for poll in list(self._polls):
            _settle(poll.changed, None)

    def _look(self, poll: _Poll) -> None:
        if poll.is_answered_by(scene := self._scene(poll.key, poll.language)):
            _settle(poll.changed, scene)

    def _scene(self, key: str, language: Language) -> Scene:
        with speaking(language):
            return replace(self.table.scene(key), announcement=self._station.announcement)

    def _known(self, key: str) -> bool:
        """A stranger never gets as far as the table."""
        return bool(key) and (self.keys.knows(key) or self.table.remembers(key))

    async def _poll(self, request: Request) -> Response:
        key, seen = key_of(request), request.query_params.get("seen", "")
        poll = _Poll(key, language_of(request), seen, asyncio.get_running_loop().create_future())
        if known := self._known(key):
            self._polls.add(poll)
        try:
            scene = await self._scene_for(request)
            if not (poll.is_answered_by(scene) or self._closing.is_set()):
                # A stranger may be a guest whose key is still on its way from the bank.
                await asyncio.wait([poll.changed], timeout=POLL_SECONDS if known else 1)
                scene = (poll.changed.done() and poll.changed.result()) or scene
        finally:
            self._polls.discard(poll)
        return self._reply(request, scene)

    async def _take_seat(self, request: Request) -> Response:
        scanned, key = await read(request, SeatCode), key_of(request)
        if scanned is None or not key:
            return Response(status_code=400)
        refusal = None
        try:
            with self._guessing(request):
                await self._in_lane(partial(self.keys.bind, scanned.code, key))
        except Refused as refused:
            # A phone that has a seat has only sent its code again.
            refusal = None if self.keys.sitting_of(key) else refused.refusal
        self._stirred.set()
        return self._reply(request, await self._scene_for(request), refusal)

    async def _sit(self, request: Request) -> Response:
        if (sit := await read(request, Sit)) is None:
            return Response(status_code=400)
        try:
            with self._guessing(request):
                key = await self._in_bank_lane(partial(self.self_seating.admit, sit.ticket))
        except Refused as refused:
            if self.keys.sitting_of(key_of(request)):  # they keep the seat that they have here
                return self._reply(request, await self._scene_for(request), refused.refusal)
            with speaking(language_of(request)):
                scene = Scene(tr("You have no seat here"), for_guest(refused.refusal))
            return self._reply(request, scene, refused.refusal)
        return await self._seated(request, key)

    async def _tap(self, request: Request) -> Response:
        if (tap := await read(request, Tap)) is None:
            return Response(status_code=400)
        return await self._act(request, partial(self.table.tap, key_of(request), tap))

    async def _errand(self, request: Request) -> Response:
        if (ask := await read(request, Ask)) is None:
            return Response(status_code=400)
        if ask.errand == "bring" and self.keys.sitting_of(key_of(request)):
            return await self._bring(request)
        return await self._act(request, partial(self.table.run_errand, key_of(request), ask.errand))

    async def _bring(self, request: Request) -> Response:
        key = key_of(request)
        try:
            seat = await self._in_lane(partial(self.table.seat_for, key, "bring"))
            key = await self._in_bank_lane(partial(self.self_seating.bring_wallet, key, seat))
        except Refused as refused:
            return self._reply(request, await self._scene_for(request), refused.refusal)
        return await self._seated(request, key)

    async def _seated(self, request: Request, key: str) -> Response:
        scene = await self._in_lane(partial(self._scene, key, language_of(request)))
        return self._reply(request, scene, key=key)

    async def _in_bank_lane(self, work: Callable[[], str]) -> str:
        return await asyncio.wrap_future(self._bank_lane.submit(work))

    async def _act(self, request: Request, deed: Callable[[], None]) -> Response:
        key, language = key_of(request), language_of(request)
        if not self.keys.sitting_of(key):
            return self._reply(request, await self._scene_for(request), status=403)

        def work() -> tuple[Scene, Phrase | None]:
            try:
                deed()
            except Refused as refused:
                return self._scene(key, language), refused.refusal
            return self._scene(key, language), None

        return self._reply(request, *await self._in_lane(work))

    async def _fetch(self, read_for: Callable[[str], object], request: Request) -> Response:
        def work() -> object:
            with speaking(language_of(request)):
                return read_for(key_of(request))

        if not self._known(key_of(request)):
            return sent(None, 403)
        return sent(await self._in_lane(work))

    def _occasion(self) -> Occasion:
        return self._station.occasion

    async def _scene_for(self, request: Request) -> Scene:
        key, language = key_of(request), language_of(request)
        if self._known(key):
            return await self._in_lane(partial(self._scene, key, language))
        with speaking(language):
            return no_seat(self._station.preferences)

    def _reply(
        self,
        request: Request,
        scene: Scene,
        refusal: Phrase | None = None,
        *,
        status: int = 200,
        key: str = "",
    ) -> Response:
        left = self.table.clocks.left_of(scene.clock.id) if scene.clock else 0
        home, brand = home_page(self._station, own_host(request)), brand_of(self._station.occasion)
        with speaking(language_of(request)):
            text = for_guest(refusal) if refusal else ""
            words = seat_words()
        reply = Reply(scene, words, _tag(scene), brand, text, home, int(1000 * left), key)
        return sent(reply, 409 if refusal else status)


def _settle(future: "asyncio.Future[Scene | None]", scene: Scene | None) -> None:
    def settle() -> None:
        if not future.done():
            future.set_result(scene)

    with suppress(RuntimeError):  # the loop has just closed
        future.get_loop().call_soon_threadsafe(settle)
