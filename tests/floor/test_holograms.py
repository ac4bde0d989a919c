"""Holograms at a joined table, with the bank looking on."""

import pytest
from msgspec.structs import replace

from risa_desktop.floor.bank.tables.disputes import Notices
from risa_desktop.floor.table import holograms
from risa_desktop.floor.table.hologram_turn import HologramTurn
from risa_desktop.office.requests.statistics import GetStatistics
from risa_desktop.office.verify.verify import verify
from risa_desktop.refusal import Refused
from risa_desktop.rules.game import HOUSE, Player, Stake
from risa_desktop.rules.holograms import is_hologram
from risa_desktop.rules.poker.moves import Call, Check, Fold, GiveUp, Raise
from tests.evenings import change_rules


def notice_codes(hall):
    return [notice.text.code for notice in hall.bank.ask(Notices())]


def audit_problems(hall):
    return verify(hall.path, hall.url).problems


def seated(hall, game, rules="", guests=1):
    if rules:
        change_rules(hall.bank, rules)
    station = hall.join("table")
    station.table.set_mode(game, "screen")
    badges = [hall.register(f"Guest {n}").badge for n in range(guests)]
    return station, [station.sit(game, badge=badge) for badge in badges]


def refusal(action, *args, **more):
    with pytest.raises(Refused) as refused:
        action(*args, **more)
    return refused.value.code


def until_a_person(table, game):
    while turn := table.hologram_turn(game):
        table.play_hologram(turn)
    return table.view(game)


def play_hand(table, game, prefer=(Call, Check)):
    table.play(game, table.view(game).opening())
    while (view := until_a_person(table, game)).round.id:
        offers = view.round.offers
        moves = [offer.move for kind in prefer for offer in offers if isinstance(offer.move, kind)]
        table.play(game, moves[0] if moves else offers[0].move)
    return view.previous


def steal_blinds(table, game, guest):
    """Plays hands, and voids those that the holograms did not lose."""
    while (ended := play_hand(table, game, (Raise, Call, Check))).books[guest].net <= 0:
        table.void(ended.id, "not the hand that is wanted")
    return ended


@pytest.mark.parametrize("game", ["draw", "holdem"])
def test_the_house_stands_behind_them_and_the_bank_agrees(hall, game):
    station, (guest,) = seated(hall, game)
    table = station.table
    table.buy_in(guest, 500)
    table.add_hologram(game)
    table.add_hologram(game)
    hands = [play_hand(table, game) for _ in range(6)]
    table.void(hands.pop(2).id, "a misdeal")
    assert station.sync()

    won = sum(hand.books[guest].net for hand in hands)
    lost = -sum(b.net for hand in hands for p, b in hand.books.items() if is_hologram(p))
    statistics = hall.bank.ask(GetStatistics())
    assert lost
    assert table.view(game).seats[0].credits == 547 + won
    assert (statistics.result, statistics.hologram_losses) == (-won, {"table": lost})
    assert (notice_codes(hall), audit_problems(hall)) == ([], [])
    names = {who.title for who in table.past_rounds(game)[0].who.values()}
    assert sum(name.startswith("Holo-") for name in names) == 2


def test_nobody_sees_plays_or_undoes_a_holograms_cards(hall):
    station, (guest,) = seated(hall, "draw")
    table = station.table
    table.add_hologram("draw", fill=True)
    view = table.play("draw", table.view("draw").opening())
    turn = table.hologram_turn("draw")
    lit = turn.hologram.id

    assert [player.id for player in turn.view.players if any(player.cards)] == [lit]
    assert not any(card for p in table.view("draw", lit).round.view.players for card in p.cards)
    assert {getattr(offer.move, "player", guest) for offer in view.round.offers} == {guest}
    assert refusal(table.play, "draw", Fold(lit)) == "out_of_turn"
    assert refusal(table.play, "draw", GiveUp(lit)) == "out_of_turn"
    table.play_hologram(turn)
    assert refusal(table.take_back, "draw") == "cannot_take_back"
    assert refusal(table.play_hologram, turn) == "stale"


def test_only_seated_holograms_enter_and_only_with_the_rules_credits(hall):
    station, _ = seated(hall, "draw")
    table = station.table
    table.add_hologram("draw")
    start = table.view("draw").opening()
    own, lit = start.players
    richer = replace(lit, player=Player(lit.player.id, 51))
    assert refusal(table.play, "draw", replace(start, players=(own, richer))) == "stale"
    table.remove_holograms("draw", [lit.place])
    assert refusal(table.play, "draw", start) == "stale"


def test_they_need_a_guest_a_screen_their_game_and_the_rules_leave(hall):
    station = hall.join("table")
    table = station.table
    table.set_mode("holdem", "screen")
    table.add_hologram("holdem", fill=True)
    table.let_hologram_play_for_croupier("holdem", True)
    assert len({each.key for each in table.view("holdem").holograms.seated}) == 10
    assert table.view("holdem").opening() is None
    assert refusal(table.add_hologram, "holdem") == "no_free_seat"
    assert refusal(table.add_hologram, "roulette") == "no_holograms_here"
    table.set_mode("draw", "real")
    assert refusal(table.add_hologram, "draw") == "holograms_on_screen"
    change_rules(hall.bank, "[holograms]\nallowed = false")
    station.sync()
    assert refusal(table.add_hologram, "tribbles") == "holograms_forbidden"
    assert table.view("holdem").holograms.seated == ()


