"""What a scan or a typed line comes to at the bank. It blocks, so it runs on the worker."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple, TypeVar

from msgspec import Struct, structs

from risa_desktop.floor.bank.guests.guests import (
    GetGuest,
    GuestByBadge,
    GuestCard,
    Namesakes,
    ReplaceBadge,
)
from risa_desktop.floor.bank.guests.packs import AddBadge, CheckIn, IssuePack, Register
from risa_desktop.floor.bank.link import Request
from risa_desktop.floor.codes import is_badge, readings, shown_code
from risa_desktop.floor.name_parts import bare_words
from risa_desktop.floor.names import guest_title
from risa_desktop.floor.shown_names import both_names, short_name
from risa_desktop.floor.stages import check_packs_are_given, play_goes_on
from risa_desktop.floor.station.router import Answer
from risa_desktop.floor.station.station import Station
from risa_desktop.laptop.offline_door import OfflineDoor
from risa_desktop.laptop.typed_line import (
    looks_like_code,
    looks_like_name,
    newcomer_in,
    search_in,
    taken_for_a_scan,
)
from risa_desktop.office.requests.close_names import CloseNames
from risa_desktop.office.requests.desk import Desk, GetDesk
from risa_desktop.refusal import Refused
from risa_desktop.words import tr

T = TypeVar("T")

_CHOOSING_KEYS = ["F6", "F7", "F8"]


class PackIssued(Struct, frozen=True):
    as_chips: bool


class BadgeGiven(Struct, frozen=True):
    badge: str
    unasked: bool = False


class Served(Struct, frozen=True):
    guest: str
    view: Desk
    booked: PackIssued | BadgeGiven | None = None
    takes_spare: bool = False  # the next one that is scanned


class Choice(NamedTuple):
    label: str
    key: str
    then: Callable[[], "Served | Question"]


class Question(Struct, frozen=True):
    title: str
    text: str
    choices: list[Choice]


class _AtDesk(NamedTuple):
    """The guest at the desk, who showed no badge."""

    guest: GuestCard
    takes_spare: bool  # the desk has said so; otherwise a spare is asked about


class Clerk:
    """`as_chips` None goes by the house rules."""

    def __init__(self, station: Station) -> None:
        self._station = station
        self._at_desk: _AtDesk | None = None
        self._door = OfflineDoor(station) if station.role == "desk" else None

    @property
    def packs_are_chips(self) -> bool:
        return self._station.rules.packs.as_chips and play_goes_on(self._station.stage)

    def ask(self, request: Request[T]) -> T:
        """The bank's answer, or that of the offline door while the bank is away."""
        return self._route(request).result

    def next_guest(self) -> None:
        """No spare goes to the guest before. It does not block."""
        self._at_desk = None

    def ask_about_spares(self) -> None:
        """The screen no longer says whose the next spare is. It does not block."""
        if at_desk := self._at_desk:
            self._at_desk = at_desk._replace(takes_spare=False)

    def scan(
        self,
        code: str,
        line: str = "",
        meant: GuestCard | None = None,
        as_chips: bool | None = None,
    ) -> Served | Question:
        """A code that is nobody's goes to the guest who is `meant`, or to the name in the line."""
        before, self._at_desk = self._at_desk, None
        chips, ticket = self._chips(as_chips), not any(map(is_badge, readings(code)))
        line = "" if looks_like_code(line) else line.strip()
        try:
            guest = self.ask(GuestByBadge(code))
        except Refused as refused:
            if refused.code == "badge_spare":
                return self._spare(code, line, meant, before, chips)
            self._at_desk = before  # a misread spare is scanned again
            if refused.code == "no_such_badge" and ticket:
                return self._unknown_ticket(code, line, meant, chips, refused)
            raise
        arrives = not guest.packs and play_goes_on(self._station.stage)
        served = self._check_in(code, chips) if arrives else self.open(guest.id)
        if ticket and not served.booked:
            again = before and before.guest == guest  # a scanner often reads twice
            self._at_desk = before if again else _AtDesk(guest, takes_spare=False)
        return self._awaiting_spare(served) if ticket and served.booked else served

    def enter(self, line: str, as_chips: bool | None) -> Served | Question:
        """Enter may come before the list has caught up with the typing, so this looks again."""
        if found := self.ask(GetDesk(search_in(line))).found:
            return self.open_found(found[0], found)
        if looks_like_code(line):
            return self.scan(line, as_chips=as_chips)
        return self.register(line, as_chips)

    def open(self, guest: str) -> Served:
        self.next_guest()
        view = self.ask(GetDesk("", guest))
        return Served(view.guest.id if view.guest else guest, view)

    def open_found(self, guest: GuestCard, found: list[GuestCard]) -> Served | Question:
        """The first match of a search, unless another match is called the same."""
        alike = [it for it in found if _are_called_alike(it, guest)]
        if len(alike) < 2:
            return self.open(guest.id)
        keyed = list(zip(alike, _CHOOSING_KEYS, strict=False))
        lines = [tr("Several guests are called that. Which of them is at the desk?"), ""]
        lines += [f"{key}: {_described(it)}" for it, key in keyed]
        if len(alike) > len(keyed):
            lines += ["", tr("There are more. Press Esc, and choose with ↑ and ↓.")]
        choices = [
            Choice(short_name(it.shown, 14), key, partial(self.open, it.id)) for it, key in keyed
        ]
        return Question(tr("A namesake"), "\n".join(lines), choices)

    def register(
        self, line: str, as_chips: bool | None = None, spare: str | None = None
    ) -> Served | Question:
        name = newcomer_in(line).name
        if name.isdigit():  # such as a count of chips that missed its field
            raise Refused("needs_name", "Give the guest's name.")
        register = partial(self._register, line, self._chips(as_chips), spare)
        namesakes = self.ask(Namesakes(name))
        if not namesakes and (close := self.ask(CloseNames(name))):
            return self._close_names(line, close, register, spare, as_chips)
        check_packs_are_given(self._station.stage)
        if not namesakes:
            return register()
        known = "\n".join(map(_described, namesakes[:5]))
        question = tr("This name is here already. Is the new guest somebody else?")
        another = Choice(tr("Another person"), "Enter", register)
        return Question(tr("A namesake"), f"{question}\n\n{known}", [another])

    def issue_pack(self, guest: GuestCard, as_chips: bool | None, paper: bool = False) -> Served:
        chips = self._chips(as_chips)
        answer = self._route(IssuePack(guest.id, as_chips=chips, paper=paper))
        served = self._booked(answer, guest.id, PackIssued(chips))
        return served if guest.packs else self._awaiting_spare(served)

    def _close_names(
        self,
        line: str,
        close: list[GuestCard],
        register: Callable[[], Served],
        spare: str | None,
        as_chips: bool | None,
    ) -> Question:
        """Enter books nothing, and among several guests it picks none."""

        def choose(guest: GuestCard) -> Served | Question:
            return self.scan(spare, "", guest, as_chips) if spare else self.open(guest.id)

        keys = ["Enter"] if len(close) == 1 else _CHOOSING_KEYS
        choices = [
            Choice(short_name(guest.shown, 14), key, partial(choose, guest))
            for guest, key in zip(close, keys, strict=False)
        ]
        if play_goes_on(self._station.stage):
            choices.insert(0, Choice(tr("New guest"), "F2", register))
        question = tr("Nobody is called “{name}”. Did you mean somebody who is here?", name=line)
        known = "\n".join(f"{key}: {_described(it)}" for it, key in zip(close, keys, strict=False))
        return Question(tr("A close name"), f"{question}\n\n{known}", choices)

    def _route(self, request: Request[T]) -> Answer[T]:
        return self._station.route(request, self._door)

    def _chips(self, as_chips: bool | None) -> bool:
        """Decided here, so that the cashier is told just what was booked."""
        return self.packs_are_chips if as_chips is None else as_chips

    def _spare(
        self, code: str, line: str, meant: GuestCard | None, before: _AtDesk | None, chips: bool
    ) -> Served | Question:
        if meant and meant.packs and line:  # a namesake on the list is likelier than a stranger
            namesakes = self.ask(Namesakes(meant.name))
            meant = next((guest for guest in namesakes if not guest.packs), meant)
        if meant:
            return self._whose_spare(code, line, meant, chips, beside=not meant.packs)
        if line:
            return self.register(line, chips, spare=code)
        if before is None:
            return self._check_in(code, chips)
        guest = self.ask(GetGuest(before.guest.id))
        if before.takes_spare and guest == before.guest:  # so they have not gone off to play
            return self._add_code(guest.id, code, chips, unasked=True)
        self._at_desk = _AtDesk(guest, takes_spare=False)  # a second scan is no answer
        return self._whose_spare(code, "", guest, chips, beside=True)

    def _whose_spare(
        self, code: str, line: str, guest: GuestCard, chips: bool, *, beside: bool
    ) -> Question:
        """`beside` their other codes, or in place of them. Enter never takes a badge away."""
        newcomer = (
            partial(self._register, line, chips, code)
            if line
            else partial(self._check_in, code, chips)
        )
        add = partial(self._add_code, guest.id, code, chips)
        if not guest.packs:
            question = tr("Is the spare for this guest from the list?")
            choices = [
                Choice(tr("Another person"), "F2", newcomer),
                Choice(tr("Check in"), "Enter", add),
            ]
        elif beside:
            question = tr(
                "Is the spare for {name}, or for the next person?",
                name=guest_title(guest.name, guest.nickname, guest.badge),
            )
            choices = [Choice(tr("This guest's"), "F6", add)]
        else:
            question = tr(
                "This guest has checked in already. Whose is the spare? "
                "If it replaces their badge, the old one and their ticket stop working."
            )
            choices = [Choice(tr("Replace badge"), "F6", partial(self._replace, guest.id, code))]
        if guest.packs:
            choices.append(Choice(tr("Another person"), "Enter", newcomer))
        lines = [question, "", _described(guest)]
        if line:
            lines += ["", tr("Another person would be registered as “{name}”.", name=line)]
        else:
            lines += ["", tr("Another person would be a new guest, with a pack of their own.")]
        return Question(tr("A spare badge"), "\n".join(lines), choices)

    def _unknown_ticket(
        self, code: str, line: str, meant: GuestCard | None, chips: bool, why: Refused
    ) -> Question:
        lines = [str(why), "", shown_code(code)[:60]]
        key = "Enter"
        if any(map(looks_like_name, readings(code))):
            lines, key = [taken_for_a_scan(), "", *lines], "F2"
        choices = [Choice(tr("Register"), key, partial(self._register, line, chips, code))]
        if meant:
            lines += ["", tr("Or is it this guest's?"), _described(meant)]
            add = partial(self._add_code, meant.id, code, chips)
            choices.insert(0, Choice(tr("This guest's"), "F6", add))
        return Question(tr("Not on the list"), "\n".join(lines), choices)

    def _check_in(self, code: str, chips: bool) -> Served:
        answer = self._route(CheckIn(code, chips))
        arrival = answer.result
        return (
            self._booked(answer, arrival.guest, PackIssued(chips))
            if arrival.first_pack
            else self.open(arrival.guest)
        )

    def _add_code(self, guest: str, code: str, chips: bool, unasked: bool = False) -> Served:
        answer = self._route(AddBadge(guest, code, chips))
        arrival = answer.result
        served = self._booked(
            answer, arrival.guest, PackIssued(chips) if arrival.first_pack else None
        )
        if served.booked or not served.view.guest:
            return served
        return structs.replace(served, booked=BadgeGiven(served.view.guest.badge, unasked))

    def _replace(self, guest: str, spare: str) -> Served:
        answer = self._route(ReplaceBadge(guest, spare))
        return self._booked(answer, guest, BadgeGiven(answer.result))

    def _register(self, line: str, chips: bool, code: str | None) -> Served:
        answer = self._route(Register(*newcomer_in(line), code, chips))
        served = self._booked(answer, answer.result, PackIssued(chips))
        has_badge = code and any(map(is_badge, readings(code)))
        return served if has_badge else self._awaiting_spare(served)

    def _awaiting_spare(self, served: Served) -> Served:
        """Only one who has no badge of their own gets the next spare unasked."""
        view = served.view
        takes_spare = view.turnout.spares > 0 and not view.has_badge
        self._at_desk = _AtDesk(view.guest, takes_spare) if view.guest else None
        return structs.replace(served, takes_spare=takes_spare)

    def _booked(
        self, answer: Answer[Any], guest: str, what: PackIssued | BadgeGiven | None
    ) -> Served:
        self.next_guest()
        try:
            # The copy may lack what the bank has just booked, and the bank what the door has.
            return Served(guest, (answer.door or self._station).ask(GetDesk("", guest)), what)
        except Refused as refused:
            # Or the cashier would take the failed look-up for a failed booking, and book again.
            if what == PackIssued(as_chips=True):
                raise Refused(
                    "booked_unseen",
                    "It is booked: hand the pack over in chips. {reason}",
                    reason=refused.refusal,
                ) from refused
            raise Refused(
                "booked_unseen", "It is booked. {reason}", reason=refused.refusal
            ) from refused


def _described(guest: GuestCard) -> str:
    title = guest_title(guest.name, guest.nickname, guest.badge)
    return f"{both_names(title, guest.called)} · {guest.badge}"


def _are_called_alike(one: GuestCard, other: GuestCard) -> bool:
    pairs = (one.name, other.name), (one.nickname, other.nickname)
    return any(ours and bare_words(ours) == bare_words(theirs) for ours, theirs in pairs)
