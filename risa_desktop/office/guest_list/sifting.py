"""Which rows of a sheet are guests, which are left out and why, and which deserve a look."""

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from risa_desktop.office.guest_list import cells, limits
from risa_desktop.office.guest_list.answers import Answer, Choice, answers_in, is_gone
from risa_desktop.office.guest_list.columns import SURNAME_LEADS, Columns
from risa_desktop.office.guest_list.decoding import looks_garbled
from risa_desktop.office.guest_list.headers import Heading, heading_of, plain
from risa_desktop.office.guest_list.latest import senders
from risa_desktop.office.guest_list.listed import Listed
from risa_desktop.office.guest_list.worksheet import Row, Worksheet
from risa_desktop.refusal import Refused

Reason = Literal["answer", "struck", "hidden", "heading", "outdated", "unticked"]
"""Why a row with a name is left out."""

Doubt = Literal[
    "answer", "garbled", "heading", "under_heading", "quantity", "companion", "namesake", "buyer"
]
"""Why a row that is taken deserves a look."""

# These also take off the list a guest whom an earlier import brought.
_CANCELLING: tuple[Reason, ...] = ("answer", "struck")
_ONE = re.compile(r"(1([.,]0+)?)?")
_NOBODY = re.compile(r"0|ne|no|none|false|nikdo|zadny")


@dataclass(frozen=True)
class Ticks:
    """What the organiser has decided against the reader. A row's tick outweighs its answers'."""

    answers: Mapping[Choice, bool] = field(default_factory=dict)
    rows: Mapping[int, bool] = field(default_factory=dict)


@dataclass(frozen=True)
class GuestList:
    sheet: Worksheet
    columns: Columns
    guests: tuple[Listed, ...]
    left_out: tuple[tuple[Listed, Reason], ...]
    skipped: tuple[Row, ...]  # below the header, yet no guest: totals, and rows with no name
    answers: tuple[Answer, ...]
    doubts: Mapping[Doubt, list[Listed]]

    @property
    def cancelled(self) -> tuple[Listed, ...]:
        return tuple(listed for listed, reason in self.left_out if reason in _CANCELLING)


def guests_in(sheet: Worksheet, columns: Columns, ticks: Ticks | None = None) -> GuestList:
    if len(sheet.rows) - columns.start > limits.MOST_ROWS:
        raise limits.too_many_rows()
    return _Sieve(sheet, columns, ticks or Ticks()).result()


def no_guests() -> Refused:
    return Refused("list_empty", "The file holds no guests.")


