"""What must hold over any legal play."""

from random import Random

import pytest
from msgspec import to_builtins
from msgspec.structs import replace

from risa_desktop.refusal import Refused
from risa_desktop.rules.cards import DECK
from risa_desktop.rules.game import HOUSE, Player
from risa_desktop.rules.poker import moves
from risa_desktop.rules.round import encode, replay
from tests.rules.poker.hands import empty, seen, started

VARIANTS = [
    ("draw", {}),
    ("draw", {"small_blind": 5, "big_blind": 10, "max_raise": 7}),
    ("holdem", {}),
    ("holdem", {"betting": "open", "max_raise": 9}),
]


def random_move(hand, rng):
    if due := hand.game.chance(hand.state, rng):
        return due
    offers = hand.game.offers(hand.state, None)
    rare = {moves.GiveUp: 0.04, moves.Bonus: 0.05, moves.Fold: 0.3}
    (offer,) = rng.choices(offers, [rare.get(type(offer.move), 1) for offer in offers])
    if offer.most:
        return replace(offer.move, amount=rng.randint(1, min(offer.most, 30)))
    if offer.choices:
        count = 5 if isinstance(offer.move, moves.Board) else hand.state.terms.hole_cards
        return replace(offer.move, cards=tuple(rng.sample(offer.choices, count)))
    return offer.move


def random_hands(key, rules, mode, count):
    """Every state of each hand."""
    rng = Random(f"{key}{rules}{mode}")
    for _ in range(count):
        players = rng.randint(2, 8 if key == "draw" else 10)
        stacks = rng.choices([1, 2, 3, 7, 12, 47, 47, 300], k=players)
        steps = [started(key, stacks, mode, **rules)]
        while not steps[-1].finished:
            assert len(steps) < 1000
            steps.append(steps[-1].play(random_move(steps[-1], rng)))
        yield steps


@pytest.mark.parametrize("mode", ["screen", "real"])
@pytest.mark.parametrize(("key", "rules"), VARIANTS)
def test_credits_are_conserved_and_won_only_from_those_matched(key, rules, mode):
    for steps in random_hands(key, rules, mode, 150):
        hand = steps[-1]
        state, books = hand.state, hand.books
        from_house = state.pot_bonus + sum(seat.bonus for seat in state.seats)
        assert sum(position.net for position in books.values()) == from_house
        for seat in state.seats:
            own = books[seat.id]
            assert 0 <= own.staked <= seat.credits
            matched = sum(min(own.staked, other.staked) for other in books.values())
            assert own.returned - seat.bonus <= matched + state.pot_bonus
            if seat.folded:
                left = next(step for step in steps if not step.game.in_play(step.state, seat.id))
                assert left.books[seat.id] == own
        for award in state.awards:
            assert max(award.shares.values()) - min(award.shares.values()) <= 1
        stored = replay(hand.game, encode(hand.settings), mode, encode(hand.moves))
        assert stored.state == state


@pytest.mark.parametrize(("key", "rules"), VARIANTS)
def test_the_felt_shows_every_credit_once(key, rules):
    for steps in random_hands(key, rules, "real", 40):
        for hand in steps[:-1]:
            view = seen(hand)
            on_felt = sum(p.stack + p.bet for p in view.players) + sum(p.amount for p in view.pots)
            assert on_felt == sum(seat.credits for seat in hand.state.seats) + view.pot_bonus


def cards_in(value):
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list | tuple):
        return {card for item in value for card in cards_in(item)}
    return {value} & set(DECK)


@pytest.mark.parametrize(("key", "rules"), VARIANTS[::2])
def test_no_view_or_offer_depends_on_a_hidden_card(key, rules):
    rng = Random(1)
    for steps in random_hands(key, rules, "screen", 25):
        for hand in steps:
            game, state = hand.game, hand.state
            assert not any(seat.shown for seat in state.seats if seat.folded or not hand.finished)
            for viewer in (None, HOUSE, rng.choice(state.seats).id):
                visible = [seat for seat in state.seats if seat.shown or seat.id == viewer]
                allowed = {*state.board, *(card for seat in visible for card in seat.cards)}
                told = (game.view(state, viewer), game.offers(state, viewer))
                assert cards_in(to_builtins(told)) <= allowed
                blanked = tuple(s if s in visible else replace(s, cards=()) for s in state.seats)
                other = replace(state, seats=blanked, out=(), discards=())
                assert (game.view(other, viewer), game.offers(other, viewer)) == told


def test_a_player_sees_their_own_cards():
    hand = started("holdem", [47, 47], "screen").with_chance(Random(1))
    assert seen(hand, "A").player("A").cards == hand.state.seats[0].cards
    assert seen(hand, "A").player("B").cards == (None, None)


@pytest.mark.parametrize(("key", "rules"), VARIANTS)
def test_a_bet_is_accepted_exactly_when_it_is_offered(key, rules):
    for steps in random_hands(key, rules, "screen", 10):
        for hand in steps:
            offers = hand.game.offers(hand.state, None)
            for player in "ABC":
                plain = (moves.Check, moves.Call, moves.Fold, moves.GiveUp)
                tried = [kind(player) for kind in plain]
                tried += [moves.Raise(player, amount) for amount in (0, 1, 8, 45, 101)]
                tried += [moves.Change(player, slots) for slots in ((), (0, 4), (1, 1), (5,))]
                for move in [*tried, moves.TakePot(player, True)]:
                    try:
                        accepted = bool(hand.play(move))
                    except Refused:
                        accepted = False
                    assert accepted == any(offer.allows(move) for offer in offers), move


@pytest.mark.parametrize("seed", range(20))
def test_eight_players_change_five_cards_each(seed):
    rng = Random(seed)
    hand = started("draw", [47] * 8, "screen").with_chance(rng)
    dealt = [set(seat.cards) for seat in hand.state.seats]
    hand = hand.play(*map(moves.Call, "CDEFGHA"), moves.Check("B"))
    for player in "CDEFGHAB":
        hand = hand.play(moves.Change(player, (0, 1, 2, 3, 4))).with_chance(rng)
    held = [set(seat.cards) for seat in hand.state.seats]
    assert len(set().union(*held)) == 40
    assert not any(before & after for before, after in zip(dealt, held, strict=True))
    assert set(DECK) - set().union(*dealt) <= held[2] | held[3] | held[4]
    assert seen(hand).turn == "C"


@pytest.mark.parametrize("mode", ["screen", "real"])
@pytest.mark.parametrize(("key", "rules"), VARIANTS)
def test_simulated_guests_fold_and_reach_showdowns(key, rules, mode):
    rng, outcomes = Random(2), set()
    for _ in range(60):
        hand = empty(key, mode, **rules)
        seated = [Player(f"g{at}", rng.choice([0, 47, 47, 900])) for at in range(3)]
        while move := hand.game.simulate(hand.state, seated, rng):
            hand = hand.play(move)
        if hand.moves:
            assert hand.finished
            assert (HOUSE in hand.books) == (key == "holdem")
            outcomes.add(hand.game.outcome(hand.state))
    assert {"", "pair", "two_pair"} <= outcomes
