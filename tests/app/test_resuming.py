"""Games that outlive a program, a link or a database."""

import json
import shutil
import signal

import pytest

from harness.games import REVERSI_WIPEOUT, play, start_game

OPENING, REST = REVERSI_WIPEOUT[:4], REVERSI_WIPEOUT[4:]
A_MINUTE_AND_MORE = 100


def finish(ada, bo, match):
    for client in (ada, bo):
        client.expect("start", match=match, moves=OPENING)
    play(ada, bo, REST, len(OPENING) + 1)
    for client in (ada, bo):
        client.expect("end", match=match, winner="black")
        client.expect("final", match=match)
        assert not [error for error in client.seen("error") if "entry" in error["message"]]


@pytest.fixture
def match(pair):
    match = start_game(*pair)
    play(*pair, OPENING)
    return match


@pytest.mark.parametrize("ending", ["quit", "kill"])
def test_a_game_resumes_when_one_player_returns(pair, match, join, ending):
    ada, bo = pair
    getattr(bo, ending)()
    ada.expect("away", match=match)
    ada.refused("/claim", "seconds to come back")
    ada.refused("/adjourn", "seconds to come back")
    finish(ada, join(bo.host, "Bo"), match)


def test_a_game_resumes_when_both_were_killed_even_without_discovery(pair, match, join):
    for client in pair:
        client.kill()
    ada = join(pair[0].host, "Ada", "--discovery", "off")
    ada.send("/who")
    assert "Adjourned: Reversi with Bo" in ada.expect("reply")["message"]
    finish(ada, join(pair[1].host, "Bo", "--discovery", "off"), match)


def test_a_move_made_while_the_opponent_is_away_is_delivered(pair, match, join):
    ada, bo = pair
    bo.kill()
    ada.expect("away")
    ada.send(f"/move {REST[0]}")
    ada.expect("move", ply=5)
    join(bo.host, "Bo").expect("start", moves=REVERSI_WIPEOUT[:5])


def test_a_restored_backup_recovers_its_own_moves(pair, join):
    ada, bo = pair
    match = start_game(ada, bo)
    play(ada, bo, OPENING[:1])
    bo.quit()
    backup = shutil.copytree(bo.host.profiles, bo.host.home / "backup")
    bo = join(bo.host, "Bo")
    bo.expect("start")
    play(ada, bo, OPENING[1:], 2)
    bo.quit()
    shutil.rmtree(bo.host.profiles)
    backup.rename(bo.host.profiles)
    finish(ada, join(bo.host, "Bo"), match)


def test_a_lost_database_gets_the_game_back_from_the_opponent(pair, match, join):
    ada, bo = pair
    bo.quit()
    (bo.host.profiles / "default" / "parlour.db").unlink()
    finish(ada, join(bo.host, "Bo"), match)


def test_an_adjourned_game_leaves_a_player_free_and_can_be_resumed(pair, match, join):
    for client in pair:
        client.quit()
    ada = join(pair[0].host, "Ada")
    cy = join(ada.host, "Cy")
    ada.meet(cy)
    start_game(ada, cy, "gomoku")
    bo = join(pair[1].host, "Bo")
    bo.expect("notice", lambda event: "Ada is busy" in event["message"])
    bo.refused("/resume Ada", "busy")
    assert not bo.seen("start")
    cy.send("/resign")
    bo.expect("peer", id=ada.id, status="free")
    bo.send("/resume Ada")
    finish(ada, bo, match)


def test_a_deleted_game_is_said_to_be_and_can_be_brought_back(pair, match, join):
    for client in pair:
        client.quit()
    pair[0].host.cli("delete", match)
    ada, bo = join(pair[0].host, "Ada"), join(pair[1].host, "Bo")
    bo.expect("notice", lambda event: "Ada has deleted" in event["message"])
    ada.refused("/resume Bo", "You have deleted")
    ada.host.cli("restore")
    ada.send("/resume Bo")
    finish(ada, bo, match)
    ada.quit()
    assert json.loads(ada.host.cli("export", match).stdout)["moves"] == REVERSI_WIPEOUT


@pytest.mark.slow
def test_absence_after_a_minute(hosts, join):
    """Six stories that each need the same minute."""
    stayers, leavers, cut_off, unplugged = hosts(4)
    pairs = {}
    for story in ("quit", "sleep", "adjourn", "cut", "unplug", "delete"):
        ada = join(stayers, f"Ada {story}")
        host = {"cut": cut_off, "unplug": unplugged}.get(story, leavers)
        bo = join(host, f"Bo {story}", "--profile", f"bo-{story}")
        ada.meet(bo)
        pairs[story] = ada, bo, start_game(ada, bo)
        play(ada, bo, OPENING)
    pairs["quit"][1].quit()
    pairs["adjourn"][1].kill()
    pairs["sleep"][1].process.send_signal(signal.SIGSTOP)
    cut_off.fault("cut")
    unplugged.fault("unplug")
    _, bo, match = pairs["delete"]
    bo.quit()
    leavers.cli("delete", "--profile", "bo-delete", match)
    deleter = join(leavers, bo.name, "--profile", "bo-delete")
    for ada, _, _ in pairs.values():
        ada.expect("claimable", timeout=A_MINUTE_AND_MORE)

    for story in ("quit", "sleep"):
        ada, bo, match = pairs[story]
        ada.send("/claim")
        ada.expect("end", winner="black", reason="absence", standing="claimed")
        if story == "quit":
            bo = join(leavers, bo.name, "--profile", "bo-quit")
        else:
            bo.process.send_signal(signal.SIGCONT)
        bo.expect("end", match=match, winner="black", reason="absence")
        ada.expect("final", match=match)

    ada, bo, match = pairs["adjourn"]
    ada.send("/adjourn")
    ada.expect("notice", lambda event: "adjourned" in event["message"])
    pairs["quit"][0].expect("peer", id=ada.id, state="changed", status="free")
    finish(ada, join(leavers, bo.name, "--profile", "bo-adjourn"), match)

    ada, _, match = pairs["delete"]
    ada.send("/claim")
    ada.expect("final", match=match)
    deleter.expect("end", match=match, winner="black", reason="absence")

    ada, bo, match = pairs["unplug"]
    bo.refused("/claim", "You are offline")
    ada.send("/claim")
    ada.expect("end", match=match)
    unplugged.fault("plug")
    bo.expect("end", match=match, winner="black", reason="absence")

    # Bo has lost every other machine at once, and Ada cannot know that it was not his doing.
    ada, bo, match = pairs["cut"]
    bo.refused("/claim", "You are offline")
    ada.send("/claim")
    ada.expect("end", reason="absence")
    cut_off.fault("mend")
    finish(ada, bo, match)
