"""Kill your Tribble on a phone."""

from collections.abc import Iterator

from msgspec.structs import replace

from risa_desktop.network.phones.games.plain import plain_scene
from risa_desktop.network.phones.scene import Card, Cell, Choice, Felt, Jolt, Page, Plate, Scene
from risa_desktop.network.phones.seat import PhoneGame, PhoneSeat, StandIn
from risa_desktop.rules.game import Move
from risa_desktop.rules.holograms import is_hologram
from risa_desktop.rules.tribbles.cards import POWER_EFFECTS, POWER_NAMES, POWERS, power_of, value_of
from risa_desktop.rules.tribbles.moves import Draw, Leave, Pass, Play
from risa_desktop.rules.tribbles.settings import TribblesSettings
from risa_desktop.rules.tribbles.view import ChainView, PlaceView, TribblesView
from risa_desktop.rules.tribbles.wording import (
    also_fits,
    card_text,
    news,
    place_note,
    result_text,
    round_title,
    why_paid,
)
from risa_desktop.rules.wording import stake_result
from risa_desktop.words import number, signed, tr, tr_n

_PLAYED_SHOWN = 4


def _scene(seat: PhoneSeat) -> Scene:
    view: TribblesView = seat.shown.view
    mine, settings = view.place(seat.id), seat.shown.settings
    if view.chain and not view.viewer and view.stage != "over":
        return Scene("", felt=_watched(seat, view, view.chain))
    felt = Felt(
        others=tuple(_plate(seat, view, place) for place in _opponents(seat, view)),
        caption=round_title(view, settings),
        lines=(news(view, seat.name),),
        more=tr("Scores and discards"),
    )
    if view.stage == "over":
        ranked = sorted(view.places, key=lambda place: place.rank or len(view.places) + 1)
        felt.others, felt.shown = (), tuple(_final_place(seat, place) for place in ranked)
    elif mine:
        felt.hand_note = " · ".join(_own_notes(view, mine, settings))
    if view.stage == "playing" and (chain := view.chain):
        wanted = tr("Next: {n}", sense="value", n=chain.wanted)
        direction = tr("Turn order →") if chain.clockwise else tr("Turn order ←")
        felt.caption = f"{wanted} · {direction}"
        felt.lines = (f"{round_title(view, settings)}. {felt.lines[0]}",)
        felt.lines += tuple(filter(None, [also_fits(chain)]))
        last = chain.event and chain.event.card
        felt.middle = (_pictured(seat, last) if last else None,)
        felt.hand = tuple(_in_hand(seat, card) for card in view.hand)
        felt.marking = "one" if seat.offered(Play) else ""
    detail = _advice(seat, view)
    if mine and view.stage == "over":
        detail = why_paid(mine, settings)
    pages = _tiers(mine, settings), _played(seat, view), _discards(seat, view)
    choices, jolt = tuple(_choices(seat, view)), _poisoned(seat, view)
    return Scene("", detail, felt=felt, choices=choices, pages=pages, jolt=jolt)


def _watched(seat: PhoneSeat, view: TribblesView, chain: ChainView) -> Felt:
    """With no hand to show, there is room for the whole chain and for what each has played."""
    playing = view.stage == "playing"

    def plate(place: PlaceView) -> Plate:
        played = tuple(_pictured(seat, card) for card in place.played[-_PLAYED_SHOWN:])
        note = tr_n("{n} card in hand", "{n} cards in hand", place.hand_size)
        shown = seat.plate(place.player, number(place.total), note, played)
        return shown if playing or place.hand_size else replace(shown, look="won")

    return Felt(
        others=tuple(map(plate, view.places)),
        cells=tuple(
            Cell(number(value), look="lit" if playing and value == chain.wanted else "")
            for value in seat.shown.settings.values
        ),
        lines=(news(view, seat.name),),
    )


def _poisoned(seat: PhoneSeat, view: TribblesView) -> Jolt | None:
    event, mine = view.chain and view.chain.event, view.place(seat.id)
    if not (event and event.moved and event.opponent == seat.id and mine):
        return None
    told = tr(
        "{name} takes {card} from your deck, and scores {n}.",
        name=seat.name(event.player),
        card=card_text(event.moved),
        n=value_of(event.moved),
    )
    # Only a card that is played adds to these, so they name this very turn.
    played = sum(len(place.played) for place in view.places)
    return Jolt(f"{seat.shown.id} {len(view.scores)} {played}", "poison", tr("Poisoned!"), told)


def _opponents(seat: PhoneSeat, view: TribblesView) -> list[PlaceView]:
    """Clockwise from the player, so that left to right is the order of play."""
    mine = view.place(seat.id)
    at = view.places.index(mine) if mine else -1
    return [*view.places[at + 1 :], *view.places[: max(0, at)]]


def _own_notes(view: TribblesView, mine: PlaceView, settings: TribblesSettings) -> Iterator[str]:
    if view.stage != "staking":
        yield _score(mine, settings)
    if view.stage != "playing" or mine.left or mine.out:
        yield place_note(view, mine)
    else:
        yield tr("deck {deck}", deck=mine.deck_size)
        yield tr("your played cards score {n} if you empty your hand first", n=_worth(mine))


def _worth(place: PlaceView) -> int:
    """Of the cards that they have played in this round."""
    return sum(map(value_of, place.played))


def _final_place(seat: PhoneSeat, place: PlaceView) -> Plate:
    book = seat.shown.books[place.player]
    if is_hologram(place.player):
        return seat.plate(place.player, "", result_text(place, book, seat.shown.settings))
    if place.rank is None or place.multiple:
        note = result_text(place, book, seat.shown.settings)
    else:
        why = tr("place {rank} ({total})", rank=place.rank, total=place.total)
        note = stake_result(why, book.staked, 0, 0)
    plate = seat.plate(place.player, signed(book.net), note, out=place.left)
    return replace(plate, look="won") if book.net > 0 else plate


