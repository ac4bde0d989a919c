"""Poker hands in words."""

from functools import cache

from risa_desktop.rules.poker.ranking import BestHand, Category
from risa_desktop.words import Language, language, tr

EXAMPLES = (  # of each hand from the best, and how many of the cards make the hand
    ("As Ks Qs Js Ts", 5),
    ("9h 8h 7h 6h 5h", 5),
    ("Qc Qd Qh Qs 4d", 4),
    ("Kc Kd Ks 7h 7s", 5),
    ("Ad Jd 8d 5d 2d", 5),
    ("Tc 9d 8s 7h 6c", 5),
    ("8c 8d 8s Kh 3c", 3),
    ("Jh Js 4c 4d As", 4),
    ("Th Ts Kd 6c 2s", 2),
    ("Ah Qc 9s 5d 3c", 1),
)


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


def category_meaning(category: Category) -> str:
    return {
        "royal_flush": tr("ten to ace, all of one suit"),
        "straight_flush": tr("five in a row, all of one suit"),
        "four_of_a_kind": tr("four of one rank"),
        "full_house": tr("three of one rank and two of another"),
        "flush": tr("any five of one suit"),
        "straight": tr("five in a row; the ace is high or low"),
        "three_of_a_kind": tr("three of one rank"),
        "two_pair": tr("two of one rank and two of another"),
        "pair": tr("two of one rank"),
        "high_card": tr("none of these; the highest card counts"),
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
    return _rank_names(language())[card[0]][0]


def _ranks(card: str) -> str:
    return _rank_names(language())[card[0]][1]


def _index(card: str) -> str:
    return card[0].replace("T", "10")


@cache
def _rank_names(spoken: Language) -> dict[str, tuple[str, str]]:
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
