"""A lesson is played by the engine under tonight's rules, and gives no hidden card away."""

import pytest

from risa_desktop.floor.lesson_table import lesson_table
from risa_desktop.rules.catalogue import GAMES
from risa_desktop.rules.house import default_rules, parse_rules
from risa_desktop.rules.lesson import BEAT_MS, PICTURE_MS
from risa_desktop.rules.lessons import LESSONS
from risa_desktop.rules.poker.ranking import best_hand, standing
from risa_desktop.rules.poker.wording import category_name
from risa_desktop.rules.round import encode
from risa_desktop.rules.tribbles.cards import value_of
from risa_desktop.words import LANGUAGES, number, speaking
from tests.phones import hidden_from, traces_in

TWO_VALUES = '[["1 go", 3], ["7 skip", 3]]'
CHANGED = [
    ("roulette", "min_stake = 70\nreturns = {even_money = 7, dozen = 8, single = 41}",
     ["70 on red", "7× the stake", "8×", "41×", "Zora gets 490, Max gets 560"]),
    ("roulette", "max_stake = 3", ["3 on red", "Zora gets 6"]),
    ("blackjack", "min_stake = 25\nstands_on = 21\ndecks = 1\nreturns = {win = 4, natural = 9}",
     ["draw to 21", "25 comes back as 100", "9×"]),
    ("blackjack", 'stands_on = 12\ntie = "lose"', ["draw to 12", "10 comes back as 20"]),
    ("dice", "throws = 1\njackpot = 777\nreturns = {captain = 6}",
     ["1 throw.", "10 × 6 = 60", "777"]),
    ("dice", "throws = 2\nmin_stake = 50", ["2 throws", "50 × 3 = 150"]),
    ("draw", "small_blind = 30\nbig_blind = 60\nmax_raise = 1\nbonuses = {full_house = 77}",
     ["30 and 60", "takes 182", "adds 77"]),
    ("holdem", 'ante = 50\nmax_raise = 3\nbetting = "open"', ["puts 50", "bets 3", "pot of 165"]),
    ("tribbles", "rounds = 2\npaid_places = 2\ntiers = [[1, 7]]", ["2 rounds", "7×"]),
    ("tribbles", "rounds = 1\nhand = 1\nvalues = [1, 7]\nclone_value = 7\ntiers = [[900, 3]]\n"
     + "".join(f"decks.{deck} = {TWO_VALUES}\n" for deck in ("poison", "go", "discard", "rescue")),
     ["1 round:", "900 points return 3×"]),
    ("rings", "throws = 1\nreturns = 4\nmax_wins = 1", ["1 real ring.", "10 × 4 = 40"]),
    ("darts", "throws = 6\ntarget = 350", ["6 darts", "350 points", "has 360"]),
    ("darts", "throws = 1\ntarget = 5", ["1 dart at", "5 points", "has 20"]),
]  # fmt: skip


def text_of(lesson):
    return " ".join(picture.line for picture in lesson.pictures).replace("\u00a0", " ")


def test_each_of_the_eight_games_has_one():
    assert set(GAMES) - set(LESSONS) == {"attractions"}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", LESSONS)
def test_it_ends_in_a_win_within_half_a_minute(game, language):
    with speaking(language):
        pictures = LESSONS[game](default_rules().games[game]).pictures
    assert 3 <= len(pictures) <= 30_000 / PICTURE_MS
    assert all(
        len(each.beats) * BEAT_MS < PICTURE_MS and len(each.line) <= 100 for each in pictures
    )
    played = pictures[-1].ending
    assert played.finished and any(book.net > 0 or book.coupon for book in played.books.values())


@pytest.mark.parametrize(("game", "changes", "told"), CHANGED, ids=[each[0] for each in CHANGED])
def test_its_numbers_follow_changed_rules(game, changes, told):
    lesson = LESSONS[game](parse_rules(f"[{game}]\n{changes}").games[game])
    usual = text_of(LESSONS[game](default_rules().games[game]))
    assert [each for each in told if each not in text_of(lesson)] == []
    assert any(each not in usual for each in told)
    assert lesson.pictures[-1].ending.finished


def test_tribbles_teaches_its_scoring_from_the_game_that_it_shows():
    *_, won, paid = pictures = LESSONS["tribbles"](default_rules().games["tribbles"]).pictures
    (poison,) = (each for each in pictures if "Poison" in each.line)
    (before, after) = (
        sum(map(each.state.total, range(4))) for each in (poison.opening, poison.ending)
    )
    assert poison.examples[1].label.endswith(f"+{number(after - before)}")
    assert sum(map(value_of, won.examples[0].cards)) == won.ending.state.scores[0].played
    best = max(paid.ending.books.values(), key=lambda book: book.net)
    assert paid.line.endswith(f"{best.returned // best.staked}×.")


def test_the_hands_that_poker_holds_up_are_named_and_ranked_as_the_engine_does():
    examples, ranks = LESSONS["draw"](default_rules().games["draw"]).pictures[1].examples, []
    for example in examples:
        hand = (*example.cards, "3d", "6d", "9c", "Qh")[:5]
        assert example.label.endswith(f". {category_name(best_hand(hand).category)}")
        ranks.append(standing(hand))
    assert len(ranks) == 9 and ranks == sorted(ranks)


def test_the_hand_that_tribbles_holds_up_lights_just_what_the_engine_would_take():
    turn, passing = (
        each
        for each in LESSONS["tribbles"](default_rules().games["tribbles"]).pictures
        if each.examples and each.examples[0].dimmed
    )
    for picture in (turn, passing):
        (hand,), fits = picture.examples, picture.opening.state.layout.fits
        assert tuple(at for at, card in enumerate(hand.cards) if fits(card)) == hand.lit
    assert turn.examples[0].lit


@pytest.mark.parametrize("game", ["blackjack", "draw", "holdem", "tribbles"])
def test_no_picture_has_a_card_that_a_spectator_may_not_see(game):
    lesson, hidden_once = LESSONS[game](default_rules().games[game]), set()
    for picture in lesson.pictures:
        for played in (picture.opening, *picture.beats):
            hidden = secrets_of(played)
            hidden_once |= hidden
            table = lesson_table(lesson, played)
            assert traces_in(encode(table.shown.view), hidden) == []
            assert not table.shown.offers
        assert traces_in(picture.line, secrets_of(picture.ending)) == []
    assert hidden_once


def secrets_of(played):
    state = played.state
    if played.game.key == "blackjack":  # the lesson's table deals the players' cards face up
        return set(state.croupier[1:]) - {None} if state.acting else set()
    if played.game.key == "tribbles":
        return hidden_from(played, None) - {card for seat in state.seats for card in seat.cuts}
    return hidden_from(played, None)
