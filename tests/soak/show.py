"""The end of the whole-night rehearsal: a further cashier closes the evening and runs the show."""

import threading
from collections import Counter
from contextlib import closing, suppress

from sqlalchemy import select

from risa_desktop.floor.bank.guests.guests import EditGuest, FindGuests, GetGuest
from risa_desktop.floor.bank.link import Unreachable
from risa_desktop.floor.bank.settings import PRIZES
from risa_desktop.floor.station.opening import open_bank
from risa_desktop.office.requests.auction import TakeBid
from risa_desktop.office.requests.closing import GetClosing, MoveToStage
from risa_desktop.office.requests.hall_board import GetHallBoard
from risa_desktop.office.requests.prizes import AddPrizes, SellPrize
from risa_desktop.office.requests.scenes import GetShow
from risa_desktop.office.requests.show import PARTS, CallNext, GoToStep
from risa_desktop.rules.honours import GAIN, MOST_GAMES
from risa_desktop.wallet import accounts, schema
from risa_desktop.wallet.database import open_file
from tests.finale import check_honours_and_tickets, recounted

PRICE = 11
CREWS = ("Bridge", "Engineering", "Sickbay")


def prepare_prizes(bank):
    """Before the play, so that they have to outlive both lost banks."""
    for at, card in enumerate(bank.ask(FindGuests(limit=12))):
        bank.ask(EditGuest(card.id, card.name, card.nickname, False, CREWS[at % len(CREWS)]))
    for prize in (
        AddPrizes("Horga'hn", 0, 3, goes_to="raffle"),
        AddPrizes("Cup", 0, goes_to="place", place=1),
        AddPrizes("Medal", 0, goes_to="place", place=2),
        AddPrizes("Cake", 0, goes_to="crew"),
        AddPrizes("Latinum", 0, goes_to="honour", honour=GAIN.key),
        AddPrizes("Map", 0, goes_to="honour", honour=MOST_GAMES.key),
        AddPrizes("Tribble", PRICE),
    ):
        bank.ask(prize)


class Host:
    """Works at `desk`, over the network. The checks read the bank's file.

    The bank is killed `kills` times, each within moments of a press that draws or sells.
    """

    def __init__(self, night, desk, kills):
        self._night, self._desk, self._kills = night, desk, kills
        self._winners = {}  # as first seen, by prize and the number of its absent winners
        self._counts = Counter()

    def send_seats_home(self):
        """Nobody helps the tables, whose guests play on for as long as they may."""

        def all_home():
            waited_for = {each.cause for each in self._ask(GetClosing()).unfinished}
            return not waited_for & {"in_round", "seated"}

        self._ask(MoveToStage("open", "last_round"))
        self._ask(MoveToStage("last_round", "cash_in"))
        self._night.wait_for(all_home)

    def run_show(self):
        self._ask(MoveToStage("cash_in", "count"))
        self._ask(MoveToStage("count", "closed"))
        self._recount()
        view = self._look()
        announced, shown = view.steps, [view.now.step]
        while view.following:
            view = self._go_to(view.following.step)
            shown.append(view.now.step)
        assert shown == announced and {step.part for step in shown} == set(PARTS), shown
        for step in [step for step in shown if step.kind == "prize"] + shown[-1:]:
            self._go_to(step)  # going back draws nothing anew
        self._check_prizes(self._look().prizes.values())
        return {"steps of the show": len(shown), **self._counts}

    def _recount(self):
        with open_bank(self._night.bank.folder) as bank:
            self._values = check_honours_and_tickets(bank)
            with bank.transaction() as transaction:
                self._tickets, held = recounted(transaction.db)[1], Counter()
                entries = select(*schema.entries.c["source", "target", "credits"])
                for source, target, credits in transaction.db.execute(entries):
                    held[source] -= credits
                    held[target] += credits
        self._credits = {guest: held[accounts.wallet(guest)] for guest in self._tickets}

    def _go_to(self, step):
        before = self._look()
        prize = before.prizes.get(step.number) if step.kind == "prize" else None
        draws = bool(prize and prize.goes_to == "raffle" and not prize.winner)
        self._press(GoToStep(before.now.step, step), fatal=draws)
        view, scene = self._look(), self._ask(GetHallBoard()).scene
        assert view.now.step == scene.step == step
        values = {winner.value for winner in scene.winners}
        if step.kind == "honour":
            assert values == {max(self._values[step.honour].values())}, scene
        elif (step.part, step.kind) == ("podium", "place"):
            assert min(each.place for each in scene.winners) == step.number, scene
            assert all(it.value == self._credits_at(it.place) for it in scene.winners), scene
        elif draws:
            assert values == {self._tickets[scene.prize.winner]}, scene
            self._counts["raffle draws"] += 1
            if self._counts["raffle draws"] == 2:
                self._press(CallNext(prize.id, scene.prize.winner), fatal=True)
        elif step.kind == "lot":
            self._sell(scene.prize)
        return self._look()

    def _sell(self, prize):
        buyer = max(self._credits, key=self._credits.get)
        self._ask(TakeBid(prize.id, buyer, PRICE))
        self._press(SellPrize(prize.id, buyer, PRICE), fatal=True)
        assert self._ask(GetGuest(buyer)).wallet == self._credits[buyer] - PRICE

    def _check_prizes(self, prizes):
        raffled = []
        for prize in prizes:
            assert prize.buyer if prize.goes_to == "sale" else prize.winner, prize
            if prize.goes_to == "honour":
                values = self._values[prize.honour]
                assert values[prize.winner] == max(values.values()), prize
            elif prize.goes_to == "place":
                assert self._credits[prize.winner] == self._credits_at(prize.place), prize
            elif prize.goes_to == "raffle":
                raffled += [*prize.absent, prize.winner]
        assert len(set(raffled)) == len(raffled) == 4
        with open_bank(self._night.bank.folder) as bank:
            assert check_honours_and_tickets(bank) == self._values
        # Whoever took over now would name the same winners.
        self._night.wait_for(lambda: self._prizes_in_copy() == list(prizes))

    def _prizes_in_copy(self):
        with closing(open_file(self._desk.folder.copy_file)) as copy, copy.read() as db:
            return PRIZES.load(db).prizes

    def _credits_at(self, place):
        return sorted(self._credits.values(), reverse=True)[place - 1]

    def _look(self):
        return self._note_winners(self._ask(GetShow()))

    def _note_winners(self, view):
        for prize in view.prizes.values():
            draw = prize.id, len(prize.absent)
            if prize.winner or draw in self._winners:
                assert self._winners.setdefault(draw, prize.winner) == prize.winner, prize
        return view

    def _press(self, order, *, fatal):
        if not (fatal and self._counts["bank killed in the show"] < self._kills):
            self._ask(order)
            return
        self._counts["bank killed in the show"] += 1
        bank = self._night.bank
        killing = threading.Timer(self._night.rng.uniform(0, 0.04), bank.kill)
        killing.start()
        answered = False
        with suppress(Unreachable):
            self._desk.ask(order)
            answered = True
            self._note_winners(self._desk.ask(GetShow()))
        killing.join()
        bank.start()
        if not answered:
            self._ask(order)

    def _ask(self, request):
        """As often as it takes. The desk knows a repeated order for the same one."""
        answers = []

        def answered():
            try:
                answers.append(self._desk.ask(request))
            except Unreachable:
                self._desk.sync()
            return answers

        self._night.wait_for(answered)
        return answers[0]
