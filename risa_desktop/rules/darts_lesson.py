"""The lesson of darts: a single, a double and a triple that reach the target."""

from itertools import cycle

from risa_desktop.rules.darts import GAME, POINTS, DartsSettings, StepUp, Throw
from risa_desktop.rules.lesson import ZORA, Lesson, Script
from risa_desktop.words import tr, tr_n

_AIMS, _BEST = ("S20", "D8", "T12"), "T20"


def teach(settings: DartsSettings) -> Lesson:
    script = Script(GAME, settings, 1, 0)
    script.play(StepUp(script.players[0]))
    script.say(tr("Out of credits? Darts are free, and can win you a new starter pack."))
    aims = cycle(_AIMS)
    if settings.throws > 1:
        _throw(script, next(aims))
    script.say(
        tr_n(
            "You throw {n} dart at a real board, and need {target} points.",
            "You throw {n} darts at a real board, and need {target} points in all.",
            settings.throws,
            target=settings.target,
        )
    )
    while script.view.throws_left > 1:
        _throw(script, next(aims))
    script.say(tr("The outer ring doubles a number, and the inner one triples it."))
    _throw(script, next(aims))
    script.say(
        tr(
            "{name} has {n}, and wins a coupon. The cashier gives a pack for it.",
            name=ZORA,
            n=script.view.total,
        )
    )
    return script.lesson()


def _throw(script: Script, aim: str) -> None:
    """At the best field instead, where the target would otherwise slip out of reach."""
    view = script.view
    enough = POINTS[aim] + (view.throws_left - 1) * POINTS[_BEST] >= view.needed
    script.play(Throw(aim if enough else _BEST))
