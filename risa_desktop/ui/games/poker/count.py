"""Counting a hand that was bet with real chips. It moves no credits and is not stored."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from risa_desktop.refusal import Refused
from risa_desktop.rules.game import MOST_CREDITS, Move, Offer
from risa_desktop.rules.poker.chips import Contribution, chip_hand, chips_laid
from risa_desktop.rules.poker.game import Poker
from risa_desktop.rules.poker.state import Hand, Terms
from risa_desktop.rules.poker.view import PokerView
from risa_desktop.ui.table.amount import AmountDial
from risa_desktop.ui.table.prompt import Action, Prompt
from risa_desktop.words import number, tr


class ChipCount:
    """First what each player put in, and then the hand goes on as any showdown of real cards."""

    LIMITS = (0, MOST_CREDITS)

    def __init__(self, game: Poker[Any], terms: Terms, amount: AmountDial) -> None:
        self._game, self._terms, self._amount = game, terms, amount
        self._players: list[Contribution] = []
        self._places: dict[str, int] = {}  # of all who can be asked, in that order
        self._hands: list[Hand] = []  # after each move, so that any can be undone
        self.bonus = 0
        self.typed = False  # the next player's amount has been touched, so there is such a player
        self._suggest(terms.forced_bet)
        self.name_players({}, set())

    def name_players(self, seated: Mapping[str, int], taken: set[int]) -> None:
        """The seated are asked first, in this order, and then a player for each free place."""
        if not self._players:
            free = (place for place in range(self._terms.most_players) if place not in taken)
            everyone = [*seated.items(), *((str(place + 1), place) for place in free)]
            self._places = dict(everyone[: self._terms.most_players])

    def use_dial(self, amount: AmountDial) -> None:
        self._amount = amount
        self._suggest(max((each.put_in for each in self._players), default=self._terms.forced_bet))

    @property
    def listing(self) -> bool:
        return not self._hands

    def view(self) -> PokerView:
        if self._hands:
            return self._game.view(self._hands[-1], None)
        asked = []
        if player := self.asked():
            put_in = self._amount.value * self.typed
            asked.append(Contribution(player, put_in, not self.typed, self._places[player]))
        return self._game.view(chips_laid(self._terms, self._players + asked, self.bonus), None)

    def offers(self) -> tuple[Offer, ...]:
        return self._game.offers(self._hands[-1], None) if self._hands else ()

    def asked(self) -> str | None:
        """The player whose chips are being entered."""
        waiting = list(self._places)[len(self._players) :]
        return waiting[0] if self.listing and waiting else None

    def play(self, move: Move) -> None:
        self._hands.append(self._game.apply(self._hands[-1], move))

    def step_back(self) -> bool:
        """False if there was nothing left to undo."""
        if self._hands:
            self._hands.pop()
        elif self._players:
            self._suggest(self._players.pop().put_in)
        else:
            return False
        return True

    def listing_prompt(self, attempt: Callable[[Callable[[], object]], object]) -> Prompt:
        enough = len(self._players) + self.typed > 1
        showdown = Action(tr("Showdown"), "S", partial(attempt, self._close) if enough else None)
        if not (player := self.asked()):
            return Prompt(tr("The table is full. Go on to the showdown."), showdown)
        if self._players:
            sentence = tr("How much did the next player put in? After the last: showdown.")
        elif not player.isdecimal():
            sentence = tr(
                "How much did they put in, in all? Start left of the button: pick that seat."
            )
            if self._terms.blinds:
                sentence = tr(
                    "How much did they put in, in all? Start at the small blind: pick that seat."
                )
        elif self._terms.blinds:
            sentence = tr("Start at the small blind. How much did they put in, in all?")
        else:
            sentence = tr("Start left of the button. How much did they put in, in all?")
        folded = Action(
            tr("Folded", sense="button"), "F", partial(attempt, partial(self._add, True))
        )
        still_in = Action(tr("Still in"), "Enter", partial(attempt, partial(self._add, False)))
        others = [folded, showdown]
        return Prompt(sentence, still_in, others, player, tr("Put in"), shows_credits=False)

    def payout(self, name: Callable[[str], str]) -> str:
        paid = [
            f"{name(each.id)}: {number(each.stack)}" for each in self.view().players if each.stack
        ]
        return tr("Hand out the chips. {shares}", shares="  ·  ".join(paid))

    def _add(self, folded: bool) -> None:
        if not (folded or self._amount.value):
            raise Refused("nothing_put_in", "A player who is still in has put in at least 1.")
        if player := self.asked():
            place = self._places[player]
            self._players.append(Contribution(player, self._amount.value, folded, place))
        self._suggest(max(each.put_in for each in self._players))

    def _close(self) -> None:
        if self.typed and self.asked():
            self._add(folded=False)
        self._hands.append(chip_hand(self._terms, self._players, self.bonus))

    def _suggest(self, amount: int) -> None:
        self._amount.suggest(amount, self.LIMITS)
        self.typed = False
