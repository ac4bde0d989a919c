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
    script.skip(*(Stake(player, stake) for player in script.players))
    _play(script, Deal((MAX, NELA, ZORA)), shoe)
    script.say(tr("Add up your cards. Get closer to 21 than the croupier, but do not go over."))
    natural = tr(
        "A jack, queen or king is 10, an ace 1 or 11. 21 at once is blackjack, and returns {n}×.",
        n=settings.returns.natural,
    )
    script.say(natural, about=NELA)
    _play(script, Hit(MAX), shoe)
    bust = script.view.hand(MAX).holding.total
    script.say(
        tr("{name} takes another card: {n} is over 21, and loses.", name=MAX, n=bust), about=MAX
    )
    had = script.view.hand(ZORA).holding.total
    _play(script, Hit(ZORA), shoe)
    has = script.view.hand(ZORA).holding.total
    hit = tr("{name} takes a card at {had}, and stands at {has}.", name=ZORA, had=had, has=has)
    script.say(f"{hit} {tr('To double is twice the stake, for one last card.')}", about=ZORA)
    _play(script, Stand(ZORA), shoe)
    script.say(tr("The croupier plays last, and must draw to {n} or more.", n=settings.stands_on))
    won = tr(
        "{name} beats the croupier. A stake of {stake} comes back as {returned}.",
        name=ZORA,
        stake=stake,
        returned=script.played.books[ZORA].returned,
    )
    script.say(won, about=ZORA)
    return script.lesson()


def _play(script: Script, move: Move, shoe: Mapping[str, Iterator[str]]) -> None:
    """The move, and the cards that are due after it."""
    moves = [move]
    while due := script.played.play(*moves).state.due_on_screen:
        moves.append(Card(due, next(shoe[due])))
    script.play(*moves)
