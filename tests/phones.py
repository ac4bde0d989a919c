"""Guests' phones on loopback: plain HTTP ones, and real browsers."""

import secrets
import subprocess
from contextlib import ExitStack, closing, contextmanager

import httpx
from playwright.sync_api import sync_playwright

from risa_desktop.floor.bank.hall_phones import hall_phones
from risa_desktop.floor.station.opening import open_bank
from risa_desktop.laptop.phone_host import PhoneHost
from risa_desktop.laptop.preferences import PHONES, Serving
from risa_desktop.network.address import LOOPBACK, Address
from risa_desktop.network.phones.games.playing_cards import pictured
from risa_desktop.network.phones.server import PhoneServer
from risa_desktop.network.phones.web import KEY_HEADER, LANGUAGE_HEADER
from risa_desktop.rules.cards import DECK
from risa_desktop.rules.poker.moves import CROUPIER, Entrant, Start
from risa_desktop.rules.round import encode
from risa_desktop.rules.tribbles.cards import DECKS
from risa_desktop.rules.tribbles.wording import card_text
from tests.evenings import seat_new_guest
from tests.programs import RISA, ROOT, program

MARKUP = "<b>Q</b><img/src=x>"
_QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE {LOOPBACK}",
]


class Phone(httpx.Client):
    def __init__(self, address, language="en"):
        headers = {KEY_HEADER: secrets.token_hex(16), LANGUAGE_HEADER: language}
        super().__init__(
            base_url=f"http://{address}", headers=headers, timeout=30, trust_env=False, verify=False
        )

    def take_seat(self, code):
        return self.post("/seat-code", json={"code": code})

    def scene(self):
        return self.get("/scene").json()["scene"]

    def labels(self):
        return [choice["label"] for choice in self.scene().get("choices", ())]

    def aim(self, label, amount=None, spot=None):
        """The tap that this button would send now."""
        scene = self.scene()
        (move,) = {choice["move"] for choice in scene["choices"] if choice["label"] == label}
        return {"ticket": scene["ticket"], "move": move, "amount": amount} | (
            {"spot": spot} if spot else {}
        )

    def send_tap(self, tap):
        return self.post("/tap", json=tap)

    def tap(self, label, amount=None, spot=None):
        return self.send_tap(self.aim(label, amount, spot))

    def bet(self, amount, spot):
        return self.tap("Bet {n}", amount, spot)

    def errand(self, errand):
        return self.post("/errand", json={"errand": errand})


class PassPhone(Phone):
    """At the home page, whose `address` it is given. Close the phones that it hands out too."""

    def join(self, code):
        self.headers[KEY_HEADER] = secrets.token_hex(16)
        return self.post("/join", json={"code": code})

    def home(self):
        return self.get("/home").json()

    def follow(self):
        """The page of the seat that the bank knows of, or None."""
        seat = self.home().get("seat")
        return seat and _phone_at(seat["page"], seat["key"])

    def sit(self, table_code):
        """The table's page after scanning its code. Its `answer` is the table's."""
        handed = self.post("/sit", json={"table": table_code}).raise_for_status().json()
        phone = _phone_at(handed["page"], "")
        phone.answer = phone.post("/sit", json={"ticket": handed["ticket"]}).json()
        phone.headers[KEY_HEADER] = phone.answer.get("key", "")
        return phone


def _phone_at(page, key):
    phone = Phone(page.removeprefix("http://").removesuffix("/"))
    phone.headers[KEY_HEADER] = key
    return phone


def host_phones(station, game=""):
    """What the window does at its start, on loopback, with that game's tab open. Close it."""
    if PHONES.read(station.preferences).host != LOOPBACK:
        PHONES.write(station.preferences, Serving(host=LOOPBACK, port=0, home_port=0))
    host = PhoneHost(station)
    host.show_game(game)
    host.resume()
    return host


@contextmanager
def bank_with_phones(folder, port):
    """`risa bank serve --phones`. Gives its process, and the address of its home page."""
    options = "--data", folder, "--host", LOOPBACK, "--port", str(port), "--phones"
    with open_bank(folder) as bank, bank.transaction() as transaction:
        first_time = () if hall_phones(transaction).port else ("--phones-port", "0")
    command = [*RISA, "bank", "serve", *options, *first_time]
    with subprocess.Popen(command, cwd=ROOT, stderr=subprocess.PIPE, text=True) as process:
        try:
            yield process, next(line for line in process.stderr if "http://" in line).split()[-1]
        finally:
            process.kill()


def table_code(station):
    return station.table.identity.terms.table_code


class Served(ExitStack):
    def __init__(self, station, port=0):
        super().__init__()
        self.station = station
        self.server = self.enter_context(closing(PhoneServer(station, Address(LOOPBACK, port))))

    def phone(self, language="en"):
        return self.enter_context(Phone(self.server.address, language))

    def guest(self, game, name, credits=None):
        """A phone that has taken a new guest's seat, which is its `sitting`."""
        phone = self.phone()
        phone.sitting = seat_new_guest(self.station, game, name, credits)
        assert phone.take_seat(self.server.keys.code_for(phone.sitting)).is_success
        return phone


def deal_poker(station, game):
    seats = station.table.view(game).seats
    players = [Entrant(seat.player, seat.who.place) for seat in seats if seat.stakes]
    return station.table.play(game, Start((*players, *[CROUPIER] * (game == "holdem"))))


@contextmanager
def chromium():
    path = program("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=_QUIET)


def open_phone(browser, link, locale="en-GB", size=(390, 700), scale=1):
    context = browser.new_context(
        viewport={"width": size[0], "height": size[1]},
        device_scale_factor=scale,
        is_mobile=True,
        has_touch=True,
        locale=locale,
        reduced_motion="reduce",
    )
    page = context.new_page()
    page.errors = []
    page.on("pageerror", lambda error: page.errors.append(error))
    page.goto(link)
    return page


def button(page, label):
    return page.get_by_role("button", name=label, exact=True)


def tap(station, game, page, control):
    """Waits until the table has the move, and the phone has its answer."""
    turn = station.table.view(game).round.turn
    with page.expect_response("**/tap") as answer:
        control.tap()
    assert answer.value.ok and station.table.view(game).round.turn != turn


def hidden_from(played, sitting):
    """Each card of the game that is neither this player's own nor face up, by the true state."""
    state = played.state
    if played.game.key == "dice":
        return set()
    if played.game.key == "tribbles":
        known, cards = set(), state.settings.decks.cards
        for piles in state.layout.piles if state.layout else ():
            known |= {*piles.played, *piles.discard, *piles.hand * (piles.player == sitting)}
        if state.layout and state.layout.event:
            known.add(state.layout.event.moved)
        return {card for deck in DECKS for card in cards(deck)} - known
    if played.game.key == "blackjack":
        open_hands = [h.cards for h in state.hands if h.player == sitting or state.result(h)]
        return set(DECK).difference(state.croupier[:1], *open_hands)
    open_hands = [seat.cards for seat in state.seats if seat.id == sitting or seat.shown]
    return set(DECK).difference(state.board, *open_hands)


def traces_in(text, cards):
    """Those that the text holds: as the rules write them, by name, or as a picture."""

    def forms(card):
        if card in DECK:
            (shown,) = pictured([card])
            return f'"{card}"', shown.name, f'"cards","cell":{encode(shown.cell)}'
        return f'"{card}"', f'"{card_text(card)}', f" {card_text(card)}"

    return sorted(card for card in cards if any(form in text for form in forms(card)))
