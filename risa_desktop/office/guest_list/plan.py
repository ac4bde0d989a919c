"""Pairs the rows of a list with guests, one to one: so two namesakes in it stay two guests."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence

from msgspec import Struct

from risa_desktop.floor.codes import LONGEST_CODE, is_badge, stored_code
from risa_desktop.floor.matching import EXACTLY, exact_code
from risa_desktop.floor.names import LONGEST_NAME, folded, tidy
from risa_desktop.office.guest_list.listed import Fate, Listed, Spelling, spelling
from risa_desktop.refusal import Refused


class Known(Struct):
    """A guest who is here already."""

    id: str
    name: str
    nickname: str
    badge: str
    arrived: bool
    listed: Listed | None

    @property
    def spellings(self) -> set[Spelling]:
        """As they were listed, and as they are now."""
        return {spelling(it.name, it.nickname) for it in (self, self.listed or self)}

    @property
    def names(self) -> set[str]:
        return {name for name, _ in self.spellings} - {""}


class Plan:
    """It stores nothing. `fates` and `codes` follow the rows, the cancelled ones last."""

    def __init__(
        self,
        listed: Sequence[Listed],
        cancelled: Sequence[Listed],
        guests: Sequence[Known],
        owners: Mapping[str, str | None],
    ) -> None:
        self.listed, self._cancelled, self.owners = listed, cancelled, dict(owners)
        self.pairs: dict[int, Known] = {}
        self.fates: list[Fate] = ["new"] * len(listed)
        self.recoded: dict[str, str] = {}  # stored codes that have got a lookalike
        self._free = {known.id: known for known in guests}
        self._spellings = [spelling(*_checked(it)) for it in (*listed, *cancelled)]
        self.codes = self._stored_codes((*listed, *cancelled))
        # The best fits first, so that a loose one takes nobody's guest.
        self._pair_by_ticket()
        self._find_repeated_answers()
        self._pair_reissued()
        self._pair_by_name(lambda nickname: nickname)
        self._pair_by_name(lambda nickname: "" if nickname else None)
        self._pair_renicknamed()
        self._judge_cancelled()
        self._find_doubles()

    def _stored_codes(self, rows: Sequence[Listed]) -> list[str]:
        codes = [it.code for it in rows]
        tickets: dict[str, dict[str, str]] = defaultdict(dict)  # each as written, and its name
        for it, code, (name, _) in zip(rows, codes, self._spellings, strict=True):
            tickets[code][it.ticket] = name
        alike = {stored_code(code) for code in self.owners if code.startswith(EXACTLY)}
        for code, names in tickets.items():
            if code and code not in alike and self._has_lookalike(code, names):
                alike.add(code)
        return [
            exact_code(it.ticket) if c in alike else c for it, c in zip(rows, codes, strict=True)
        ]

    def _has_lookalike(self, code: str, names: dict[str, str]) -> bool:
        if code not in self.owners:
            return len(names) > 1
        known = self._free.get(self.owners[code] or "")
        if known is None or (code == known.badge and is_badge(code)):
            return False
        earlier = known.listed.ticket if known.listed else "", known.badge
        written = next((it for it in earlier if stored_code(it) == code), None)
        if written not in names:
            # The same ticket, spelled anew?
            same = (
                ticket
                for ticket, name in names.items()
                if not (written and name)
                or name in known.names
                or folded(ticket) == folded(written)
            )
            written = next(same, written)
        if len({written, *names}) == 1:
            return False
        self.recoded[code] = exact_code(written or code)
        self.owners[self.recoded[code]] = self.owners.pop(code)
        return True

    def _pair_by_ticket(self) -> None:
        first_with: dict[str, int] = {}
        for index, code in enumerate(self.codes[: len(self.listed)]):
            if not code:
                continue
            name, first = self._spellings[index][0], first_with.setdefault(code, index)
            if first != index and name != self._spellings[first][0]:
                raise Refused(
                    "list_ticket_twice",
                    "Rows {one} and {other} have the same ticket code and different names. "
                    "Mend the list, or leave that column out.",
                    one=self.listed[first].row,
                    other=self.listed[index].row,
                )
            owner = self.owners.get(code)
            if first != index or (owner and owner not in self._free):
                self.fates[index] = "repeated"
            elif owner:
                known = self._pair(index, self._free[owner])
                if name and (names := known.names) and name not in names:
                    self.fates[index] = "other_name" if known.arrived else "renamed"

    def _find_repeated_answers(self) -> None:
        """A form that was sent twice."""
        first_with: dict[tuple[Spelling, str], int] = {}
        for index, it in enumerate(self.listed):
            sender = self._spellings[index], it.contact
            if it.contact and not it.ticket and first_with.setdefault(sender, index) != index:
                self.fates[index] = "repeated"

    def _pair_reissued(self) -> None:
        """A name alone is no proof: a second shop's list may hold a namesake."""
        cancelled = {self.owners.get(code) for code in self.codes[len(self.listed) :]}
        ticketed = self._ticketed_by_name()
        # One buyer may have hundreds of tickets, so no row goes through all its namesakes.
        shelves: dict[tuple[str, str], list[tuple[int, str]]] = defaultdict(list)
        for name, namesakes in ticketed.items():
            for place, (known, was) in reversed(list(enumerate(namesakes))):
                for proof in _proofs(was, cancelled=known.id in cancelled):
                    shelves[name, proof].append((place, known.id))
        for index, it in enumerate(self.listed):
            name = self._spellings[index][0]
            if self.fates[index] != "new" or not self.codes[index] or name not in ticketed:
                continue
            fitting = [shelves[name, proof] for proof in _proofs(it, cancelled=True)]
            for shelf in fitting:
                while shelf and shelf[-1][1] not in self._free:
                    shelf.pop()
            if first := min((shelf[-1] for shelf in fitting if shelf), default=None):
                self._pair(index, self._free[first[1]], "reissued")

    def _pair_by_name(self, fitting: Callable[[str], str | None]) -> None:
        """`fitting` gives the nickname that a row's guest must have; None stands for any."""
        shelves: dict[tuple[str, str | None, bool], list[Known]] = defaultdict(list)
        for known in self._free.values():
            ticketed = bool(known.listed and known.listed.code)
            for name, nickname in known.spellings:
                shelves[name, nickname, ticketed].append(known)
                shelves[name, None, ticketed].append(known)
        for index, (name, nickname) in enumerate(self._spellings[: len(self.listed)]):
            # Two different tickets are two people, whatever their names.
            for ticketed in (False,) if self.codes[index] else (False, True):
                shelf = shelves.get((name, fitting(nickname), ticketed))
                while (name or not self.codes[index]) and shelf and self.fates[index] == "new":
                    if (known := shelf.pop()).id in self._free:
                        self._pair(index, known)

    def _pair_renicknamed(self) -> None:
        """A later answer with another nickname is no second guest."""
        left = [at for at, it in enumerate(self.listed) if self.fates[at] == "new" and it.contact]
        senders = {
            (spelling(known.listed.name, "")[0], known.listed.contact): known
            for known in (self._free.values() if left else ())
            if known.listed and not known.listed.ticket
        }
        for index in left:
            it = self.listed[index]
            if not it.ticket and (
                known := senders.pop((self._spellings[index][0], it.contact), None)
            ):
                self._pair(index, known)

    def _judge_cancelled(self) -> None:
        ticketless = defaultdict(list)
        for it in self._free.values() if len(self.codes) > len(self.listed) else ():
            if it.listed and not it.listed.ticket:
                ticketless[spelling(it.listed.name, "")[0], it.listed.contact].append(it)
        for index, row in enumerate(self._cancelled, len(self.listed)):
            self.fates.append("cancelled")
            code, known = self.codes[index], None
            if not row.ticket:
                # With no ticket, only a guest whom nobody else could be.
                fitting = ticketless.pop((self._spellings[index][0], row.contact), [])
                if len(fitting) == 1 and (
                    row.contact or self._spellings[index] in fitting[0].spellings
                ):
                    known = self._free.get(fitting[0].id)
            elif (owner := self._free.get(self.owners.get(code) or "")) and owner.listed:
                # Not for a ticket that the guest has since exchanged for another.
                holds = code in (owner.listed.code, exact_code(owner.listed.ticket))
                known = owner if holds else None
            if known:
                self._pair(index, known, "cancelled_late" if known.arrived else "removed")

    def _find_doubles(self) -> None:
        missing = self._ticketed_by_name()
        for index, (name, _) in enumerate(self._spellings[: len(self.listed)]):
            if self.fates[index] == "new" and name in missing:
                self.fates[index] = "double"

    def _ticketed_by_name(self) -> dict[str, list[tuple[Known, Listed]]]:
        """The guests of earlier lists whom no row has taken so far."""
        found = defaultdict(list)
        for known in self._free.values():
            if known.listed and known.listed.code:
                for name in known.names:
                    found[name].append((known, known.listed))
        return found

    def _pair(self, index: int, known: Known, fate: Fate = "known") -> Known:
        self.pairs[index], self.fates[index] = self._free.pop(known.id), fate
        return known


def _proofs(listed: Listed, *, cancelled: bool) -> Iterator[str]:
    """Of being the same person: a row and a guest of its name must share one."""
    yield f"code {listed.code.lstrip('0')}"
    if listed.contact:
        yield f"contact {listed.contact}"
    if cancelled:
        yield "cancelled"


def _checked(listed: Listed) -> tuple[str, str]:
    try:
        tidy(listed.ticket, LONGEST_CODE)
        tidy(listed.surname + listed.contact, 2 * LONGEST_NAME)
        tidy(listed.crew)
        return tidy(listed.name), tidy(listed.nickname)
    except Refused as refused:
        raise Refused(
            "list_row", "Row {row}: {reason}", row=listed.row, reason=refused.refusal
        ) from refused
