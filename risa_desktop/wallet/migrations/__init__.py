"""Alembic, which is loaded only for a database whose schema is not the newest."""

import threading
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from risa_desktop.refusal import Refused

_one_at_a_time = threading.Lock()  # Alembic keeps its context in a global


def check_known(revision: str, name: str) -> None:
    scripts = ScriptDirectory.from_config(_config())
    if revision not in {script.revision for script in scripts.walk_revisions()}:
        raise Refused(
            "database_too_new",
            "{name} is from a newer version of the program. It was left as it is: "
            "update the program.",
            name=name,
        )


def upgrade(db: Connection) -> None:
    """Bring the schema up to date, inside the caller's transaction."""
    config = _config()
    config.attributes["connection"] = db
    with _one_at_a_time:
        command.upgrade(config, "head")


def _config() -> Config:
    config = Config()
    config.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
    return config
