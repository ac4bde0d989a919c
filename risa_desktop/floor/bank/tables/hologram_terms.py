"""Whether a paid round's holograms kept to the house rules. The replay has checked the rest."""

from collections.abc import Iterator

from sqlalchemy import Connection, select

from risa_desktop.floor.bank.transaction import BankTransaction
from risa_desktop.floor.facts import Settled
from risa_desktop.floor.hologram_losses import losses, lost_in
from risa_desktop.phrase import Phrase
from risa_desktop.rules.catalogue import GAMES
from risa_desktop.rules.holograms import CAST, is_hologram
from risa_desktop.rules.house import HologramSettings, parse_rules
from risa_desktop.rules.round import decode_moves
from risa_desktop.wallet.schema import rounds, rule_versions


def check_holograms(transaction: BankTransaction, station: str, fact: Settled) -> None:
    """Only a notice, as for a game's settings: a restored bank may have forgotten rules."""
    if not any(map(is_hologram, fact.books)):
        return
    game, db = GAMES[fact.play.game], transaction.db
    entrants = (
        one for move in decode_moves(game, bytes(fact.play.moves)) for one in move.entrants()
    )
    credits = next(player.credits for player in entrants if is_hologram(player.id))
    values: dict[str, int | str | Phrase] = {"round": fact.round, "credits": credits}
    allowing = [terms for terms in _every_version(db) if terms.allowed]
    if not allowing:
        text = Phrase(
            "holograms_unallowed", "Holograms played round {round} against the rules.", values
        )
    elif not game.holograms_bet:
        return
    elif all(terms.credits != credits for terms in allowing):
        text = Phrase(
            "holograms_credits",
            "Holograms began round {round} with {credits} each, which the rules do not give them.",
            values,
        )
    elif lost_in(fact.books) > 0 and _past_budget(db, station, allowing):
        text = Phrase(
            "holograms_past_budget", "Holograms played round {round} past their budget.", values
        )
    else:
        return
    transaction.notice(text, station=station)


def _every_version(db: Connection) -> Iterator[HologramSettings]:
    """A table that is out of touch plays on by the rules that it has."""
    return (parse_rules(text).holograms for text in db.scalars(select(rule_versions.c.text)).all())


def _past_budget(db: Connection, station: str, versions: list[HologramSettings]) -> bool:
    """Before this round, and by more than a hand of the table's other game can have added."""
    lost = losses(db, rounds.c.station == station).get(station, 0)
    return all(lost >= terms.budget + len(CAST) * terms.credits for terms in versions)
