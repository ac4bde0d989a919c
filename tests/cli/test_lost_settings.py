from risa_desktop.cli import main
from risa_desktop.floor.station.opening import open_station


def test_a_command_says_once_that_the_laptops_settings_were_lost(tmp_path, capsys):
    with open_station(tmp_path) as station:
        settings = station.folder.preferences_file
    command = ["--data", str(tmp_path), "--lang", "en", "guests", "list"]
    assert main(command) == 0
    sound = capsys.readouterr()
    settings.write_text('{"hosting": {"on": tr')
    assert main(command) == 0
    damaged = capsys.readouterr()
    assert damaged.out == sound.out and not sound.err
    assert damaged.err.count(f"{settings} was damaged") == 1
