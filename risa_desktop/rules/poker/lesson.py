"""The lessons of draw and hold'em. No line tells of a card before it is shown."""

from risa_desktop.rules.game import HOUSE, Move
from risa_desktop.rules.lesson import MAX, NELA, ZORA, Lesson, Script
from risa_desktop.rules.poker import draw, holdem
from risa_desktop.rules.poker.moves import (
    CROUPIER,
    Board,
    Call,
    Change,
    Check,
    Deal,
    Entrant,
    Fold,
    Raise,
    Replace,
    Start,
)
from risa_desktop.words import tr

_BET = 10


def teach_holdem(settings: holdem.HoldemSettings) -> Lesson:
    bet = min(_BET, settings.max_raise)
    script = Script(holdem.GAME, settings, 2, 5 * (bet + settings.ante))
    _deal(script, {ZORA: "Ah 9h", MAX: "Js 4c", HOUSE: "Ks 7c"}, CROUPIER)
    script.say(
        tr(
            "Everyone puts {n} in the pot, and gets two secret cards. The best hand takes the pot.",
            n=settings.ante,
        )
    )
    _betting(script, bet)
    script.say(
        tr("{name} bets {n}. Whoever wants to stay in calls: pays as much.", name=ZORA, n=bet)
    )
    script.play(Board(("Kh", "7h", "2s")))
    script.play(*_bets(script, 0), Board(("Td",)))
    script.say(tr("Five cards for everyone come in three steps. Bet after each, or check."))
    _betting(script, bet, folds=MAX)
    script.say(tr("{name} will not pay the next bet, and folds: out of this hand.", name=MAX))
    script.play(Board(("3h",)))
    script.play(*_bets(script, 0))
    script.say(tr("Your hand is the best five of your two cards and those on the table."))
    script.say(
        tr(
            "Five of a suit, a flush, beat two pairs. {name} takes the pot of {n}.",
            name=ZORA,
            n=script.view.player(ZORA).won,
        )
    )
    return script.lesson()


def teach_draw(settings: draw.DrawSettings) -> Lesson:
    bet = min(_BET, settings.max_raise)
    script = Script(draw.GAME, settings, 3, 5 * (bet + settings.big_blind))
    _deal(script, {ZORA: "Qs Qh Qd 9c 4s", MAX: "As Ad 7h 7s 2c", NELA: "Kc Jd 6h 5c 3d"})
    script.say(tr("Everyone gets five cards that only they see. The best hand takes the pot."))
    *calls, last = _bets(script, 0)
    for move in calls:
        script.play(move)
    script.say(
        tr(
            "Two players must open with {small} and {big}. Pay {big} too, and you stay in.",
            small=settings.small_blind,
            big=settings.big_blind,
        )
    )
    script.play(last)
    changes = {ZORA: "8h 8c", MAX: "Ts", NELA: "9d 4h 2s"}
    while script.view.phase == "change":
        cards = tuple(changes[script.turn].split())
        script.play(Change(script.turn, tuple(range(5 - len(cards), 5))), Replace(cards))
    script.say(tr("Once in a hand, you may change any of your cards for new ones."))
    *before, last = _bets(script, bet, folds=NELA)
    for move in before:
        script.play(move)
    script.say(tr("Then anyone may bet. The others call, raise, or fold and lose their part."))
    script.play(last)
    script.say(tr("Those who stay show their cards. The rarer a hand is, the higher it ranks."))
    zora = script.view.player(ZORA)
    wins = tr("Three and two alike, a full house: {name} takes {n}.", name=ZORA, n=zora.won)
    bonus = tr("The house adds {n}.", n=zora.bonus)
    script.say(f"{wins} {bonus}" if zora.bonus else wins)
    return script.lesson()


def _deal(script: Script, hands: dict[str, str], *house: Entrant) -> None:
    start = Start((*(Entrant(player, at) for at, player in enumerate(script.players)), *house))
    order = script.played.play(start).books
    script.play(start, Deal(tuple(tuple(hands[player].split()) for player in order)))


def _betting(script: Script, bet: int, folds: str = "") -> None:
    for move in _bets(script, bet, folds):
        script.play(move)


def _bets(script: Script, bet: int, folds: str = "") -> list[Move]:
    """A round of betting, in which Zora bets so much, and all but one call."""
    played, moves = script.played, list[Move]()
    while (view := played.game.view(played.state, None)).phase == "bet":
        if view.turn == ZORA and bet and not view.opened:
            moves.append(Raise(ZORA, bet))
        elif view.to_call:
            moves.append(Fold(folds) if view.turn == folds else Call(view.turn))
        else:
            moves.append(Check(view.turn))
        played = played.play(moves[-1])
    return moves
