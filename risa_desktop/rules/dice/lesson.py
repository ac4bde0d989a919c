"""The lesson of dice: a throw, a second one with dice held, and the figure that it earns."""

from risa_desktop.rules.dice.figures import FIGURES, DiceSettings
from risa_desktop.rules.dice.game import GAME
from risa_desktop.rules.dice.state import Fall, TakeFigure, Throw
from risa_desktop.rules.game import Stake
from risa_desktop.rules.lesson import ZORA, Lesson, Script, easy_stake
from risa_desktop.words import tr, tr_n

_THREE_ALIKE, _HELD, _FOUR_ALIKE = (5, 2, 5, 5, 1, 3), (0, 2, 3), (5, 6, 5, 5, 5, 1)
_FIGURE = FIGURES["captain"]


def teach(settings: DiceSettings) -> Lesson:
    stake = easy_stake(settings)
    script = Script(GAME, settings, 1, 5 * stake)
    script.play(Stake(script.players[0], stake))
    script.say(tr("Throw six dice for one of the nine figures on your card."))
    throws = tr_n("You have {n} throw.", "You have {n} throws.", settings.throws)
    if settings.throws > 1:
        script.play(Throw(ZORA), Fall(_THREE_ALIKE))
        script.say(f"{throws} {tr('Three alike are a figure already.')}")
        script.play(Throw(ZORA, _HELD), Fall(_FOUR_ALIKE))
        script.say(
            tr("Tap the dice that you want to keep, here the fives. Throw the others again.")
        )
    else:
        script.play(Throw(ZORA), Fall(_FOUR_ALIKE))
        script.say(throws)
    script.play(TakeFigure(ZORA, _FIGURE.key))
    script.say(
        tr(
            "Four alike are the {figure}: {stake} × {multiple} = {returned}. No figure, no win.",
            figure=tr(_FIGURE.name),
            stake=stake,
            multiple=settings.multiple(_FIGURE.key),
            returned=script.played.books[ZORA].returned,
        )
    )
    once = tr("Each figure pays you only once.")
    jackpot = tr("Cross off all nine, and win {n} more.", n=settings.jackpot)
    script.say(f"{once} {jackpot}" if settings.jackpot else once)
    return script.lesson()
