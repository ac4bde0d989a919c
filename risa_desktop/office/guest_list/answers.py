"""Columns that say whether a guest is coming, and what each of their values is taken for."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from risa_desktop.office.guest_list.columns import Columns
from risa_desktop.office.guest_list.headers import Heading, heading_of, plain
from risa_desktop.office.guest_list.worksheet import Row

_GONE = re.compile(
    r"\b(cancel|refunded|expired|deleted|abandoned|transferred|declined|rejected|void|released"
    r"|invalid|revoked|not (attending|going|coming)|(can.?t|cannot|won.?t) (come|attend|make|go)"
    r"|wait(ing)? ?list|invited|storn|zrusen|vracen|refundov|vyprs|expirov|propadl|zamitnut"
    r"|odmitnut|odhlasen|neplatn|omluven|nezucastn|neprijd|nedoraz|nemuz|nemoh|nahradni[kc]"
    r"|cekaci)"
)
_NOT_WHOLLY = re.compile(r"\b(partial|castecn|request|zadost|not (cancel|refund))")
_HOLDS = re.compile(
    r"((un|not )?paid|pending|awaiting payment|approved|accepted|confirmed|completed?|active"
    r"|acquired|valid|registered|attending|going|coming|checked in|free|ok|(ne)?zaplacen[oay]?"
    r"|(ne)?uhrazen[oay]?|prihlasen[oay]?|potvrzen[oay]?|schvalen[oay]?|registrovan[oay]?"
    r"|platn[ay]|aktivni|ceka na platbu|zdarma|prijd[ue]|dorazim?|zucastnim se)[.!]*"
)
_YES = re.compile(r"(yes|ano|jo|true|pravda|y)($|[,.!]( |$))|1$")
_NO = re.compile(r"(no|ne|nie|false|nepravda)($|[,.!]( |$))|0$|(bohuzel|sorry)\b")
_OF_COMING = re.compile(r"status|\bstav\b|rsvp|ucast\b|ucastnit|attend(ance|ing)?\b|prijd|doraz")
_OF_PAYMENT = re.compile("pay|plat")
_SIGNS = str.maketrans(dict.fromkeys("✓✔☑✅👍", "yes") | dict.fromkeys("✗✘✖❌👎", "no"))
_FEW = 8  # different values, in a column that is a choice and not free text

Choice = tuple[int, str]
"""A column and one of its values, in small letters."""


class Answer(NamedTuple):
    column: int
    heading: str
    value: str  # as it is first written
    rows: int
    coming: bool
    doubtful: bool  # taken for coming, though neither the reader nor the organiser has said so

    @property
    def choice(self) -> Choice:
        return self.column, self.value.casefold()


def answers_in(
    header: Row, rows: Sequence[Row], columns: Columns, ticked: Mapping[Choice, bool]
) -> list[Answer]:
    """Only the status columns leave anyone out by themselves. `ticked` overrules the reader."""
    judged = []
    unused = sorted(set(range(max((len(row.cells) for row in rows), default=0))) - columns.used)
    for column in (*columns.status, *unused):
        heading, counts = header.cell(column), _counts(rows, column)
        if column in columns.status:
            meanings = _status_meanings(heading, counts)
        elif _looks_like_answers(heading, counts):
            meanings = _other_meanings(heading, counts, only_question=not columns.status)
        else:
            continue
        judged.append((column, counts, meanings))
    answers = []
    # What is unclear comes first, and stays there whatever is ticked.
    for column, counts, meanings in sorted(judged, key=lambda it: None not in it[2].values()):
        for value, count in sorted(
            counts.most_common(), key=lambda it: meanings[it[0]] is not None
        ):
            coming = ticked.get((column, value.casefold()), meanings[value])
            answers.append(
                Answer(
                    column, header.cell(column), value, count, coming is not False, coming is None
                )
            )
    return answers


def _counts(rows: Sequence[Row], column: int) -> Counter[str]:
    counts: Counter[str] = Counter()
    written: dict[str, str] = {}
    for value, count in Counter(row.cell(column) for row in rows).items():
        counts[written.setdefault(value.casefold(), value)] += count
    return counts


def _looks_like_answers(heading: str, counts: Counter[str]) -> bool:
    values = [value for value in counts if value]
    if not values or heading_of(heading) in (Heading.QUANTITY, Heading.COMPANION):
        return False
    if _OF_COMING.search(_bare(heading)):
        return True
    if len(values) > _FEW:
        return False
    worded = [_bare(value) for value in values if not value.isdigit()]
    return "?" in heading or any(
        is_gone(it) or _YES.match(it) or _NO.match(it) or _HOLDS.fullmatch(it) for it in worded
    )


def _status_meanings(heading: str, counts: Counter[str]) -> dict[str, bool | None]:
    """Whether each value means coming. None where the reader does not know."""
    meanings = {value: _meaning(heading, value) for value in counts}
    filled = [value for value in counts if value]
    if [value.lower() for value in filled] == ["x"]:  # beside another mark, it may be a no
        meanings[filled[0]] = heading_of(heading) != Heading.CANCELLED
    if "" in meanings:  # harmless where the column only marks those who are not coming
        asked = heading_of(heading) == Heading.COMING or True in meanings.values()
        meanings[""] = None if asked and heading_of(heading) != Heading.CANCELLED else True
    return meanings


def _other_meanings(
    heading: str, counts: Counter[str], *, only_question: bool
) -> dict[str, bool | None]:
    """A no may be about a T-shirt, so at most it is pointed out."""
    if _OF_COMING.search(_bare(heading)):
        return {value: _meaning(heading, value) or None for value in counts}
    return {
        value: None if is_gone(value) or (only_question and _NO.match(_bare(value))) else True
        for value in counts
    }


def _meaning(heading: str, value: str) -> bool | None:
    """An order that is only unpaid still holds."""
    bare, cancels = _bare(value), heading_of(heading) == Heading.CANCELLED
    if _YES.match(bare):
        return not cancels
    if _NO.match(bare):
        return cancels or bool(_OF_PAYMENT.search(_bare(heading)))
    if is_gone(value):
        return False
    return True if _HOLDS.fullmatch(bare) else None


@lru_cache(maxsize=1024)
def is_gone(value: str) -> bool:
    bare = _bare(value)
    return bool(_GONE.search(bare)) and not _NOT_WHOLLY.search(bare)


def _bare(text: str) -> str:
    return plain(text[:200].translate(_SIGNS)).replace("_", " ").strip()
