"""Running a round that is dealt with real cards: entering them, or just marking each hand."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt

from risa_desktop.floor.preferences import Preference
from risa_desktop.floor.table_view import AnyRoundView
from risa_desktop.rules.blackjack.moves import Card, Double, Mark, NoNatural, Verdict
from risa_desktop.rules.blackjack.view import BlackjackView, HandView
from risa_desktop.rules.game import HOUSE, Move
from risa_desktop.ui.games.blackjack.felt import BlackjackFelt
from risa_desktop.ui.kit.services import Services
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.card_entry import CardEntry
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.ui.table.controls import Controls
from risa_desktop.ui.table.pointing import entries_where
from risa_desktop.ui.table.prompt import Action, Prompt
from risa_desktop.words import tr

MARKING = Preference("blackjack_marking", bool, False)


class RealCards:
    def __init__(self, tab: Controls[BlackjackFelt], services: Services) -> None:
        self._tab, self._services = tab, services
        self.entry = CardEntry(suits=False)
        self.entry.setParent(tab.felt)
        self.entry.hide()
        self.entry.entered.connect(self._enter)
        self._marking = MARKING.read(services.station.preferences)
        self._doubled = False
        self._picked: str | None = None
        self._turn, self._correcting = "", False
        self.way = Pill("", "M", self._switch, colour=theme.BLUE, quiet=True)
        self.way.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    @property
    def amending(self) -> bool:
        """The picked hand has its result, and the next mark replaces it."""
        return self._entry_of(self._picked) is not None

    @property
    def target(self) -> str | None:
        """Whose card or mark comes next."""
        if self._picked:
            return self._picked
        return next(iter(self._open()), None) if self._marking else self._view.awaited

    def table_changed(self) -> None:
        correcting = self._tab.round.correcting
        if correcting != self._correcting:  # a round is corrected the way that it was entered
            marked = correcting and any(hand.marked for hand in self._view.hands)
            self._marking = marked or MARKING.read(self._services.station.preferences)
            self._correcting = correcting
        moved_on, self._turn = self._turn != self._tab.round.turn, self._tab.round.turn
        if moved_on and self._picked not in self._open():
            self._picked, self._doubled = None, False
        self._show_target()

    def pick(self, holder: str | None) -> None:
        self._picked = holder if holder in self._pickable() else None
        if holder and not self._picked and (self._marking or self._correcting):
            self._tab.refuse(tr("There is no hand to mark there."))
        hand = self._view.hand(self._picked)
        self._doubled = hand is not None and hand.doubled
        self._show_target()
        self._tab.update_prompt()

    def key_pressed(self, name: str) -> bool:
        holders, marking = self._pickable(), self._marking or self.amending
        if name in ("Left", "Right") and holders:
            at = holders.index(self.target) if self.target in holders else 0
            self.pick(holders[(at + (1 if name == "Left" else -1)) % len(holders)])
        elif name in ("Up", "Down"):
            self.pick(HOUSE if name == "Up" else None)
        elif name == "Esc" and self._picked:
            self.pick(None)
        elif name == "T" and marking and (hand := self._view.hand(self.target)):
            self._mark(Mark(hand.player, "tied", self._is_doubled(hand)))  # button or not
        elif self._tab.round.status == "due" and not marking and name in ("W", "P", "T", "N"):
            self._tab.refuse(tr("Pick the hand to change first."))
        else:
            return not marking and self._tab.round.status == "live" and self.entry.press(name)
        return True

    def prompt(self, decide: Callable[[str, list[Action]], Prompt]) -> Prompt:
        """`decide` makes the prompt for a player's turn, with further actions."""
        view, target = self._view, self.target
        if (self._marking or self.amending) and target:
            return self._mark_prompt(target)
        if self._tab.round.allows(NoNatural()):
            look = tr("Look at the hole card. If it makes a blackjack, press ↑ and enter it.")
            clear = Action(tr("No blackjack"), "Enter", NoNatural())
            if not self._picked and view.turn:
                show = Action(tr("Croupier's blackjack"), "Up", partial(self.pick, HOUSE))
                return Prompt(look, clear, [show])
        hand = view.hand(target)
        unseen = hand is None or not any(hand.holding.cards)
        if view.turn and not self._picked and (target is None or (target == view.turn and unseen)):
            show = Action(
                tr("Show", sense="cards"), "V", partial(self.pick, target) if target else None
            )
            return decide(view.turn, [show])
        others = [Action(tr("Back"), "Esc", partial(self.pick, None))] if self._picked else []
        sentence = tr("Enter the cards that the player shows.") if hand else self._croupier_step()
        return Prompt(sentence, None, others, target if hand else None, widgets=[self.entry])

    @property
    def _view(self) -> BlackjackView:
        view: BlackjackView = self._tab.round.view
        return view

    def _open(self) -> list[str]:
        """Those who can be given a card, or a mark, now."""
        offered = self._tab.round.offered
        marked, carded = (mark.hand for mark in offered(Mark)), (card.to for card in offered(Card))
        return list(dict.fromkeys(marked if self._marking else carded))

    def _pickable(self) -> list[str]:
        open_now = self._open()
        hands = (hand.player for hand in self._view.hands)
        players = [each for each in hands if each in open_now or self._entry_of(each) is not None]
        return [HOUSE] * (HOUSE in open_now) + players

    def _entry_of(self, player: str | None) -> int | None:
        """The mark or the card that decided this hand."""

        def theirs(move: Move) -> bool:
            return (isinstance(move, Mark) and move.hand == player) or (
                isinstance(move, Card) and move.to == player
            )

        hand = self._view.hand(player)
        entries = entries_where(self._tab.round, theirs) if hand and hand.result else []
        return entries[-1] if entries else None

    def _is_doubled(self, hand: HandView) -> bool:
        return self._doubled or Double(hand.player) in self._tab.round.entries

    def _croupier_step(self) -> str:
        view = self._view
        if view.croupier.cards[0] is None:
            return tr("Deal two cards each, and enter the croupier's up card.")
        if view.must_draw:
            return tr("The croupier has {total} and must draw.", total=view.croupier.total)
        return tr("Turn the hole card over and enter it.")

    def _mark_prompt(self, player: str) -> Prompt:
        hand = self._view.hand(player)
        assert hand
        doubled, amending = self._is_doubled(hand), self.amending

        def mark(label: str, key: str, verdict: Verdict) -> Action:
            move = Mark(player, verdict, doubled)
            allowed = amending or self._tab.round.allows(move)  # the rules check an amendment
            return Action(label, key, partial(self._mark, move) if allowed else None)

        # Two blackjacks are a tie, or else a tie is a loss: the bar never needs both buttons.
        level = mark(tr("Tied", sense="blackjack"), "T", "tied")
        if self._tab.round.settings.tie == "lose" or hand.holding.natural:
            level = mark(tr("Both", sense="blackjack"), "B", "both_naturals")
        may_double = not hand.doubled and self._tab.round.allows(Mark(player, "won", doubled=True))
        may_double |= amending and Double(player) not in self._tab.round.entries
        others = [
            Action(tr("Doubled"), "D", self._toggle_double if may_double else None, doubled),
            mark(tr("Blackjack"), "N", "natural"),
            level,
            mark(tr("Lost", sense="blackjack"), "P", "lost"),
        ]
        won = mark(tr("Won", sense="blackjack"), "W", "won")
        sentence = tr("Mark how this hand ended.")
        if self._tab.round.settings.tie == "lose":
            sentence = tr("Mark this hand. A tie is lost.")
        if amending:
            sentence = tr("Mark this hand anew, or leave it with Esc.")
        else:
            others.append(Action(tr("Rest lost"), "X", self._lose_the_rest))
        return Prompt(sentence, won, others, player)

    def _mark(self, move: Mark) -> None:
        at, self._doubled = self._entry_of(move.hand), False
        if at is None:
            self._tab.play(move)
        else:
            self._tab.amend(at, move)

    def _lose_the_rest(self) -> None:
        hand = self._view.hand(self.target)
        first = [Mark(hand.player, "lost", doubled=True)] if hand and self._doubled else []
        self._doubled = False
        self._tab.play(*first, _next_loss)

    def _enter(self, card: str) -> None:
        if target := self.target:
            self._tab.play(Card(target, card))
        else:
            self._tab.refuse(tr("The player must hit or stand first."))

    def _toggle_double(self) -> None:
        self._doubled = not self._doubled

    def _switch(self) -> None:
        self._tab.spend_press()
        self._marking = not self._marking
        self._services.remember(MARKING, self._marking)
        self.pick(None)

    def _show_target(self) -> None:
        target, felt = self.target, self._tab.felt
        self.entry.offer([move.card for move in self._tab.round.offered(Card) if move.to == target])
        felt.focus = target if self._tab.round.mode == "real" else None
        felt.update()
        self.way.relabel(tr("Enter cards") if self._marking else tr("Only mark hands"))
        self.way.setVisible(self._tab.round.mode == "real" and self._view.dealt)


def _next_loss(played: AnyRoundView) -> Mark | None:
    """A hand's first offer is the one that adds no double."""
    return next((mark for mark in played.offered(Mark) if mark.verdict == "lost"), None)