def test_a_hologram_may_play_the_croupiers_hand(hall):
    station, (guest,) = seated(hall, "holdem")
    table = station.table
    assert table.view("holdem").opening(croupier=False) is None
    table.let_hologram_play_for_croupier("holdem", True)
    books = play_hand(table, "holdem").books
    assert (len(books), guest in books, HOUSE in books) == (2, True, False)
    table.let_hologram_play_for_croupier("holdem", False)
    assert set(play_hand(table, "holdem").books) == {guest, HOUSE}


def test_a_guest_who_arrives_has_a_holograms_seat_from_the_next_game(hall):
    station, (first,) = seated(hall, "tribbles")
    table = station.table
    table.add_hologram("tribbles", fill=True)
    table.play("tribbles", Stake(table.view("tribbles").seats[0].player, 10))
    table.play("tribbles", table.view("tribbles").opening())
    second = station.sit("tribbles", badge=hall.register("Late").badge)

    view = table.view("tribbles")
    assert sorted(book.staked for book in view.round.books.values()) == [0, 0, 0, 10]
    assert (second in view.round.books, len(view.holograms.seated)) == (False, 2)
    table.leave(first)  # the game ends with its last guest, and the third hologram has a seat again
    assert {place.rank for place in table.view("tribbles").previous.view.places} == {None}
    table.play("tribbles", Stake(table.view("tribbles").seats[0].player, 5))
    assert second in table.play("tribbles", table.view("tribbles").opening()).round.books
    table.leave(second)
    assert table.view("tribbles").holograms.seated == ()
    assert station.sync()
    assert (notice_codes(hall), audit_problems(hall)) == ([], [])


def test_one_that_gave_way_does_not_come_back_after_a_later_round(hall):
    station, _ = seated(hall, "draw")
    table = station.table
    table.add_hologram("draw", fill=True)
    late = station.sit("draw", badge=hall.register("Late").badge)
    assert len(play_hand(table, "draw").books) == 8
    table.leave(late)
    assert len(table.view("draw").holograms.seated) == 6


def test_the_budget_ends_their_poker_over_a_restart_until_a_void_gives_it_back(hall):
    station, (guest,) = seated(hall, "draw", "[holograms]\nbudget = 1")
    station.table.add_hologram("draw")
    ended = steal_blinds(station.table, "draw", guest)
    for table in (station.table, None):
        table = table or hall.start("table").table
        table.set_mode("holdem", "screen")
        assert table.view("draw").opening() is None
        assert refusal(table.add_hologram, "holdem") == "holograms_spent"
    table.set_mode("tribbles", "screen")
    table.add_hologram("tribbles")
    table.void(ended.id, "a misdeal")
    assert table.view("draw").opening()


def test_a_fold_that_ended_the_hand_is_taken_back_with_the_budget(hall):
    station, (guest,) = seated(hall, "draw")
    table = station.table
    table.add_hologram("draw")
    table.play("draw", table.view("draw").opening())
    assert table.play("draw", Fold(guest)).previous.books[guest].net == -1
    assert table.take_back("draw").round.to_act == guest
    assert station.sync()
    assert hall.bank.ask(GetStatistics()).hologram_losses == {}
    assert (notice_codes(hall), audit_problems(hall)) == ([], [])


def test_a_hand_goes_on_after_a_restart(hall):
    station, _ = seated(hall, "draw")
    station.table.add_hologram("draw", fill=True)
    station.table.play("draw", station.table.view("draw").opening())
    before = station.table.hologram_turn("draw")
    after = hall.start("table").table.hologram_turn("draw")
    assert (after.hologram, after.view) == (before.hologram, before.view)


def test_the_bank_tells_of_holograms_with_other_credits(hall, monkeypatch):
    station, _ = seated(hall, "draw")
    station.table.add_hologram("draw")
    honest = holograms.seats_of
    monkeypatch.setattr(holograms, "seats_of", lambda *given: replace(honest(*given), credits=900))
    play_hand(station.table, "draw")
    assert station.sync()
    assert notice_codes(hall) == ["holograms_credits"]


def test_the_bank_tells_of_holograms_that_play_past_their_budget(hall, monkeypatch):
    station, (guest,) = seated(hall, "draw")
    table = station.table
    table.buy_in(guest, 5000)
    table.add_hologram("draw", fill=True)
    monkeypatch.setattr(holograms, "_barred", lambda *given: None)
    monkeypatch.setattr(HologramTurn, "decide", throws_it_away)
    told = []
    for _ in range(5):  # seven of them lose 49 each in a hand
        play_hand(table, "draw")
        assert station.sync()
        told.append(notice_codes(hall).count("holograms_past_budget"))
    assert told == [0, 0, 0, 1, 2]


def throws_it_away(turn, rng):
    own, plain = turn.view.player(turn.hologram.id), turn.offers[0].move
    if turn.view.street:
        return Fold(own.id)
    betting = turn.view.phase == "bet"
    return Raise(own.id, 47) if betting and turn.view.to_call + own.put_in == 2 else plain


def test_a_guest_gets_a_holograms_place_last_and_the_last_to_move_on_takes_them_along(hall):
    station, (first,) = seated(hall, "draw")
    table = station.table
    table.add_hologram("draw")
    second = station.sit("draw", badge=hall.register("Late").badge)
    assert table.view("draw").seat(second).who.place == 2
    for sitting, left in ((first, 1), (second, 0)):
        table.move_seat(sitting, "rings")
        assert len(table.view("draw").holograms.seated) == left
