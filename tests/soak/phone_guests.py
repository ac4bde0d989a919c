"""Guests of the whole-night rehearsal who join once, and then seat themselves and play by phone."""

import threading
from collections import Counter
from contextlib import suppress
from random import Random

import httpx

from risa_desktop.floor.bank.guests.guests import GetGuest
from risa_desktop.floor.bank.guests.packs import Register
from risa_desktop.floor.bank.guests.passes import StripCodes
from risa_desktop.floor.bank.guests.wallets import CorrectBalance
from risa_desktop.floor.folder import Folder
from risa_desktop.floor.station.opening import open_bank, open_table_database
from risa_desktop.words import number
from tests.loopback import eventually
from tests.phones import PassPhone

_CREDITS = 3000


class PhoneGuests:
    """Each table has one guest who always comes back to it. The others wander."""

    def __init__(self, bank_folder, table_folders, home, count, seed):
        assert count >= len(table_folders), "each of these tables needs a phone"
        self._taps, self._sittings = Counter(), Counter()  # by guest
        self._rng, self._phones, self._seats, self._haunts = Random(seed), {}, {}, {}
        codes = [_code_of(folder) for folder in table_folders]
        with open_bank(bank_folder) as bank:
            for place in range(count):
                card = bank.ask(GetGuest(bank.ask(Register(f"Phone {place}"))))
                bank.ask(CorrectBalance(card.id, _CREDITS, "to last the night"))
                self._haunts[card.id] = codes[place : place + 1] or codes
                self._phones[card.id] = phone = PassPhone("{}:{}".format(*home))
                phone.join(*bank.ask(StripCodes((card.badge,)))).raise_for_status()
        self._stop = threading.Event()
        # One each, or all would wait while one guest's seat is called home.
        self._threads = [threading.Thread(target=self._play, args=[it]) for it in self._phones]
        for thread in self._threads:
            thread.start()

    def check(self):
        assert all(thread.is_alive() for thread in self._threads)

    def stop(self):
        self._stop.set()
        for thread in self._threads:
            thread.join()

    def close(self):
        self.stop()
        for phone in (*self._phones.values(), *self._seats.values()):
            phone.close()

    def audit(self, cards):
        """The passes that the first bank gave still open the wallets."""
        for card in cards:
            if phone := self._phones.get(card.id):
                due = number(card.wallet)
                eventually(lambda phone=phone, due=due: phone.home()["wallet"]["credits"] == due)
        return {"sittings by phone": self._sittings.total(), "taps by phone": self._taps.total()}

    def _play(self, guest):
        while not self._stop.wait(0.25 if guest in self._seats else 0.5):
            with suppress(httpx.HTTPError):  # the bank is away, or the table has yet to tell it
                self._act(guest)

    def _act(self, guest):
        if guest not in self._seats:
            self._seats[guest] = self._phones[guest].follow() or self._sit(guest)
        seat = self._seats[guest]
        try:
            answer = seat.get("/scene")
        except httpx.TransportError:  # the table was killed, and the home page knows the way back
            self._seats.pop(guest).close()
            return
        scene = answer.json()["scene"] if answer.is_success else {}
        urgent = [each["errand"] for each in scene.get("actions", ()) if each.get("urgent")]
        choices = [each for each in scene.get("choices", ()) if not each.get("question")]
        if "me" not in scene or scene.get("farewell"):
            self._seats.pop(guest).close()
        elif self._rng.random() < 0.03:
            seat.errand("leave")  # they play their round out, or it would wait for the clock
        elif urgent and urgent != ["stay"]:  # to ask for holograms, or for the cards
            seat.errand(urgent[0])
        elif bets := [each for each in choices if each.get("spot") == ""]:
            self._tap(guest, scene, bets[0], spot=self._rng.choice(["red", "black"]))
        elif choices:
            self._tap(guest, scene, self._rng.choice(choices))

    def _sit(self, guest):
        seat = self._phones[guest].sit(self._rng.choice(self._haunts[guest]))
        self._sittings[guest] += bool(seat.answer.get("key"))
        return seat

    def _tap(self, guest, scene, choice, **where):
        amount = choice.get("dial", {}).get("least")
        tap = {"ticket": scene["ticket"], "move": choice["move"], "amount": amount, **where}
        self._taps[guest] += self._seats[guest].send_tap(tap).is_success


def _code_of(table_folder):
    with open_table_database(Folder(table_folder)) as (_, identity):
        return identity.terms.table_code
