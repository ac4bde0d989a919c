"""`risa bank serve`, `code` and `take-over`, and `risa join`."""

import signal
import sys
import threading
from argparse import ArgumentTypeError, Namespace
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from risa_desktop.cli.options import (
    Commands,
    add_command,
    add_database_option,
    add_group,
    data_folder,
)
from risa_desktop.cli.stations import station_for
from risa_desktop.network.address import DEFAULT_PORT, EVERY_NETWORK, HOME_PORT, Address
from risa_desktop.refusal import Refused
from risa_desktop.words import tr

if TYPE_CHECKING:
    from risa_desktop.floor.bank.bank import Bank
    from risa_desktop.network.phones.home.server import HomeServer


def add_commands(commands: Commands) -> None:
    bank = add_group(commands, "bank", "The bank without a window.")
    serve = add_command(bank, "serve", "Run the bank for the hall's stations.", _serve)
    add_database_option(serve)
    serve.add_argument(
        "--host", default=EVERY_NETWORK, metavar="H", help="where to listen (default: everywhere)"
    )
    serve.add_argument(
        "--port",
        type=_port,
        default=DEFAULT_PORT,
        metavar="N",
        help=f"default: {DEFAULT_PORT}; 0 takes any free one",
    )
    serve.add_argument(
        "--backups",
        type=Path,
        metavar="DIR",
        help="where the bank backs itself up (default: backups, in the data folder)",
    )
    serve.add_argument(
        "--phones", action="store_true", help="turn phones on, and serve the guests' home page"
    )
    serve.add_argument(
        "--phones-port",
        type=_port,
        metavar="N",
        help=f"of that page (default: its last one, or {HOME_PORT}); 0 takes any free one",
    )
    code = add_command(bank, "code", "Print a fresh pairing code for one station.", _code)
    add_database_option(code)
    code.add_argument(
        "--role",
        choices=("table", "desk"),
        default="table",
        help="a desk is a further cashier (default: table)",
    )
    summary = "Make a further cashier the bank, or a bank that has stopped for another."
    add_database_option(add_command(bank, "take-over", summary, _take_over))
    join = add_command(commands, "join", "Pair this data folder with a bank.", _join)
    join.add_argument("address", metavar="HOST:PORT", help="the bank's address")
    join.add_argument("code", metavar="CODE", help="a pairing code from that bank")
    join.add_argument("--name", default="", help="what the cashier sees (default: Table 1, 2…)")
    join.add_argument(
        "--new-evening",
        action="store_true",
        help="put the evening that the folder holds among the earlier ones",
    )


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise ArgumentTypeError("must be a number from 0 to 65535")
    return int(text)


def _serve(options: Namespace) -> None:
    from risa_desktop.cli.succession import tell_if_replaced
    from risa_desktop.floor.folder import Folder
    from risa_desktop.floor.station.opening import open_bank, open_table_database
    from risa_desktop.laptop.awake import Awake
    from risa_desktop.laptop.reach import bank_warning
    from risa_desktop.laptop.sweeper import Sweeper
    from risa_desktop.network.hosting import HostedBank
    from risa_desktop.office.backups.backup_keeper import BackupKeeper

    stop, path = threading.Event(), data_folder(options)
    with ExitStack() as stack:
        table = None
        if not options.database:
            stack.enter_context(Folder(path).held())  # nobody may move the files meanwhile
            table, _ = stack.enter_context(open_table_database(Folder(path)))
        bank = stack.enter_context(open_bank(path, options.database, create=True))
        hosted = stack.enter_context(closing(HostedBank(bank, Address(options.host, options.port))))
        home = _serve_home(options, bank, stack)
        keeper = BackupKeeper(bank, table, lambda: options.backups or path / "backups")
        if options.backups and options.backups.absolute() not in keeper.places.known:
            options.backups.mkdir(parents=True, exist_ok=True)  # a mistyped one fails at once
        keeper.start()
        stack.callback(keeper.stop)
        sweeper = Sweeper(Folder(path), bank, lambda: options.backups)
        sweeper.start()
        stack.callback(sweeper.stop)
        for ending in (signal.SIGINT, signal.SIGTERM):
            signal.signal(ending, lambda *_: stop.set())
        addresses = ", ".join(map(str, hosted.addresses() or [hosted.address]))
        print(tr("The bank is listening at {addresses}", addresses=addresses), file=sys.stderr)
        if home:
            pages = ", ".join(f"http://{each}/" for each in home.addresses() or [home.address])
            print(tr("The guests' home page is at {addresses}", addresses=pages), file=sys.stderr)
        awake, told, replaced = Awake(), False, False
        awake.keep(True)
        stack.callback(awake.keep, False)
        while not stop.wait(0.5):  # Windows delivers no signal during an endless wait
            if "stopped" in (trouble := hosted.trouble, home and home.trouble):
                raise Refused("server_stopped", "The bank's server has stopped. Start it again.")
            replaced = replaced or tell_if_replaced(bank)
            if trouble and not told:
                told = True
                print(bank_warning(trouble), file=sys.stderr)


def _take_over(options: Namespace) -> None:
    from risa_desktop.cli.succession import tell_origin
    from risa_desktop.floor.bank.recovery.succession import be_the_bank_again
    from risa_desktop.floor.station.opening import open_bank
    from risa_desktop.laptop.succession import become_bank

    path = data_folder(options)
    if options.database:
        with open_bank(path, options.database) as bank, bank.rising() as transaction:
            be_the_bank_again(transaction)
    else:
        become_bank(path)
    tell_origin(path, options.database)


def _serve_home(options: Namespace, bank: "Bank", stack: ExitStack) -> "HomeServer | None":
    from risa_desktop.floor.bank.hall_phones import SwitchPhones, hall_phones, note_home_port

    with bank.transaction() as transaction:
        before = hall_phones(transaction)
    if not options.phones:
        if before.port and not options.database:  # on a server, another process may serve it
            with suppress(Refused), bank.transaction(writing=True) as transaction:
                note_home_port(transaction, 0)
        return None
    from risa_desktop.network.phones.home.server import serve_home

    chosen, usual = options.phones_port, HOME_PORT if options.port else 0
    address = Address(options.host, usual if chosen is None else chosen)
    home = stack.enter_context(closing(serve_home(bank, address, as_before=chosen is None)))
    if not before.on:
        bank.ask(SwitchPhones(True))
    return home


def _code(options: Namespace) -> None:
    from risa_desktop.floor.station.opening import open_bank
    from risa_desktop.network.pairing import IssueCode

    # A script may ask for its codes before `bank serve` has begun the evening.
    with open_bank(data_folder(options), options.database, create=True) as bank:
        print(bank.ask(IssueCode(options.role)))


def _join(options: Namespace) -> None:
    from risa_desktop.network.address import parse_address
    from risa_desktop.network.joining import join

    address, path = str(parse_address(options.address)), data_folder(options)
    admission = join(path, address, options.code, options.name, afresh=options.new_evening)
    with station_for(options) as station:
        station.sync()  # for the house rules, in case the network is gone by the first round
        if station.status.state == "refused" and station.status.problem:
            raise Refused.of(station.status.problem)
    print(tr("Joined the bank as “{name}”.", name=admission.welcome.name))
