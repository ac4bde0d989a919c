"""This laptop's choices, each with its type. They are stored under these keys for good."""

from msgspec import Struct

from risa_desktop.floor.preferences import Preference
from risa_desktop.network.address import DEFAULT_PORT, EVERY_NETWORK, HOME_PORT


class Hosting(Struct, frozen=True):
    """Whether and where the bank is served."""

    on: bool = False
    host: str = EVERY_NETWORK  # also the network on which a bank is sought when joining
    port: int = DEFAULT_PORT


class Serving(Struct, frozen=True):
    """Whether and where the pages for phones are served, and what a table lets phones do."""

    on: bool = False
    host: str = EVERY_NETWORK
    port: int = 4748
    home_port: int = HOME_PORT
    self_seating: bool = True
    turn_seconds: int = 0  # after which the table acts for a guest who plays by phone; 0 is never


class Placing(Struct, frozen=True):
    """Where a guests' window was left open."""

    monitor: str | None = None
    shared: bool = True


class Watching(Struct, frozen=True):
    """Whether the camera reads codes, and which one."""

    on: bool = False
    name: str = ""  # empty for the likeliest
    beep: bool = True


PURPOSE = Preference("purpose", str, "")  # "everything", "cashier" or "table", once it is asked
LANGUAGE = Preference("language", str, "")  # empty for the system's
SOUND = Preference("sound", bool, False)
CAMERA = Preference("camera", Watching, Watching())
# Empty for all, or for none at a hall's cashier.
CHOSEN_GAMES: Preference[list[str]] = Preference("games", list[str], [])
FIRST_PAGE = Preference("page", str, "cashier")  # the tab that the window opens on
EXPECTED_GUESTS = Preference("expected_guests", int, 0)  # for whom chips are brought

OWN_HOST = Preference("own_host", str, "")  # its address on the hall's network; empty to find it
HOSTING = Preference("hosting", Hosting, Hosting())
BACKUP_FOLDER = Preference("backup_folder", str, "")  # empty for one inside the data folder
PHONES = Preference("phones", Serving, Serving())

TABLE_DISPLAY: Preference[Placing | None] = Preference("table_display", Placing, None)
LEADERBOARD: Preference[Placing | None] = Preference("leaderboard", Placing, None)
DISPLAYED_GAME = Preference("displayed_game", str, "")  # empty to follow the croupier
