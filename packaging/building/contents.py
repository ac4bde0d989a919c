"""What goes into the frozen program, and what stays out."""

import re
from importlib.util import find_spec
from pathlib import Path, PurePath

# These are imported by name, or from compiled code, where PyInstaller cannot see it.
WHOLE_PACKAGES = ("risa_desktop", "cryptography", "wakepy", "zeroconf", "zxingcpp")
HIDDEN_MODULES = (
    "_cffi_backend",
    "uvicorn.lifespan.off",
    "uvicorn.loops.asyncio",
    "uvicorn.protocols.http.h11_impl",
)
UNUSED_MODULES = (
    "PIL",
    "setuptools",
    "pkg_resources",
    "_distutils_hack",
    "pip",  # of the build
    "tkinter",
    "curses",
    "readline",
    "dbm",
    "pydoc_data",
    "xmlrpc",
    "numpy.f2py",
    "pyqtgraph.examples",
    "pyqtgraph.opengl",
    "pyqtgraph.jupyter",
    "PySide6.QtDBus",
    "PySide6.QtMultimediaWidgets",
    "PySide6.QtTest",
    "PySide6.QtUiTools",
)
# Many desktops lack these, and the hall has no internet to fetch them from.
XCB_HELPERS = re.compile(r"libxcb-(cursor|icccm|image|keysyms|render-util|util)\.so")

_QT_LIBRARY = re.compile(r"(?:^|/)(?:lib)?Qt6?([A-Z]\w+)")
_QT_LIBRARIES = {
    "Core",
    "DBus",
    "Gui",
    "Multimedia",
    "Network",
    "PrintSupport",
    "Svg",
    "Widgets",
    "OpenGL",
    "OpenGLWidgets",  # pyqtgraph imports them
    "WaylandClient",
    "XcbQpa",
}
# There, the FFmpeg plug-in does not load without them.
_QT_LIBRARIES_OF_LINUX = {"FFmpegStub", "Qml", "QmlMeta", "QmlModels", "QmlWorkerScript", "Quick"}
_QT_PLUGIN = re.compile(r"^PySide6/(?:Qt/)?plugins/[\w-]+/(?:lib)?([\w-]+)")
_QT_PLUGINS = {
    "qcocoa",
    "qoffscreen",
    "qwayland-generic",
    "qwindows",
    "qxcb",
    "bradient",
    "xdg-shell",
    "qxdgdesktopportal",
    "composeplatforminputcontextplugin",
    "ibusplatforminputcontextplugin",  # dead keys
    "ffmpegmediaplugin",
    "qjpeg",  # the camera
    "cupsprintersupport",
    "qsvg",
    "qsvgicon",
    "qgif",
}
_UNUSED_FILE = re.compile(
    r"^PySide6/.*translations/(?!qtbase_cs\.qm)"
    r"|opengl32sw\.dll$"
    r"|^(api-ms-win-[\w-]+|ucrtbase)\.dll$"  # part of Windows since version 10
    r"|^pyqtgraph/colors/maps/",
    re.IGNORECASE,
)
_PYTHONS_LIBRARY = re.compile(
    r"lib(python|bz2|crypto|ffi|lzma|mpdec|sqlite3|ssl|uuid)\b|libpython3"
)


def modules_of(name: str) -> list[str]:
    """Found without importing them, which Wine cannot always do."""
    found = find_spec(name)
    assert found and found.origin, name
    package = Path(found.origin).parent
    files = (file.relative_to(package.parent).with_suffix("") for file in package.rglob("*.py"))
    importable = (file.parts for file in files if all(map(str.isidentifier, file.parts)))
    return sorted(".".join(parts).removesuffix(".__init__") for parts in importable)


def own_files(package: Path) -> list[tuple[str, str]]:
    """The resources, and the migrations, which Alembic reads as files."""
    files = [*(package / "resources").rglob("*.*"), *package.glob("wallet/migrations/**/*.py")]
    return [(str(file), str(file.parent.relative_to(package.parent))) for file in files]


def is_wanted(name: str, source: str, kind: str, system: str) -> bool:
    """`name`, `source` and `kind` are one entry of PyInstaller's; `system` is a `sys.platform`."""
    name = name.replace("\\", "/")
    if system == "linux" and kind == "SYMLINK":
        return False  # a USB stick's file system has none
    if _UNUSED_FILE.search(name):
        return False
    if plugin := _QT_PLUGIN.match(name):
        return plugin[1] in _QT_PLUGINS
    if (library := _QT_LIBRARY.search(name)) and not name.startswith("pyqtgraph/"):
        also = _QT_LIBRARIES_OF_LINUX if system == "linux" else ()
        return library[1] in _QT_LIBRARIES or library[1] in also
    if system == "linux" and kind == "BINARY" and is_system_file(source):
        # The desktop's own fonts, input and graphics libraries must not be shadowed.
        return bool(_PYTHONS_LIBRARY.match(name) or XCB_HELPERS.match(name))
    return True


def is_system_file(source: str) -> bool:
    inside = source.startswith(("/lib/", "/lib64/", "/usr/lib/", "/usr/lib64/"))
    return inside and "site-packages" not in PurePath(source).parts
