"""Checks that the C files named as arguments include only what their layer may use, and that none
outside engine/ names a game."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

# A header that matches none of these is taken to be the C library's.
LIBRARIES = {
    "glib": r"glib|gmodule",
    "gio": r"gio/",
    "gtk": r"gtk/|gdk/|gdk-pixbuf/|atk/|gsound",
    "cairo": r"cairo|pango/",
    "avahi": r"avahi-",
    "csv": r"csv\.h",
    "microhttpd": r"microhttpd",
    "qrencode": r"qrencode",
    "sodium": r"sodium",
    "jansson": r"jansson",
    "sqlite": r"sqlite3",
    "readline": r"readline/",
}

ENGINE = "engine/rules engine/formats engine/search"
BELOW_SESSION = f"{ENGINE} src/common src/ai src/link src/match src/store src/tournament"
BELOW_VIEW = f"{BELOW_SESSION} src/profile src/session src/app src/command"
FOR_UI = f"{ENGINE} src/common src/profile src/app src/command src/view src/draw"

# For each folder: the other folders, and the libraries, whose headers it may include.
LAYERS = {
    "engine/rules": "",
    "engine/formats": "engine/rules glib csv",
    "engine/search": "engine/rules",
    "discovery": "glib gio avahi",
    "src/common": "engine/rules engine/formats glib gio sodium jansson",
    "src/ai": f"{ENGINE} src/common glib gio sodium jansson",
    "src/link": "src/common glib gio sodium jansson",
    "src/match": f"{ENGINE} src/common glib sodium jansson",
    "src/store": f"{ENGINE} src/common src/match src/tournament glib gio sodium sqlite",
    "src/tournament": f"{ENGINE} src/common src/match glib sodium jansson",
    "src/profile": f"{ENGINE} src/common src/link src/store glib gio sodium",
    "src/session": f"{BELOW_SESSION} glib gio sodium jansson",
    "src/app": f"{BELOW_SESSION} src/profile src/session discovery glib gio sodium jansson",
    "src/command": f"{BELOW_VIEW} glib gio jansson",
    "src/view": f"{BELOW_VIEW} src/draw glib gio jansson qrencode",
    "src/draw": f"{ENGINE} src/common glib cairo",
    "ui/cli": f"{FOR_UI} glib gio jansson readline",
    "ui/gtk": f"{FOR_UI} glib gio gtk cairo",
    "ui/web/player": f"{FOR_UI} glib gio jansson",
    "ui/web/server": "src/common glib gio sodium jansson microhttpd",
}
UNRESTRICTED = ("tests/", "tools/")

INCLUDE = re.compile(r'\s*#\s*include\s*([<"])([^>"]+)')
# A game's constant, or its name as a whole string.
GAMES = "reversi|gomoku([-_]standard)?|renju|connect6|pente"
GAME = re.compile(rf'\bgame_({GAMES})\b|"({GAMES})"')


def layer_of(path: str) -> str | None:
    return next((layer for layer in LAYERS if path.startswith(f"{layer}/")), None)


def library_of(header: str) -> str | None:
    return next((name for name, pattern in LIBRARIES.items() if re.match(pattern, header)), None)


def complaints(path: str) -> Iterator[str]:
    layer = layer_of(path)
    if layer is None:
        yield f"{path}: its folder is not among the layers in {__file__}"
        return
    allowed = {None, layer, *LAYERS[layer].split()}
    for number, line in enumerate(Path(path).read_text().splitlines(), 1):
        if not layer.startswith("engine/") and GAME.search(line):
            yield f"{path}:{number}: only engine/ may name a game"
        if not (include := INCLUDE.match(line)):
            continue
        quote, header = include.groups()
        if quote == '"' and (".." in header or layer_of(header) is None):
            yield f"{path}:{number}: name {header} from the top of the tree"
        elif (used := layer_of(header) or library_of(header)) not in allowed:
            yield f"{path}:{number}: {layer} may not use {used}"


def main() -> int:
    paths = [path for path in sys.argv[1:] if not path.startswith(UNRESTRICTED)]
    found = [complaint for path in paths for complaint in complaints(path)]
    for complaint in found:
        print(complaint)
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