def _score(mine: PlaceView, settings: TribblesSettings) -> str:
    score = tr("Score {n}", n=mine.total)
    for least, multiple in settings.tiers:
        if least > mine.total:
            return f"{score} ({tr('{multiple}× from {n}', multiple=multiple, n=least)})"
    return score


def _tiers(mine: PlaceView | None, settings: TribblesSettings) -> Page:
    rows = [(number(least), f"{multiple}×") for least, multiple in settings.tiers]
    reached = sum(mine.total >= least for least, _ in settings.tiers) if mine else 0
    return Page(tr("The payout"), (), ((tr("Total from"), tr("Return")), *rows), reached or None)


def _played(seat: PhoneSeat, view: TribblesView) -> Page:
    how = tr(
        "Whoever empties their hand first scores the cards that they have played in this round. "
        "A poison scores at once, for the one who plays it."
    )
    rows = [(seat.name(p.player), number(_worth(p)), number(p.total)) for p in view.places]
    return Page(tr("What scores"), (how,), (("", tr("Played cards"), tr("Score so far")), *rows))


def _discards(seat: PhoneSeat, view: TribblesView) -> Page:
    piles = (
        f"{seat.name(place.player)}: {', '.join(map(card_text, place.discard)) or '–'}"
        for place in view.places
    )
    return Page(tr("Discard piles"), tuple(piles))


def _advice(seat: PhoneSeat, view: TribblesView) -> str:
    if seat.offered(Play):
        return tr("Tap the card that you want to play.")
    if view.drawn:
        return f"{card_text(view.drawn)}: {tr('The drawn card does not fit.')}"
    return tr("No card fits.") if seat.offered(Draw) else ""


def _choices(seat: PhoneSeat, view: TribblesView) -> Iterator[Choice]:
    plays = sorted(seat.offered(Play), key=lambda play: play.use is False)
    for slot, card in enumerate(view.hand):
        uses = [play for play in plays if play.card == card]
        for play in uses:
            yield from _play(seat, play, slot, alone=len(uses) == 1)
    look = "" if plays else "main"
    passing = seat.choice(Draw(seat.id), tr("Pass and draw"), look=look)
    yield from passing or seat.choice(Pass(seat.id), tr("End the turn"), look=look)
    question = tr("Leave the game, and lose your stake of {n}?", n=seat.staked)
    if not seat.on_turn:
        yield from seat.choice(Leave(seat.id), tr("Give up"), look="quiet", question=question)


def _play(seat: PhoneSeat, play: Play, slot: int, *, alone: bool) -> tuple[Choice, ...]:
    power, picture, look, target = POWER_NAMES[power_of(play.card)], None, "main", None
    if play.use is False:
        label, look = (tr("Play the card"), "main") if alone else (tr("No power"), "")
    elif play.use is True:
        label = tr("Play with {power}", power=power)
    elif power_of(play.card) == "poison":
        label = f"{power}: {seat.name(play.use)}"
        target = [place.player for place in _opponents(seat, seat.shown.view)].index(play.use)
    elif power_of(play.card) == "discard":
        label = tr("Discard {card}", card=card_text(play.use))
        others = (at for at, card in enumerate(seat.shown.view.hand) if card == play.use)
        pairs = [(slot, other) for other in others if other != slot]
        return sum((seat.choice(play, label, look="main", marked=pair) for pair in pairs), ())
    else:
        label, picture = f"{power}: {card_text(play.use)}", _pictured(seat, play.use)
    return seat.choice(play, label, look=look, marked=(slot,), card=picture, target=target)


def _in_hand(seat: PhoneSeat, card: str) -> Card:
    picture = _pictured(seat, card)
    if any(play.card == card for play in seat.offered(Play)):
        power = power_of(card)
        steps = {
            "poison": tr("Tap whom to poison."),
            "discard": tr("Tap the card to discard, or this one again to put it back."),
        }
        targeted = any(play.card == card and play.use for play in seat.offered(Play))
        step = steps.get(power, "") if targeted else ""
        return replace(
            picture, hint=f"{POWER_NAMES[power]}: {tr(POWER_EFFECTS[power])} {step}".strip()
        )
    return replace(picture, look="dimmed") if seat.on_turn else picture


def _pictured(seat: PhoneSeat, card: str) -> Card:
    value = value_of(card)
    cell = POWERS.index(power_of(card)), seat.shown.settings.values.index(value)
    return Card(card_text(card), "tribbles", cell, number(value))


def _plate(seat: PhoneSeat, view: TribblesView, place: PlaceView) -> Plate:
    score = "" if view.stage == "staking" else number(place.total)
    out = place.left or (place.out and view.stage == "playing")
    return seat.plate(place.player, score, _note(view, place), out=out)


def _note(view: TribblesView, place: PlaceView) -> str:
    if view.stage == "playing" and not (place.left or place.out):
        piles = tr("hand {hand}, deck {deck}", hand=place.hand_size, deck=place.deck_size)
        return f"{piles}, {tr('played {n}', n=_worth(place))}" if place.played else piles
    return place_note(view, place)


def _deed(move: Move) -> str:
    return (
        tr("played {card} for you", card=card_text(move.card))
        if isinstance(move, Play)
        else tr("passed for you")
    )


PHONE = PhoneGame(
    _scene,
    plain_scene,
    secrets=True,
    has_rounds=True,
    sheet="tribbles",
    pictured=_pictured,
    stand_in=StandIn(lambda seat, sensible: sensible, _deed),
)
