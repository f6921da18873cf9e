"""The page around the board: getting in and out, the lobby and the chat, and every screen's
accessibility."""

import pytest

from web.browser import PHONE, Chromium
from web.tour import PLAYERS, Tour, barriers

pytestmark = pytest.mark.window
LAPTOP = (1366, 768)


@pytest.fixture
def room(hosts, join):
    """Maya's machine, another, and a browser on a third."""
    first, second, third = hosts(3)
    with Chromium(third) as browser:
        yield join(first, "Maya"), second, browser


def test_no_screen_has_a_serious_barrier(room, join):
    maya, other, browser = room
    found = []

    def look(page, screen):
        page.set_style(dark=True, reduced_motion=True)
        found.extend(f"{screen}: {barrier}" for barrier in barriers(page))

    Tour(browser, maya, look).run(*(join(other, name) for name in PLAYERS))
    assert not found, "\n".join(found)


def tab_to(page, name):
    for _ in range(40):
        if page.focused().startswith(name):
            return
        page.press("Tab")
    raise AssertionError(f"Tab never reaches {name!r}")


def test_a_laptop_keeps_its_place_through_whatever_happens(room, join):
    maya, other, browser = room
    maya.send("/invite")
    invitation = maya.expect("invite")
    address = invitation["url"].partition("#")[0]
    zoe = browser.page(LAPTOP, touch=False)

    # A browser that cannot run the page is told so.
    zoe.devtools("Network.enable")
    zoe.devtools("Network.setBlockedURLs", urls=["*/main.js"])
    zoe.open(address)
    zoe.run("document.getAnimations().forEach(one => one.finish())")
    zoe.expect("too old")
    zoe.devtools("Network.setBlockedURLs", urls=[])

    # By the keyboard alone, with a typed code.
    zoe.reload()
    zoe.expect("Your name")
    tab_to(zoe, "Code")
    zoe.type(invitation["code"].upper())
    tab_to(zoe, "Your name")
    zoe.type("Zoë\n")
    zoe.find("Challenge", inside="Maya")
    assert barriers(zoe) == []
    tab_to(zoe, "Challenge: Maya")
    zoe.press("Enter")
    zoe.expect("Challenge Maya to…")
    zoe.press("Escape")
    zoe.until(lambda: zoe.focused() == "Challenge: Maya", "the focus to come back")
    zoe.tap("Rules")
    zoe.expect("How to Play Reversi")
    zoe.run("history.back()")
    zoe.expect_gone("How to Play Reversi")

    # Neither a newcomer nor a challenge moves a button, or takes a half-typed line.
    spot = zoe.find("Challenge", inside="Maya")
    zoe.fill("Message", "<i>half")
    ada = join(other, "Ada")
    ada.expect("peer", name="Zoë", state="joined")
    ada.send("/challenge Zoë reversi")
    zoe.find("Accept", inside="Ada challenges you")
    assert zoe.find("Challenge", inside="Maya") == spot
    zoe.type(" typed</i>\n")
    ada.expect("chat", text="<i>half typed</i>", scope="lobby")
    zoe.expect("<i>half typed</i>")

    # Nor does a game that begins.
    zoe.tap("Decline")
    zoe.tap("Open a Table")
    zoe.tap("Open the Table")
    zoe.expect("Your table is open")
    zoe.fill("Message", "still")
    ada.expect("peer", name="Zoë", status="waiting")
    ada.send("/join Zoë")
    zoe.expect("Your turn")
    zoe.type(" here\n")
    ada.expect("chat", text="still here", scope="lobby")
    assert zoe.title() == "Your turn – Parlour"

    # The next person at this laptop finds nothing of hers.
    zoe.resize(*PHONE, touch=False)
    zoe.tap("Chat")
    zoe.fill("Message", "a secret")
    zoe.tap("Profile")
    zoe.tap("Leave and forget me")
    zoe.expect("You will resign your game.")
    zoe.tap("Yes, Leave")
    zoe.expect("You have left.")
    ada.expect("end")
    assert zoe.run("return localStorage.length") == 0
    zoe.fill("Your name", "Noor\n")
    zoe.tap("Chat")
    zoe.find("Message")
    assert zoe.run("return document.querySelector('.chat input').value") == ""
