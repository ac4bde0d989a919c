"""Running the dartboard."""

from functools import partial

from risa_desktop.floor.table_view import AnyRoundView, SeatView
from risa_desktop.rules.darts import POINTS, StepUp, Throw
from risa_desktop.rules.game import Withdraw
from risa_desktop.ui.games.darts.felt import DartsFelt
from risa_desktop.ui.games.darts.wording import field_name
from risa_desktop.ui.games.staking import barred_prompt, yet_to_stake
from risa_desktop.ui.table.pointing import entries_of
from risa_desktop.ui.table.prompt import Action, Prompt
from risa_desktop.ui.table.tab import GameTab
from risa_desktop.words import tr


class DartsTab(GameTab[DartsFelt]):
    _ring = ""  # "D" or "T", typed before the number
    _digits = ""
    _disputing = False
    _first_field: str | None = None  # of a disputed throw
    _changing: int | None = None  # the throw that the next one replaces
    _turn = ""

    def set_up(self) -> None:
        self.felt.field_chosen.connect(self._choose)
        self.felt.throw_pressed.connect(self._point_at)

    def table_changed(self) -> None:
        if self.round.turn != self._turn:
            self._turn = self.round.turn
            self._clear()

    def seat_picked(self, seat: SeatView) -> None:
        if not self.round.books:
            self._clear()

    def seat_note(self, seat: SeatView) -> str:
        if seat.id == self.round.view.player:
            return tr("throwing")
        return tr("may throw") if seat.stakes else ""

    def update_prompt(self) -> None:
        typed = self._ring + self._digits
        first = field_name(self._first_field) if self._first_field else "?"
        entry = f"{first} / {typed or '?'}" if self._disputing else typed
        marked = tuple(field for field in (self._first_field, self._field) if field in POINTS)
        felt, shown = self.felt, (entry, tuple(filter(None, marked)), self._changing)
        if shown != (felt.entry, felt.marked, felt.changing):
            felt.entry, felt.marked, felt.changing = shown
            felt.update()
        super().update_prompt()

    def prompt(self) -> Prompt:
        if self._throwing:
            return self._throw_prompt(self.round.view.player)
        seat = self.seat
        assert seat
        if self._ring or self._digits or self._disputing:
            return self._throw_prompt(seat.id)
        if barred := barred_prompt(self, seat):
            return barred
        if chips := _chips_out(seat):
            sentence = tr(
                "The guest drew chips worth {chips}. Confirm that they are gone.", chips=chips
            )
            gone = Action(tr("The chips are gone"), "G", StepUp(seat.player, chips_gone=True))
            return Prompt(sentence, gone, turn=seat.id)
        start = Action(tr("Start throwing"), "Enter", StepUp(seat.player))
        sentence = tr("The guest may throw. Enter the first dart.")
        return Prompt(sentence, start, self._missed_it(), seat.id)

    def due_prompt(self) -> Prompt:
        if self._changing is not None:
            return self._throw_prompt(self.round.view.player)
        sentence = tr("Check the throws and confirm them. To change one, pick it.")
        label = tr("Issue the coupon") if self.round.view.coupon else tr("Confirm")
        confirm = Action(label, "Enter", self.pay)
        return Prompt(sentence, confirm, self._missed_it(), self.round.view.player)

    def key_pressed(self, name: str) -> bool:
        thrown = len(self.round.view.throws)
        if name in ("Left", "Right") and thrown:
            at = thrown if self._changing is None else self._changing
            self._point_at((at + (1 if name == "Right" else -1)) % (thrown + 1))
        elif not self._takes_a_throw:
            return False
        elif name == "M":
            self._choose("miss")
        elif name == "X":
            self._toggle_dispute()
        elif name.isdecimal():
            self._digits = str(int(self._digits + name if len(self._digits) < 2 else name))
        elif name in ("D", "T"):
            self._ring = name
            if self._digits:
                self._enter()
        elif name == "Backspace":
            self._ring, self._digits = self._ring if self._digits else "", self._digits[:-1]
        elif name == "Esc":
            self._clear()
        else:
            return False
        return True

    @property
    def _throwing(self) -> bool:
        return bool(self.round.offered(Throw))

    @property
    def _field(self) -> str:
        if self._ring:
            return self._ring + self._digits
        return {"0": "miss", "25": "25", "50": "50"}.get(self._digits, f"S{self._digits}")

    @property
    def _takes_a_throw(self) -> bool:
        """The first one starts the round too."""
        seat = self.seat
        may_start = seat is not None and seat.stakes is not None and not _chips_out(seat)
        return self._throwing or self._changing is not None or may_start

    def _point_at(self, index: int) -> None:
        self._clear()
        self._changing = index if index < len(self.round.view.throws) else None
        self.update_prompt()

    def _throw_prompt(self, player: str) -> Prompt:
        if self._first_field:
            sentence = tr("Now the other field. The lower one counts.")
        elif self._disputing:
            sentence = tr("Enter one of the two fields that the dart may be in.")
        elif self._changing is not None:
            sentence = tr("Enter dart {n} anew, or leave it with Esc.", n=self._changing + 1)
        else:
            sentence = tr("Click where the dart is, or type it: 20, D20, T20, 25, 50.")
        others = [
            Action(tr("Miss"), "M", lambda: self._choose("miss")),
            Action(tr("Disputed"), "X", self._toggle_dispute, checked=self._disputing),
        ]
        if self.round.allows(Withdraw(player)):
            others.insert(0, Action(tr("Step back"), "Del", Withdraw(player)))
        others += self._missed_it()
        enter = Action(tr("Enter the throw"), "Enter", self._enter if self._digits else None)
        return Prompt(sentence, enter, others, player)

    def _missed_it(self) -> list[Action]:
        """Not once the target is reached: no key gives a coupon up."""
        if not self.round.view.needed or self.round.correcting or self._changing is not None:
            return []
        return [Action(tr("Missed it, next"), "N", self._end_as_missed)]

    def _end_as_missed(self) -> None:
        """The darts that were not entered count as misses."""

        def miss(played: AnyRoundView) -> Throw | None:
            return Throw("miss") if played.offered(Throw) else None

        start = [StepUp(self.seat.player)] if self.seat and not self.round.books else []
        self.play(*start, miss, then=partial(self.pay, self._pick_next_thrower))

    def _pick_next_thrower(self) -> None:
        others = (seat.id for seat in yet_to_stake(self) if seat != self.seat)
        self.select(next(others, None))

    def _enter(self) -> None:
        if self._field in POINTS:
            self._choose(self._field)
        else:
            self.refuse(tr("The board has no {field}.", field=self._ring + self._digits))
            self._ring = self._digits = ""

    def _choose(self, field: str) -> None:
        self._ring = self._digits = ""
        if self.round.status == "due" and self._changing is None:
            self.refuse(tr("Pick the dart to change first."))
        elif self._disputing and self._first_field is None:
            self.spend_press()
            self._first_field = field
        else:
            throw = Throw(self._first_field, field) if self._first_field else Throw(field)
            changing = self._changing
            self._clear()
            if changing is not None:
                self.amend(entries_of(self.round, Throw)[changing], throw)
            elif self.seat and not self.round.books:
                self.play(StepUp(self.seat.player), throw)
            else:
                self.play(throw)
        self.update_prompt()

    def _toggle_dispute(self) -> None:
        self.spend_press()
        self._disputing, self._first_field = not self._disputing, None

    def _clear(self) -> None:
        self._ring = self._digits = ""
        self._disputing, self._first_field, self._changing = False, None, None


def _chips_out(seat: SeatView) -> int:
    return max(0, seat.player.record.chips_out) if seat.player.record else 0
