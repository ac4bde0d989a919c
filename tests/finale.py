"""Short ways through the finale, and its honours and tickets counted from the journal alone."""

from collections import defaultdict

from sqlalchemy import select

from risa_desktop.floor.bank.guests.guests import EditGuest
from risa_desktop.floor.facts import Settled, body_of, undone_by
from risa_desktop.office.requests.draws import tickets
from risa_desktop.office.requests.hall_board import GetHallBoard
from risa_desktop.office.requests.rankings import by_honour
from risa_desktop.office.requests.scenes import GetShow
from risa_desktop.office.requests.show import GoToStep
from risa_desktop.rules.honours import HONOURS
from risa_desktop.wallet import ledger, schema
from tests.evenings import register


def enlist(station, name, credits, crew, *, out_of_competition=False):
    card = register(station, name, credits)
    station.ask(EditGuest(card.id, name, "", False, crew, out_of_competition))
    return card


def go_to(station, step):
    """Gives what the hall then sees."""
    station.ask(GoToStep(station.ask(GetShow()).now.step, step))
    return station.ask(GetHallBoard()).scene


def walk(station):
    """On to the end. Gives each scene."""
    scenes = []
    while following := station.ask(GetShow()).following:
        scenes.append(go_to(station, following.step))
    return scenes


def check_honours_and_tickets(bank):
    """Every guest's value for every honour, and not only the holders'. Gives those values."""
    with bank.transaction() as transaction:
        values, held = recounted(transaction.db)
        assert tickets(transaction) == held
        for honour in HONOURS:
            ours = {it.guest: it.value for it in by_honour(transaction, honour)}
            assert ours == values[honour], honour
    return values


def recounted(db):
    """The values by honour and guest, and the tickets by guest."""
    standing = {}
    for station in db.scalars(select(schema.stations.c.id)).all():
        for fact in (body_of(event).fact for event in ledger.all_events(db, station, 0)):
            standing.pop(undone_by(fact), None)
            if isinstance(fact, Settled):
                standing[fact.round] = fact
    sitters = {row.id: row.guest for row in db.execute(select(schema.sittings))}
    feats = defaultdict(lambda: defaultdict(list))
    for fact in standing.values():
        for player, position in fact.books.items():
            own, game = feats[sitters.get(player)], fact.play.game
            own["gain"].append(position.returned - position.staked)
            own["games"].append(game)
            if game == "darts":
                own["darts"].append(int(fact.outcome))
            elif game == "dice" and fact.outcome:
                own["dice"].append(fact.outcome)
            elif game == "tribbles":
                state = fact.play.replayed().state
                seat = [it.player for it in state.seats].index(player)
                won = sum(it.played for it in state.scores if it.winner == player)
                poisoned = sum(it.poisoned[seat] for it in state.scores)
                own["tribbles"].append(won + poisoned + state.poisoned_now(seat))
    values, held = defaultdict(dict), {}
    for row in db.execute(select(schema.guests)):
        if row.packs and not row.out_of_competition:
            own = feats[row.id]
            held[row.id] = 1 + len(set(own["games"]))
            bests = {key: max(own[key], default=0) for key in ("gain", "darts", "tribbles")}
            bests |= {key: len(set(own[key])) for key in ("games", "dice")}
            bests["comeback"] = row.credits if row.packs > 1 else 0
            for honour, value in bests.items():
                if value > 0:
                    values[honour][row.id] = value
    return values, held
