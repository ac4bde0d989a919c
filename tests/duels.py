"""Seeded play against holograms, by the rules alone."""

from math import sqrt
from random import Random
from statistics import fmean, stdev

from msgspec.structs import replace

from risa_desktop.floor.table.hologram_turn import HologramTurn
from risa_desktop.rules.catalogue import GAMES
from risa_desktop.rules.game import Player, Stake
from risa_desktop.rules.holograms import CAST, Hologram, hologram_of
from risa_desktop.rules.house import default_rules
from risa_desktop.rules.poker.guests import weak_slots
from risa_desktop.rules.poker.moves import Button, Change, Entrant, Fold, Raise, Start
from risa_desktop.rules.round import begin
from risa_desktop.rules.tribbles import moves as tribbles
from risa_desktop.rules.tribbles.cards import in_order

RULES = default_rules()
POKERS = {
    "draw": ("draw", RULES.games["draw"]),
    "hold'em": ("holdem", RULES.games["holdem"]),
    "open hold'em": ("holdem", replace(RULES.games["holdem"], betting="open")),
}
THREE = tuple(CAST)[:3]  # one of each manner


def _calls(played, offers, rng):
    return offers[0].move


def _folds(played, offers, rng):
    return Fold(offers[0].move.player)


def _raises(amount):
    def choose(played, offers, rng):
        raising = next((offer for offer in offers if isinstance(offer.move, Raise)), None)
        if raising is None:
            return offers[0].move
        return replace(raising.move, amount=min(raising.most, amount))

    return choose


def _sensibly(played, offers, rng):
    while not hasattr(move := played.game.simulate(played.state, (), rng), "player"):
        pass  # that was the croupier's bonus
    return move


ALWAYS = {
    "calls": _calls,
    "raises by 1": _raises(1),
    "raises by 10": _raises(10),
    "raises all in": _raises(10**9),
    "folds": _folds,
}
HABITS = {**ALWAYS, "simulated guest": _sensibly}


def hologram_move(played, rng):
    hologram = hologram_of(played.game.turn(played.state))
    return hologram and HologramTurn.of(played, hologram, "").decide(rng)


def poker_nets(poker, cast, habit, hands, seed):
    """What the holograms win together in each hand, from one guest who has as much as each."""
    key, settings = POKERS[poker]
    rng, credits = Random(seed), RULES.holograms.credits
    players = ["guest", *(Hologram(name, place).id for place, name in enumerate(cast, 1))]
    start = Start(tuple(Entrant(Player(one, credits), at) for at, one in enumerate(players)))
    for number in range(hands):
        played = begin(GAMES[key], settings, "screen").play(Button(number % len(players)), start)
        while not (played := played.with_chance(rng)).finished:
            played = played.play(hologram_move(played, rng) or _guests_move(played, habit, rng))
        yield -played.books["guest"].net


def _guests_move(played, habit, rng):
    if played.state.phase == "change":
        return Change("guest", weak_slots(played.state.seats[played.state.queue[0]].cards))
    return HABITS[habit](played, played.game.offers(played.state, "guest"), rng)


def tribbles_returns(holograms, games, seed):
    """What a credit returns to one sensible guest, game by game. A seed fixes the cards."""
    game, settings = GAMES["tribbles"], RULES.games["tribbles"]
    guests = [str(place) for place in range(4 - holograms)]
    lit = [Hologram(name, place).id for place, name in enumerate(THREE[:holograms], len(guests))]
    stakes = [Stake(Player(guest, 5), 5) for guest in guests]
    started = begin(game, settings, "screen").play(*stakes, tribbles.Start((*guests, *lit)))
    for number in range(games):
        cards, ties, state = Random(f"{seed}/{number}"), Random(number), started.state
        while not game.finished(state):
            if hologram := hologram_of(game.turn(state)):
                view = game.view(state, hologram.id)
                move = game.hologram_move(view, (), settings, hologram.manner, ties)
            else:
                move = game.chance(state, cards) or game.simulate(_hands_sorted(state), (), ties)
            state = game.apply(state, move)
        yield game.books(state)["0"].returned / 5


def _hands_sorted(state):
    """As a view has them, so that a guest and a hologram toss for the same ties."""
    if state.stage != "playing":
        return state
    piles = tuple(replace(own, hand=in_order(own.hand)) for own in state.layout.piles)
    return replace(state, layout=replace(state.layout, piles=piles))


def per_hundred(values):
    """The mean of 100, and its standard error."""
    values = list(values)
    return 100 * fmean(values), 100 * stdev(values) / sqrt(len(values))
