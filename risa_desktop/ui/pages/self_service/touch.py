"""What a guest may do on the felt itself, where that is the natural place for it."""

from msgspec.structs import replace
from PySide6.QtCore import QObject

from risa_desktop.rules.dice.figures import FIGURES
from risa_desktop.ui.games.dice.felt import DiceFelt
from risa_desktop.ui.games.dice.game_card import LETTERS as FIGURE_LETTERS
from risa_desktop.ui.games.roulette.aim import ARROWS, Aim
from risa_desktop.ui.games.roulette.felt import RouletteFelt
from risa_desktop.ui.games.roulette.letters import LETTERS, THIRDS
from risa_desktop.ui.games.tribbles.felt import TribblesFelt
from risa_desktop.ui.games.tribbles.paytable import POWER_LIST
from risa_desktop.ui.games.tribbles.scene import STRIP
from risa_desktop.ui.pages.self_service.controls import Controls
from risa_desktop.ui.table.felt import AnyFelt
from risa_desktop.words import tr


class Touch(QObject):
    """By default the felt is only looked at."""

    holds_hand = False

    def __init__(self, felt: AnyFelt, controls: Controls) -> None:
        super().__init__(felt)
        self.controls = controls
        controls.changed.connect(self.follow)

    def follow(self) -> None:
        """The guest, their scene, their marks or their amount may have changed."""

    def take_key(self, name: str) -> bool:
        return False


class _Roulette(Touch):
    def __init__(self, felt: RouletteFelt, controls: Controls) -> None:
        super().__init__(felt, controls)
        self._felt = felt
        self._aim: Aim | None = None
        felt.interactive = True
        felt.spot_chosen.connect(self._bet)

    def follow(self) -> None:
        felt, dial = self._felt, self.controls.dial
        if dial.dial is None:
            self._aim = None
            felt.hovered(None)
        felt.setMouseTracking(dial.dial is not None)
        pointer = dial.value, self._aim.spot if self._aim else None
        if pointer != (felt.stake, felt.aimed):
            felt.stake, felt.aimed = pointer
            felt.update()

    def take_key(self, name: str) -> bool:
        aim = self._aim
        if self.controls.dial.dial is None:
            return False
        if name in LETTERS:
            self._bet(LETTERS[name])
        elif name in ARROWS:
            self._aim = aim.after(name) if aim else Aim("17")
        elif name in THIRDS:
            self._aim = Aim("17", name)
        elif aim and aim.typed and name.isdecimal():
            self._aim = None
            if (third := aim.after(name)) and third.spot:
                self._bet(third.spot)
        elif aim and name in ("Enter", "Space", "Esc"):
            self._aim = None
            if aim.spot and name != "Esc":
                self._bet(aim.spot)
        else:
            return False
        self.follow()
        return True

    def _bet(self, spot: str) -> None:
        self._aim = None
        if bet := next((each for each in self.controls.choices if each.spot == ""), None):
            self.controls.chosen.emit(replace(bet, spot=spot))


class _Dice(Touch):
    def __init__(self, felt: DiceFelt, controls: Controls) -> None:
        super().__init__(felt, controls)
        self._felt = felt
        self._naming_face = False  # the next digit is a face to hold, and no position
        felt.die_pressed.connect(controls.mark)
        felt.alike_pressed.connect(self._hold_alike)
        felt.figure_pressed.connect(self._take)

    def follow(self) -> None:
        felt, controls = self._felt, self.controls
        choosing = bool(controls.scene.felt and controls.scene.felt.marking)
        if felt.interactive != (controls.guest is not None):
            felt.interactive = not felt.interactive
            felt.forget_choices()
            felt.update()
        if choosing and felt.holding != set(controls.marked):
            felt.hold(set(controls.marked))

    def take_key(self, name: str) -> bool:
        naming, self._naming_face = self._naming_face, name == "S"
        if name in FIGURE_LETTERS:
            self._take(FIGURE_LETTERS[name])
        elif naming and name.isdecimal():
            self._hold_alike(int(name))
        else:
            return False
        return True

    def _hold_alike(self, face: int) -> None:
        if self.controls.scene.felt and self.controls.scene.felt.marking:
            alike = {at for at, die in enumerate(self._felt.state.dice) if die == face}
            held = set(self.controls.marked)
            self.controls.mark_all(tuple(sorted(held - alike if alike <= held else held | alike)))

    def _take(self, figure: str) -> None:
        for choice in self.controls.choices:
            if choice.label == tr(FIGURES[figure].name):
                self.controls.chosen.emit(choice)


class _Tribbles(Touch):
    """The hand lies where the felt has a strip for it."""

    holds_hand = True

    def __init__(self, felt: TribblesFelt, controls: Controls) -> None:
        super().__init__(felt, controls)
        self._felt = felt
        controls.hand.setParent(felt)
        controls.hand.covers = True
        felt.resized.connect(self._place)

    def _place(self) -> None:
        area = STRIP.adjusted(0, -2, -POWER_LIST.width() - 8, 2)
        self.controls.hand.setGeometry(self._felt.widget_area(area))


def touch_for(felt: AnyFelt) -> type[Touch]:
    kinds: dict[type, type[Touch]] = {
        RouletteFelt: _Roulette,
        DiceFelt: _Dice,
        TribblesFelt: _Tribbles,
    }
    return kinds.get(type(felt), Touch)
