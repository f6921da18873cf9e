"""Photographs every page of a real window on a test LAN, and remakes the pictures in docs/images.

    PYTHONPATH=tests /usr/bin/python3 tools/screenshots.py FOLDER [LOCALE...]

Each page is saved as PAGE-LOCALE-STYLE-SIZE.png, and FOLDER/sheets/ has them side by side.
"""

import argparse
import subprocess
import tempfile
from contextlib import ExitStack
from pathlib import Path

from gallery.camera import SIZES, STYLES, Camera
from gallery.tour import Tour
from harness.client import Client
from harness.lan import Lan

PLAYERS = ("Omar", "李明", "Zoë", "Sam", "Ira")


def photograph(folder: Path, locale: str) -> list[str]:
    """Returns the names of the pages."""
    with ExitStack() as cleanup:
        lan = Lan(Path(cleanup.enter_context(tempfile.TemporaryDirectory(prefix="parlour-"))), 2)
        cleanup.callback(lan.down)
        camera = Camera(lan.hosts[0], folder, locale)
        cleanup.callback(camera.close)
        tour = Tour(camera)
        tour.alone()
        others = [Client(lan.hosts[1], name) for name in PLAYERS]
        for client in others:
            cleanup.callback(client.finish)
        tour.in_company(others)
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
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    for locale in arguments.locales:
        pages = photograph(arguments.folder, locale)
    make_sheets(arguments.folder, pages, arguments.locales)


if __name__ == "__main__":
    main()
