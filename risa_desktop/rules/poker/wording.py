"""Poker hands in words."""

from risa_desktop.rules.poker.ranking import BestHand, Category
from risa_desktop.words import tr


def category_name(category: Category) -> str:
    return {
        "royal_flush": tr("Royal flush"),
        "straight_flush": tr("Straight flush"),
        "four_of_a_kind": tr("Four of a kind"),
        "full_house": tr("Full house"),
        "flush": tr("Flush"),
        "straight": tr("Straight"),
        "three_of_a_kind": tr("Three of a kind"),
        "two_pair": tr("Two pair"),
        "pair": tr("Pair"),
        "high_card": tr("High card"),
    }[category]


def hand_name(hand: BestHand) -> str:
    """For example "Two pair: kings and nines"."""
    name = category_name(hand.category)
    if not hand.cards or hand.category == "royal_flush":
        return name
    first, last = hand.cards[0], hand.cards[4]
    match hand.category:
        case "straight_flush" | "straight":
            detail = tr("{low} to {high}", sense="straight", low=_index(last), high=_index(first))
        case "full_house" | "two_pair":
            detail = tr("{high} and {low}", high=_ranks(first), low=_ranks(hand.cards[3]))
        case "flush":
            detail = tr("{rank} high", rank=rank_name(first))
        case "high_card":
            detail = rank_name(first)
        case _:
            detail = _ranks(first)
    return f"{name}: {detail}"


def rank_name(card: str) -> str:
    return _rank_names()[card[0]][0]


def _ranks(card: str) -> str:
    return _rank_names()[card[0]][1]


def _index(card: str) -> str:
    return card[0].replace("T", "10")


def _rank_names() -> dict[str, tuple[str, str]]:
    return {
        "2": (tr("two", sense="card"), tr("twos", sense="cards")),
        "3": (tr("three", sense="card"), tr("threes", sense="cards")),
        "4": (tr("four", sense="card"), tr("fours", sense="cards")),
        "5": (tr("five", sense="card"), tr("fives", sense="cards")),
        "6": (tr("six", sense="card"), tr("sixes", sense="cards")),
        "7": (tr("seven", sense="card"), tr("sevens", sense="cards")),
        "8": (tr("eight", sense="card"), tr("eights", sense="cards")),
        "9": (tr("nine", sense="card"), tr("nines", sense="cards")),
        "T": (tr("ten", sense="card"), tr("tens", sense="cards")),
        "J": (tr("jack", sense="card"), tr("jacks", sense="cards")),
        "Q": (tr("queen", sense="card"), tr("queens", sense="cards")),
        "K": (tr("king", sense="card"), tr("kings", sense="cards")),
        "A": (tr("ace", sense="card"), tr("aces", sense="cards")),
    }
