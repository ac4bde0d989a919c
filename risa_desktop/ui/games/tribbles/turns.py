"""On screen: looking at a hand, and choosing a card and the use of its power."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from risa_desktop.floor.table_view import AnyRoundView
from risa_desktop.rules.holograms import is_hologram
from risa_desktop.rules.tribbles.cards import POWER_EFFECTS, POWER_NAMES, power_of
from risa_desktop.rules.tribbles.moves import Deal, Draw, Pass, Play, Turn
from risa_desktop.rules.tribbles.view import TribblesView
from risa_desktop.rules.tribbles.wording import card_text
from risa_desktop.ui.games.tribbles.choice import Choice, Spot
from risa_desktop.ui.games.tribbles.felt import TribblesFelt
from risa_desktop.ui.parts.peek import PeekButton
from risa_desktop.ui.table.controls import Controls
from risa_desktop.ui.table.holograms import thinking_prompt
from risa_desktop.ui.table.prompt import Action, Prompt
from risa_desktop.words import tr

STEPS = {"Left": -1, "Right": 1, "Up": -1, "Down": 1}


def only_move(played: AnyRoundView) -> Turn | None:
    """The viewer's move, if they have no other. One who must pass draws first."""
    passes: list[Turn] = [*played.offered(Draw), *played.offered(Pass)]
    moves = [*played.offered(Play), *passes[:1]]
    return moves[0] if len(moves) == 1 else None


class Turns:
    """The player on turn opens their hand until the turn passes; anyone may hold for a glance."""

    def __init__(
        self,
        tab: Controls[TribblesFelt],
        give_up: Callable[[], Action],
        open_hand: Callable[[str | None], object],
    ) -> None:
        self._tab, self._give_up, self._open_hand = tab, give_up, open_hand
        self._moment = ""
        self._peek = PeekButton(tab.felt)
        self._peek.looking.connect(lambda held: tab.look_as(tab.felt.selected if held else None))

    @property
    def _view(self) -> TribblesView:
        view: TribblesView = self._tab.round.view
        return view

    @property
    def _open(self) -> bool:
        view = self._view
        return view.turn is not None and view.viewer == view.turn and not self._peek.held

    def table_changed(self) -> None:
        tab, view = self._tab, self._view
        moment = f"{tab.round.id} {tab.round.turn}"
        if moment != self._moment:
            self._moment = moment
            self._peek.let_go()
            tab.select(view.turn)
            if tab.viewer != view.turn:
                tab.look_as(None)
            tab.felt.choice = None
        plays = tuple(tab.round.offered(Play))
        if not plays or tab.felt.choice is None:
            self._show(Choice(plays) if plays else None)

    def prompt(self) -> Prompt:
        tab, view = self._tab, self._view
        if view.turn is None:
            sentence = tr("Deal round {n}.", n=len(view.scores) + 1)
            return Prompt(sentence, Action(tr("Deal"), "Enter", Deal()), [self._give_up()])
        if thinking := thinking_prompt(tab.table):
            return replace(thinking, others=[self._give_up()])
        if not self._open:
            sentence = tr("The others look away. Your hand opens if you have a choice.")
            look = Action(tr("Take the turn"), "Space", self._take_turn)
            return Prompt(sentence, look, [self._give_up()], view.turn, widgets=[self._peek])
        choice = tab.felt.choice
        others = (
            []
            if tab.round.lone_person
            else [Action(tr("Cover"), "Esc", partial(tab.look_as, None))]
        )
        drawn = view.chain is not None and view.chain.has_drawn
        passing = Pass(view.turn) if drawn else Draw(view.turn)
        label = tr("End the turn") if drawn else tr("Pass and draw")
        if choice is None:
            sentence = tr("The drawn card does not fit.") if drawn else tr("No card fits.")
            return Prompt(sentence, Action(label, "Enter", self._take_turn), others, view.turn)
        if choice.card:
            return self._use_prompt(choice, view.turn)
        if tab.round.allows(passing):
            others.append(Action(label, "P", passing))
        uses = choice.uses(choice.marked_card)
        if uses != [False]:
            others.append(Action(tr("No power"), "N", choice.play(False)))
        main = Action(tr("Play the card"), "Enter", partial(self._take, choice.at))
        if uses == [True, False]:
            power = POWER_NAMES[power_of(choice.marked_card)]
            main = Action(tr("Play with {power}", power=power), "Enter", choice.play(True))
        effect = tr(POWER_EFFECTS[power_of(choice.marked_card)])
        card = card_text(choice.marked_card)
        sentence = tr("Pick a card. {card}: {effect}", card=card, effect=effect)
        return Prompt(sentence, main, others, view.turn)

    def key_pressed(self, name: str) -> bool:
        choice = self._tab.felt.choice
        if choice is None or not self._open:
            return False
        if name in STEPS:
            self._show(choice.moved(STEPS[name]))
        elif name in (keys := self._tab.felt.option_keys()):
            self._take(keys.index(name))
        else:
            return False
        return True

    def tapped(self, spot: Spot) -> None:
        tab, turn = self._tab, self._view.turn
        choice = tab.felt.choice
        if spot.kind == "option":
            self._take(spot.at)
        elif choice and choice.card and spot.player in choice.options:
            self._take(choice.options.index(spot.player))
        elif self._open:
            if turn and spot == Spot("deck", turn):
                tab.play(Draw(turn))
        elif spot.kind == "look":
            self._take_turn()
        else:
            tab.select(spot.player)
            if turn and spot.kind == "fan" and not is_hologram(spot.player):
                self._peek.hold()

    def _use_prompt(self, choice: Choice, player: str) -> Prompt:
        power = power_of(choice.marked_card)
        questions = {
            "poison": tr("Whose deck do you poison?"),
            "discard": tr("Which card do you discard?"),
            "rescue": tr("Which card do you rescue?"),
        }
        use = choice.options[choice.at]
        label = tr("Use {power}", power=POWER_NAMES[power]) if use else tr("No power")
        others = [
            Action(tr("Another card"), "Esc", partial(self._show, choice.back())),
            Action(tr("No power"), "N", choice.play(False)),
        ]
        sentence = questions.get(power, tr("Do you use the card's power?"))
        return Prompt(sentence, Action(label, "Enter", choice.play(use)), others, player)

    def _take_turn(self) -> None:
        """What leaves no choice is played at once. The hand opens at the first real one."""
        tab, player = self._tab, self._view.turn
        if is_hologram(player):
            return
        made: list[Turn] = []

        def forced(played: AnyRoundView) -> Turn | None:
            ended = made and not isinstance(made[-1], Draw)
            move = None if ended else only_move(played)
            made.extend([move] if move else [])
            return move

        def show() -> None:
            if self._view.turn == player and not tab.round.lone_person:
                tab.select(player)
                self._open_hand(player)

        tab.play(forced, then=show, viewer=player)

    def _take(self, at: int) -> None:
        if choice := self._tab.felt.choice:
            self._tab.spend_press()
            taken = choice.taken(at)
            if isinstance(taken, Play):
                self._tab.play(taken)
            else:
                self._show(taken)

    def _show(self, choice: Choice | None) -> None:
        self._tab.felt.choice = choice
        self._tab.felt.update()
