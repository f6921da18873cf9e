"""Photographs every screen of the guests' page on a test LAN, and checks each with axe-core.

    PYTHONPATH=tests /usr/bin/python3 tools/guest_screenshots.py FOLDER [LANGUAGE...]

Each is saved as SCREEN-LANGUAGE-STYLE-SIZE.png, and FOLDER/sheets/ has a screen's side by side.
./run-tests fetches axe-core.
"""

import argparse
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

from gallery.interpreter import read_catalogue
from harness.client import Client
from harness.lan import Lan
from web.browser import PHONE, Chromium, ChromiumPage
from web.tour import PLAYERS, Tour, barriers

LAPTOP = (1366, 768)
SIZES = ((360, 640), PHONE, (844, 390), LAPTOP)
STYLES = ("light", "dark")
PAINTED = "return new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"


class Camera:
    def __init__(self, folder: Path, language: str) -> None:
        self.folder, self.language = folder, language
        self.faults = 0

    def shoot(self, page: ChromiumPage, screen: str) -> None:
        page.run("document.getElementById('toasts').replaceChildren()")
        pictures = []
        for style in STYLES:
            page.set_style(dark=style == "dark", reduced_motion=True)
            for width, height in SIZES:
                name = f"{screen}-{self.language}-{style}-{width}x{height}"
                page.resize(width, height, touch=(width, height) != LAPTOP)
                page.run(PAINTED)
                for barrier in barriers(page):
                    print(f"{name}: {barrier}")
                    self.faults += 1
                pictures.append(self.folder / f"{name}.png")
                page.screenshot(pictures[-1])
        page.resize(*PHONE)
        self.make_sheet(screen, pictures)

    def make_sheet(self, screen: str, pictures: list[Path]) -> None:
        layout = ["-tile", f"{len(SIZES)}x", "-geometry", "+8+8", "-background", "#888"]
        sheet = self.folder / "sheets" / f"{screen}-{self.language}.png"
        subprocess.run(["montage", *pictures, *layout, "-depth", "8", sheet], check=True)


def photograph(camera: Camera) -> None:
    with ExitStack() as cleanup:
        lan = Lan(Path(cleanup.enter_context(tempfile.TemporaryDirectory(prefix="parlour-"))), 3)
        cleanup.callback(lan.down)
        clients: list[Client] = []
        for name in ("Maya", *PLAYERS):
            clients.append(Client(lan.hosts[1 if clients else 0], name))
            cleanup.callback(clients[-1].finish)
        browser = cleanup.enter_context(Chromium(lan.hosts[2]))
        translations = read_catalogue(camera.language.replace("-", "_"))
        Tour(browser, clients[0], camera.shoot, camera.language, translations).run(*clients[1:])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("languages", nargs="*", default=["en-GB", "zh-CN"], metavar="language",
                        help="en-GB and zh-CN by default")
    arguments = parser.parse_args()
    (arguments.folder / "sheets").mkdir(parents=True, exist_ok=True)
    cameras = [Camera(arguments.folder, language) for language in arguments.languages]
    for camera in cameras:
        photograph(camera)
    return 1 if any(camera.faults for camera in cameras) else 0


if __name__ == "__main__":
    sys.exit(main())
