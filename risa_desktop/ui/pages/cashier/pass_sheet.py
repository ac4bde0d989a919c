"""A guest's private code for their phone, and the way to shut a phone out."""

from risa_desktop.floor.bank.guests.passes import GetPass, PassCard, RevokePass
from risa_desktop.network.phones.links import pass_link
from risa_desktop.ui.pages.cashier.sheets import GuestSheet
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.code_box import CodeBox
from risa_desktop.ui.parts.label import Label
from risa_desktop.ui.parts.panel import column, row
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.ui.parts.theme import px
from risa_desktop.words import tr


class PassSheet(GuestSheet):
    _card: PassCard | None = None

    def build(self) -> None:
        self.entitle(tr("The guest's phone"))
        self.code = CodeBox(tr("The guest's QR code"))
        self.code.setFixedSize(px(270), px(270))
        self._typed = Label("", "title", theme.PEACH)
        self._state = Label("", "strong", wrap=True)
        advice = tr(
            "On the hall's Wi-Fi, the guest scans this, or types the code into the page that the "
            "card at the door opens. It works once. Show it to nobody else."
        )
        self.add(row(self.code, column(self._typed, Label(advice, wrap=True), self._state, None)))
        self._revoke = Pill(tr("Revoke the phone"), "Del", self._revoke_pass, colour=theme.BAD)
        self.add_buttons(self._revoke)
        self.open()

    def refresh(self) -> None:
        self.ask_bank(GetPass(self.guest.id), self._show)

    def scanned(self, code: str) -> None:
        """The next guest need not wait for this one's phone."""
        self.page.scanned(code)

    def _show(self, card: PassCard) -> None:
        before, self._card = self._card, card
        if before and card.code != before.code and card.has_phone:
            self.dismiss()  # or the code for the guest's next phone would stand in the open
            self.told(tr("The phone has joined."), False)
            return
        link = pass_link(self.services.phones.home_page, card.code)
        self.code.show_code(link, tr("No network"), good=False)
        self._typed.setText(card.code)
        replaces = tr("The guest has a phone. A new one replaces it.")
        self._state.setText(replaces if card.has_phone else "")

    def _revoke_pass(self) -> None:
        done = tr("The phone is shut out, and the badge's strip opens nothing any more.")
        self.send(RevokePass(self.guest.id), lambda _: done)
