"""The croupier's side of both poker games."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, cast

from msgspec import structs
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from risa_desktop.floor.table_view import SeatView
from risa_desktop.refusal import Refused
from risa_desktop.rules.catalogue import GAMES
from risa_desktop.rules.game import Move
from risa_desktop.rules.holograms import is_hologram
from risa_desktop.rules.poker.game import Poker
from risa_desktop.rules.poker.moves import CROUPIER, Bonus, Raise, Start
from risa_desktop.rules.poker.view import PokerView
from risa_desktop.ui.games.poker import turns
from risa_desktop.ui.games.poker.bonus import BonusSheet
from risa_desktop.ui.games.poker.chart import CHART_KEY, ChartSheet
from risa_desktop.ui.games.poker.count import ChipCount
from risa_desktop.ui.games.poker.entry import ShowdownEntry
from risa_desktop.ui.games.poker.felt import PokerFelt
from risa_desktop.ui.games.poker.opening import opening_prompt
from risa_desktop.ui.games.poker.scene import Draft
from risa_desktop.ui.games.poker.unstored_state import unstored_state
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.panel import column, row
from risa_desktop.ui.parts.peek import PeekButton
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.ui.table.holograms import thinking_prompt
from risa_desktop.ui.table.prompt import Action, Prompt
from risa_desktop.ui.table.tab import GameTab
from risa_desktop.words import tr

_UNDO_KEYS = ("Backspace", "F7", "Ctrl+Z")
_FIRST_BET = 5


class PokerTab(GameTab[PokerFelt]):
    plays_without_seats = True  # a hand bet with chips needs nobody seated

    def set_up(self) -> None:
        self._rules = cast(Poker[Any], GAMES[self.game])
        self._unstored = unstored_state(self.services, self.game)
        self._entry = ShowdownEntry(self._move, self.refuse)
        self._entry.keys.setParent(self)
        self._entry.keys.hide()
        self._entry.keys.entered.connect(self.update_prompt)
        for key in self._entry.keys.keys.values():
            key.clicked.connect(self.spend_press)  # the suits appear where the ranks were
        self._peek = PeekButton(self)
        self._peek.looking.connect(self._look)
        self._looker: str | None = None  # pressed on the felt; otherwise it is whose turn it is
        self._marked: frozenset[int] = frozenset()
        self._ahead: str | None = None  # picked before their turn: those in between go along
        self._drew: tuple[str, str] | None = None  # the round, and who changed cards at the laptop
        self._moment: tuple[str, str] | None = None
        self._usual_bet, self._raising = _FIRST_BET, False
        self.amount.changed.connect(self._amount_touched)
        self.felt.player_pressed.connect(self._player_pressed)
        self.felt.slot_pressed.connect(self._mark)
        chart = self._corner(tr("Hands"), CHART_KEY, lambda: ChartSheet(self, self.view.terms))
        self._bonus = self._corner(tr("Bonus"), "B", self._ask_bonus)
        self._back = self._corner(tr("Back"), "Esc", self._step_back)
        self._muck = self._corner(tr("Won't show"), "F", self._throw_in)
        self._all_stay = self._corner("", "A", self._stay_all)
        lower = row(self._back, self._all_stay, None, self._muck)
        corners = column(row(chart, None, self._bonus), None, lower)
        self.felt.setLayout(corners)
        self.felt.sitting_out = self._resting  # from here on the felt is kept up to date
        if self._count:
            self._count.use_dial(self.amount)

    @property
    def view(self) -> PokerView:
        return self._count.view() if self._count else cast(PokerView, self.round.view)

    @property
    def _resting(self) -> set[str]:
        return {seat.id for seat in self.table.seats if seat.sitting_out}

    @property
    def _count(self) -> ChipCount | None:
        return self._unstored.count

    @property
    def _speaking(self) -> PokerView:
        """The hand as it will stand for the player who is asked."""
        view, ahead = self.view, self._ahead
        if ahead and ahead in view.waiting:
            return structs.replace(view, turn=ahead, to_call=view.waiting[ahead])
        return view

    @property
    def _drawer(self) -> str | None:
        """The laptop stays with one who has changed cards, until they have seen the new ones."""
        player = self.view.player(self._drew[1]) if self._drew else None
        drawn = self._drew and self._drew[0] == self.round.id and player and player.changed
        return player.id if player and drawn else None

    @property
    def _most(self) -> int | None:
        if self._ahead:
            return turns.most_for(self._speaking)
        return turns.most_raise(self.round.offers)

    @property
    def _start_on_enter(self) -> Start | None:
        """With real cards, D deals too."""
        main = self._prompt.main
        return main.do if main and main.key == "Enter" and isinstance(main.do, Start) else None

    def table_changed(self) -> None:
        self.felt.sitting_out = self._resting
        if self.round.mode != "real" or self.round.books:
            self._unstored.count = None
        if self._count:
            self.amount.limits = self._count.LIMITS
        elif self._moment != (moment := (self.round.id, self.round.turn)):
            self._moment, self._marked, self._ahead = moment, frozenset(), None
            self._peek.let_go()
            self.select(self._drawer or self.round.view.turn)
            self._suggest_usual_bet()
        elif most := self._most:
            self.amount.limits = (1, most)

    def seat_picked(self, seat: SeatView) -> None:
        """A pick leaves the amount alone: poker has no stake to suggest."""

    def seat_pointed(self, player: str) -> None:
        view = self.view
        if self._entry.ranking:
            self._entry.player_pressed(player)
        elif self._count:
            self._name_counted(player)
        elif view.phase == "bet" and self.round.mode == "real":
            self._ahead = player if player in view.waiting and player != view.turn else None
            if self.amount.touched:
                self.amount.limits = (1, self._most or 1)
            else:
                self._suggest_usual_bet()
                self._raising = bool(self._ahead) and not view.opened

    def seat_note(self, seat: SeatView) -> str:
        return ""  # the felt shows the bets

    def update_prompt(self) -> None:
        if self.felt.sitting_out is not None:
            self._update_felt()
        super().update_prompt()

    def prompt(self) -> Prompt:
        view, real = self.view, self.round.mode == "real"
        peek: list[QWidget] = [] if real or self.round.lone_person else [self._peek]
        if self._count and self._count.listing:
            return self._count.listing_prompt(self._attempt)
        if self._count and view.phase == "done":
            return self._counted_prompt(self._count)
        if self._drawer:
            return turns.drawn_prompt(self._drawer, self._pass_laptop_on, peek)
        if thinking := thinking_prompt(self.table):
            return replace(thinking, others=self.holograms.ending())
        match view.phase:
            case "bet":
                return self._betting_prompt(peek)
            case "change":
                return turns.change_prompt(view, self._marked, self._change, peek)
            case "claim":
                return turns.last_player_prompt(view, self._move, peek)
            case "show":
                return replace(self._entry.prompt(), shows_credits=not self._count)
        return self._opening_prompt()

    def key_pressed(self, name: str) -> bool:
        view = self.view
        if self._drawer or is_hologram(view.turn):
            return False
        if self._entry.open and self._entry.key_pressed(name):
            self.spend_press()
            return True
        if name in _UNDO_KEYS and (self._entry.open or self._count):
            if name == "Backspace" and self._count and self._count.asked():
                return False  # it erases a digit
            self._step_back()
        elif name in ("Left", "Right") and len(view.waiting) > 1:
            order = list(view.waiting)
            at = order.index(self._speaking.turn or "") + (1 if name == "Right" else -1)
            self.point(order[at % len(order)])
        elif name in ("Left", "Right"):
            self.felt.light_next(1 if name == "Right" else -1)
        elif view.phase == "change" and name in tuple("12345"):
            self._mark(int(name) - 1)
        elif name == "D" and (start := self._start_on_enter):
            self.play(start)
        else:
            return view.phase == "bet" and self._betting_key(name)
        return True

    def _counted_prompt(self, count: ChipCount) -> Prompt:
        sentence, again = count.payout(self.felt.short_name), tr("Next hand")
        if any(seat.stakes for seat in self.table.seats):  # the next hand may be for credits
            close = Action(tr("Close"), "Enter", self._end_count)
            return Prompt(sentence, close, [Action(tr("Count chips"), "C", self._start_count)])
        close = Action(tr("Close"), "X", self._end_count)
        return Prompt(sentence, Action(again, "Enter", self._start_count), [close])

    def _change(self, change: Move) -> None:
        self._drew = (
            (self.round.id, self.view.turn or "")
            if self._marked and not self.round.lone_person
            else None
        )
        self.play(change)

    def _pass_laptop_on(self) -> None:
        self._drew = None
        self._peek.let_go()
        self.select(self.view.turn)

    def _betting_prompt(self, peek: list[QWidget]) -> Prompt:
        view, real = self._speaking, self.round.mode == "real"
        amount = self.amount.value if self._most else None
        prompt = turns.betting_prompt(view, real, amount, self._raising, self._move, peek)
        if not self._ahead:
            return prompt
        if view.opened:
            return replace(prompt, sentence=tr("Those before this player call. What do they do?"))
        return replace(prompt, sentence=tr("Those before this player check. What do they do?"))

    def _betting_key(self, name: str) -> bool:
        if name == "C":
            self._move(turns.check_or_call(self._speaking))
        elif name == "R":
            self._move(Raise(self._speaking.turn or "", self.amount.value))
        elif name == "M" and (most := self._most):
            self.amount.choose(most)
        elif name == "Esc":
            self._ahead = None
            self.select(self.view.turn)
            self._suggest_usual_bet()
        return name in ("C", "R", "M", "Esc")

    def _suggest_usual_bet(self) -> None:
        self.amount.suggest(self._usual_bet, (1, self._most or 1))
        self._raising = False

    def _stay_all(self) -> None:
        self.play(turns.stay_until(self.view, None))

    def _opening_prompt(self) -> Prompt:
        start, others = self.table.opening(), self.holograms.between_rounds()
        if seat := self.seat:
            sit_out = partial(self._sit_out, seat.id)
            others.append(Action(tr("Sit out"), "S", sit_out, seat.id in self._resting))
        phones_on = bool(self.services.phones.server)
        return opening_prompt(
            self.table, start, others, self.seat_a_guest, self._start_count, phones_on
        )

    def _update_felt(self) -> None:
        count, view = self._count, self.view
        self._entry.follow(view, count.offers() if count else self.round.offers)
        asked = count.asked() if count else self._ahead
        changing = view.phase == "change" and self._drew == (self.round.id, view.turn)
        draft = Draft(self._marked, owner=asked, drew=view.turn if changing else self._drawer)
        if self._entry.open:
            draft = self._entry.draft()
        self.felt.show_unstored(view if count else None, draft)
        self._unstored.publish(draft)
        bonus_open = count.listing if count else bool(self.round.offered(Bonus))
        self._bonus.setVisible(bonus_open and not self._entry.ranking)
        self._bonus.relabel(tr("Bonus {n}", n=view.pot_bonus) if view.pot_bonus else tr("Bonus"))
        self._back.setVisible(bool(count) or self._entry.open)
        self._muck.setVisible(self._entry.muck() is not None)
        self._all_stay.setVisible(
            len(view.waiting) > 1 and not (self._drawer or any(map(is_hologram, view.waiting)))
        )
        self._all_stay.relabel(tr("Rest call") if view.opened else tr("All check"))

    def _corner(self, text: str, key: str, pressed: Callable[[], object]) -> Pill:
        pill = Pill(text, key, partial(self._attempt, pressed), colour=theme.BLUE, quiet=True)
        pill.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        return pill

    def _attempt(self, step: Callable[[], object]) -> None:
        self.spend_press()
        try:
            step()
        except Refused as refused:
            self.refuse(refused)
        self.update_prompt()

    def _move(self, move: Move) -> None:
        if self._count:
            self._attempt(partial(self._count.play, move))
            return

        def stored() -> None:
            if isinstance(move, Raise):  # only now, or a refused amount would greet the next guest
                self._usual_bet = move.amount
                self._suggest_usual_bet()

        before = [turns.stay_until(self.view, self._ahead)] if self._ahead else []
        self.play(*before, move, then=stored)

    def _amount_touched(self) -> None:
        self._raising = self.amount.touched
        if self._count:
            self._count.typed = self.amount.touched
        self.update_prompt()

    def _look(self, held: bool) -> None:
        self.look_as((self._looker or self._drawer or self.view.turn) if held else None)
        self._looker = None

    def _player_pressed(self, player: str) -> None:
        holder = self.view.player(player)
        if self._entry.open:
            self._entry.player_pressed(player)
        elif is_hologram(player):
            self.refuse(tr("Nobody looks at a hologram's cards."))
        elif holder and holder.cards and self.round.mode == "screen":
            self._looker = player
            self._peek.hold()
            self._looker = None
        else:
            self.point(player)
        self.update_prompt()

    def _mark(self, slot: int) -> None:
        if is_hologram(self.view.turn):
            return
        self.spend_press()
        self._marked ^= {slot}
        self.update_prompt()

    def _sit_out(self, player: str) -> None:
        sit_out = partial(self.station.table.sit_out, player, player not in self._resting)
        self.live.act(lambda seen: sit_out(), self.felt.redraw, self.refuse)

    def _start_count(self) -> None:
        self._unstored.count = ChipCount(self._rules, self.round.view.terms, self.amount)
        self._name_counted(self.felt.selected)

    def _name_counted(self, first: str | None) -> None:
        seats = self.table.seats
        ring = [(seat.id, seat.who.place) for seat in seats if seat.id not in self._resting]
        if ring and self._rules.croupier_plays:
            ring.append((CROUPIER.player.id, CROUPIER.place))
        at = next((n for n, (player, _) in enumerate(ring) if player == first), 0)
        if self._count:
            self._count.name_players(dict(ring[at:] + ring[:at]), {s.who.place for s in seats})

    def _end_count(self) -> None:
        self._unstored.count = None

    def _throw_in(self) -> None:
        if muck := self._entry.muck():
            muck()

    def _step_back(self) -> None:
        self.spend_press()
        if self._entry.step_back():
            return
        if self._count is None:
            self.take_back()
        elif not self._count.step_back():
            self._end_count()

    def _ask_bonus(self) -> None:
        def add(amount: int) -> None:
            if self._count:
                self._count.bonus = amount
                self.update_prompt()
            else:
                self.play(Bonus(amount))

        BonusSheet(self, add)
