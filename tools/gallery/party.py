"""Maya invites guests, and plays one of them."""

import subprocess
import tempfile
from pathlib import Path

from harness.lan import Host
from harness.qr import read_qr
from web import guests
from web.browser import Chromium, ChromiumPage

from .camera import DOCS, DOCS_LOCALE, DOCS_SIZE, WALL_SIZE, Camera
from .tour import GOMOKU

DIALOG_SIZES = (460, 560), (460, 730)
PHONE_SIZE, BEZEL, GAP = (390, 844), 12, 28


class Party:
    def __init__(self, camera: Camera, devices: Host) -> None:
        self.camera, self.maya, self.devices = camera, camera.window, devices

    def run(self) -> None:
        url = self.invite()
        with Chromium(self.devices) as browser:
            zoe = guests.come_in(browser.page(), url, "Zoë")
            ming = guests.come_in(browser.page(), url, "李明")
            assert isinstance(zoe, ChromiumPage) and isinstance(ming, ChromiumPage)
            self.shoot_dialog("invite", for_docs=True)
            self.full_screen()
            self.come_back(browser, ming, url)
            self.camera.close_dialog()
            self.game(zoe)
            self.wall(zoe)
        self.maya.press("ctrl+q")
        self.maya.expect("Leave in the middle of a game?")
        self.camera.shoot("leave-guests")
        self.camera.close_dialog()

    def shoot_dialog(self, page: str, for_docs: bool = False) -> None:
        self.camera.shoot_alone(page, self.dialog, DIALOG_SIZES)
        if for_docs and self.camera.locale == DOCS_LOCALE:
            self.camera.save(DOCS / f"{page}.png", "-shave", "4x4", "-quality", 95)

    def invite(self) -> str:
        maya = self.maya
        maya.click("Invite Guests")
        maya.find("Full Screen")
        (self.dialog,) = maya.until(self.camera.dialogs, "the invitation")
        grab = "import", "-silent", "-window", self.dialog, "-depth", 8, "ppm:-"
        (url,) = maya.until(lambda: read_qr(maya.display.run(*grab)), "the QR code")
        maya.until(lambda: maya.shows("No guest has opened the page yet."), "advice", timeout=90)
        self.shoot_dialog("invite-advice")
        return url

    def full_screen(self) -> None:
        self.maya.click("Full Screen")
        (poster,) = self.maya.until(lambda: set(self.camera.dialogs()) - {self.dialog}, "a poster")
        self.camera.shoot_alone("invite-full-screen", poster, ((720, 540), WALL_SIZE))
        self.maya.click("Leave Full Screen")
        self.maya.expect_gone("Leave Full Screen")

    def come_back(self, browser: Chromium, forgetful: ChromiumPage, url: str) -> None:
        forgetful.close()
        self.maya.expect("Not connected")
        page = browser.page()
        page.open(url)
        page.fill("Your name", "李明")
        page.tap("Join")
        self.maya.expect("%s asks to come back")
        self.shoot_dialog("invite-returning")
        self.maya.click("Let In", inside=self.maya.find("Invite Guests", "frame").name)
        page.expect("Hello, 李明")

    def game(self, zoe: ChromiumPage) -> None:
        maya = self.maya
        maya.challenge("Zoë", "Gomoku", "Black", "10+0")
        zoe.tap("Accept")
        guests.play_through(lambda point: maya.move(point, 15), zoe, GOMOKU[:15])
        maya.say("Your move!")
        maya.press("Escape")
        zoe.expect("Your move!")
        zoe.expect_gone("Maya: Your move!")
        guests.expect_turn(zoe)
        zoe.tap(GOMOKU[15])
        zoe.find(f"Play {GOMOKU[15]}")
        if self.camera.locale == DOCS_LOCALE:
            self.side_by_side(zoe)
        self.camera.shoot("game-with-guest")

    def wall(self, zoe: ChromiumPage) -> None:
        maya = self.maya
        maya.say("/resign")
        maya.find("Rematch")
        maya.say("/tournament create Cup gomoku format=round-robin")
        maya.say("/tournament join Cup")
        zoe.tap("Lobby")
        zoe.tap("Join", inside="Cup")
        maya.press("alt+4")
        maya.find("Start the Tournament", state="sensitive")
        self.camera.shoot_wall("wall-invitation")
        maya.click("Start the Tournament")
        maya.find("Offer Draw")
        self.camera.shoot("tournament-game-with-guest")
        self.camera.shoot_wall("wall-playing-invitation")

    def side_by_side(self, phone: ChromiumPage) -> None:
        """The README's picture."""
        with tempfile.TemporaryDirectory() as name:
            window, screen = Path(name) / "window.png", Path(name) / "screen.png"
            self.camera.take_size(*DOCS_SIZE)
            self.camera.save(window, "-shave", "4x4")
            phone.resize(*PHONE_SIZE, scale=2)
            phone.screenshot(screen)
            frame(window, screen, DOCS / "guests.png")


def frame(window: Path, screen: Path, picture: Path) -> None:
    """Puts the screen in a case as tall as the window, and beside it."""
    tall = DOCS_SIZE[1] - 8
    inner = tall - 2 * BEZEL
    wide = round(inner * PHONE_SIZE[0] / PHONE_SIZE[1])

    def rounded(width: int, height: int, radius: int) -> list[str]:
        shape = f"roundrectangle 0,0 {width - 1},{height - 1} {radius},{radius}"
        canvas = "-size", f"{width}x{height}", "xc:none"
        return ["(", *canvas, "-fill", "#24262a", "-draw", shape, ")"]

    subprocess.run([
        "convert", window, "-bordercolor", "#b5b2ae", "-shave", "1x1", "-border", "1",
        "(", "-size", f"{GAP}x{tall}", "xc:none", ")",
        "(", *rounded(wide + 2 * BEZEL, tall, 30),
        "(", screen, "-resize", f"{wide}x{inner}!", "-alpha", "set", *rounded(wide, inner, 18),
        "-compose", "dst-in", "-composite", ")",
        "-compose", "over", "-gravity", "center", "-composite", ")",
        "-background", "none", "+append", "-depth", "8", "-strip", "-quality", "95", picture,
    ], check=True)
