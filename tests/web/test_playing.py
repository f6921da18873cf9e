"""Whole games in real browsers."""

import pytest

from desktop.driver import Window
from harness.games import GOMOKU_BLACK_WINS, REVERSI_WIPEOUT, act
from harness.qr import read_qr
from web.browser import Chromium, Firefox, WebKit
from web.guests import (
    challenge, come_in, expect_point, expect_turn, invite, move, play_through, points, typing,
)

pytestmark = pytest.mark.window

TEN_OFFERS = "a1 c3 d5 e5 f5 g5 h5 i5 j5 k5".split()
LAYOUT = """
const box = document.querySelector('[role=grid]').getBoundingClientRect();
const page = document.scrollingElement;
return [box.x, box.y, box.width, page.scrollHeight <= innerHeight && page.scrollWidth <= innerWidth]
"""
COUNT = "return document.querySelectorAll(arguments[0]).length"
CLOCK = "return document.querySelector('.near [role=timer]').textContent"
LISTEN = """
window.tones = 0;
window.OscillatorNode = class extends OscillatorNode { start(at) { tones++; super.start(at); } };
"""
# As a screen reader would. No answer can have come by the time that the stones are counted.
ACTIVATE = """
document.querySelector(`[aria-label^="${arguments[0]},"]`).click();
return document.querySelectorAll('.piece.b').length;
"""


@pytest.fixture
def classroom(hosts, join):
    """Ada at a window, Bo at a terminal, and a third machine for the browsers."""
    first, second, phones = hosts(3)
    bo = join(second, "Bo")
    ada = Window(first, "Ada")
    yield ada, bo, phones
    ada.finish()


def scan(window):
    """Reads the QR code from a picture of the whole screen."""
    grab = "import", "-silent", "-window", "root", "-depth", 8, "ppm:-"
    (url,) = window.until(lambda: read_qr(window.display.run(*grab)), "a QR code")
    return url


def back_to_the_lobby(page):
    page.tap("Lobby")
    page.find("Open a Table")


def play_the_host(zoe, ada):
    zoe.run(LISTEN)
    challenge(zoe, "Ada", "Reversi", "Black")
    ada.click("Accept")
    expect_turn(zoe)
    assert zoe.title() == "Your turn – Parlour"
    place = zoe.run(LAYOUT)
    assert place[-1], "the screen scrolls"

    # A tap only aims, a drag moves the aim, and a second tap plays.
    zoe.tap("d3")
    zoe.drag(zoe.find("d3"), zoe.find("d5"), zoe.find("e6"))
    zoe.find("Play e6")
    assert points(zoe)["e6"] == points(zoe)["d3"] == "empty, legal move"
    assert zoe.run(COUNT, ".would-be-b") == 1
    zoe.tap("e6")
    ada.expect_moves(["e6"])
    for ply, point in enumerate(REVERSI_WIPEOUT[1:], 2):
        if ply % 2:
            move(zoe, point)
            ada.expect_moves(REVERSI_WIPEOUT[:ply])
        else:
            ada.click_point(point)
        expect_point(zoe, point, "black", "white")
    zoe.expect("You won")
    assert zoe.run("return window.tones") > len(REVERSI_WIPEOUT)
    ada.expect("Zoë won")
    assert (zoe.title(), zoe.run(LAYOUT)) == ("Parlour", place)


def play_taraguchi(zoe, bo):
    zoe.until(lambda: bo.seen("peer", name="Zoë")[-1]["status"] == "free", "Bo to see her free")
    bo.send("/challenge Zoë renju opening=taraguchi10 colour=white")
    zoe.tap("Accept")
    expect_turn(zoe)
    place = zoe.run(LAYOUT)
    zoe.tap("a1")
    zoe.tap("a1")
    zoe.expect("a1 is an illegal move")
    move(zoe, "h8")
    bo.expect("move", action="h8")
    act(bo, "stay h9")
    zoe.tap("Stay Black")
    move(zoe, "j10")
    bo.expect("move", action="j10")
    act(bo, "stay g7")
    zoe.find("Swap to White")
    assert zoe.run(LAYOUT) == place
    zoe.tap("Offer 10 Moves")
    for point in TEN_OFFERS:
        move(zoe, point, "Offer")
        bo.expect("move", action=f"offer:{point}")
    act(bo, "pick:h5 i8")
    expect_point(zoe, "h5", "black")
    assert points(zoe)["a1"] == "empty"

    bo.send("/draw")
    zoe.tap("Decline")
    bo.expect("declined")
    zoe.expect_gone("offers a draw")
    zoe.tap("Menu")
    zoe.tap("Resign")
    zoe.tap("Yes, Resign")
    bo.expect("end", winner="white")


