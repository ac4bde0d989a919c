from risa_desktop.cli.options import Commands


def add_commands(commands: Commands) -> None:
    pass
