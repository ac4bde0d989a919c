"""The lesson of the ring toss: a few misses, and a hit."""

from risa_desktop.rules.game import Stake
from risa_desktop.rules.lesson import ZORA, Lesson, Script, easy_stake
from risa_desktop.rules.rings import GAME, RingsSettings, Toss
from risa_desktop.words import tr, tr_n

_MISSES = 2


def teach(settings: RingsSettings) -> Lesson:
    stake = easy_stake(settings)
    script = Script(GAME, settings, 1, 5 * stake)
    script.play(Stake(script.players[0], stake))
    script.say(
        tr_n(
            "Your stake buys {n} real ring. Throw it on the peg.",
            "Your stake buys {n} real rings. Throw one of them on the peg.",
            settings.throws,
        )
    )
    if misses := min(_MISSES, settings.throws - 1):
        for _ in range(misses):
            script.play(Toss(hit=False))
        script.say(tr("Missed? Throw the next. The stake is lost only when every ring has missed."))
    script.play(Toss(hit=True))
    script.say(
        tr(
            "The first hit ends the game. {name} gets {stake} × {multiple} = {returned}.",
            name=ZORA,
            stake=stake,
            multiple=settings.returns,
            returned=script.played.books[ZORA].returned,
        )
    )
    return script.lesson()
