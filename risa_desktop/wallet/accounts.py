"""The names of accounts: a kind, a colon, and whose it is."""

BANK = "bank"
"""The station id of the bank's own journal and house account."""


def house(station: str) -> str:
    return f"house:{station}"


def chips(station: str) -> str:
    """Rises as the station hands chips out, and falls as it takes them in."""
    return f"chips:{station}"


def wallet(guest: str) -> str:
    return f"wallet:{guest}"


def advance(guest: str) -> str:
    """What a restored bank has seen a guest take to a table before it saw them earn it."""
    return f"advance:{guest}"


def transit(sitting: str) -> str:
    return f"transit:{sitting}"


def seat(sitting: str) -> str:
    return f"seat:{sitting}"


def pot(round_id: str) -> str:
    return f"round:{round_id}"


def kind_of(account: str) -> str:
    return account.partition(":")[0]


def owner_of(account: str) -> str:
    return account.partition(":")[2]
