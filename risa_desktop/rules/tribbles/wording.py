"""A game's progress and result in words."""

from collections.abc import Callable

from risa_desktop.rules.game import Position
from risa_desktop.rules.holograms import is_hologram, manner_of
from risa_desktop.rules.tribbles.cards import POWER_NAMES, Card, power_of, value_of
from risa_desktop.rules.tribbles.layout import Event
from risa_desktop.rules.tribbles.settings import TribblesSettings
from risa_desktop.rules.tribbles.view import ChainView, PlaceView, TribblesView
from risa_desktop.rules.wording import stake_result
from risa_desktop.words import number, tr

NameOf = Callable[[str | None], str]


def card_text(card: Card) -> str:
    return f"{number(value_of(card))}\u00a0{POWER_NAMES[power_of(card)]}"


def round_title(view: TribblesView, settings: TribblesSettings) -> str:
    if view.stage == "staking":
        return tr("Kill your Tribble")
    if view.stage == "over":
        return tr("The game is over")
    return tr("Round {n} of {rounds}", n=len(view.scores) + 1, rounds=settings.rounds)


def place_note(view: TribblesView, place: PlaceView | None) -> str:
    if place is None:
        return tr("no stake yet")
    if place.left:
        return tr("left the game")
    if view.stage == "playing" and place.out:
        return tr("out of this round")
    if view.chain and len(place.round_scores) > 1:
        return " + ".join(map(number, place.round_scores))
    return manner_of(place.player) or tr("stake {n}", n=place.stake)


def also_fits(chain: ChainView) -> str:
    if chain.broken and chain.wanted != 1:
        return tr("Chain broken: a 1 fits too")
    return tr("A Clone fits too") if chain.clonable else ""


def news(view: TribblesView, name_of: NameOf) -> str:
    """What has just happened."""
    if view.stage == "staking":
        return tr("Four players. Empty your hand first, and score your cards.")
    if view.stage == "over":
        winners = ", ".join(name_of(place.player) for place in view.places if place.rank == 1)
        return tr("The game goes to: {name}", name=winners) if winners else tr("Everyone has left.")
    if view.stage == "playing" and view.chain:
        if view.chain.has_drawn:
            return tr("{name} passes and draws.", name=name_of(view.turn))
        if view.chain.event:
            return _event_text(view.chain.event, name_of)
        return tr("{name} leads.", name=name_of(view.turn))
    if view.leader is None:  # only a replay stops between the lot and the last cut
        return ""
    if not view.scores:
        return tr("{name} has the highest cut, and leads.", name=name_of(view.leader))
    score = view.scores[-1]
    if score.winner is None:
        return tr("Nobody is left in the round, so it has no winner.")
    name = name_of(score.winner)
    return tr("{name} wins the round, and scores {n} for cards played.", name=name, n=score.played)


def next_tier(place: PlaceView, settings: TribblesSettings) -> str:
    if is_hologram(place.player):
        return ""
    above = next((tier for tier in settings.tiers if tier[0] > place.total), None)
    if above is None:
        return tr("the top tier")
    return tr("{multiple}× from {total}", multiple=above[1], total=above[0])


def why_paid(place: PlaceView, settings: TribblesSettings) -> str:
    if is_hologram(place.player):
        return tr("A hologram stakes nothing, and is paid nothing.")
    if place.rank is None:
        return tr("Left the game, and the stake with it.")
    if place.rank > settings.paid_places:
        return tr("Only the first {n} places are paid.", n=settings.paid_places)
    reached = [least for least, _ in settings.tiers if least <= place.total]
    if not reached:
        return tr("The lowest tier begins at {total}.", total=settings.tiers[0][0])
    return tr(
        "A total from {total} returns {multiple}×.", total=reached[-1], multiple=place.multiple
    )


def result_text(place: PlaceView, book: Position, settings: TribblesSettings) -> str:
    if is_hologram(place.player) and place.rank is None:
        return tr("no guest was left to play with")
    if is_hologram(place.player):
        return tr("place {rank} ({total})", rank=place.rank, total=place.total)
    if place.rank is None:
        why = tr("left the game")
    elif place.multiple:
        why = tr("place {rank} ({total})", rank=place.rank, total=place.total)
    elif place.rank > settings.paid_places:
        why = tr("place {rank} is not paid", rank=place.rank)
    else:
        why = tr("{total} is below the lowest tier", total=place.total)
    return stake_result(why, book.staked, place.multiple, book.returned)


def _event_text(event: Event, name_of: NameOf) -> str:
    name, other = name_of(event.player), name_of(event.opponent)
    if event.card is None:
        return tr("{name} passes and draws.", name=name)
    moved = card_text(event.moved) if event.moved else ""
    effects = {
        "go": tr("Another turn."),
        "skip": tr("{name} is passed over.", name=other),
        "reverse": tr("The direction of play changes."),
        "discard": tr("Discarded: {card}.", card=moved),
        "rescue": tr("Rescued: {card}.", card=moved),
        "poison": tr(
            "{other} loses {card}, so {name} scores {n}.",
            other=other,
            card=moved,
            name=name,
            n=value_of(event.moved) if event.moved else 0,
        ),
    }
    played = tr("{name} plays {card}.", name=name, card=card_text(event.card))
    if effect := effects.get(power_of(event.card)):
        return f"{played} {effect if event.used else tr('No power is used.')}"
    return played