class _Sieve:
    def __init__(self, sheet: Worksheet, columns: Columns, ticks: Ticks) -> None:
        self._sheet, self._columns, self._ticks = sheet, columns, ticks
        self._header = columns.header_of(sheet)
        self._named: list[tuple[Row, Listed]] = []
        self._skipped: list[Row] = []
        self._reasons: dict[int, Reason] = {}
        self._doubts: dict[Doubt, list[Listed]] = defaultdict(list)

    def result(self) -> GuestList:
        self._find_names()
        if not self._named:
            raise no_guests()
        self._judge_looks()
        people = [it for it in self._named if self._reasons.get(it[0].number) != "heading"]
        answers = answers_in(
            self._header, [row for row, _ in people], self._columns, self._ticks.answers
        )
        self._judge_answers(people, answers)
        self._judge_parties(people)
        self._keep_latest([it for it in people if not (it[0].hidden or self._is_struck(it[0]))])
        for number, ticked in self._ticks.rows.items():
            if ticked:
                self._reasons.pop(number, None)
            else:
                self._reasons.setdefault(number, "unticked")
        listed, reasons = [it for _, it in self._named], self._reasons
        self._doubts["garbled"] = [it for it in listed if looks_garbled(f"{it.name} {it.nickname}")]
        return GuestList(
            self._sheet,
            self._columns,
            guests=tuple(it for it in listed if it.row not in reasons),
            left_out=tuple((it, reasons[it.row]) for it in listed if it.row in reasons),
            skipped=tuple(self._skipped),
            answers=tuple(answers),
            doubts={
                doubt: taken
                for doubt, rows in self._doubts.items()
                if (taken := [it for it in rows if it.row not in reasons])
            },
        )

    def _find_names(self) -> None:
        columns, header = self._columns, self._header
        leads = any(SURNAME_LEADS.search(plain(header.cell(it))) for it in columns.name)
        for row in self._sheet.rows[columns.start :]:
            no_guest = (
                row.cells == header.cells
                or cells.is_total(row, columns)
                or cells.value(row, columns.add_on)
                or self._continues(row)
            )
            if no_guest or not (guest := cells.guest_in(row, columns, surname_leads=leads)):
                self._skipped.append(row)
                continue
            self._named.append((row, guest))
            if columns.buyer and guest.name and not cells.value(row, columns.naming):
                self._doubts["buyer"].append(guest)

    def _continues(self, row: Row) -> bool:
        """The lower part of one guest's merged cells."""
        own = (*self._columns.naming, *self._columns.ticket)
        filled = {column for column in own if row.cell(column)} if row.from_above else ()
        return bool(filled) and all(column in row.from_above for column in filled)

    def _judge_looks(self) -> None:
        named = self._named
        most = len(named) / 2
        most_have_two_words = sum(" " in guest.name for _, guest in named) >= most
        section = ""
        listed = {row.number: guest for row, guest in named}
        for row in self._sheet.rows[self._columns.start :]:
            if is_section := cells.is_section(row):
                section = row.cells[-1]
            if not (guest := listed.get(row.number)):
                continue
            if is_section:
                self._reasons[row.number] = "heading"
            elif row.hidden:
                self._reasons[row.number] = "hidden"
            elif self._is_struck(row):
                self._reasons[row.number] = "struck"
            elif most_have_two_words and guest.name and " " not in guest.name:
                if cells.lone_cell(row):
                    self._doubts["heading"].append(guest)
            elif section and is_gone(section):
                self._doubts["under_heading"].append(guest)

    def _is_struck(self, row: Row) -> bool:
        """By the name, since a nickname or a price that is struck out has only changed."""
        if not row.struck:
            return False
        columns = self._columns
        names = [it for it in columns.naming if row.cell(it) and it not in columns.nickname]
        return any(it in row.struck for it in names or range(len(row.cells)))

    def _judge_answers(self, people: list[tuple[Row, Listed]], answers: list[Answer]) -> None:
        by_choice = {answer.choice: answer for answer in answers}
        asked = {answer.column for answer in answers}
        for row, guest in people if answers else ():
            given = [by_choice[column, row.cell(column).casefold()] for column in asked]
            if not all(answer.coming for answer in given):
                self._reasons.setdefault(row.number, "answer")
            elif any(answer.doubtful for answer in given):
                self._doubts["answer"].append(guest)

    def _judge_parties(self, people: list[tuple[Row, Listed]]) -> None:
        """Rows that stand for more people than one, or for none. A 0 may count T-shirts."""
        quantities, companions = self._under(Heading.QUANTITY), self._under(Heading.COMPANION)
        for row, guest in people:
            if not all(_ONE.fullmatch(row.cell(column)) for column in quantities):
                self._doubts["quantity"].append(guest)
            with_whom = cells.value(row, companions)
            accompanied = with_whom and not _NOBODY.fullmatch(plain(with_whom))
            if accompanied or cells.has_plus_one(row, self._columns):
                self._doubts["companion"].append(guest)

    def _keep_latest(self, people: list[tuple[Row, Listed]]) -> None:
        """Only in a form. In a shop's list, a buyer's second row is a second order."""
        times = self._under(Heading.SENT)
        if not (times or self._under(Heading.COMING)):
            return
        sent = {row.number: cells.value(row, times) for row, _ in people}
        for *earlier, latest in senders([guest for _, guest in people], sent):
            if latest.contact:
                self._reasons |= {it.row: "outdated" for it in earlier}
            else:
                self._doubts["namesake"] += [*earlier, latest]

    def _under(self, heading: Heading) -> tuple[int, ...]:
        return tuple(
            at for at, cell in enumerate(self._header.cells) if heading_of(cell) == heading
        )
