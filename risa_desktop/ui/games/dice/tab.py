"""Playing dice by key and by mouse."""

from dataclasses import replace
from functools import partial

from risa_desktop.floor.table_view import SeatView
from risa_desktop.rules.dice.figures import DICE, FACES, FIGURES, Dice, open_figures
from risa_desktop.rules.dice.state import DiceState, Fall, GiveUp, Mark, TakeFigure, Throw
from risa_desktop.rules.game import JACKPOT, Stake
from risa_desktop.ui.games.dice.felt import DiceFelt
from risa_desktop.ui.games.dice.game_card import LETTERS
from risa_desktop.ui.games.dice.hint import Hint, Question
from risa_desktop.ui.games.staking import barred_prompt, stake_back
from risa_desktop.ui.table.prompt import Action, Prompt
from risa_desktop.ui.table.tab import GameTab
from risa_desktop.words import tr

_DIE_KEYS = {str(face): face for face in FACES}


class DiceTab(GameTab[DiceFelt]):
    def set_up(self) -> None:
        self.hint = Hint(self)
        self._real_throws = 1  # made so far; only the hint needs to know
        self._turn = ""
        self._naming_face = False  # the next digit is a face to hold, and no position
        self.felt.alike_pressed.connect(self._hold_alike)
        self.hint.changed.connect(self._show_hint)
        self.felt.die_pressed.connect(self._toggle)
        self.felt.face_pressed.connect(lambda face: self._type((*self.felt.typed, face)))
        self.felt.figure_pressed.connect(self._take)

    @property
    def state(self) -> DiceState:
        state: DiceState = self.round.view
        return state

    def table_changed(self) -> None:
        if self.round.turn != self._turn:
            self._turn, self._real_throws = self.round.turn, 1
            self.felt.forget_choices()
            self._naming_face = False
        if self.state.player and self.state.player != self.felt.selected:
            self.select(self.state.player)
        self._ask_hint()

    def seat_picked(self, seat: SeatView) -> None:
        super().seat_picked(seat)
        self._ask_hint()

    def due_prompt(self) -> Prompt:
        miss = Action(tr("No figure"), "X", partial(self._take, None))
        sentence = tr("Check the result and pay it. To change it, pick another figure.")
        others = [miss] if self.state.marked and self.state.figure else []
        return replace(super().due_prompt(), sentence=sentence, others=others)

    def seat_note(self, seat: SeatView) -> str:
        marks = seat.player.record.marks if seat.player.record else ()
        if JACKPOT in marks:
            return tr("Jackpot")
        return f"{len(FIGURES) - len(open_figures(marks))} / {len(FIGURES)}"

    def prompt(self) -> Prompt:
        player, state = self.state.player, self.state
        hint = Action(self.hint.label(), "N", self._next_hint, checked=self.hint.aim is not None)
        if player is None:
            return self._stake_prompt(hint)
        if self.felt.entering:
            return self._entry_prompt(player, hint)
        if not state.dice:
            back = stake_back(player)
            throw = Action(tr("Throw", sense="dice"), "Space", Throw(player))
            return Prompt(tr("Throw the six dice."), throw, [hint, back], player)
        stop = Action(tr("Give up"), "X", GiveUp(player))
        if state.fitting:
            figure = self.felt.chosen or state.fitting[-1]
            label = tr("Take: {figure}", figure=tr(FIGURES[figure].name))
            stop = Action(label, "Enter", TakeFigure(player, figure))
        if not state.throws_left:
            return Prompt(tr("Choose one of the lit figures."), stop, turn=player)
        again = Throw(player, tuple(sorted(self.felt.holding)))
        follow = [Action(tr("Hold these"), "T", self._follow_hint)] if self.hint.aim else []
        sentence = (
            tr("Take a lit figure, or hold dice and throw again.")
            if state.fitting
            else tr("Hold dice by click or keys 1 to 6, and throw again.")
        )
        if self._naming_face:
            sentence = tr("Which number do you hold? Press 1 to 6.")
        throw = Action(tr("Throw", sense="dice"), "Space", again)
        if not state.fitting:
            return Prompt(sentence, throw, [hint, *follow, stop], player)
        if not again.held:  # Space, out of habit, must not throw a figure away
            throw = Action(tr("Throw all six"), "R", again)
        return Prompt(sentence, stop, [hint, *follow, throw], player)

    def key_pressed(self, name: str) -> bool:
        fitting = self.state.fitting
        naming, self._naming_face = self._naming_face, False
        if name not in LETTERS and (self.state.over or self.state.player is None):
            return False
        if name in LETTERS:
            self._take(LETTERS[name])
        elif name == "S" and self.felt.alike_areas():
            self._naming_face = True
        elif name in _DIE_KEYS and naming:
            self._hold_alike(_DIE_KEYS[name])
        elif name in _DIE_KEYS and self.felt.entering:
            self._type((*self.felt.typed, _DIE_KEYS[name]))
        elif name in _DIE_KEYS:
            self._toggle(_DIE_KEYS[name] - 1)
        elif name in ("7", "8", "9", "0") and self.felt.entering:
            self.refuse(tr("A throw is six dice, each from 1 to 6."))
        elif name in ("Up", "Down") and fitting:
            at = fitting.index(self.felt.chosen or fitting[-1]) + (1 if name == "Down" else -1)
            self.felt.chosen = fitting[at % len(fitting)]
            self.felt.update()
        else:
            return False
        return True

    def _stake_prompt(self, hint: Action) -> Prompt:
        seat = self.seat
        assert seat
        if barred := barred_prompt(self, seat, "F4"):  # one throw too many must not unseat them
            return barred
        stake = Stake(seat.player, self.amount.value)
        if self.round.mode == "screen":
            throw = partial(self.play, stake, Throw(seat.id))
            main, others = Action(tr("Throw", sense="dice"), "Space", throw), [hint]
            sentence = tr("Set the stake and throw.")
        else:
            miss = Action(tr("No figure"), "X", partial(self.play, stake, Mark(None)))
            main, others = Action(tr("Place stake"), "Space", stake), [hint, miss]
            sentence = tr("Set the stake. Place it, or mark the figure by its letter.")
        if len(self.table.seats) > 1:
            others.append(Action(tr("Next player"), "Tab", self.select_next))
        return Prompt(sentence, main, others, seat.id, tr("Stake"))

    def _entry_prompt(self, player: str, hint: Action) -> Prompt:
        typed = self.felt.typed
        erase = Action(tr("Erase"), "Backspace", partial(self._type, typed[:-1]))
        if len(typed) == DICE:
            final = Action(tr("Final dice"), "Enter", partial(self.play, Fall(typed)))
            again = Action(tr("Next throw"), "Space", self._next_real_throw)
            return Prompt(
                tr("Follow the hint, or settle on these dice."), final, [erase, again], player
            )
        sentence = tr("Type the final six dice, or mark a figure by its letter.")
        if self.hint.aim:
            sentence = tr("Type the six dice of throw {n}.", n=self._real_throws)
        back = erase if typed else stake_back(player)
        return Prompt(sentence, Action(tr("No figure"), "X", Mark(None)), [hint, back], player)

    def _take(self, figure: str | None) -> None:
        player, seat = self.state.player, self.seat
        if self.round.status == "due":
            self._change_figure(figure)
        elif self.felt.entering:
            self.play(Mark(figure))
        elif player is None and self.round.mode == "real" and seat:
            self.play(Stake(seat.player, self.amount.value), Mark(figure))
        elif player and figure and self.state.dice and not self.state.over:
            self.play(TakeFigure(player, figure))

    def _change_figure(self, figure: str | None) -> None:
        """A mark replaces the last entry. Dice that were typed stay, and must fit the figure."""
        at = len(self.round.entries) - 1
        if isinstance(last := self.round.entries[at], Mark):
            self.amend(at, Mark(figure))
        elif isinstance(last, TakeFigure) and figure in self.state.fitting and figure:
            self.take_back()
            self.play(TakeFigure(last.player, figure))
        elif figure != self.state.figure:
            self.refuse(tr("The dice do not fit that figure."))

    def _hold_alike(self, face: int) -> None:
        alike = {at for at, die in enumerate(self.state.dice) if die == face}
        if not alike:
            self.refuse(tr("No die shows {n}.", n=face))
        holding = self.felt.holding
        self.spend_press()
        self.felt.hold(holding - alike if alike <= holding else holding | alike)
        self.update_prompt()

    def _toggle(self, position: int) -> None:
        if self.state.dice and self.round.offered(Throw):
            self.spend_press()
            self.felt.hold(self.felt.holding ^ {position})
            self.update_prompt()

    def _type(self, dice: Dice) -> None:
        self.felt.typed = dice = dice[:DICE]
        advising = self.hint.aim and self._real_throws < self.state.settings.throws
        if len(dice) == DICE and not advising:
            self.felt.typed = dice[:-1]
            self.play(Fall(dice))
        self._ask_hint()
        self._show_hint()

    def _next_real_throw(self) -> None:
        self._real_throws += 1
        self._type(())

    def _next_hint(self) -> None:
        self.hint.next_aim()
        self._ask_hint()

    def _follow_hint(self) -> None:
        if self.hint.advice:
            self.felt.hold(set(self.hint.advice.hold))

    def _ask_hint(self) -> None:
        self.hint.ask(self._question())

    def _question(self) -> Question | None:
        state, seat, settings = self.state, self.seat, self.state.settings
        if state.player is None:
            if not (seat and seat.stakes and seat.player.record):
                return None
            return settings, open_figures(seat.player.record.marks), (), settings.throws
        if len(self.felt.typed) == DICE:
            return settings, state.open, self.felt.typed, settings.throws - self._real_throws
        if state.over or not state.throws_left or self._real_throws > 1:
            return None
        return settings, state.open, state.dice, state.throws_left

    def _show_hint(self) -> None:
        self.felt.hint = self.hint.text()
        self.felt.hinted = self.hint.advice.hold if self.hint.advice else ()
        self.felt.update()
        self.update_prompt()
