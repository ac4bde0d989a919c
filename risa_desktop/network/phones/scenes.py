"""A seat's scene: what its game draws, with the stake, whose turn it is and the result."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal

from risa_desktop.floor.moments import moment_of
from risa_desktop.floor.preferences import SELF_SERVICE, Preferences
from risa_desktop.floor.stages import play_goes_on
from risa_desktop.network.phones.guest_words import for_guest
from risa_desktop.network.phones.next_step import when_short
from risa_desktop.network.phones.scene import (
    Action,
    Choice,
    Felt,
    Jolt,
    Last,
    Page,
    Scene,
)
from risa_desktop.network.phones.seat import PhoneSeat
from risa_desktop.rules.catalogue import GAMES
from risa_desktop.rules.game import Settings, Stake, Withdraw
from risa_desktop.rules.guides import GUIDES
from risa_desktop.rules.lessons import LESSONS
from risa_desktop.rules.story import Moment, Rarity
from risa_desktop.rules.titles import game_title, short_title
from risa_desktop.words import number, signed, tr

_DEEDS_TOLD = 3
_TURNING = "deal", "hand", "card"
_JOLTS: dict[Rarity, Literal["win", "fine", "rare", "legend"]] = {
    Rarity.WIN: "win",
    Rarity.FINE: "fine",
    Rarity.RARE: "rare",
    Rarity.LEGEND: "legend",
}
# The guest need not be told of these beside a result: the next round is open, or soon will be.
_PASSING = frozenset({"someone_throwing", "correction_open", "sitting_out", "bets_locked"})


def scene_of(seat: PhoneSeat) -> Scene:
    shown, scene, short = seat.shown, drawn(seat), when_short(seat)
    scene.choices += tuple(_stakes(seat))
    if shown is seat.result and not seat.in_suspense:
        scene.result = shown.id
        if not scene.headline:
            _announce_result(scene, shown.books[seat.id].net)
        scene.jolt = None if seat.looking_back else _win(seat)
        barred = seat.seat.barred
        if barred and barred.code not in _PASSING and not seat.looking_back:
            scene.advice = for_guest(barred)
    elif short and not scene.headline:
        broke = not seat.seat.credits
        scene.headline = tr("No credits here") if broke else tr("Too few credits for this game")
    elif not scene.headline:
        _announce(seat, scene)
    if short:
        scene.advice = short.advice
    if game := seat.moved_on_to:
        scene.choices = ()
        now = tr("This table now plays {game}.", game=game_title(game))
        scene.advice = f"{now} {short.advice}" if short else now
        if not scene.result:
            scene.headline, scene.detail = tr("The game has changed"), ""
    if seat.result and not (scene.result or seat.in_suspense):
        scene.last = last_result(seat.result.id, seat.result.books[seat.id].net)
    if seat.locked:
        scene.headline, scene.tone = tr("The table is locked"), ""
        scene.detail, scene.advice = tr("Play will go on in a moment"), ""
    scene.title, scene.game = short_title(seat.table.game), seat.table.game
    scene.suspense = seat.in_suspense and seat.id in shown.books
    scene.sheet = seat.game.sheet if shown.mode == "screen" else None
    if seat.table.game in LESSONS:
        played = seat.seat.last_entry or seat.seat.in_play or seat.result
        scene.lesson = "known" if played else "new"
    scene.round = shown.id if scene.felt and scene.felt.hand else ""
    scene.me = seat.plate(seat.id, number(seat.credits))
    scene.actions = tuple(actions_of(seat))
    scene.news = () if seat.looking_back else tuple(filter(None, _news(seat)))
    return scene


def last_scene(seat: PhoneSeat) -> Scene:
    return scene_of(replace(seat, looking_back=True, locked=False))


def no_seat(preferences: Preferences) -> Scene:
    how = tr("To play here, ask the croupier for your seat's QR code, and scan it.")
    if SELF_SERVICE.read(preferences):
        how = tr("To play here, show your badge at the table's laptop, or scan the code on it.")
    return Scene(tr("This phone has no seat"), how)


def shut_out() -> Scene:
    why = tr(
        "It was switched off here, or you have joined with another phone. Your seat and any stake "
        "are still yours, so play on at the table's laptop. The cashier gives you a new code."
    )
    return Scene(tr("This phone is shut out"), why)


def rule_pages(game: str, settings: Settings) -> tuple[Page, ...]:
    return tuple(
        Page(section.title, tuple(section.paragraphs), tuple(map(tuple, section.table)))
        for section in GUIDES[game].sheet(settings)
    )


def actions_of(seat: PhoneSeat) -> Iterator[Action]:
    if seat.locked or seat.in_suspense or seat.looking_back:
        return
    yield from seat.game.plans(seat)
    if seat.seat.leaving:
        yield Action(tr("Stay at the table"), "stay", urgent=True)
        return
    short = when_short(seat)
    if credits := _to_bring(seat):
        yield Action(tr("Bring {n} from my wallet", n=credits), "bring", urgent=bool(short))
    if (game := seat.moved_on_to) and GAMES[game].gives_coupons == (not seat.seat.credits):
        yield Action(tr("Move to {game}", game=short_title(game)), "move", urgent=True)
    if seat.seat.sitting_out:  # in their own turn any move says so, and no button stands in the way
        yield Action(tr("I am back"), "come_back", urgent=not seat.on_turn)
    else:
        yield Action(tr("Sit out"), "sit_out")
    if short and short.leave:
        yield Action(short.leave, "leave", urgent=True)
    elif seat.seat.has_wallet:  # anyone else needs the croupier, who hands them their chips
        later = (
            tr("Leave after this game") if seat.game.has_rounds else tr("Leave after this round")
        )
        yield Action(later if seat.seat.in_play else tr("Leave the table"), "leave")


def drawn(seat: PhoneSeat) -> Scene:
    game = seat.game
    if seat.in_suspense and ((seat.steps and game.reveal) or not game.acts_out):
        return _revealing(seat)
    return (game.on_screen if seat.shown.mode == "screen" else game.real)(seat)


def _revealing(seat: PhoneSeat) -> Scene:
    """A card turns here once it has turned on the table, unless the step's words tell of it."""
    before, steps = seat.before, seat.steps
    moment = steps[-1].moment if steps else Moment("reveal", tr("Watch the table…"))
    untold = steps and steps[-1].act in _TURNING and (steps[-1].act == "card" or not moment.player)
    shown = steps[:-1] if untold else steps
    if shown and seat.game.reveal:
        felt: Felt | None = seat.game.reveal(seat, shown[-1].view, moment)
    else:
        same = before and before.shown.id == seat.shown.id
        felt = drawn(replace(before, locked=True)).felt if before and same else None
    detail = seat.game.on_screen(seat).detail if seat.game.acts_out else moment.detail
    return Scene(moment.headline, detail, felt=felt)


