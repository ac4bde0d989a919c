"""What each house rule is called and what it does, in the order of the editor."""

from typing import NamedTuple

from risa_desktop.rules.titles import short_title
from risa_desktop.words import later, number, tr


class Setting(NamedTuple):
    key: str
    label: str
    explanation: str

    @property
    def section(self) -> str:
        return self.key.partition(".")[0]


def _stakes(game: str) -> tuple[Setting, Setting]:
    least = later("A guest with fewer credits cannot enter a round.")
    most = later("The most that one guest may stake on one round.")
    return (
        Setting(f"{game}.min_stake", later("Least stake"), least),
        Setting(f"{game}.max_stake", later("Largest stake"), most),
    )


def _max_raise(game: str) -> Setting:
    explanation = later("The most that one bet or raise may add. The croupier may set another.")
    return Setting(f"{game}.max_raise", later("Largest raise"), explanation)


def _under(table: str, *settings: tuple[str, str, str]) -> tuple[Setting, ...]:
    return tuple(Setting(f"{table}.{key}", label, text) for key, label, text in settings)


_BONUS = later("Credits from the house for everyone who shows this hand, even if it is beaten.")

SETTINGS = (
    *_under(
        "packs",
        ("credits", later("Credits in a pack"), later("What one starter pack holds.")),
        (
            "per_guest",
            later("Packs for one guest"),
            later("The first comes with registration. Each later one costs a darts coupon."),
        ),
    ),
    *_under(
        "chips",
        (
            "denominations",
            later("Chip values"),
            later("The values of the real chips, rising from 1."),
        ),
        (
            "confirm_above",
            later("Ask twice above"),
            later("A larger exchange of chips has to be confirmed."),
        ),
    ),
    *_under(
        "seats",
        (
            "idle_minutes",
            later("Idle minutes"),
            later("An idle seat then sends its credits home. 0 means never."),
        ),
        (
            "ask_badge_ending",
            later("Ask for the badge"),
            later(
                "At a joined table, seating by name needs the last three characters of the badge."
            ),
        ),
    ),
    *_stakes("roulette"),
    *_under(
        "roulette.returns",
        (
            "even_money",
            later("Even chances"),
            later("The return on red, black, odd, even, low or high."),
        ),
        ("dozen", later("Dozen"), later("The return on 1–12, 13–24 or 25–36.")),
        ("column", later("Column"), later("The return on a column of twelve numbers.")),
        ("six_line", later("Six numbers"), later("The return on two adjoining rows.")),
        (
            "corner",
            later("Corner"),
            later("The return on four numbers in a square, or on 0-1-2-3."),
        ),
        ("row", later("Row of three"), later("The return on the three numbers of one row.")),
        ("split", later("Two numbers"), later("The return on two adjoining numbers.")),
        ("single", later("One number"), later("The return on a single number, zero too.")),
    ),
    *_stakes("blackjack"),
    *_under(
        "blackjack",
        (
            "decks",
            later("Decks in the shoe"),
            later("Each has 52 cards. The shoe is shuffled between rounds only."),
        ),
        (
            "set_aside",
            later("Cards set aside"),
            later("Left out unseen at each shuffle, so that the shoe cannot be counted."),
        ),
        (
            "stands_on",
            later("Croupier stands on"),
            later("The croupier draws below this total, and stands on it even when it is soft."),
        ),
        (
            "tie",
            later("Equal totals"),
            later("What happens when the guest and the croupier have the same total."),
        ),
        (
            "returns.win",
            later("Ordinary win"),
            later("The return for beating the croupier, with a 21 of three or more cards too."),
        ),
        (
            "returns.natural",
            later("Blackjack"),
            later("The return for an ace and a ten-value card as the first two."),
        ),
    ),
    *_stakes("dice"),
    *_under(
        "dice",
        ("throws", later("Throws in a round"), later("Any dice may be held between throws.")),
        (
            "jackpot",
            later("Jackpot"),
            later("Paid once, for the last open figure on a guest's card."),
        ),
    ),
    *_under(
        "dice.returns",
        ("commander", later("Commander"), later("The return for at least three alike.")),
        (
            "full_deck",
            later("Full deck"),
            later("The return for three alike and two alike of another number."),
        ),
        (
            "nacelles",
            later("Nacelles"),
            later("The return for three pairs of three different numbers."),
        ),
        ("triples", later("Triples"), later("The return for two triples of different numbers.")),
        ("captain", later("Captain"), later("The return for at least four alike.")),
        (
            "fleet",
            later("Fleet"),
            later("The return for a triple, a lower pair and a still lower single."),
        ),
        ("academy", later("Academy"), later("The return for five alike and a higher sixth.")),
        ("admiral", later("Admiral"), later("The return for six alike.")),
        ("away_team", later("Away team"), later("The return for 1 2 3 4 5 6.")),
    ),
    *_under(
        "draw",
        (
            "small_blind",
            later("Small blind"),
            later("The first forced bet. It moves one seat to the left after each hand."),
        ),
        (
            "big_blind",
            later("Big blind"),
            later("The second forced bet, which everyone has to match to stay in."),
        ),
    ),
    _max_raise("draw"),
    *_under(
        "draw.bonuses",
        ("full_house", later("Full house"), _BONUS),
        ("four_of_a_kind", later("Four of a kind"), _BONUS),
        ("straight_flush", later("Straight flush"), _BONUS),
        ("royal_flush", later("Royal flush"), _BONUS),
    ),
    *_under(
        "holdem",
        ("ante", later("Ante"), later("The forced bet that everyone pays. There are no blinds.")),
        (
            "betting",
            later("Way of betting"),
            later("Either one bet a round with no raising, or anyone may bet and raise."),
        ),
    ),
    _max_raise("holdem"),
    *_stakes("tribbles"),
    *_under(
        "tribbles",
        ("rounds", later("Rounds in a game"), later("Their scores are added up.")),
        (
            "hand",
            later("Cards in the hand"),
            later("What each player takes from their deck at the start of a round."),
        ),
        (
            "paid_places",
            later("Paid places"),
            later("This many of the highest totals are paid, among those who stayed to the end."),
        ),
        (
            "values",
            later("Card values"),
            later("In the order of the chain, rising from 1. The decks follow a change."),
        ),
        (
            "clone_value",
            later("Value with Clone"),
            later("The only value whose cards may have the Clone power."),
        ),
        (
            "tiers",
            later("Payout tiers"),
            later("A paid player gets the return of the highest tier that their total reaches."),
        ),
        (
            "decks",
            later("Make-up of the decks"),
            later("How many cards of each value and power each deck has."),
        ),
    ),
    *_stakes("rings"),
    *_under(
        "rings",
        (
            "throws",
            later("Throws in a round"),
            later("The first ring on the target ends the game."),
        ),
        ("returns", later("A hit"), later("The return for one ring or more on the target.")),
        (
            "max_wins",
            later("Cap on wins"),
            later("For one guest in the evening. 0 means no cap; with one, rings need a badge."),
        ),
    ),
    *_under(
        "darts",
        ("throws", later("Throws in a round"), later("Their points are added up.")),
        (
            "target",
            later("Points to win"),
            later("This total, or more, wins a coupon for a starter pack."),
        ),
    ),
)

_SECTIONS = {
    "packs": later("Starter packs"),
    "chips": later("Chips"),
    "seats": later("Seats"),
}

_CHOICES = {
    "blackjack.tie": {"push": later("Stake back"), "lose": later("Guest loses")},
    "holdem.betting": {"house": later("One bet"), "open": later("Open betting")},
}


def section_title(section: str) -> str:
    return tr(_SECTIONS[section]) if section in _SECTIONS else short_title(section)


def choices_of(key: str, value: object) -> dict[object, str]:
    """The values that a setting may have, by name; none for a number."""
    if isinstance(value, bool):
        return {True: tr("Yes"), False: tr("No")}
    return {choice: tr(name) for choice, name in _CHOICES.get(key, {}).items()}


def shown_value(key: str, value: object) -> str:
    """A value in a few words; nothing for a whole table of them."""
    if choices := choices_of(key, value):
        return choices[value]
    values = value if isinstance(value, list) else [value]
    return ", ".join(number(one) for one in values if isinstance(one, int))
