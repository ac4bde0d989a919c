"""A showdown of real cards: the croupier enters them, or only ranks the hands."""

from collections.abc import Callable, Sequence
from functools import partial

from risa_desktop.refusal import Refused
from risa_desktop.rules.game import Move, Offer
from risa_desktop.rules.poker.moves import Board, GiveUp, Rank, Show
from risa_desktop.rules.poker.ranking import Category
from risa_desktop.rules.poker.showdown import check_unseen
from risa_desktop.rules.poker.state import BOARD_CARDS
from risa_desktop.rules.poker.verdicts import rank_key
from risa_desktop.rules.poker.view import PokerView
from risa_desktop.rules.poker.wording import category_name
from risa_desktop.ui.games.poker.scene import Draft
from risa_desktop.ui.parts.card_entry import CardEntry
from risa_desktop.ui.table.prompt import Action, Prompt
from risa_desktop.words import tr


class ShowdownEntry:
    """The same for a hand in the books and for one bet with chips: `play` takes its moves."""

    def __init__(self, play: Callable[[Move], object], refuse: Callable[[Refused], object]) -> None:
        self._play, self._refuse = play, refuse
        self.keys = CardEntry()
        self.keys.entered.connect(self._card_entered)
        self._view: PokerView | None = None
        self._offers: Sequence[Offer] = ()
        self._typed: tuple[str, ...] = ()
        self._ranking: Ranking | None = None

    @property
    def open(self) -> bool:
        return self._view is not None

    @property
    def ranking(self) -> bool:
        return self._ranking is not None

    def follow(self, view: PokerView, offers: Sequence[Offer]) -> None:
        showing = view if view.phase == "show" else None
        if showing != self._view:
            self._view, self._offers, self._ranking = showing, offers, None
            self._type(())

    def draft(self) -> Draft:
        if self._ranking:
            return Draft(ranks=self._ranking.tags())
        return Draft(typed=self._typed, owner=self._owner())

    def prompt(self) -> Prompt:
        if self._ranking:
            return self._ranking.prompt(self._play)
        owner = self._owner()
        sentence = tr("Enter this player's cards.") if owner else tr("Enter the five shared cards.")
        rank = Action(tr("Only rank"), "R", self._start_ranking)
        return Prompt(sentence, rank, turn=owner, widgets=[self.keys])

    def muck(self) -> Callable[[], object] | None:
        """For the player who would rather throw the cards in than show them."""
        move = GiveUp(self._owner() or "")
        return (
            partial(self._play, move) if not self.ranking and Offer(move) in self._offers else None
        )

    def key_pressed(self, name: str) -> bool:
        if self._ranking:
            return self._ranking.key_pressed(name)
        return self.keys.press(name)

    def player_pressed(self, player: str) -> None:
        if self._ranking is None:
            self._start_ranking()
        if self._ranking:
            self._ranking.pick(player)

    def step_back(self) -> bool:
        """Whether there was anything to undo that is not a move yet."""
        if self._ranking:
            if not self._ranking.step_back():
                self._ranking = None
            return True
        typed = self._typed
        self._type(typed[:-1])
        return bool(typed)

    def _owner(self) -> str | None:
        move = self._offers[0].move if self._view else None
        return move.owner if isinstance(move, Show) else None

    def _start_ranking(self) -> None:
        if self._view:
            self._type(())
            self._ranking = Ranking(self._view)

    def _type(self, typed: tuple[str, ...]) -> None:
        self._typed = typed
        self.keys.clear()
        if self._view:
            self.keys.offer(set(self._offers[0].choices) - set(typed))

    def _card_entered(self, card: str) -> None:
        if (view := self._view) is None:
            return
        on_table = [*view.board, *(card for each in view.players for card in each.cards if card)]
        try:
            check_unseen([card], [*on_table, *self._typed])
        except Refused as refused:
            self._refuse(refused)
            return
        typed, owner = (*self._typed, card), self._owner()
        if len(typed) < (view.terms.hole_cards if owner else BOARD_CARDS):
            self._type(typed)
        else:
            self._play(Show(owner, typed) if owner else Board(typed))


class Ranking:
    """Hands picked from the best down."""

    def __init__(self, view: PokerView) -> None:
        self._view = view
        self._order: list[list[str]] = []
        self._hands: dict[str, Category] = {}
        self._ties = False  # the next pick equals the last

    def tags(self) -> dict[str, str]:
        tags = {}
        for index, tier in enumerate(self._order):
            for player in tier:
                words = [tr("Best hand") if index == 0 else tr("Number {n}", n=index + 1)]
                if player in self._hands:
                    words.append(category_name(self._hands[player]))
                tags[player] = "= " * (len(tier) > 1) + " · ".join(words)
        return tags

    def prompt(self, play: Callable[[Move], object]) -> Prompt:
        picked = self.tags().keys()
        pots = [pot.contenders for pot in self._view.pots if len(pot.contenders) > 1]
        if not picked:
            sentence = tr("Who has the best hand? Press the number on their cards, or tap them.")
        elif self._ties:
            sentence = tr("Who has an equal hand?")
        elif not all(picked & contenders for contenders in pots):
            sentence = tr("A side pot is still open. Who has the next best hand?")
        elif self._view.terms.bonuses:
            sentence = tr("Mark every hand that earns a bonus, beaten ones too, and confirm.")
        else:
            sentence = tr("Confirm, or add an equal hand.")
        others = [Action(tr("Equal hand"), "E", self._toggle_tie if picked else None, self._ties)]
        if self._view.terms.bonuses:
            others.append(Action(tr("Hand bonus"), "B", self._next_bonus if picked else None))
        rank = Rank(tuple(map(tuple, self._order)), dict(self._hands))
        confirm = Action(tr("Confirm"), "Enter", partial(play, rank) if picked else None)
        return Prompt(sentence, confirm, others)

    def key_pressed(self, name: str) -> bool:
        for player in self._view.live:
            if name == rank_key(player):
                self.pick(player.id)
                return True
        return False

    def pick(self, player: str) -> None:
        if player in self.tags() or all(each.id != player for each in self._view.live):
            return
        if not self._ties:
            self._order.append([])
        self._order[-1].append(player)
        self._ties = False
        if len(self._order[-1]) > 1 and (shared := self._hands.get(self._order[-1][0])):
            self._hands[player] = shared

    def step_back(self) -> bool:
        if not self._order:
            return False
        self._hands.pop(self._order[-1].pop(), None)
        self._order, self._ties = [tier for tier in self._order if tier], False
        return True

    def _toggle_tie(self) -> None:
        self._ties = not self._ties

    def _next_bonus(self) -> None:
        rising = [None, *reversed(list(self._view.terms.bonuses))]
        tier = self._order[-1]
        category = rising[(rising.index(self._hands.get(tier[0])) + 1) % len(rising)]
        self._hands = {player: held for player, held in self._hands.items() if player not in tier}
        if category:
            self._hands |= dict.fromkeys(tier, category)
