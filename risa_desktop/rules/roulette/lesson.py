"""Roulette's lesson: three bets from the widest to the narrowest, and a spin."""

from risa_desktop.rules.lesson import Lesson, Script, easy_stake
from risa_desktop.rules.roulette.game import GAME, Bet, Land, RouletteSettings, Spin
from risa_desktop.words import tr

_LANDS, _MISSES = 14, 29


def teach(settings: RouletteSettings) -> Lesson:
    stake, returns = easy_stake(settings), settings.returns
    script = Script(GAME, settings, 3, 5 * stake)
    zora, max_, nela = script.players
    script.say(tr("Guess where the ball will land. You have one bet on each spin."))
    script.play(Bet(zora, stake, "red"))
    script.say(
        tr(
            "{name} puts {stake} on red. A colour returns {n}× the stake.",
            name=zora.id,
            stake=stake,
            n=returns.even_money,
        ),
        about="red",
    )
    script.play(Bet(max_, stake, "dozen2"))
    script.say(
        tr("{name} bets on a dozen, 13 to 24. That returns {n}×.", name=max_.id, n=returns.dozen),
        about="dozen2",
    )
    script.play(Bet(nela, stake, str(_MISSES)))
    script.say(
        tr(
            "{name} dares a single number. It seldom comes, but returns {n}×.",
            name=nela.id,
            n=returns.single,
        ),
        about=str(_MISSES),
    )
    script.play(Spin(), Land(_LANDS))
    script.say(tr("The ball picks a number from 0 to 36. Zero has no colour, and is in no dozen."))
    books = script.played.books
    script.say(
        tr(
            "{number} is red, and in that dozen. {first} gets {one}, {second} gets {other}.",
            number=_LANDS,
            first=zora.id,
            one=books[zora.id].returned,
            second=max_.id,
            other=books[max_.id].returned,
        )
    )
    return script.lesson()
