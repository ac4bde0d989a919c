"""What a table's round means for the bank: results, game cards, coupons and strange rules."""

from collections.abc import Callable
from functools import lru_cache

import msgspec
from sqlalchemy import select

from risa_desktop.floor import past
from risa_desktop.floor.bank.guests.guests import guest_row, marks_in, save_marks
from risa_desktop.floor.bank.guests.results import drop_results, note_results
from risa_desktop.floor.bank.guests.wallets import note_chips_gone
from risa_desktop.floor.bank.tables.hologram_terms import check_holograms
from risa_desktop.floor.bank.transaction import BankTransaction
from risa_desktop.floor.facts import RoundFact, Settled, undone_by
from risa_desktop.floor.limits import limits_of
from risa_desktop.floor.messages import Mark
from risa_desktop.phrase import Phrase
from risa_desktop.refusal import Refused
from risa_desktop.rules.catalogue import GAMES
from risa_desktop.rules.house import parse_rules
from risa_desktop.wallet import store
from risa_desktop.wallet.schema import coupons, rule_versions, void_orders

GuestOf = Callable[[str | None], str | None]


def follow_round(
    transaction: BankTransaction, station: str, fact: RoundFact, guest_of: GuestOf
) -> str:
    """Gives the first round of its line of corrections."""
    undone = undone_by(fact)
    origin = fact.round
    if undone:
        drop_void_order(transaction, undone)
        paid = past.paid_round(transaction.db, undone)
        origin = paid.origin or paid.round
        drop_results(transaction, undone)
        _forget_marks(transaction, station, paid, fact, guest_of)
    if isinstance(fact, Settled):
        note_results(transaction, fact, guest_of)
        _remember_marks(transaction, station, fact, guest_of)
        _forget_lost_chips(transaction, fact, guest_of)
        _check_rules(transaction, station, fact)
        check_holograms(transaction, station, fact)
    return origin


def drop_void_order(transaction: BankTransaction, round_id: str) -> None:
    transaction.db.execute(void_orders.delete().where(void_orders.c.round == round_id))


def _remember_marks(
    transaction: BankTransaction, station: str, fact: Settled, guest_of: GuestOf
) -> None:
    game = GAMES[fact.play.game]
    for player, position in fact.books.items():
        if not (position.marks and (guest := guest_of(player))):
            continue
        if position.coupon:
            coupon = fact.origin or fact.round
            if _coupon_state(transaction, coupon) in (None, "voided"):
                store.upsert(
                    transaction.db, coupons, {"id": coupon, "guest": guest, "state": "held"}
                )
            continue
        marks = marks_in(guest_row(transaction, guest))
        earlier = [mark.mark for mark in marks if mark.game == game.key]
        if game.marks_pay_once and set(earlier).intersection(position.marks):
            text = Phrase(
                "paid_twice",
                "Round {round} paid a figure that the guest had already won ({credits}).",
                {"round": fact.round, "credits": position.returned},
            )
            transaction.notice(text, guest=guest, station=station)
        _check_mark_limit(transaction, station, fact, guest, (*earlier, *position.marks))
        earned = (Mark(game.key, mark, fact.round) for mark in position.marks)
        save_marks(transaction, guest, [*marks, *earned])


def _check_mark_limit(
    transaction: BankTransaction, station: str, fact: Settled, guest: str, marks: tuple[str, ...]
) -> None:
    game = GAMES[fact.play.game]
    try:
        settings = msgspec.json.decode(fact.play.settings, type=game.settings_type)
        game.check_mark_limit(settings, marks)
    except Refused as refused:
        text = Phrase(
            "past_limit",
            "Round {round} was paid by a table that had not heard of a win elsewhere. {why}",
            {"round": fact.round, "why": refused.refusal},
        )
        transaction.notice(text, guest=guest, station=station)


def _forget_marks(
    transaction: BankTransaction, station: str, undone: Settled, by: RoundFact, guest_of: GuestOf
) -> None:
    for player, position in undone.books.items():
        if not (position.marks and (guest := guest_of(player))):
            continue
        marks = marks_in(guest_row(transaction, guest))
        save_marks(transaction, guest, [mark for mark in marks if mark.round != undone.round])
        still_won = isinstance(by, Settled) and any(p.coupon for p in by.books.values())
        if not position.coupon or still_won:
            continue
        coupon = undone.origin or undone.round
        if _coupon_state(transaction, coupon) == "redeemed":
            text = Phrase(
                "coupon_spent",
                "Round {round} was voided after its coupon had been redeemed.",
                {"round": undone.round},
            )
            transaction.notice(text, guest=guest, station=station)
        elif _coupon_state(transaction, coupon) == "held":
            store.upsert(transaction.db, coupons, {"id": coupon, "guest": guest, "state": "voided"})


def _forget_lost_chips(transaction: BankTransaction, fact: Settled, guest_of: GuestOf) -> None:
    """Only those with nothing left play for a coupon: the croupier saw to that."""
    if not GAMES[fact.play.game].gives_coupons:
        return
    for player in (one for move in fact.play.replayed().moves for one in move.entrants()):
        if player.record and player.id in fact.books and (guest := guest_of(player.id)):
            note_chips_gone(transaction, guest, player.record.chips_out)


def _coupon_state(transaction: BankTransaction, coupon: str) -> str | None:
    state: str | None = transaction.db.scalar(select(coupons.c.state).where(coupons.c.id == coupon))
    return state


def _check_rules(transaction: BankTransaction, station: str, fact: Settled) -> None:
    """Only a notice: a restored bank may have forgotten rules that were in force."""
    played = fact.play.game, bytes(fact.play.settings)
    if _are_house_rules(transaction.rules.text, *played):
        return
    texts = transaction.db.scalars(select(rule_versions.c.text))
    if not any(_are_house_rules(text, *played) for text in texts.all()):
        text = Phrase(
            "strange_rules",
            "Round {round} was played under rules that the bank does not know.",
            {"round": fact.round},
        )
        transaction.notice(text, station=station)


@lru_cache(maxsize=256)
def _are_house_rules(rules_text: str, game: str, settings: bytes) -> bool:
    rules = GAMES[game]
    played, house = msgspec.json.decode(settings, type=rules.settings_type), parse_rules(rules_text)
    own = limits_of(played) | {key: getattr(played, key) for key in rules.table_settings}
    return bool(played == rules.for_round(msgspec.structs.replace(house.games[game], **own)))
