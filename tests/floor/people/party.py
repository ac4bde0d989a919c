"""People with what they carry, a box of spares, a cashier and two tables."""

from collections import Counter
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass, field
from random import Random

from risa_desktop.floor.bank.guests.guests import FindGuests, GuestByBadge, MakeSpares
from risa_desktop.floor.bank.guests.passes import StripCodes, digest_of, holder_of
from risa_desktop.floor.bank.hall_phones import SwitchPhones
from risa_desktop.floor.folder import Folder
from risa_desktop.laptop.clerk import Clerk, Question
from risa_desktop.network.phones.home.visits import Visits
from risa_desktop.office.evenings.restart import ALL_BUT_THE_PLAY, start_evening
from risa_desktop.office.requests.guest_import import ImportGuests, Listed
from risa_desktop.office.requests.readiness import NotePrinted
from risa_desktop.office.verify.verify import verify
from risa_desktop.refusal import Refused
from tests.hall import Hall
from tests.phones import Served

PACK = 47
LISTED, SPARES = 16, 90


@dataclass(eq=False)
class Person:
    name: str = ""
    ticket: str | None = None
    printed: str | None = None  # the badge that was printed with their name
    codes: list = field(default_factory=list)  # those in their hands that should work
    credits: int | None = None  # None until they have come
    phone: str | None = None


class Party(ExitStack):
    def __init__(self, path, seed):
        super().__init__()
        self.rng, self.seen = Random(seed), Counter()
        self.folder = Folder(path / "bank")
        self.folder.path.mkdir()
        self.hall = self.enter_context(
            closing(Hall(path, f"sqlite:///{self.folder.bank_file}", seed))
        )
        self.ask(SwitchPhones(True))
        self.people = [Person(f"Guest {chr(65 + n)}", f"T-{n}00047") for n in range(LISTED)]
        self.ask(ImportGuests(tuple(Listed(2, it.name, "", it.ticket) for it in self.people)))
        for person in self.people[::2]:
            person.printed = self.card(person.ticket).badge
        self.spares = self.ask(MakeSpares(SPARES))
        self.ask(NotePrinted([*self.spares, *(it.printed for it in self.people[::2])]))
        self.desk = self.hall.join("desk", "desk")
        self.tables = [self.hall.join(name) for name in ("north", "south")]
        self.keys = {it: self.enter_context(Served(it)).server.keys for it in self.tables}
        self.used_strips = set()  # as the badges that they were torn from
        self.known_strips = []  # by people who have no right to them any more
        self.old_phones = []
        self._hand_out()

    def _hand_out(self):
        self.box, self.clerk = list(self.spares), Clerk(self.desk)
        for person in self.people:
            person.codes = list(filter(None, (person.ticket, person.printed)))
            person.credits = person.phone = None

    def clear_the_play(self):
        """The spares go back in the box, and each printed badge to the person whom it names."""
        self.hall.bank.close()
        start_evening(self.folder, ALL_BUT_THE_PLAY)
        self.hall.open_bank(self.hall.url)
        assert all(station.sync() for station in (self.desk, *self.tables))
        self.known_strips += sorted(self.used_strips.intersection(self.spares))
        self.old_phones += [it.phone for it in self.people[LISTED:] if it.phone]
        del self.people[LISTED:]
        self._hand_out()

    def ask(self, request):
        return self.hall.bank.ask(request)

    def card(self, code):
        return self.ask(GuestByBadge(code))

    def someone(self, fits):
        found = [it for it in self.people if fits(it)]
        return self.rng.choice(found) if found else None

    def scan(self, code, answer, line=""):
        """Asked whose a code is, the cashier looks up and gives this `answer`."""
        outcome = self.clerk.scan(code, line)
        if isinstance(outcome, Question):
            self.seen["the desk asked"] += 1
            (choice,) = (it for it in outcome.choices if it.label == answer)
            outcome = choice.then()
        return outcome

    def join(self, code):
        """A new phone's secret, if the code lets it in."""
        phone = f"{self.rng.getrandbits(128):032x}"
        with suppress(Refused):
            Visits(self.hall.bank).join(code, phone)
            return phone
        return None

    def join_by_strip(self, badge):
        (strip,) = self.ask(StripCodes((badge,)))
        if phone := self.join(strip):
            self.used_strips.add(badge)
        return phone

    def wallet_of(self, phone):
        with self.hall.bank.transaction() as transaction:
            row = holder_of(transaction, digest_of(phone))
        return row and row.guest

    def check(self):
        """Each has their own credits, by every code that they carry, and nobody else gets in."""
        assert all(station.sync() for station in (self.desk, *self.tables))
        here, wallets = [it for it in self.people if it.credits is not None], set()
        for person in here:
            (card,) = {self.card(code) for code in person.codes}
            assert (card.name, card.credits) == (person.name, person.credits), person
            assert not person.phone or self.wallet_of(person.phone) in (None, card.id), person
            wallets.add(card.id)
        assert len(wallets) == len(here) == sum(it.packs for it in self.ask(FindGuests("", 999)))
        assert not any(map(self.wallet_of, self.old_phones)), "a stranger's phone has a wallet"
        assert not any(map(self.join_by_strip, self.known_strips)), "an old strip lets in"

    def verify(self):
        assert verify(self.folder.path, self.hall.url).problems == []
