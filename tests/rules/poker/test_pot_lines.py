from risa_desktop.rules.catalogue import GAMES
from risa_desktop.rules.house import default_text, parse_rules
from risa_desktop.rules.poker.chips import Contribution, chip_hand
from risa_desktop.rules.poker.moves import Rank
from risa_desktop.rules.poker.verdicts import pot_verdicts


def lines(*best_first):
    game = GAMES["draw"]
    terms = game.view(game.begin(parse_rules(default_text()).games["draw"], "real"), None).terms
    put_in = {"a": 10, "b": 20, "c": 30, "d": 30}
    hand = chip_hand(terms, [Contribution(*each) for each in put_in.items()])
    hand = game.apply(hand, Rank(tuple((player,) for player in best_first), {}))
    return [taken for taken, _ in pot_verdicts(game.view(hand, None), str)]


def test_the_pots_of_one_winner_are_one_line():
    assert lines("c") == ["Pot 90 → c"]
    assert lines("a", "d") == ["Main pot 40 → a", "Pots 50 → d"]