def play_by_keys(zoe, kai):
    """Kai's cursor starts on h8, and each of his moves is one to the right."""

    def by_keys(point):
        expect_turn(kai)
        kai.press(*(["Up"] if point == "h9" else ["Right"]))
        assert kai.focused() == f"{point}, empty"
        kai.press("Enter")

    challenge(zoe, "Kai", "Gomoku", "Black")
    kai.tap("Accept")
    play_through(zoe, by_keys, GOMOKU_BLACK_WINS)
    zoe.expect("You won")
    assert zoe.run("return document.querySelector('.confetti')?.offsetHeight") in (None, 0)
    kai.expect("Zoë won")


def replay_and_download(zoe):
    zoe.tap("Games")
    zoe.expect("4 games")
    zoe.tap("Zoë – Ada")
    zoe.tap("Previous Move")
    expect_point(zoe, REVERSI_WIPEOUT[-1], "empty")
    zoe.tap("Download")
    zoe.tap("Save Game as SGF…")
    saved = zoe.downloads / "Zoë-Ada.sgf"
    assert "PB[Zoë]" in zoe.until(lambda: saved.exists() and saved.read_text(), "the file")


def test_a_guest_scans_the_window_and_plays_everyone(classroom):
    ada, bo, phones = classroom
    ada.click("Invite Guests")
    url = scan(ada)
    ada.click("Close", inside="Invite Guests")
    ada.expect_gone("New Code")
    ada.to_front()
    with Chromium(phones) as browser:
        zoe = come_in(browser.page(size=(360, 640)), url, "Zoë")
        bo.expect("peer", name="Zoë", state="joined")
        zoe.find("Challenge", inside="Ada")
        zoe.tap("Chat")
        zoe.fill("Message", "Hello, all\n")
        bo.expect("chat", text="Hello, all")
        ada.expect("Hello, all")
        back_to_the_lobby(zoe)

        play_the_host(zoe, ada)
        play_taraguchi(zoe, bo)

        back_to_the_lobby(zoe)
        kai = come_in(browser.page(size=(1366, 768), touch=False), url, "Kai")
        for page in (zoe, kai):
            page.set_style(reduced_motion=True)
        play_by_keys(zoe, kai)

        back_to_the_lobby(zoe)
        li = come_in(browser.page(size=(844, 390)), invite(bo), "Li")
        challenge(zoe, "Li", "Reversi", "White")
        li.tap("Accept")
        back_to_the_lobby(kai)
        kai.tap("Watch", inside="Zoë")
        kai.find("Stop Watching")
        play_through(li, zoe, REVERSI_WIPEOUT)
        for page in (zoe, kai):
            page.expect("Li won")

        replay_and_download(zoe)


def test_a_game_outlasts_a_reload_a_frozen_page_and_the_host(hosts, join):
    first, second, phone = hosts(3)
    ada, bo = join(first, "Ada"), join(second, "Bo")
    with Chromium(phone) as browser:
        zoe = come_in(browser.page(), invite(ada), "Zoë")
        bo.expect("peer", name="Zoë", state="joined")
        bo.send("/challenge Zoë gomoku colour=white clock=30+0")
        zoe.tap("Accept")
        bo.expect("start")
        play_through(zoe, typing(bo), GOMOKU_BLACK_WINS[:2])

        zoe.reload()
        expect_turn(zoe)
        time_left = zoe.run(CLOCK)
        zoe.until(lambda: zoe.run(CLOCK) < time_left, "the clock to run")
        assert zoe.run(ACTIVATE, "i8") == 2
        bo.expect("move", action="i8")

        zoe.freeze()
        act(bo, "i9")
        zoe.thaw()
        expect_point(zoe, "i9", "white")
        move(zoe, "j8")
        bo.expect("move", action="j8")

        ada.quit()
        zoe.expect("Not connected")
        join(first, "Ada")
        bo.expect("start")
        act(bo, "j9")
        expect_point(zoe, "j9", "white")
        zoe.expect_gone("Not connected")
        move(zoe, "k8")
        bo.expect("move", action="k8")
        act(bo, "k9")
        move(zoe, "l8")
        zoe.expect("You won")
        bo.expect("final")


@pytest.mark.parametrize("kind", [WebKit, Firefox])
def test_a_whole_game_in_another_browser(hosts, join, kind):
    first, laptop = hosts(2)
    ada = join(first, "Ada")
    with kind(laptop) as browser:
        zoe = come_in(browser.page(), invite(ada), "Zoë")
        challenge(zoe, "Ada", "Reversi", "Black")
        ada.expect("challenge")
        ada.send("/accept")
        play_through(zoe, typing(ada), REVERSI_WIPEOUT)
        zoe.expect("You won")
        ada.expect("final")