def _win(seat: PhoneSeat) -> Jolt | None:
    shown = seat.shown
    won = (fate for fate in moment_of(seat.table, shown).winners if fate.player == seat.id)
    if shown.mended or (fate := next(won, None)) is None:
        return None
    kind = _JOLTS[fate.rarity]
    told = () if kind == "win" else (fate.feat, fate.prize or signed(fate.net))
    return Jolt(shown.id, kind, *told)


def _to_bring(seat: PhoneSeat) -> int:
    own = seat.seat
    free = own.has_wallet and not (own.in_play or own.badge_ended)
    return own.in_wallet if free and play_goes_on(seat.house.stage) else 0


def _news(seat: PhoneSeat) -> Iterator[str]:
    """What has happened to the guest, and not by their own hand."""
    if seat.change and seat.change.game in ("", seat.table.game):
        yield seat.change.text()
    if seat.seat.leaving and seat.game.has_rounds:
        yield tr("You leave the table when this game is over.")
    elif seat.seat.leaving:
        yield tr("You leave the table when this round is over.")
    if seat.missed and (stand_in := seat.game.stand_in) and not seat.in_suspense:
        deeds = ", ".join(map(stand_in.words, seat.missed[-_DEEDS_TOLD:]))
        told = tr(
            "Your time ran out, so the table {deeds}.",
            deeds=f"… {deeds}" if len(seat.missed) > _DEEDS_TOLD else deeds,
        )
        if seat.on_turn:
            told += " " + tr("Make a move to take over again.")
        elif not seat.seat.leaving:
            told += " " + tr("You sit out until you tap I am back.")
        yield told
    over = seat.seat.barred and seat.seat.barred.code == "play_over"
    if seat.house.stage == "last_round" and not over:
        yield tr("This is the last round of the evening.")


def _stakes(seat: PhoneSeat) -> Iterator[Choice]:
    if not seat.game.layout:
        yield from seat.choice(Withdraw(seat.id), tr("Stake back"))
    for stake in seat.offered(Stake):
        label = tr("Change to {n}", n="{n}") if seat.staked else tr("Stake {n}", n="{n}")
        yield from seat.choice(stake, label, seat.usual_stake(), look="" if seat.staked else "main")


def _announce_result(scene: Scene, net: int) -> None:
    scene.headline = _result_words(net)
    scene.tone = "won" if net > 0 else "lost" if net < 0 else "even"


def _result_words(net: int) -> str:
    if net == 0:
        return tr("You break even")
    return tr("You win {n}", n=net) if net > 0 else tr("You lose {n}", n=-net)


def last_result(round_id: str, net: int) -> Last:
    return Last(round_id, tr("Last round: {result}", result=_result_words(net)))


def _announce(seat: PhoneSeat, scene: Scene) -> None:
    shown, barred = seat.shown, seat.seat.barred
    if seat.on_turn:
        scene.headline, scene.tone = tr("Your turn"), "turn"
    elif seat.seat.sitting_out and not seat.seat.in_play:
        scene.headline = tr("You sit out")
        return
    elif shown.to_act:
        scene.headline = moment_of(seat.table, shown).headline
    elif seat.offered(Stake) and not seat.staked:
        scene.headline = tr("Place your stake")
    elif barred and not seat.staked and not seat.seat.in_play:
        waits = barred.code in _PASSING or shown.status != "blank"
        scene.headline = tr("Wait for the next round") if waits else tr("You cannot play here now")
    else:
        moment = moment_of(seat.table, seat.table.round)
        scene.headline = (
            moment.headline if moment.kind == "waiting" else tr("Waiting for the croupier")
        )
    # One who has a stake in the round has folded or left, and knows why they wait.
    if barred and not (seat.seat.in_play or seat.seat.leaving or seat.staked or scene.detail):
        scene.detail = for_guest(barred)
