"""Running the roulette table."""

from functools import partial

from risa_desktop.floor.table_view import SeatView
from risa_desktop.rules.game import Withdraw
from risa_desktop.rules.roulette.game import SPOTS, Bet, BetView, Land, Lock, Spin
from risa_desktop.rules.roulette.wording import spot_name
from risa_desktop.ui.games.roulette.aim import ARROWS, Aim
from risa_desktop.ui.games.roulette.countdown import Countdown
from risa_desktop.ui.games.roulette.felt import RouletteFelt
from risa_desktop.ui.games.roulette.letters import LETTERS, THIRDS
from risa_desktop.ui.games.staking import Repeats, pick_first, pick_next_to_stake
from risa_desktop.ui.kit.sheet import top_sheet
from risa_desktop.ui.table.pointing import entries_of
from risa_desktop.ui.table.prompt import Action, Prompt
from risa_desktop.ui.table.tab import GameTab
from risa_desktop.words import number, tr


class RouletteTab(GameTab[RouletteFelt]):
    plays_without_seats = True
    first_stake = 5
    _aim: Aim | None = None  # a bet is being chosen by keyboard
    _typed = ""  # the number from a real wheel
    _doubted = ""  # a number clicked before the lock: the ball's, or a bet
    _warned = ""  # the turn at which a spin with no bets was held back

    def set_up(self) -> None:
        self.amount.suggest(self.round.settings.min_stake)
        self._last_paid = self._paid
        self.felt.spot_chosen.connect(self._clicked)
        self.felt.number_chosen.connect(self._number_clicked)
        self._countdown = Countdown(self, self.services.phones, self.game, self._time_is_up)
        self._countdown.changed.connect(self.update_prompt)

    def table_changed(self) -> None:
        if self.round.view.locked or self._paid != self._last_paid:
            self._countdown.stop()
        if self.round.view.locked or not self.seat:
            self._aim, self._doubted = None, ""
        if not self._wants_number:
            self._typed = ""
        if self._paid != self._last_paid:
            self._last_paid = self._paid
            pick_first(self)

    def seat_picked(self, seat: SeatView) -> None:
        if self._doubted:
            self.refuse(tr("The click on {n} was not used.", n=self._doubted))
        self._aim, self._doubted = None, ""
        super().seat_picked(seat)

    def typed_entry(self) -> Bet | None:
        """At a real wheel, the digits may be the ball's number with the lock forgotten."""
        seat = self.seat
        bet = self._bet_of(seat.id) if seat and self.round.mode == "screen" else None
        return Bet(seat.player, self.amount.value, bet.spot) if seat and bet else None

    def seat_note(self, seat: SeatView) -> str:
        bet = self._bet_of(seat.id)
        return f"{number(bet.amount)} · {spot_name(bet.spot)}" if bet else ""

    def update_prompt(self) -> None:
        felt = self.felt
        if felt.ready:
            typed = self._aim.typed if self._aim else self._typed
            aimed = self._aim.spot if self._aim else typed if typed in SPOTS else None
            aimed = self._doubted or aimed
            pointer = self.amount.value, self._wants_number or bool(self._doubted), aimed, typed
            if pointer != (felt.stake, felt.wants_number, felt.aimed, felt.typed):
                felt.stake, felt.wants_number, felt.aimed, felt.typed = pointer
                felt.update()
        super().update_prompt()

    def prompt(self) -> Prompt:
        if self._wants_number:
            enter = self._enter_number if self._typed else None
            label = tr("Enter {n}", n=self._typed) if self._typed else tr("Enter the number")
            sentence = tr("Spin the wheel. Then type the number, or click it.")
            if self.round.correcting:
                sentence = tr("Type the right number, or click it.")
            return Prompt(sentence, Action(label, "Enter", enter))
        spin = Action(tr("Spin"), "Space", Spin())
        if self.round.view.locked:
            return Prompt(tr("The bets are locked. Spin the wheel."), spin)
        if self.seat is None:
            return Prompt(tr("Scan a badge to seat a guest, or spin for a table with chips."), spin)
        if self._doubted:
            return self._doubting_prompt(self.seat)
        return self._aiming_prompt(self.seat) if self._aim else self._betting_prompt(self.seat)

    def due_prompt(self) -> Prompt:
        if self._typed:
            change = Action(tr("Enter {n}", n=self._typed), "Enter", self._enter_number)
            return Prompt(tr("Type the right number, or click it."), change)
        if self.round.books:
            return super().due_prompt()
        sentence = tr("The lit bets win. Pay them in chips, then go on.")
        return Prompt(sentence, Action(tr("Next spin"), "Enter", self.pay))

    def key_pressed(self, name: str) -> bool:
        if self._wants_number:
            return self._number_key(name)
        if self._doubted:
            if name in LETTERS:
                self._ask_again()
            return name in LETTERS
        return self.seat is not None and not self.round.view.locked and self._betting_key(name)

    @property
    def _wants_number(self) -> bool:
        """With players seated, digits are a stake until the bets are locked."""
        if self.round.status == "due":
            return True  # another one replaces it
        return bool(self.round.offered(Land)) and (self.round.view.locked or not self.table.seats)

    @property
    def _paid(self) -> str:
        return self.table.previous.id if self.table.previous else ""

    def _betting_prompt(self, seat: SeatView) -> Prompt:
        if self._bet_of(seat.id):
            sentence = tr("Pick the next player, or click to move this bet.")
            own = Action(tr("Remove", sense="a bet"), "Del", Withdraw(seat.id))
        else:
            sentence = seat.barred.text() if seat.barred else tr("Set the stake and click a bet.")
            again = seat.last_entry if seat.stakes and isinstance(seat.last_entry, Bet) else None
            own = Action(tr("Again"), "A", again and partial(self._bet, again.spot))
        repeats = Repeats.at(self, Bet, self.table.seats)
        anyone = repeats.entries or repeats.short
        everyone = Action(tr("All again"), "G", partial(self._repeat, repeats) if anyone else None)
        lock = tr("Lock", sense="the bets")
        if self.round.mode == "screen":
            main = Action(tr("Spin"), "Space", partial(self._close, Spin()))
            others = [Action(lock, "X", partial(self._close, Lock()))]
        else:
            main, others = Action(lock, "Space", partial(self._close, Lock())), []
        others += self._countdown.actions()
        return Prompt(sentence, main, [own, everyone, *others], seat.id, tr("Stake"))

    def _aiming_prompt(self, seat: SeatView) -> Prompt:
        bet = Action(tr("Bet {n}", n=self.amount.value), "Enter", self._bet_on_aim)
        sentence = tr("Use the arrows, or type a number (17) or a span (17-21).")
        return Prompt(sentence, bet, [Action(tr("Back"), "Esc", self._stop_aiming)], seat.id)

    def _doubting_prompt(self, seat: SeatView) -> Prompt:
        n = self._doubted
        sentence = tr("The bets are not locked. Is {n} the ball's number, or a bet?", n=n)
        others = [
            Action(tr("Back"), "Esc", self._stop_aiming),
            Action(tr("Bet on {n}", n=n), "S", partial(self._bet, n)),
        ]
        ball = Action(tr("The ball is on {n}", n=n), "Enter", partial(self._lock_and_land, int(n)))
        return Prompt(sentence, ball, others, seat.id)

    def _clicked(self, spot: str) -> None:
        """At a real wheel, a lone number is plainly a bet if its stake was just set, or if it is
        the first and its guest was just picked.
        """
        staked = self.amount.touched and (self.amount.stacked or str(self.amount.value) != spot)
        plain = staked or (self.pointed_since_move and not self.round.books)
        if self.round.mode == "real" and spot.isdecimal() and self.seat and not plain:
            self._aim, self._doubted = None, spot
        else:
            self._bet(spot)

    def _number_clicked(self, landed: int) -> None:
        if self._doubted:
            self._ask_again()
        else:
            self._land(landed)

    def _ask_again(self) -> None:
        self.refuse(tr("First say whether {n} is the ball's number or a bet.", n=self._doubted))

    def _lock_and_land(self, landed: int) -> None:
        self._doubted = ""
        self.amount.revert()
        self.play(Lock(), then=partial(self._land, landed))

    def _betting_key(self, name: str) -> bool:
        if name in LETTERS:
            self._bet(LETTERS[name])
        elif self._aim:
            aim = self._aim.after(name)
            if aim is None:
                return False
            self._aim = aim
            if aim.typed[:1] in THIRDS and aim.spot:
                self._bet(aim.spot)
        elif name == "Enter" or name in ARROWS or name in THIRDS:
            # Enter after a stake must never spin the wheel: that cannot be taken back.
            last = self.seat.last_entry if self.seat else None
            cursor = last.spot if isinstance(last, Bet) else "17"
            self._aim = Aim(cursor, name if name in THIRDS else "", shown=name != "Enter")
            if name == "Enter":
                self.spend_press()
        else:
            return False
        return True

    def _number_key(self, name: str) -> bool:
        if name.isdecimal():
            self._typed = str(int(self._typed + name if len(self._typed) < 2 else name))
        elif name in ("Backspace", "Esc"):
            self._typed = self._typed[:-1] if name == "Backspace" else ""
        else:
            return False
        return True

    def _bet(self, spot: str) -> None:
        self._stop_aiming()
        if self.seat:
            bet = Bet(self.seat.player, self.amount.value, spot)
            self.play(bet, then=partial(pick_next_to_stake, self))
        else:
            self.refuse(tr("Seat a guest first."))

    def _bet_on_aim(self) -> None:
        if self._aim and self._aim.spot:
            self._bet(self._aim.spot)
        elif self._aim and not self._aim.typed:
            self._stop_aiming()
            if self.amount.touched and self.round.mode == "real":
                self._refuse_stray_number()
            else:
                self.refuse(tr("No bet was chosen."))
        elif self._aim:
            self.refuse(tr("There is no bet on {spot}.", spot=self._aim.typed))
            self._aim = Aim(self._aim.cursor, shown=False)

    def _stop_aiming(self) -> None:
        self._aim, self._doubted = None, ""

    def _refuse_stray_number(self) -> None:
        said = tr(
            "{n} was not used. For the ball's number, lock the bets first. "
            "For a stake, click the bet.",
            n=self.amount.value,
        )
        self.amount.revert()
        self.refuse(said)

    def _close(self, move: Spin | Lock) -> None:
        shown = self.felt.round
        if self.amount.touched and self.round.mode == "real":
            self._refuse_stray_number()
        elif shown.status == "paid" and shown.books and self._warned != self.round.turn:
            self._warned = self.round.turn
            self.refuse(tr("No bets are down. Press again to go on without any."))
        else:
            self.go_on(move)

    def _time_is_up(self) -> None:
        """Out of the croupier's sight, or while they enter a bet, the next step is left to them."""
        betting = self.round.books and not self.round.view.locked and not self.round.correcting
        in_sight = self.isVisible() and not top_sheet(self.window())
        if betting and in_sight and not (self._aim or self._doubted or self.amount.touched):
            self.play(Spin() if self.round.mode == "screen" else Lock())

    def _repeat(self, repeats: Repeats[Bet]) -> None:
        def placed() -> None:
            pick_next_to_stake(self)
            repeats.tell(self)

        self.play(*repeats.entries, then=placed)

    def _enter_number(self) -> None:
        self._land(int(self._typed))

    def _land(self, landed: int) -> None:
        self._typed = ""
        if earlier := entries_of(self.round, Land):
            self.amend(earlier[-1], Land(landed))
        else:
            self.play(Land(landed))

    def _bet_of(self, player: str) -> BetView | None:
        return next((bet for bet in self.felt.known.round.view.bets if bet.player == player), None)
