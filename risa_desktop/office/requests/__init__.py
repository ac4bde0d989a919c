"""What the office asks of the bank. A bank that serves other desks imports this package."""

from risa_desktop.office.requests import closing, journal, prizes, rule_log, statistics, trays

__all__ = ["closing", "journal", "prizes", "rule_log", "statistics", "trays"]
