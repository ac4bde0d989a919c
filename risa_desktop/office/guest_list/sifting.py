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

Reason = Literal["answer", "unticked_answer", "struck", "hidden", "heading", "outdated", "unticked"]
"""Why a row with a name is left out."""

Doubt = Literal[
    "answer",
    "garbled",
    "heading",
    "under_heading",
    "quantity",
    "companion",
    "namesake",
    "buyer",
    "coloured",
]
"""Why a row that is taken deserves a look."""

# These also take off the list a guest whom an earlier import brought.
_CANCELLING: tuple[Reason, ...] = ("answer", "unticked_answer", "struck")
_ONE = re.compile(r"(1([.,]0+)?)?")
_NOBODY = re.compile(r"(0|ne|no|none|false|nikdo|[zž][aá]dn[yý])?")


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
    clues: Mapping[int, str]  # by row: the cells for which it is doubted or left out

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
        self._clues: dict[int, str] = {}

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
            clues=self._clues,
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
                self._clues[row.number] = section
        # Many coloured rows are stripes, and a few are somebody's code.
        if len(coloured := [guest for row, guest in named if row.coloured]) < len(named) * 0.4:
            self._doubts["coloured"] = coloured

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
        ticks, notes = self._ticks.answers, self._notes(asked)
        for row, guest in people:
            given = [by_choice[column, row.cell(column).casefold()] for column in asked]
            if against := [answer for answer in given if not answer.coming]:
                by_hand = all(answer.choice in ticks for answer in against)
                self._reasons.setdefault(row.number, "unticked_answer" if by_hand else "answer")
                self._note_clue(row, against[0].column)
            elif unclear := [it for it in notes if is_gone(row.cell(it))] + [
                answer.column for answer in given if answer.doubtful
            ]:
                self._doubts["answer"].append(guest)
                self._note_clue(row, unclear[0])

    def _judge_parties(self, people: list[tuple[Row, Listed]]) -> None:
        """Rows that stand for more people than one, or for none. A 0 may count T-shirts."""
        quantities, companions = self._under(Heading.QUANTITY), self._under(Heading.COMPANION)
        notes = self._notes({*quantities, *companions})
        for row, guest in people:
            if odd := [it for it in quantities if not _ONE.fullmatch(row.cell(it))]:
                self._doubts["quantity"].append(guest)
                self._note_clue(row, odd[0])
            company = [
                it for it in companions if not _NOBODY.fullmatch(cells.value(row, (it,)).lower())
            ] + [it for it in notes if cells.names_company(row.cell(it))]
            if company or cells.is_couple(guest.name):
                self._doubts["companion"].append(guest)
            if company:
                self._note_clue(row, company[0])

    def _notes(self, besides: set[int]) -> list[int]:
        """The columns in which people write what they like: the name, and those not read."""
        columns = self._columns
        read = (columns.used - {*columns.name, *columns.surname}) | {*self._under(Heading.SENT)}
        return sorted(set(range(self._sheet.width)) - read - besides)

    def _note_clue(self, row: Row, column: int) -> None:
        heading, clue = self._header.cell(column)[:40].rstrip(":"), row.cell(column)[:60] or "—"
        if heading and column not in self._columns.naming:
            clue = f"{heading} {clue}" if heading.endswith("?") else f"{heading}: {clue}"
        self._clues[row.number] = " · ".join(filter(None, (self._clues.get(row.number), clue)))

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
