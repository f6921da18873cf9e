"""Photographs every page of a real window on a test LAN, and remakes the pictures in docs/images.

    PYTHONPATH=tests /usr/bin/python3 tools/screenshots.py [--only SCENE] FOLDER [LOCALE...]

Each page is saved as PAGE-LOCALE-STYLE-SIZE.png, and FOLDER/sheets/ has them side by side.
"""

import argparse
import subprocess
import tempfile
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from pathlib import Path

from gallery.camera import SIZES, STYLES, Camera
from gallery.club import PUPILS, Club
from gallery.party import Party
from gallery.tour import Tour
from harness.client import Client
from harness.lan import Lan

PLAYERS = ("Omar", "李明", "Zoë", "Sam", "Ira")
PLAYERS_ON_A_HOST = 16
Join = Callable[[Sequence[str]], list[Client]]


def afternoon(camera: Camera, join: Join) -> None:
    tour = Tour(camera)
    tour.alone()
    tour.in_company(join(PLAYERS))


def tournament(camera: Camera, join: Join) -> None:
    Club(camera, join(PUPILS)).run()


def party(camera: Camera, join: Join) -> None:
    Party(camera, camera.window.host.lan.hosts[1]).run()


SCENES = {"afternoon": afternoon, "party": party, "tournament": tournament}


def photograph(scene: str, folder: Path, locale: str) -> list[str]:
    """Returns the names of the pages."""
    with ExitStack() as cleanup:
        lan = Lan(Path(cleanup.enter_context(tempfile.TemporaryDirectory(prefix="parlour-"))), 3)
        cleanup.callback(lan.down)
        camera = Camera(lan.hosts[0], folder, locale)
        cleanup.callback(camera.close)

        def join(names: Sequence[str]) -> list[Client]:
            clients = []
            for number, name in enumerate(names):
                clients.append(Client(lan.hosts[1 + number // PLAYERS_ON_A_HOST], name))
                cleanup.callback(clients[-1].finish)
            return clients

        SCENES[scene](camera, join)
    return camera.pages


def make_sheet(path: Path, pictures: list[Path], columns: int) -> None:
    path.parent.mkdir(exist_ok=True)
    layout = ["-tile", f"{columns}x", "-geometry", "720x540+6+6", "-background", "#888"]
    subprocess.run(["montage", "-label", "%t", *pictures, *layout, "-depth", "8", path], check=True)


def make_sheets(folder: Path, pages: list[str], locales: list[str]) -> None:
    """One for each page in all its forms, and one for each form with all the pages."""
    forms = [f"{place}-{style}-{size}" for place in locales for size in SIZES for style in STYLES]
    for page in pages:
        pictures = [folder / f"{page}-{form}.png" for form in forms]
        make_sheet(folder / "sheets" / f"{page}.png", pictures, len(STYLES) * len(SIZES))
    for form in forms:
        pictures = [folder / f"{page}-{form}.png" for page in pages]
        make_sheet(folder / "sheets" / f"all-{form}.png", pictures, 4)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("locales", nargs="*", default=["en_GB", "zh_CN"], metavar="locale",
                        help="en_GB and zh_CN by default; docs/images is made from en_GB")
    parser.add_argument("--only", choices=SCENES, help="photograph one scene")
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    for locale in arguments.locales:
        scenes = [arguments.only] if arguments.only else list(SCENES)
        pages = [page for scene in scenes for page in photograph(scene, arguments.folder, locale)]
    make_sheets(arguments.folder, pages, arguments.locales)


if __name__ == "__main__":
    main()
