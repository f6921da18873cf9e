"""A game goes on after the network has failed under it."""

import signal

import pytest

from harness.games import GOMOKU_BLACK_WINS, REVERSI_WIPEOUT, play, start_game
from link.lan.surroundings import (
    begin_game, change_address, chat_both_ways, drop_multicast, finish_game, stop_daemon,
)

PLAYED = 4


def move_into_the_void(black):
    black.send(f"/move {GOMOKU_BLACK_WINS[PLAYED]}")
    black.expect("move", ply=PLAYED + 1)


def finish_after_the_lost_move(black, white, match):
    white.expect("move", ply=PLAYED + 1, action=GOMOKU_BLACK_WINS[PLAYED])
    finish_game(black, white, match, PLAYED + 1)


def test_a_game_resumes_after_a_pulled_cable(pair):
    ada, bo = pair
    match = begin_game(ada, bo, PLAYED)

    bo.host.fault("cut")
    move_into_the_void(ada)
    ada.expect("peer", id=bo.id, state="left")
    bo.expect("peer", id=ada.id, state="left")
    bo.host.fault("mend")

    ada.meet(bo)
    finish_after_the_lost_move(ada, bo, match)


def test_players_who_started_apart_meet_when_the_network_is_whole(hosts, join):
    first, second = hosts(2)
    second.fault("cut")
    ada, bo, witness = join(first, "Ada"), join(second, "Bo"), join(second, "Witness")
    bo.meet(witness)
    witness.quit()
    second.fault("mend")
    ada.meet(bo)


@pytest.mark.parametrize("mover", [0, 1], ids=["black moves house", "white moves house"])
def test_a_game_resumes_after_one_address_changes_even_without_multicast(pair, mover):
    ada, bo = pair
    match = begin_game(ada, bo, PLAYED)
    for client in pair:
        drop_multicast(client.host)

    change_address(pair[mover].host, "10.77.0.101")
    move_into_the_void(ada)

    finish_after_the_lost_move(ada, bo, match)


def test_opponents_linked_over_ipv6_learn_each_others_ipv4_addresses(hosts, join):
    first, second = hosts(2)
    ada = join(first, "Ada", "--discovery", "off")
    link_local = first.run("ip", "-6", "-br", "address", "show", "eth0").stdout.split()[2]
    address = f"[{link_local.split('/')[0]}%eth0]:{ada.port}"
    bo = join(second, "Bo", "--discovery", "off", "--connect", address)
    ada.meet(bo)
    match = begin_game(ada, bo, PLAYED)

    change_address(first, "10.77.0.101")
    move_into_the_void(ada)

    finish_after_the_lost_move(ada, bo, match)


@pytest.mark.parametrize("daemon", [True, False], ids=["daemon", "embedded"])
def test_a_game_resumes_after_both_addresses_change(hosts, join, daemon):
    first, second = hosts(2)
    if not daemon:
        stop_daemon(first)
        stop_daemon(second)
    ada, bo = join(first, "Ada"), join(second, "Bo")
    ada.meet(bo)
    match = begin_game(ada, bo, PLAYED)

    # Cut off, so that neither hears the other's announcement of its new address at the time.
    second.fault("cut")
    change_address(first, "10.77.0.101")
    change_address(second, "10.77.0.102")
    move_into_the_void(ada)
    ada.expect("peer", id=bo.id, state="left")
    second.fault("mend")

    finish_after_the_lost_move(ada, bo, match)


def test_a_game_resumes_after_a_suspend(pair):
    ada, bo = pair
    match = begin_game(ada, bo, PLAYED)

    bo.process.send_signal(signal.SIGSTOP)
    bo.host.fault("cut")
    try:
        move_into_the_void(ada)
        ada.expect("peer", id=bo.id, state="left")
    finally:
        bo.host.fault("mend")
        bo.process.send_signal(signal.SIGCONT)

    finish_after_the_lost_move(ada, bo, match)
    chat_both_ways(ada, bo)


def test_players_meet_and_play_a_whole_game_with_a_fifth_of_packets_lost(hosts, join):
    first, second = hosts(2)
    second.fault("loss", 20)
    ada, bo = join(first, "Ada"), join(second, "Bo")
    ada.meet(bo, timeout=90)

    match = start_game(ada, bo)
    play(ada, bo, REVERSI_WIPEOUT)

    for client in (ada, bo):
        client.expect("end", match=match, winner="black")
        assert [move["action"] for move in client.seen("move")] == REVERSI_WIPEOUT
