"""Blackjack's lesson: a bust, a win and a natural, with the hands face up."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from risa_desktop.rules.blackjack.game import GAME
from risa_desktop.rules.blackjack.moves import Card, Deal, Hit, Stand
from risa_desktop.rules.blackjack.settings import BlackjackSettings
from risa_desktop.rules.game import HOUSE, Move, Stake
from risa_desktop.rules.lesson import MAX, NELA, ZORA, Lesson, Script, easy_stake
from risa_desktop.words import tr

# The croupier has 11, then 18, then too many: wherever they stand, 20 beats them.
_CARDS = {MAX: "Ts 6d Qh", NELA: "As Kd", ZORA: "9h 4c 7s", HOUSE: "6s 5h 7d Kc"}


def teach(settings: BlackjackSettings) -> Lesson:
    stake = easy_stake(settings)
    script = Script(GAME, replace(settings, open_hands=True), 3, 5 * stake)
    shoe = {player: iter(cards.split()) for player, cards in _CARDS.items()}
    for player in script.players:
        script.play(Stake(player, stake))
    script.say(tr("Get closer to 21 than the croupier, but do not go over."))
    _play(script, Deal(), shoe)
    script.say(tr("Everyone gets two cards. A picture counts 10, and an ace 1 or 11."))
    had = script.view.hand(ZORA).holding.total
    _play(script, Hit(ZORA), shoe)
    script.play(Stand(ZORA))
    has = script.view.hand(ZORA).holding.total
    script.say(
        tr("{name} takes a card at {had}, and stands at {has}.", name=ZORA, had=had, has=has)
    )
    ending = _with_cards(script, Hit(MAX), shoe)
    script.play(*ending[:2])
    bust = script.view.hand(MAX).holding.total
    script.say(tr("{name} takes one too many: {n} is over 21, and loses.", name=MAX, n=bust))
    script.play(*ending[2:])
    script.say(tr("The croupier plays last, and must draw to {n} or more.", n=settings.stands_on))
    script.say(
        tr(
            "{name} wins {stake} × {win} = {returned}. An ace with a ten returns {natural}×.",
            name=ZORA,
            stake=stake,
            win=settings.returns.win,
            returned=script.played.books[ZORA].returned,
            natural=settings.returns.natural,
        )
    )
    return script.lesson()


def _play(script: Script, move: Move, shoe: Mapping[str, Iterator[str]]) -> None:
    script.play(*_with_cards(script, move, shoe))


def _with_cards(script: Script, move: Move, shoe: Mapping[str, Iterator[str]]) -> list[Move]:
    """The move, and the cards that are due after it."""
    moves = [move]
    while due := script.played.play(*moves).state.due_on_screen:
        moves.append(Card(due, next(shoe[due])))
    return moves
