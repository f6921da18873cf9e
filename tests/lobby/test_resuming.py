"""Games that outlive a program, a link or a database."""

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


def test_clocks_wait_for_the_next_move_after_a_resume(pair, join):
    ada, bo = pair
    start_game(ada, bo, "gomoku clock=0.1+0")
    play(ada, bo, ["a1", "b1"])
    bo.kill()
    bo = join(bo.host, "Bo")
    bo.expect("start")
    # A second pair's flag fall shows that more time has passed than Ada's clock holds.
    cy, di = join(ada.host, "Cy"), join(bo.host, "Di")
    cy.meet(di)
    start_game(cy, di, "gomoku clock=0.12+0")
    play(cy, di, ["a1", "b1"])
    cy.expect("end", reason="time")
    play(ada, bo, ["c1"], 3)
    ada.expect("end", reason="time", winner="black")


@pytest.mark.slow
def test_absence_after_a_minute(hosts, join):
    """Four stories that each need the same minute."""
    stayers, leavers, cut_off = hosts(3)
    pairs = {}
    for story in ("quit", "sleep", "adjourn", "both"):
        ada = join(stayers, f"Ada {story}")
        bo = join(cut_off if story == "both" else leavers, f"Bo {story}")
        ada.meet(bo)
        pairs[story] = ada, bo, start_game(ada, bo)
        play(ada, bo, OPENING)
    pairs["quit"][1].quit()
    pairs["adjourn"][1].kill()
    pairs["sleep"][1].process.send_signal(signal.SIGSTOP)
    cut_off.fault("cut")
    for ada, _, _ in pairs.values():
        ada.expect("claimable", timeout=A_MINUTE_AND_MORE)

    for story in ("quit", "sleep"):
        ada, bo, match = pairs[story]
        ada.send("/claim")
        ada.expect("end", winner="black", reason="absence", standing="claimed")
        if story == "quit":
            bo = join(leavers, bo.name)
        else:
            bo.process.send_signal(signal.SIGCONT)
        bo.expect("end", match=match, winner="black", reason="absence")
        ada.expect("final", match=match)

    ada, bo, match = pairs["adjourn"]
    ada.send("/adjourn")
    ada.expect("notice", lambda event: "adjourned" in event["message"])
    pairs["quit"][0].expect("peer", id=ada.id, state="changed", status="free")
    finish(ada, join(leavers, bo.name), match)

    ada, bo, match = pairs["both"]
    bo.expect("claimable")
    for client in (ada, bo):
        client.send("/claim")
        client.expect("end", reason="absence")
    cut_off.fault("mend")
    finish(ada, bo, match)
