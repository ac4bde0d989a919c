"""Stored times, as this laptop's clock would show them."""

import re
import time
from datetime import UTC, datetime, timedelta

from risa_desktop.floor.occasion import bad_date
from risa_desktop.refusal import Refused
from risa_desktop.words import language, top_row_digits

# Windows cannot convert times outside these, and a table's clock may say anything.
_EARLIEST, _LATEST = 86_400, 32_000_000_000


def local_time(milliseconds: int) -> datetime:
    return datetime.fromtimestamp(min(max(milliseconds // 1000, _EARLIEST), _LATEST))


def clock(milliseconds: int) -> str:
    return f"{local_time(milliseconds):%H:%M}"


def moment(milliseconds: int) -> str:
    return f"{local_time(milliseconds):%H:%M:%S}"


def date(milliseconds: int) -> str:
    return day(local_time(milliseconds).date().isoformat())


def day(iso: str) -> str:
    """A date such as 2026-12-31, or none, as this language writes it."""
    if language() != "cs" or not iso:
        return iso
    year, month, of_month = map(int, iso.split("-"))
    return f"{of_month}. {month}. {year}"


def read_day(text: str) -> str:
    """The other way round, from either language."""
    text = text.strip()
    if not text:
        return ""
    parts = re.fullmatch(
        r"([0-9]{1,4})[-./, ]+([0-9]{1,2})[-./, ]+([0-9]{1,4})", top_row_digits(text)
    )
    if not parts or 4 not in (len(parts[1]), len(parts[3])):
        raise bad_date()
    year, month, of_month = map(int, parts.groups()[:: 1 if len(parts[1]) == 4 else -1])
    try:
        return datetime(year, month, of_month).date().isoformat()
    except ValueError as error:
        raise bad_date() from error


def time_until(text: str, now: datetime) -> timedelta | None:
    """Until a time of day such as 23:30, 2330 or 24. One in the last three hours has passed."""
    text = top_row_digits(text).strip()
    if not text:
        return None
    match = re.fullmatch(r"([01]?[0-9]|2[0-4])(?:[:., ]?([0-5][0-9]))?", text)
    if not match:
        raise Refused("bad_time", "Write the time like 23:30.")
    midnight = now.replace(hour=0, minute=0, second=0, microsecond=0, fold=0)
    shown = midnight + timedelta(hours=int(match[1]), minutes=int(match[2] or 0))
    passed = timedelta(hours=3)
    shown = now + (shown - now + passed) % timedelta(days=1) - passed
    # When the clocks go back, an hour comes twice. Its next time counts.
    waits = sorted(shown.replace(fold=it).astimezone() - now.astimezone() for it in (0, 1))
    return next((wait for wait in waits if wait > -timedelta(minutes=1)), waits[-1])


def clock_in(milliseconds: int) -> str:
    """What the clock will show after so long, also if the clocks change meanwhile."""
    return clock(int(time.time() * 1000) + milliseconds)


def utc_minute(hour: int, minute: int, near: int) -> int:
    """The minute of the UTC day at which the local clock showed this time, on the day of `near`."""
    moment = local_time(near).replace(hour=hour, minute=minute).astimezone(UTC)
    return moment.hour * 60 + moment.minute
