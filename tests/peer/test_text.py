"""Names and chat from a peer cannot drive a terminal, or disguise themselves."""

import os
import subprocess

import pytest

from harness.client import PATIENCE
from harness.paths import CLI
from peer.steps import meet, peer_challenges, settle

CONTROLS = "\x01\x07\x08\x1b\x7f\x9b"
DIRECTIONS = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
INVISIBLES = "\u200b\u2060\ufeff\u00ad"
UNWANTED = CONTROLS + DIRECTIONS + INVISIBLES


def test_unwanted_characters_do_not_reach_a_script(ada, new_peer):
    py = meet(new_peer(f"E{UNWANTED}ve"), ada)
    assert ada.seen("peer")[0]["name"] == "Eve"
    for scope in ("lobby", "private"):
        py.link.send("chat", scope=scope, text=f" he{UNWANTED}llo\r\n\u2028\u3164you\t")
        chat = ada.expect("chat", scope=scope)
        assert (chat["from"], chat["text"]) == ("Eve", "hello you")


def test_unwanted_characters_do_not_reach_a_terminal(lan, new_peer):
    listener = (py := new_peer(f"E{UNWANTED}ve")).sockets.listen()
    address, py.port = listener.getsockname()
    client = lan[0].start(
        CLI, "join", "--name", "Ada", "--discovery", "off", "--profile", os.urandom(8).hex(),
        "--connect", f"{address}:{py.port}",
        stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
    )
    try:
        link = py.bring_up(py.answer(listener))
        link.send("status", name=py.name, status="playing", match="00" * 32, game="gomoku",
                  opponent="11" * 32, opponent_name=f"Mal{UNWANTED}lory")
        link.send("chat", scope="lobby", text=f"hello{UNWANTED}\nAda: forged line")
        link.send("watch", match="00" * 32)
        link.expect("unwatch")
    finally:
        output = client.communicate(b"/who\n", PATIENCE)[0].decode()
    assert client.returncode == 0
    assert all(word in output for word in ("Eve", "Mallory", "hello", "forged line"))
    assert not set(output) & set(UNWANTED) and "\nAda: forged" not in output


def test_an_entry_cannot_put_control_characters_into_an_error(ada, py):
    game = peer_challenges(py, ada, "gomoku")
    game.send(game.forge(1, "\x1b[2J\u202e"))
    assert not set(ada.expect("error")["message"]) & set(UNWANTED)


def test_other_scripts_and_emoji_arrive_whole(ada, new_peer):
    text = "\u4f60\u597d \u0645\u0631\u062d\u0628\u0627 \U0001f469\u200d\U0001f4bb"
    py = meet(new_peer(text), ada)
    py.link.send("chat", scope="lobby", text=text)
    ada.expect("chat", from_=text, text=text)
    ada.send(text + "!")
    py.link.expect("chat", scope="lobby", text=text + "!")


def test_a_long_name_is_cut_and_long_chat_is_dropped(ada, new_peer):
    py = meet(new_peer("\u00e9" * 49), ada)
    py.name = ada.seen("peer")[0]["name"]
    assert py.name == "\u00e9" * 48
    for length in (0, 1001, 1000):
        py.link.send("chat", scope="lobby", text="\U0001f600" * length)
    settle(py, ada)
    assert [len(event["text"]) for event in ada.seen("chat", scope="lobby")] == [1000]


@pytest.mark.parametrize("invisible", "\u200b\u200d\U000e0041\u034f\ufe0f")
def test_an_invisible_character_does_not_hide_that_two_players_share_a_name(
    ada, py, new_peer, invisible
):
    double = meet(new_peer(py.name + invisible), ada)
    ada.send("/msg Py hello")
    choices = ada.expect("error")["message"]
    assert py.id[:4] in choices and double.id[:4] in choices
