"""A form that one person has sent more than once. Their latest answer counts."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence

from risa_desktop.office.guest_list.listed import Listed, spelling

_TIME = re.compile(
    r"(\d{1,4})([-./]) ?(\d\d?)[-./] ?(\d{1,4})\D+(\d\d?):(\d\d)(?::(\d\d))?\s*(am|pm|dop|odp)?",
    re.IGNORECASE,
)


def senders(guests: Sequence[Listed], sent: Mapping[int, str]) -> list[list[Listed]]:
    """The rows that share a name and an e-mail address, or a name and have none. Latest last.

    `sent` has each row's time as it is written. Without times, the lower row is the later.
    """
    found = defaultdict(list)
    for guest in guests:
        if not guest.ticket:
            found[spelling(guest.name, "")[0], guest.contact].append(guest)
    times = _times(sent)
    return [
        sorted(rows, key=lambda it: times[it.row]) if all(it.row in times for it in rows) else rows
        for rows in found.values()
        if len(rows) > 1
    ]


def _times(sent: Mapping[int, str]) -> dict[int, tuple[int, ...]]:
    written = {row: found for row, text in sent.items() if (found := _TIME.match(text))}
    # 3/1/2027 is in March, as forms write it, unless another row cannot be read that way.
    month_first = all(it[2] == "/" and int(it[1]) <= 12 for it in written.values())
    times: dict[int, tuple[int, ...]] = {}
    for row, found in written.items():
        one, two, three, hour, minute, second = (int(found[at] or 0) for at in (1, 3, 4, 5, 6, 7))
        day = (one, two, three) if one > 31 else (three, two, one)
        if found[8]:
            hour = hour % 12 + 12 * (found[8].lower() in ("pm", "odp"))
        times[row] = (*((three, one, two) if month_first else day), hour, minute, second)
    return times
