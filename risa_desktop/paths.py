"""Where the program's own files and the user's data are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel holds the resources inside the package; a checkout holds them beside it.
RESOURCES = next(
    folder for folder in (_PACKAGE / "resources", _PACKAGE.parent / "resources") if folder.is_dir()
)


def default_data_folder() -> Path:
    from platformdirs import user_data_path

    return user_data_path("Risa Desktop", appauthor=False)
