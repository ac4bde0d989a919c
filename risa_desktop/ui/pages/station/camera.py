"""The camera: turn it on, choose one, and try a badge or a scanner with no effect."""

from PySide6.QtWidgets import QCheckBox

from risa_desktop.floor.codes import shown_code
from risa_desktop.ui.kit.camera.viewfinder import Viewfinder
from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.kit.services import Services
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.drop_down import DropDown
from risa_desktop.ui.parts.label import Label, RefusalLine
from risa_desktop.ui.parts.panel import Panel, column, row
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.words import tr


class CameraPage(Page):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._camera = camera = services.camera
        self._switch = Pill("", "Enter", camera.switch, main=True)
        self.names = DropDown(tr("Camera"))
        self.names.textActivated.connect(camera.choose)
        self._beep = QCheckBox(tr("Beep when a code is read"))
        self._beep.clicked.connect(camera.set_beep)
        self._trouble = RefusalLine()
        self._tried = Label(tr("Nothing has been read yet."), "strong", theme.DIM, wrap=True)
        advice = tr(
            "Hold a badge or a ticket about 25 cm from the camera, on paper or on a phone. Codes "
            "further off are ignored. No picture is stored or sent."
        )
        settings = Panel(tr("Camera"), theme.BLUE)
        settings.add(Label(advice, wrap=True), self._switch, self.names, self._beep, self._trouble)
        trial = Panel(tr("Try it"), theme.PEACH)
        here = tr("What a camera or a scanner reads on this page is only shown.")
        trial.add(Label(here, wrap=True), self._tried, None)
        self.setLayout(row(column(settings, trial), Viewfinder(camera), shares=[2, 3]))
        camera.changed.connect(self.refresh)

    def refresh(self) -> None:
        camera = self._camera
        self._switch.relabel(tr("Turn the camera off") if camera.on else tr("Turn the camera on"))
        self._beep.setChecked(camera.choice.beep)
        if camera.names != [self.names.itemText(at) for at in range(self.names.count())]:
            self.names.clear()
            self.names.addItems(camera.names)
        self.names.setCurrentIndex(self.names.findText(camera.in_use))
        self.names.setVisible(camera.on and len(camera.names) > 1)
        if camera.trouble:
            self._trouble.refuse(camera.trouble)
        else:
            self._trouble.clear()

    def scanned(self, code: str) -> None:
        self._tried.set_colour(theme.GOOD)
        self._tried.setText(tr("Read: {code}", code=shown_code(code)))
