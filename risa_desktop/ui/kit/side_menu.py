"""A tab whose pages are listed down its side, and turned by the same keys in every such tab."""

from PySide6.QtCore import Qt

from risa_desktop.ui.kit.help import Help
from risa_desktop.ui.kit.menu import MenuTab
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.keys import key_label
from risa_desktop.ui.parts.label import Label
from risa_desktop.words import tr

_TURNING_KEYS = {"Alt+Up": -1, "Alt+Down": 1}
_NUMBERED_KEYS = [f"Alt+{digit}" for digit in range(1, 10)]


class SideMenuTab(MenuTab):
    concerns = ("terms", "laptop", "link")

    def refresh(self) -> None:
        listed = self._listed()
        for key, pill in self.pills.items():
            pill.setChecked(key == self._lit())
            pill.setVisible(key in listed)

    def open_part(self, key: str) -> None:
        super().open_part(key)
        self.refresh()

    def turn(self, name: str) -> bool:
        """The window asks before any field does: lists and drop-downs would take these keys."""
        if name in _TURNING_KEYS:
            listed = self._listed()
            self.open_part(listed[(listed.index(self._lit()) + _TURNING_KEYS[name]) % len(listed)])
        elif name in _NUMBERED_KEYS:
            if key := dict(zip(_NUMBERED_KEYS, self._listed(), strict=False)).get(name):
                self.open_part(key)
        else:
            return False
        return True

    def help(self) -> Help:
        inner = self.current.help() or Help(self.parts[self.bookmark.part].title)
        keys = [
            (" ".join(_TURNING_KEYS), tr("The page above or below in the menu")),
            (f"Alt+1…{min(9, len(self._listed()))}", tr("A page by its place in the menu")),
        ]
        return Help(inner.title, inner.sections, [*inner.keys, *keys])

    def _lit(self) -> str:
        return self.parts[self.bookmark.part].under or self.bookmark.part

    def _listed(self) -> list[str]:
        return [key for key in self.pills if key == self._lit() or self.parts[key].used()]


def turning_hint() -> Label:
    """For the foot of the menu."""
    keys = " ".join(map(key_label, _TURNING_KEYS))
    hint = Label(tr("Pages: {keys}", keys=keys), "small", theme.DIM)
    hint.setAlignment(Qt.AlignmentFlag.AlignHCenter)
    return hint
