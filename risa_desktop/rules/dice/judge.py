"""Settle a written round of dice by playing it with real dice."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct

from risa_desktop.rules.dice.figures import Dice, DiceSettings, check_figure
from risa_desktop.rules.dice.play import check_can_take
from risa_desktop.rules.dice.state import Fall, TakeFigure
from risa_desktop.rules.game import AnyGame, Stake
from risa_desktop.rules.judging import net_of, rich_player
from risa_desktop.rules.round import begin
from risa_desktop.rules.shapes import shaped


class _Case(Struct):
    player: str
    stake: int
    dice: Dice
    crossed: tuple[str, ...] = ()
    claim: str | None = None


def judge(game: AnyGame, line: Mapping[str, Any], settings: DiceSettings) -> dict[str, Any]:
    case = shaped(line, _Case)
    for figure in case.crossed:
        check_figure(figure)
    stake = Stake(rich_player(case.player, case.crossed), case.stake)
    played = begin(game, settings, "real").play(stake, Fall(case.dice))
    if case.claim is not None:
        check_can_take(played.state, case.claim)
    if not played.finished:
        played = played.play(TakeFigure(case.player, case.claim or played.state.fitting[-1]))
    return {"figure": played.state.figure, "net": net_of(played)}
