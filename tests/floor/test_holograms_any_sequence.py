"""Guests and holograms come and go at random, with undos, voids and restarts between."""

from contextlib import closing, suppress
from random import Random

from risa_desktop.floor.bank.tables.disputes import Notices
from risa_desktop.office.requests.statistics import GetStatistics
from risa_desktop.office.verify.verify import verify
from risa_desktop.refusal import Refused
from risa_desktop.rules.catalogue import GAMES
from risa_desktop.rules.game import Stake, is_guest
from risa_desktop.rules.holograms import is_hologram
from tests.evenings import change_rules
from tests.hall import Hall

LIT = [key for key, game in GAMES.items() if game.takes_holograms]


def play_on(table, game, rng):
    view = table.view(game)
    if turn := table.hologram_turn(game):
        table.play_hologram(turn)
    elif opening := view.opening():
        table.play(game, opening)
    elif able := [seat for seat in view.seats if seat.stakes and seat.id not in view.round.books]:
        table.play(game, Stake(able[0].player, 5))
    elif move := GAMES[game].simulate(table.current_round(game).state, (), rng):
        table.play(game, move)


def meddle(hall, badges, game, rng):
    station = hall.stations["table"]
    table, view = station.table, station.table.view(game)
    steps = [
        lambda: station.sit(game, badge=rng.choice(badges)),
        lambda: view.seats and table.leave(rng.choice(view.seats).id),
        lambda: table.add_hologram(game, fill=rng.random() < 0.5),
        lambda: table.remove_holograms(game, [rng.randrange(4)]),
        lambda: table.let_hologram_play_for_croupier(game, rng.random() < 0.7),
        lambda: table.take_back(game),
        lambda: view.shown.id and table.void(view.shown.id, "a dispute"),
        lambda: hall.start("table"),
    ]
    rng.choices(steps, [8, 3, 8, 1, 2, 3, 2, 0.5])[0]()


def test_the_books_hold(tmp_path, seed=1, steps=900):
    rng = Random(seed)
    with closing(Hall(tmp_path, f"sqlite:///{tmp_path / 'bank.sqlite'}", seed)) as hall:
        change_rules(hall.bank, "[tribbles]\nrounds = 1\nhand = 2\n[holograms]\nbudget = 60")
        badges = [hall.register(f"Guest {n}").badge for n in range(7)]
        hall.join("table")
        for game in LIT:
            hall.stations["table"].table.set_mode(game, "screen")
        for _ in range(steps):
            game, table = rng.choice(LIT), hall.stations["table"].table
            with suppress(Refused):
                meddle(hall, badges, game, rng) if rng.random() < 0.2 else play_on(table, game, rng)
            view = hall.stations["table"].table.view(game)
            places = [one.who.place for one in view.seats]
            places += [one.place for one in view.holograms.seated]
            assert len(set(places)) == len(places)
            assert not view.round.books or any(map(is_guest, view.round.books))

        station = hall.stations["table"]
        paid = [
            played.books
            for game in LIT
            for played in station.table.past_rounds(game, limit=steps)
            if played.status == "paid" and any(map(is_hologram, played.books))
        ]
        lost = -sum(book.net for books in paid for one, book in books.items() if is_hologram(one))
        assert station.sync()
        assert len(paid) > 5
        assert sum(hall.bank.ask(GetStatistics()).hologram_losses.values()) == lost
        assert [n for n in hall.bank.ask(Notices()) if "hologram" in n.text.code] == []
        assert verify(hall.path, hall.url).problems == []
