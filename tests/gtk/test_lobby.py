"""Meeting, challenging and trusting other players from a window."""

import pytest

from desktop.preferences import preferences


def test_challenge_can_be_cancelled_and_declined_and_is_remembered(met):
    ada, bo = met
    ada.challenge("Bo", "Gomoku", "White", "3+2")
    first = bo.expect("challenge", game="gomoku")
    ada.expect("Waiting for Bo", "3+2", "you play White")
    ada.click("Cancel")
    bo.expect("declined", name="Ada")

    ada.click("Bo", "list item")
    ada.find("Gomoku", "button", state="focused")
    ada.press("Return")
    assert bo.expect("challenge", game="gomoku")["options"] == first["options"]
    bo.send("/decline")
    ada.expect("declined")
    ada.expect_gone("Waiting for Bo")

    bo.send("/challenge Ada reversi")
    shown = ada.until(lambda: [w.name for w in ada.widgets() if "s left" in w.name], "a countdown")
    ada.expect_gone(shown[0])
    ada.click("Decline")
    bo.expect("declined", name="Ada")


@pytest.mark.slow
def test_missed_challenge_can_be_returned(met):
    ada, bo = met
    bo.send("/challenge Ada gomoku clock=3+2")
    ada.expect("Bo challenges you")
    bo.expect("declined", timeout=90)
    ada.click("Challenge Back")
    options = str(bo.expect("challenge", from_="Ada", game="gomoku")["options"])
    assert "3+2" in options and "white" in options
    ada.expect_gone("You missed")


def test_table_is_opened_closed_and_joined(met):
    ada, bo = met
    ada.click("Open a Table")
    ada.click("Custom")
    ada.fill("Minutes", "7")
    ada.click("Reversi")
    bo.expect("peer", name="Ada", status="waiting")
    ada.expect("Your table is open", "7+0")
    ada.click("Close Table")
    bo.expect("peer", name="Ada", status="free", state="changed")

    bo.send("/open gomoku size=19")
    ada.expect("Waiting for an opponent", "19×19")
    ada.click("Join", inside="Bo")
    bo.expect("start", game="gomoku", black="Bo", white="Ada")
    ada.expect("Bo to move")


def test_name_and_do_not_disturb_reach_the_others(met):
    ada, bo = met
    ada.click("Profile")
    ada.click("Do Not Disturb")
    bo.expect("peer", name="Ada", status="dnd")
    ada.fill("Your name", "Ada Byron")
    bo.expect("peer", name="Ada Byron", state="changed")
    ada.expect("Profile: Ada Byron")


def test_player_is_verified_muted_blocked_and_unblocked(met):
    ada, bo = met
    ada.click("Details", inside="Bo")
    ada.expect(f":{bo.port}")
    assert bo.id[:32] in ["".join(widget.name.lower().split()) for widget in ada.widgets()]
    ada.click("Verified: the fingerprints match")
    ada.expect("Free · verified")
    ada.click("Mute their messages")
    ada.find("Mute their messages", state="checked")
    bo.send("unheard")
    bo.send("/open reversi")
    ada.expect("Waiting for an opponent")
    assert not ada.shows("unheard")
    ada.click("Block")
    bo.expect("peer", name="Ada", state="left")
    ada.expect("Looking for players")

    with preferences(ada, "People"):
        ada.click("Unblock")
    ada.find("Bo", "list item")


def test_empty_lobby_connects_by_address(hosts, launch, join):
    first, second = hosts(2)
    bo = join(second, "Bo", "--discovery", "off")
    ada = launch(first, "Ada")
    ada.expect("Looking for players", f"{first.address}:")
    ada.fill("Address", bo.address)
    ada.find("Bo", "list item")

    ada.click("Network")
    ada.find(bo.address, "label")
    ada.click("Forget")
    ada.expect_gone("Forget")


def test_player_behind_two_firewalls_is_shown_as_unreachable(hosts, launch, join):
    first, second = hosts(2)
    for host in (first, second):
        host.fault("block", "refuse")
    join(second, "Bo")
    ada = launch(first, "Ada")
    ada.expect("is nearby but cannot be reached")
    second.fault("unblock")
    ada.find("Bo", "list item")
    ada.expect_gone("cannot be reached")


def test_room_is_entered_with_a_generated_passphrase(met, join, tmp_path):
    ada, bo = met
    ada.click("Network")
    ada.click("Generate")
    (tmp_path / "room").write_text(ada.until(lambda: ada.find("Passphrase").text, "a passphrase"))
    ada.click("Enter Room")
    bo.expect("peer", name="Ada", state="left")
    join(bo.host, "Cy", "--room-file", tmp_path / "room")
    ada.find("Cy", "list item")
    ada.click("Leave Room")
    ada.find("Bo", "list item")


def test_two_copies_on_one_machine_play_each_other(hosts, launch):
    (host,) = hosts(1)
    ada, bo = launch(host, "Ada"), launch(host, "Bo")
    ada.challenge("Bo", "Reversi")
    bo.click("Accept")
    ada.move("d3")
    bo.expect_moves(["d3"])


def test_older_unfinished_games_are_shown_when_asked_for(hosts, launch, join):
    (host,) = hosts(1)
    earlier = join(host, "Ada")
    for _ in range(5):
        earlier.send("/local reversi")
        earlier.send("/move d3")
        earlier.ask("/close")
    earlier.quit()

    ada = launch(host, "Ada")

    def expect_games(count):
        ada.until(lambda: [w.name for w in ada.widgets()].count("Resume") == count,
                  f"{count} games to resume")

    ada.expect("2 older unfinished games")
    expect_games(3)
    ada.click("Show More")
    expect_games(5)
    ada.expect_gone("older unfinished")
