"""A hand's result in words."""

from risa_desktop.rules.blackjack.totals import BEST
from risa_desktop.rules.blackjack.view import HandView, Holding
from risa_desktop.rules.wording import stake_result
from risa_desktop.words import tr


def result_word(hand: HandView) -> str:
    words = {
        "won": tr("Won", sense="blackjack"),
        "lost": tr("Lost", sense="blackjack"),
        "tied": tr("Tied", sense="blackjack"),
        "bust": tr("Bust"),
        "natural": tr("Blackjack"),
        "both_naturals": tr("Both blackjack"),
    }
    return words.get(hand.result or "", "")


def total_text(holding: Holding) -> str:
    if holding.natural:
        return tr("Blackjack")
    if holding.total is not None and holding.total > BEST:
        return f"{holding.total} · {tr('Bust')}"
    return "" if holding.total is None else str(holding.total)


def result_line(hand: HandView, croupier: Holding) -> str:
    """Such as: 20 against 18, 25 × 2 = 50."""
    why, mine = result_word(hand).lower(), hand.holding.total
    if hand.marked:
        why = tr("{result} (marked)", result=why)
    elif hand.result == "bust":
        why = tr("bust {total}", total=mine)
    elif hand.result == "lost" and croupier.natural:
        why = tr("the croupier's blackjack")
    elif hand.result == "won" and (croupier.total or 0) > BEST:
        why = tr("the croupier busts")
    elif hand.result in ("won", "lost", "tied"):
        why = tr("{mine} against {theirs}", mine=mine, theirs=croupier.total)
    if hand.doubled:
        why = tr("{why}, doubled", why=why)
    return stake_result(why, hand.staked, hand.multiple, hand.returned)
