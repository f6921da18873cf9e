"""Zoë's afternoon as Maya's guest, which passes every screen of the page."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from harness.client import Client
from harness.paths import SOURCE

from .browser import LOCATE, PLAIN, Chromium, ChromiumPage

AXE = SOURCE / "build-axe" / "axe.min.js"
PLAYERS = ("Omar", "李明", "Sam", "Ira")
Look = Callable[[ChromiumPage, str], None]


def barriers(page: ChromiumPage) -> list[str]:
    """What axe-core finds serious, and anything that makes the whole page scroll sideways."""
    if not page.run("return 'axe' in window"):
        page.devtools("Runtime.evaluate", expression=AXE.read_text())
    violations: list[Any] = page.run("""
        const settling = document.getAnimations().filter(
            one => one.effect.getComputedTiming().endTime < Infinity);
        settling.forEach(one => one.finish());
        return axe.run({resultTypes: ['violations'], preload: false}).then(all => all.violations);
    """)
    found = [
        f"{violation['id']}: {node['html']}: {node['failureSummary']}"
        for violation in violations if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]
    if page.run("return document.documentElement.scrollWidth > visualViewport.width + 1"):
        found.append("the page is wider than the screen")
    return found


class Device:
    """A page in any language, driven in English. In a text, %s stands for anything."""

    def __init__(self, page: ChromiumPage, translations: Mapping[str, list[str]]) -> None:
        self.page, self.translations = page, translations

    def forms(self, message: str) -> list[str]:
        return [*self.translations.get(message, []), message]

    def name(self, message: str, inside: str | None = None) -> str:
        def look() -> str | None:
            return next((n for n in self.forms(message) if self.page.run(LOCATE, n, inside)), None)

        return self.page.until(look, f"the control {message!r}")

    def tap(self, *messages: str, inside: str | None = None) -> None:
        for message in messages:
            self.page.tap(self.name(message, inside), inside)

    def fill(self, field: str, text: str) -> None:
        self.page.fill(self.name(field), text)

    def wait_for(self, selector: str) -> None:
        script = "return document.querySelector(arguments[0]) !== null"
        self.page.until(lambda: bool(self.page.run(script, selector)), selector)

    def expect(self, message: str) -> None:
        pieces = (re.split(r"%(?:\d\$)?[sdu]", form) for form in self.forms(message))
        pattern = "|".join(".+".join(map(re.escape, piece)) for piece in pieces)
        # Toasts and announcements outlast what they tell of.
        shown = PLAIN + "return plain(document.getElementById('page')?.innerText)"
        self.page.until(lambda: re.search(pattern, self.page.run(shown)), repr(message))


class Tour:
    """`look` is called at each screen, and must leave the page as a phone."""

    def __init__(
        self, browser: Chromium, maya: Client, look: Look,
        language: str = "en-GB", translations: Mapping[str, list[str]] | None = None,
    ) -> None:
        self.maya, self._look = maya, look
        self.zoe, self.noor = (
            Device(browser.page(language=language), translations or {}) for _ in range(2)
        )
        maya.send("/invite")
        self.url: str = maya.expect("invite")["url"]

    def look(self, screen: str, once: str, device: Device | None = None) -> None:
        device = device or self.zoe
        device.expect(once)
        self._look(device.page, screen)

    def run(self, omar: Client, li: Client, sam: Client, ira: Client) -> None:
        self.lose_token()
        self.join()
        self.lobby(omar, li, sam, ira)
        self.chat(sam, ira)
        self.game(sam)
        self.opening(sam)
        self.past_games()
        self.tournament(sam, ira)
        self.leave()
        self.ask_to_come_back()

    def lose_token(self) -> None:
        self.noor.page.open(self.url)
        self.noor.fill("Your name", "Noor\n")
        self.noor.expect("Open a Table")
        self.noor.page.run("localStorage.clear()")
        self.noor.page.reload()

    def join(self) -> None:
        zoe = self.zoe
        zoe.page.open(self.url.partition("#")[0])
        zoe.fill("Code", "wrong words")
        zoe.fill("Your name", "Zoë\n")
        self.look("wrong-code", "That code is not right. Check it on the host’s screen, or scan "
                  "again.")
        zoe.page.open(self.url)
        self.look("join", "%s invites you to play")
        zoe.tap("Join")
        zoe.tap("Play")
        self.look("no-game", "No Game in Progress")
        zoe.tap("Tournament")
        self.look("no-tournament", "No Tournament Yet")
        zoe.tap("Lobby")

    def lobby(self, omar: Client, li: Client, sam: Client, ira: Client) -> None:
        zoe = self.zoe
        for player in (omar, li, sam, ira):
            player.expect("peer", name="Zoë", state="joined")
        omar.meet(li)
        omar.send("/challenge 李明 reversi")
        li.expect("challenge")
        li.send("/accept")
        ira.send("/open gomoku clock=5+3")
        zoe.name("Join", inside="Ira")
        zoe.name("Watch", inside="Omar")
        self.look("lobby", "Hello, %s")
        zoe.tap("Challenge", inside="Sam")
        zoe.tap("Renju", "Custom")
        self.look("challenge-form", "Minutes")
        zoe.tap("Close", "Computer")
        self.look("computer-form", "Level")
        zoe.tap("Close", "Rules")
        self.look("rules", "How to Play %s")
        zoe.tap("Close", "Sam", "Details")
        self.look("player", "Their fingerprint")
        zoe.tap("Close")
        zoe.tap("Watch", inside="Omar")
        self.look("watching", "%s to move")
        zoe.tap("Stop Watching")
        ira.send("/cancel")

    def chat(self, sam: Client, ira: Client) -> None:
        zoe = self.zoe
        zoe.tap("Chat")
        ira.send("Anyone for Gomoku? I have a table open, five minutes each.")
        zoe.expect("Anyone for Gomoku?")
        zoe.page.run("document.querySelector('.chat input').focus()")
        zoe.page.type("After this one! <b>你好</b>\n")
        sam.expect("chat", text="After this one! <b>你好</b>")
        sam.send("/msg Zoë Ready?")
        zoe.wait_for(".chip.calls")
        self.look("chat", "After this one! <b>你好</b>")
        sam.send("/challenge Zoë reversi clock=10+0 colour=white")
        self.look("challenged-in-chat", "%s challenges you")
        zoe.tap("Lobby")
        self.look("challenged", "Open a Table")

    def game(self, sam: Client) -> None:
        zoe = self.zoe
        zoe.tap("Accept")
        for ply, (mine, theirs) in enumerate([("f5", "d6"), ("c3", "d3"), ("c4", "f4")]):
            self.play(mine)
            sam.expect("move", ply=2 * ply + 1)
            zoe.page.until(lambda: zoe.page.title() == "Parlour", "the end of her turn")
            sam.send(f"/move {theirs}")
        sam.send("/say Good luck!")
        self.look("play", "Your turn")
        zoe.tap("Menu")
        self.look("play-menu", "Resign")
        zoe.page.drag((100, 100))
        sam.send("/draw")
        self.look("play-offer", "%s offers a draw")
        sam.send("/resign")
        self.look("play-won", "Rematch")

    def point(self, point: str) -> tuple[int, int]:
        """A translated name goes on in its own way after the coordinate."""
        self.zoe.expect("Your turn")
        x, y = self.zoe.page.run("""
            const box = [...document.querySelectorAll('[role=gridcell]')].find(
                one => one.ariaLabel.match(/^[a-z]\\d+/)[0] === arguments[0]
            ).getBoundingClientRect();
            return [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
        """, point)
        return x, y

    def play(self, point: str) -> None:
        self.zoe.page.touch = False
        self.zoe.page.drag(self.point(point))
        self.zoe.page.touch = True

    def opening(self, sam: Client) -> None:
        zoe = self.zoe
        sam.expect("final")
        sam.expect("peer", lambda event: event is sam.seen("peer", name="Zoë")[-1], name="Zoë",
                   status="free")
        sam.send("/challenge Zoë gomoku opening=swap2 clock=10+0")
        zoe.tap("Accept")
        sam.expect("start", game="gomoku")
        for point in ("h8", "i9", "h9"):
            sam.send(f"/move {point}")
        self.look("play-opening", "Add Two Stones")
        zoe.tap("Stay White")
        zoe.expect("Tap the board to aim")
        zoe.page.drag(self.point("h10"))
        self.look("play-aim", "h10")
        sam.send("/resign")
        zoe.expect("Rematch")

    def past_games(self) -> None:
        zoe = self.zoe
        zoe.tap("Games")
        zoe.wait_for(".past-game")
        self.look("games", "Sam")
        zoe.page.run("[...document.querySelectorAll('.past-game')].pop().click()")
        zoe.name("Download")
        self.look("replay", "Sam")

    def tournament(self, sam: Client, ira: Client) -> None:
        zoe, maya = self.zoe, self.maya
        maya.send('/tournament create "Class 7B Cup" gomoku format=swiss clock=10+0')
        for player in (maya, sam, ira):
            player.expect("tournament")
            player.send("/tournament join Class 7B Cup")
        zoe.tap("Lobby")
        self.look("tournament-in-lobby", "Class 7B Cup")
        zoe.tap("Join", inside="Class 7B Cup")
        maya.expect("tournament", lambda event: len(event["standings"]) == 4)
        self.look("tournament-open", "You are in. Your first game will start by itself.")
        maya.send("/tournament start")
        zoe.name("Menu")
        zoe.tap("Tournament", "Pairings")
        self.look("tournament-pairings", "Result")
        zoe.tap("Details")
        self.look("tournament-details", "Buchholz")

    def leave(self) -> None:
        zoe = self.zoe
        zoe.tap("Lobby")
        zoe.page.run("document.querySelector('header button').click()")
        zoe.tap("Leave and forget me")
        self.look("profile", "Leave for good?")
        zoe.tap("Cancel", "Close")

        zoe.page.devtools("Runtime.evaluate", expression="void open('/', '', 'noopener')",
                          userGesture=True)
        zoe.expect("Use This Tab")
        zoe.page.devtools("Page.bringToFront")
        self.look("other-tab", "Use This Tab")
        zoe.tap("Use This Tab")
        zoe.expect("Open a Table")

        zoe.page.devtools("Network.enable")
        zoe.page.devtools("Network.setBlockedURLs", urls=["*"])
        zoe.page.run("dispatchEvent(new Event('online'))")
        zoe.wait_for(".offline")
        self.look("not-connected", "Zoë")
        zoe.page.run("document.querySelector('.trouble summary').click()")
        zoe.tap("Leave and forget me")
        zoe.expect("Your name")
        assert zoe.page.run("return localStorage.length") == 0

    def ask_to_come_back(self) -> None:
        tablet = self.noor
        tablet.page.open(self.url)

        def ask() -> bool:
            """She is refused until the door has missed her."""
            tablet.fill("Your name", "Noor\n")
            tablet.wait_for(".number, .verdict.refusal:not(:empty)")
            return bool(tablet.page.run("return document.querySelector('.number') !== null"))

        tablet.page.until(ask, "her number")
        self.look("readmission", "I Am Someone Else", tablet)
