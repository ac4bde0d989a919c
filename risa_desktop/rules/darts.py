"""Magnetic darts: a guest with no credits throws for a starter pack."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Annotated, Any, ClassVar

from msgspec import Meta, Struct
from msgspec.structs import replace

from risa_desktop.refusal import Refused
from risa_desktop.rules.checks import not_now, record_of, someone_throwing
from risa_desktop.rules.game import (
    COUPON,
    Game,
    Habits,
    Honour,
    Judge,
    Mode,
    Move,
    Offer,
    Player,
    Position,
    PositiveAmount,
    Record,
    Settings,
    Withdraw,
    wrong_setting,
)
from risa_desktop.rules.guests import admitted
from risa_desktop.rules.guide import (
    Guide,
    Odds,
    Progress,
    Section,
    under,
)
from risa_desktop.rules.judging import check_finished
from risa_desktop.rules.round import begin
from risa_desktop.rules.shapes import shaped
from risa_desktop.words import later, tr, tr_n

BOARD = (20, 1, 18, 4, 13, 6, 10, 15, 2, 17, 3, 19, 7, 16, 8, 11, 14, 9, 12, 5)
POINTS = {
    "miss": 0,
    "25": 25,
    "50": 50,
    **{f"{ring}{n}": times * n for times, ring in enumerate("SDT", 1) for n in range(1, 21)},
}


def not_broke(credits: int) -> Refused:
    return Refused(
        "not_broke",
        "Darts are for guests with no credits, and this one has {credits}.",
        credits=credits,
    )


class DartsSettings(Settings, frozen=True):
    throws: Annotated[int, Meta(ge=1, le=6)]
    target: PositiveAmount

    def check(self) -> None:
        best = self.throws * max(POINTS.values())
        if self.target > best:
            reason = Refused("out_of_reach", "The best possible total is {best}.", best=best)
            raise wrong_setting("target", reason)


class StepUp(Move, frozen=True, tag="step_up"):
    player: Player
    chips_gone: bool = False  # the croupier has confirmed it

    def entrants(self) -> tuple[Player, ...]:
        return (self.player,)


class Throw(Move, frozen=True, tag="throw"):
    chance: ClassVar[bool] = True
    field: str
    disputed: str | None = None  # the other field that the dart may be in

    @property
    def counted(self) -> str:
        return min(self.field, self.disputed or self.field, key=POINTS.__getitem__)

    @property
    def points(self) -> int:
        return POINTS[self.counted]


class DartsState(Struct, frozen=True):
    """Nothing is hidden, so this is the view too."""

    settings: DartsSettings
    player: str | None = None
    throws: tuple[Throw, ...] = ()

    @property
    def total(self) -> int:
        return sum(throw.points for throw in self.throws)

    @property
    def needed(self) -> int:
        return max(0, self.settings.target - self.total)

    @property
    def throws_left(self) -> int:
        return self.settings.throws - len(self.throws)

    @property
    def coupon(self) -> bool:
        return not self.throws_left and not self.needed


class Darts(Game[DartsSettings, DartsState, DartsState]):
    key = "darts"
    title = later("Magnetic darts")
    short_title = later("Darts")
    habits = Habits(weight=10, fewest=1, most=1, rounds_an_hour=90, players=1)
    honour = Honour("darts", later("The sharpshooter"), later("The best three darts"))
    settings_type = DartsSettings
    move_types = (StepUp, Withdraw, Throw)
    modes = ("real",)
    most_seats = 12
    needs_badge = True
    gives_coupons = True

    def begin(self, settings: DartsSettings, mode: Mode) -> DartsState:
        return DartsState(settings)

    def apply(self, state: DartsState, move: Move) -> DartsState:
        if isinstance(move, StepUp):
            self.stakes(state, move.player)
            chips = record_of(move.player).chips_out
            if chips > 0 and not move.chips_gone:
                raise Refused(
                    "chips_out",
                    "The guest drew chips worth {chips}. Confirm that they are gone.",
                    chips=chips,
                )
            return replace(state, player=move.player.id)
        if isinstance(move, Throw) and state.player is not None:
            for field in (move.field, move.disputed):
                if field is not None and field not in POINTS:
                    raise Refused("no_such_field", "The board has no {field}.", field=field)
            return replace(state, throws=(*state.throws, move))
        if Offer(move) not in self.offers(state, None):
            raise not_now()
        return replace(state, player=None)

    def finished(self, state: DartsState) -> bool:
        return not state.throws_left

    def books(self, state: DartsState) -> Mapping[str, Position]:
        if state.player is None:
            return {}
        return {state.player: Position(0, marks=(COUPON,) if state.coupon else ())}

    def view(self, state: DartsState, viewer: str | None) -> DartsState:
        return state

    def offers(self, state: DartsState, viewer: str | None) -> tuple[Offer, ...]:
        if state.player is None or self.finished(state):
            return ()
        throws = tuple(Offer(Throw(field)) for field in POINTS)
        return throws if state.throws else (Offer(Withdraw(state.player)), *throws)

    def stakes(self, state: DartsState, player: Player) -> tuple[int, int]:
        if state.player is not None:
            raise someone_throwing()
        record = record_of(player)
        if record.all_packs_drawn:
            raise Refused("all_packs_drawn", "The guest has drawn all their starter packs.")
        if credits := player.credits + record.wallet:
            raise not_broke(credits)
        if record.holds_coupon:
            raise Refused("holds_coupon", "The guest holds a coupon. Send them to the cashier.")
        return 0, 0

    def scores(self, state: DartsState) -> Mapping[str, int]:
        best_three = sorted(throw.points for throw in state.throws)[-3:]
        return dict.fromkeys(self.books(state), sum(best_three))

    def outcome(self, state: DartsState) -> str:
        return str(state.total)

    def simulate(self, state: DartsState, seated: Sequence[Player], rng: Random) -> Move | None:
        if state.player is not None:
            return Throw(rng.choice(list(POINTS)))
        player = next(admitted(self, state, seated), None)
        return StepUp(player, chips_gone=True) if player else None

    def judges(self) -> Mapping[str, Judge]:
        return {self.key: _judge}


GAME = Darts()


class DartsGuide(Guide[DartsSettings]):
    settings = (
        *under(
            "darts",
            ("throws", later("Throws in a round"), later("Their points are added up.")),
            (
                "target",
                later("Points to win"),
                later("This total, or more, wins a coupon for a starter pack."),
            ),
        ),
    )

    def sheet(self, settings: DartsSettings) -> list[Section]:
        who = [
            tr("Darts are free, for a guest with a badge who has no credits and no chips left."),
            tr("A guest who holds a coupon, or has drawn all their packs, may not throw."),
        ]
        play = [
            tr_n(
                "Throw {n} dart from 3 metres.", "Throw {n} darts from 3 metres.", settings.throws
            ),
            tr("A total of {n} or more wins a coupon for a starter pack.", n=settings.target),
            tr("A disputed throw counts the lower of its two values."),
            tr("A guest may try any number of times."),
        ]
        fields = [
            (tr("Field", sense="darts"), tr("Points")),
            (tr("Single"), "1–20"),
            (tr("Double, the outer ring"), "2×"),
            (tr("Triple, the inner ring"), "3×"),
            (tr("Outer bull"), "25"),
            (tr("Inner bull"), "50"),
        ]
        return [Section(tr("Who may throw"), who), Section(tr("How to play"), play, fields)]

    def odds(self, settings: DartsSettings, progress: Progress | None = None) -> Odds:
        return Odds(
            "–",
            tr("Free, and for a starter pack: nothing is staked."),
            meaning=tr("It brings a broke guest back, and decides no prize."),
        )


GUIDE = DartsGuide()


class _Case(Struct):
    throws: list[str | int | tuple[str | int, str | int]]


def _judge(line: Mapping[str, Any], settings: DartsSettings) -> dict[str, Any]:
    throws = (
        Throw(*map(str, throw)) if isinstance(throw, tuple) else Throw(str(throw))
        for throw in shaped(line, _Case).throws
    )
    played = begin(GAME, settings, "real").play(StepUp(Player("guest", 0, Record())), *throws)
    check_finished(played)
    return {"total": played.state.total, "coupon": played.state.coupon}
