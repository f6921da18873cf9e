"""Two people at one keyboard."""

import pytest

from desktop.driver import GREEN, PURPLE, record_sound
from desktop.preferences import preferences


@pytest.fixture
def ada(hosts, launch):
    return launch(*hosts(1), "Ada")


def test_each_player_has_keys_and_the_end_offers_another_game(ada):
    ada.start_local("Gomoku")
    ada.expect("Ada to move", "W A S D and Space", "and Enter")
    assert not ada.shows("Message") and not ada.shows("Network")
    ada.press("Up", "Return")
    ada.expect("Ada is to play, with W A S D and Space")
    ada.press("space", "w", "space", "Up", "Return")
    ada.expect_moves(["h8", "h9"])
    ada.press(*"d s space Up Return".split() * 3, "d", "s", "space")
    ada.expect("Ada won", "Five in a row")

    ada.press("ctrl+z")
    ada.expect("Ada to move")
    ada.expect_moves("h8 h9 i8 i9 j8 j9 k8 k9".split())
    ada.press("d", "s", "space")
    ada.expect("Ada won")
    ada.press("Return")
    ada.find("Play Again", state="focused")
    ada.press("Return")

    # The colours change sides, and the keys do not.
    ada.expect("Guest to move")
    ada.press("Left", "Return", "a", "space")
    ada.expect_moves(["g8", "f8"])
    ada.click("Resign")
    ada.click("Yes, Resign")
    ada.expect("Ada won", "Guest resigned")
    ada.click("Lobby", "radio button")
    ada.find("Two Players")


def test_opening_is_chosen_by_keyboard(ada):
    ada.start_local("Rules of Renju 15×15", "Yamaguchi")
    ada.press("space", "d", "space", "w", "space")
    ada.find("1", "button", state="focused")
    ada.press("d", "space")
    ada.expect("Guest to choose", "Black will offer 2 fifth moves")
    ada.until(lambda: ada.frame_colour() == GREEN, "a green frame")
    ada.press("space", "Right", "Return")
    ada.expect("Guest swaps colours.", "Ada to move")
    ada.press("w", "space")
    ada.expect("Guest to offer")
    ada.until(lambda: ada.frame_colour() == PURPLE, "a purple frame")
    ada.press("Left", "Return", "Left", "Return")
    ada.expect("Offered: h10 g10", "Ada to pick")
    ada.press("space")
    ada.expect("Ada to move", "Pass")


def test_game_is_undone_restarted_and_resumed(ada):
    ada.start_local("Reversi")
    ada.click_points("d3 c3 c4", 8)
    ada.expect_moves(["d3", "c3", "c4"])
    ada.click("Undo")
    ada.expect_moves(["d3", "c3"])
    ada.click("Restart")
    ada.click("Yes, Restart")
    ada.expect_gone("d3")
    ada.click_point("f5")
    ada.expect_moves(["f5"])

    ada.click("Close")
    ada.expect_exit()
    ada.start()
    ada.expect("Unfinished game with Guest")
    ada.click("Resume")
    ada.expect("Guest to move")
    ada.press("Down", "Return")
    ada.expect_moves(["f5", "f6"])


def test_move_and_edge_sound_differently(hosts, launch):
    (host,) = hosts(1)
    recording = record_sound(host)
    ada = launch(host, "Ada", env={"CANBERRA_DRIVER": "alsa"})

    def toggle_sound():
        with preferences(ada):
            ada.click("Play Sounds")

    def opening_samples():
        samples = recording.read_bytes().lstrip(b"\0") if recording.exists() else b""
        return samples[:256] if len(samples) >= 256 else None

    def listen_to(key):
        ada.press(key)
        samples = ada.until(opening_samples, "a sound")
        recording.unlink()
        return samples

    toggle_sound()
    ada.start_local("Gomoku")
    ada.press("space", *["Left"] * 8, "Return")
    ada.expect_moves(["h8", "a8"])
    assert not recording.exists()

    toggle_sound()
    ada.press("w")
    edge = listen_to("a")
    assert listen_to("a") == edge
    assert listen_to("space") != edge
