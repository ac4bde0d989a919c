"""`risa export`, `risa odds` and `risa rules`."""

import textwrap
from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from risa_desktop.cli.options import (
    Commands,
    add_command,
    add_database_option,
    add_delimiter_option,
    add_group,
    data_folder,
    print_json,
)
from risa_desktop.words import tr

if TYPE_CHECKING:
    from risa_desktop.rules.house import HouseRules


def add_commands(commands: Commands) -> None:
    export = add_group(commands, "export", "Write a spreadsheet of the evening.")
    for name, summary, run in (
        ("journal", "Write the ledger, one row for each movement of credits.", _export_journal),
        ("standings", "Write the ranking of the guests.", _export_standings),
        ("honours", "Write who holds each honour.", _export_honours),
    ):
        sheet = add_command(export, name, summary, run)
        sheet.add_argument("file", type=Path, metavar="FILE", help="a .csv or .xlsx file")
        add_delimiter_option(sheet)
        add_database_option(sheet)

    odds = add_command(commands, "odds", "Show what each game returns for a credit staked.", _odds)
    odds.add_argument("--json", action="store_true", help="print one object, in fractions of 1")
    odds.add_argument("--rules", type=Path, metavar="FILE", help="instead of the evening's rules")
    add_database_option(odds)

    rules = add_group(commands, "rules", "Move the house rules to or from a TOML file.")
    for name, summary, run in (
        ("export", "Write the rules in force.", _export_rules),
        ("import", "Put a file's rules in force, from each table's next round.", _import_rules),
    ):
        command = add_command(rules, name, summary, run)
        command.add_argument("file", type=Path, metavar="FILE")
        add_database_option(command)


def _export_journal(options: Namespace) -> None:
    from risa_desktop.office.exports import export_journal
    from risa_desktop.office.sources import open_ledger

    with open_ledger(data_folder(options), options.database) as read_after:
        export_journal(options.file, read_after, options.delimiter)


def _export_standings(options: Namespace) -> None:
    from risa_desktop.floor.station.opening import open_bank
    from risa_desktop.office.exports import WHOLE_STANDINGS, export_standings

    with open_bank(data_folder(options), options.database) as bank:
        export_standings(options.file, bank.ask(WHOLE_STANDINGS), options.delimiter)


def _export_honours(options: Namespace) -> None:
    from risa_desktop.floor.station.opening import open_bank
    from risa_desktop.office.exports import export_honours
    from risa_desktop.office.requests.rankings import Honours

    with open_bank(data_folder(options), options.database) as bank:
        export_honours(options.file, bank.ask(Honours()), options.delimiter)


def _odds(options: Namespace) -> None:
    from risa_desktop.rules.guides import GUIDES
    from risa_desktop.rules.hologram_odds import hologram_odds
    from risa_desktop.rules.house import read_rules
    from risa_desktop.rules.titles import game_title

    rules = read_rules(options.rules) if options.rules else _rules_in_force(options)
    all_odds = {game: GUIDES[game].odds(rules.games[game]) for game in rules.on_offer}
    if rules.holograms.allowed:
        all_odds["holograms"] = hologram_odds(rules.holograms)
    if options.json:
        figures = {
            game: {**odds.figures, "warning": bool(odds.warning)} for game, odds in all_odds.items()
        }
        print_json({**figures, "assumed": rules.assumed})
        return
    for game, odds in all_odds.items():
        print(f"{game_title(game) if game in GUIDES else tr('Holograms')}: {odds.headline}")
        assumed = [key for key in rules.assumed if key.startswith(f"{game}.")]
        unsure = tr("Assumed values: {keys}", keys=", ".join(assumed)) if assumed else ""
        warning = odds.warning and f"! {odds.warning}"
        for line in filter(None, (odds.explanation, warning, unsure, odds.meaning)):
            print(textwrap.indent(textwrap.fill(line, 76), "    "))


def _export_rules(options: Namespace) -> None:
    from risa_desktop.office.exports import export_rules

    export_rules(options.file, _rules_in_force(options).text)


def _import_rules(options: Namespace) -> None:
    from risa_desktop.floor.bank.evening import set_rules
    from risa_desktop.floor.station.opening import open_bank
    from risa_desktop.rules.house import read_rules
    from risa_desktop.wallet.log import Heading

    rules = read_rules(options.file)
    with (
        open_bank(data_folder(options), options.database, create=True) as bank,
        bank.transaction(writing=True) as transaction,
    ):
        transaction.heading = Heading("ChangeRules", order=True)
        set_rules(transaction, rules.text)


def _rules_in_force(options: Namespace) -> "HouseRules":
    from risa_desktop.office.sources import rules_in_force

    return rules_in_force(data_folder(options), options.database)
