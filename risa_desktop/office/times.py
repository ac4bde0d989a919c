"""Stored times, as this laptop's clock would show them."""

from datetime import UTC, datetime

from risa_desktop.words import language

# Windows cannot convert times outside these, and a table's clock may say anything.
_EARLIEST, _LATEST = 86_400, 32_000_000_000


def local_time(milliseconds: int) -> datetime:
    return datetime.fromtimestamp(min(max(milliseconds // 1000, _EARLIEST), _LATEST))


def clock(milliseconds: int) -> str:
    return f"{local_time(milliseconds):%H:%M}"


def date(milliseconds: int) -> str:
    day = local_time(milliseconds)
    return f"{day.day}. {day.month}. {day.year}" if language() == "cs" else f"{day:%Y-%m-%d}"


def utc_minute(hour: int, minute: int, near: int) -> int:
    """The minute of the UTC day at which the local clock showed this time, on the day of `near`."""
    moment = local_time(near).replace(hour=hour, minute=minute).astimezone(UTC)
    return moment.hour * 60 + moment.minute
