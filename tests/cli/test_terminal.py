"""`parlour-cli join` as a person uses it."""

import os
import pty
import re
import select
import termios

import pytest

from harness.client import PATIENCE
from harness.games import REVERSI_WIPEOUT
from harness.paths import CLI
from harness.qr import read_qr


class Terminal:
    def __init__(self, host, name):
        self.master, slave = pty.openpty()
        self.process = host.start(
            CLI, "join", *(("--name", name) if name else ()),
            env={"TERM": "xterm", "INPUTRC": "/dev/null"},
            stdin=slave, stdout=slave, stderr=slave,
        )
        os.close(slave)
        self.unread = b""

    def type(self, keys):
        os.write(self.master, keys.encode())

    def wait_for(self, text):
        """Gives what came before it."""
        while text.encode() not in self.unread:
            assert select.select([self.master], [], [], PATIENCE)[0], self.unread
            self.unread += os.read(self.master, 4096)
        before, self.unread = self.unread.split(text.encode(), 1)
        return before.decode()


def test_a_person_chats_and_plays_without_their_typing_being_garbled(hosts, join):
    first, second = hosts(2)
    terminal, bo = Terminal(first, "Ada"), join(second, "Bo Peep")
    terminal.wait_for("Bo Peep is here")
    bo.expect("peer", name="Ada")
    terminal.type("half a 你")
    terminal.wait_for("half a 你")
    bo.send("interruption")
    terminal.wait_for("<Bo Peep> interruption")
    terminal.wait_for("> half a 你")
    terminal.type("好\r")
    bo.expect("chat", text="half a 你好")

    terminal.type("/chal\tB\trev\t\r")
    bo.expect("challenge", game="reversi")
    bo.send("/accept")
    terminal.wait_for(" 4  .  .  *  O  X  .  .  .")
    for ply, move in enumerate(REVERSI_WIPEOUT, 1):
        if ply % 2:
            terminal.wait_for("Your turn")
            terminal.type(f"/move {move}\r")
        else:
            bo.send(f"/move {move}")
        bo.expect("move", ply=ply)
    terminal.wait_for("You won · 64–0 · you lead 1–0")
    terminal.wait_for("> ")  # until the prompt is back, the terminal would swallow Ctrl+D
    terminal.type("\x04")
    assert terminal.process.wait(PATIENCE) == 0
    os.close(terminal.master)


def photograph(output):
    """The coloured lines as a terminal with light text on a dark ground shows them."""
    greys, rows = {"16": 0, "231": 255}, []
    for line in (line for line in output.splitlines() if "\033[38" in line):
        ink, paper, upper, lower = 200, 30, [], []
        for layer, colour, cell in re.findall(r"\033\[(?:([34])8;5;(\d+)|0)m|(.)", line):
            if cell:
                upper += [ink if cell == "▀" else paper] * 4
                lower += [ink if cell == "▄" else paper] * 4
            else:
                ink, paper = {"3": (greys.get(colour), paper), "4": (ink, greys.get(colour)),
                              "": (200, 30)}[layer]
        rows += [bytes(upper)] * 4 + [bytes(lower)] * 4
    return f"P5 {len(rows[0])} {len(rows)} 255\n".encode() + b"".join(rows)


def test_a_person_invites_guests_and_is_asked_before_leaving_them(hosts, phone):
    home, away = hosts(2)
    terminal = Terminal(home, "Ada")
    terminal.wait_for("> ")
    terminal.type("/invite\r")
    (url,) = read_qr(photograph(terminal.wait_for("type this into a browser")))
    termios.tcsetwinsize(terminal.master, (42, 80))
    terminal.type("/invite\r")
    large = terminal.wait_for("type this into a browser")
    assert "▄" not in large and read_qr(photograph(large)) == [url]
    phone(away, url, "Zoë")
    terminal.wait_for("Zoë is here")
    terminal.type("/quit\r")
    terminal.wait_for("Quit with 1 guest inside?")
    terminal.type("/guests\r")
    terminal.wait_for("Zoë: Free")
    terminal.wait_for("> ")
    terminal.type("\x04")
    terminal.wait_for("Quit with 1 guest inside?")
    terminal.wait_for("> ")
    terminal.type("/quit\r")
    assert terminal.process.wait(PATIENCE) == 0
    os.close(terminal.master)


def test_quitting_sends_what_is_queued(pair):
    ada, bo = pair
    ada.send("last words\n/quit\nnever sent")
    bo.expect("peer", state="left")
    assert [event["text"] for event in bo.seen("chat")] == ["last words"]


@pytest.mark.parametrize(
    "options, status, cause",
    [
        ("--port 70000", 2, "1 to 65535"),
        ("--discovery maybe", 2, "auto or off"),
        ("--connect host:0", 2, "not an address"),
        ("--room-file /nonexistent", 1, "No such file"),
        ("--room-file /dev/null", 1, "empty"),
    ],
)
def test_wrong_options_name_the_cause(hosts, options, status, cause):
    result = hosts(1)[0].cli("join", *options.split(), check=False)
    assert (result.returncode, result.stdout) == (status, "")
    assert cause in result.stderr


def test_a_shared_login_is_asked_who_is_playing_and_typed_lines_are_not_handed_on(hosts, join):
    first, second = hosts(2)
    known = {}
    for name in "Ada", "Ben":
        known[name] = join(first, name, "--discovery", "off")
        known[name].quit()
    terminal, bo = Terminal(first, None), join(second, "Bo")
    terminal.wait_for("2  Ben")
    terminal.wait_for("> ")
    terminal.type("2\r")
    assert bo.expect("peer")["id"] == known["Ben"].id
    terminal.wait_for("Bo is here")
    terminal.type("/msg Bo a secret\r/player switch Ada\r")
    terminal.wait_for("You are Ada")
    terminal.wait_for("Bo is here")
    terminal.type("\x1b[A\x1b[Ahello\r")
    assert bo.expect("chat", from_="Ada")["text"] == "hello"
    terminal.type("/quit\r")
    assert terminal.process.wait(PATIENCE) == 0
    os.close(terminal.master)
