"""What holograms have cost the house, as the bank and a table can both tell."""

from collections.abc import Mapping

from sqlalchemy import ColumnElement, Connection, case, func, select

from risa_desktop.rules.catalogue import GAMES
from risa_desktop.rules.game import Position
from risa_desktop.rules.holograms import PREFIX, is_hologram
from risa_desktop.wallet.schema import entries, rounds

_BETTING = [key for key, game in GAMES.items() if game.holograms_bet]


def lost_in(books: Mapping[str, Position]) -> int:
    return -sum(position.net for player, position in books.items() if is_hologram(player))


def losses(db: Connection, *only: ColumnElement[bool]) -> dict[str, int]:
    """By station, over the paid rounds. It is below zero where they are ahead."""
    lost = case((entries.c.source.startswith("house:"), 1), else_=-1) * entries.c.credits
    query = (
        select(rounds.c.station, func.sum(lost))
        .join(entries, entries.c.round == rounds.c.id)
        .where(rounds.c.game.in_(_BETTING), rounds.c.status == "paid", *only)
        .where(entries.c.sitting.startswith(PREFIX))
        .group_by(rounds.c.station)
    )
    return {station: int(credits) for station, credits in db.execute(query)}
