"""Parlour finds and is found, whatever becomes of avahi-daemon.

Two players meet if either finds the other. So that each direction is tested by itself, one host is
firewalled: its player must do the finding, since only it can dial.
"""

import os
import signal
import subprocess
from pathlib import Path

import pytest

from link.lan.surroundings import (
    announced, browse, chat_both_ways, configure_daemon, crash_daemon, daemon_pid, eventually,
    forbid_publishing, remove_bus, responders, restore_bus, stop_daemon, uses_daemon,
    wait_for_reply,
)

HOLD_MDNS_PORT = """
import socket, sys
held = socket.socket(socket.AF_INET6, socket.SOCK_DGRAM)
held.bind(("::", 5353))
print(flush=True)
sys.stdin.read()
"""


def finds_and_is_found(join, player, other_host):
    player.host.fault("block")
    found = join(other_host, "Found")
    player.meet(found)
    found.quit()

    player.host.fault("unblock")
    other_host.fault("block")
    finder = join(other_host, "Finder")
    player.meet(finder)
    finder.quit()
    other_host.fault("unblock")


@pytest.mark.parametrize("spoil, reason", [
    (stop_daemon, "avahi-daemon is not running"),
    (remove_bus, "D-Bus cannot be reached"),
    (forbid_publishing, "avahi-daemon does not allow publishing"),
])
def test_the_embedded_responder_takes_over(hosts, join, spoil, reason):
    first, second = hosts(2)
    spoil(first)
    ada = join(first, "Ada")

    wait_for_reply(ada, "/network", reason)
    finds_and_is_found(join, ada, second)


def test_embedded_responders_find_each_other_on_one_host_and_across_two(hosts, join):
    first, second = hosts(2)
    for host in (first, second):
        remove_bus(host)
    ada, bo, cy = join(first, "Ada"), join(first, "Bo"), join(second, "Cy")
    ada.meet(bo, cy)
    bo.meet(cy)


def test_the_responder_does_not_disturb_a_daemon_on_its_host(hosts, join):
    first, second = hosts(2)
    forbid_publishing(first)
    join(first, "Ada")
    join(first, "Bo")

    eventually(lambda: browse(second), lambda services: len(services) == 2)
    assert second.run("avahi-resolve", "-a", first.address).stdout.split()[-1] == "h1.local"
    assert "conflict" not in (first.lan.folder / "h1.log").read_text()


@pytest.mark.parametrize("stop", [stop_daemon, crash_daemon])
def test_a_daemon_that_stops_and_comes_back_is_followed(hosts, join, stop):
    first, second = hosts(2)
    ada, bo = join(first, "Ada"), join(first, "Bo")
    ada.meet(bo)
    uses_daemon(ada)

    stop(first)
    wait_for_reply(ada, "/network", "avahi-daemon is not running")
    chat_both_ways(ada, bo)
    bo.quit()
    finds_and_is_found(join, ada, second)

    first.fault("avahi", "start")
    uses_daemon(ada)
    eventually(lambda: not responders(ada))
    finds_and_is_found(join, ada, second)


@pytest.mark.parametrize("spoil, mend", [(stop_daemon, None), (remove_bus, restore_bus)])
def test_a_daemon_that_appears_later_is_picked_up(hosts, join, spoil, mend):
    first, second = hosts(2)
    spoil(first)
    ada = join(first, "Ada")
    eventually(lambda: announced(second))

    if mend:
        mend(first)
    first.fault("avahi", "start")

    uses_daemon(ada)
    eventually(lambda: not responders(ada))
    finds_and_is_found(join, ada, second)


def test_a_stalled_daemon_holds_nothing_up(hosts, join):
    first, second = hosts(2)
    os.kill(daemon_pid(first), signal.SIGSTOP)
    ada, bo = join(first, "Ada"), join(second, "Bo")

    ada.meet(bo)
    wait_for_reply(ada, "/network", "avahi-daemon does not answer")
    ada.quit()


def test_with_no_responder_possible_the_player_is_told_and_can_connect(hosts, join):
    first, second = hosts(2)
    forbid_publishing(first)
    configure_daemon(first, "server", "disallow-other-stacks=yes")
    ada, bo = join(first, "Ada"), join(second, "Bo")

    ada.expect("warning", lambda event: "cannot find you (another program keeps UDP port 5353"
               in event["message"])
    ada.send(f"/connect {bo.address}")
    ada.meet(bo)

    stop_daemon(first)
    wait_for_reply(ada, "/network", "own responder")


def test_a_held_port_is_named_and_the_missing_daemon_is_not(hosts, join):
    host, = hosts(1)
    stop_daemon(host)
    with host.start("/usr/bin/python3", "-c", HOLD_MDNS_PORT,
                    stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        assert holder.stdout.readline()
        ada = join(host, "Ada")
        warning = ada.expect("warning")["message"]
        assert "UDP port 5353" in warning and "avahi" not in warning
        holder.stdin.close()
    wait_for_reply(ada, "/network", "Announced by Parlour’s own responder")


def test_a_responder_that_dies_is_replaced(hosts, join):
    first, second = hosts(2)
    stop_daemon(first)
    ada = join(first, "Ada")
    responder, = eventually(lambda: responders(ada))

    os.kill(responder, signal.SIGKILL)

    eventually(lambda: set(responders(ada)) - {responder})
    finds_and_is_found(join, ada, second)


def test_the_responder_says_goodbye_and_ends_when_parlour_is_killed(hosts, join):
    first, second = hosts(2)
    stop_daemon(first)
    ada = join(first, "Ada")
    eventually(lambda: announced(second))
    responder, = responders(ada)

    ada.kill()

    eventually(lambda: not Path(f"/proc/{responder}/exe").exists())
    eventually(lambda: not announced(second))
