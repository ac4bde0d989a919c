"""The lessons of draw and hold'em. No line tells of a card before it is shown."""

from risa_desktop.rules.game import HOUSE, Move
from risa_desktop.rules.lesson import MAX, NELA, ZORA, Example, Lesson, Script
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
from risa_desktop.rules.poker.ranking import CATEGORIES
from risa_desktop.rules.poker.wording import EXAMPLES, category_name
from risa_desktop.words import tr

_BET = 10


def teach_holdem(settings: holdem.HoldemSettings) -> Lesson:
    bet = min(_BET, settings.max_raise)
    script = Script(holdem.GAME, settings, 2, 5 * (bet + settings.ante))
    _deal(script, {ZORA: "Ah 9h", MAX: "Js 4c", HOUSE: "Ks 7c"}, CROUPIER)
    script.say(
        tr("Everyone puts {n} in the middle, the pot, and gets two secret cards.", n=settings.ante)
    )
    _ranks(script)
    for move in _bets(script, bet):
        script.play(move)
    if settings.betting == "open":
        bets = tr("{name} bets {n}. The others pay as much, raise, or fold.", name=ZORA, n=bet)
    else:
        bets = tr("{name} bets {n}. The others pay as much, or fold.", name=ZORA, n=bet)
    script.say(f"{bets} {tr('With no bet, check: wait for free.')}")
    script.play(Board(("Kh", "7h", "2s")))
    script.play(*_bets(script, 0), Board(("Tc",)))
    script.play(*_bets(script, bet, folds=MAX), Board(("3h",)))
    script.say(tr("Five cards for everyone come in three steps. Bet after each, or check."))
    script.play(*_bets(script, 0))
    zora = script.view.player(ZORA)
    cards = (*zora.cards, *script.view.board)
    unused = tuple(at for at, card in enumerate(cards) if card not in zora.best.cards)
    script.say(
        tr("Your hand is the best five of your two cards and those on the table."),
        Example(ZORA, cards[:2]),
        Example(tr("On the table"), cards[2:], dimmed=tuple(at - 2 for at in unused)),
    )
    script.say(
        tr(
            "Five hearts, a flush, beat two pairs. {name} takes the pot of {n}.",
            name=ZORA,
            n=zora.won,
        )
    )
    return script.lesson()


def teach_draw(settings: draw.DrawSettings) -> Lesson:
    bet = min(_BET, settings.max_raise)
    script = Script(draw.GAME, settings, 3, 5 * (bet + settings.big_blind))
    _deal(script, {ZORA: "Qs Qh Qd 9c 4s", MAX: "As Ad 7h 7s 2c", NELA: "Kc Jd 6h 5c 3d"})
    script.say(tr("Everyone gets five secret cards. All that is bet goes in the middle, the pot."))
    _ranks(script)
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
    script.say(
        tr("Once in a hand, tap the cards that you want to change. Keep those that go together."),
        Example(tr("Keep three kings, change two"), ("Ks", "Kh", "Kd", "9s", "3h"), dimmed=(3, 4)),
        Example(tr("Two new cards"), ("5d", "5s"), lit=(0, 1)),
    )
    *before, last = _bets(script, bet, folds=NELA)
    for move in before:
        script.play(move)
    script.say(
        tr("Then bet, or check: wait for free. After a bet the others pay as much, raise, or fold.")
    )
    script.play(last)
    zora = script.view.player(ZORA)
    wins = tr("Three and two alike, a full house: {name} takes {n}.", name=ZORA, n=zora.won)
    bonus = tr("The house adds {n}.", n=zora.bonus)
    script.say(f"{wins} {bonus}" if zora.bonus else wins)
    return script.lesson()


def _ranks(script: Script) -> None:
    hands = list(zip(CATEGORIES, EXAMPLES, strict=True))[1:]  # a royal one is a straight flush too
    examples = (
        Example(f"{rank}. {category_name(category)}", tuple(cards.split()[:counting]))
        for rank, (category, (cards, counting)) in enumerate(hands, 1)
    )
    script.say(tr("The best hand takes the pot. These are the hands, from the best."), *examples)


def _deal(script: Script, hands: dict[str, str], *house: Entrant) -> None:
    start = Start((*(Entrant(player, at) for at, player in enumerate(script.players)), *house))
    order = script.played.play(start).books
    script.play(start, Deal(tuple(tuple(hands[player].split()) for player in order)))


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
