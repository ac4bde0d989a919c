"""A bank that is open to the network."""

from risa_desktop.floor.bank.bank import Bank
from risa_desktop.network.address import Address
from risa_desktop.network.keys import bank_key, fingerprint_of, server_context
from risa_desktop.network.rivals import RivalWatch, look_before_serving
from risa_desktop.network.service import bank_service
from risa_desktop.network.web_server import Hosted, WebServer


class HostedBank(Hosted):
    """Listens and announces itself, from its making until `close`."""

    def __init__(self, bank: Bank, address: Address) -> None:
        with bank.transaction() as transaction:
            key = bank_key(transaction)
        fingerprint = fingerprint_of(key.public_key())
        bank.note_served()
        look_before_serving(bank, address.host, fingerprint)
        super().__init__(WebServer(bank_service(bank), address, server_context(key)))
        self._rivals = RivalWatch(bank, self.address, fingerprint)

    def close(self) -> None:
        super().close()
        self._rivals.close()
