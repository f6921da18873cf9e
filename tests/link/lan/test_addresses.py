"""Players meet on whatever addresses, interfaces and ports their hosts have."""

import subprocess

import pytest

from link.lan.surroundings import (
    add_cable, begin_game, chat_both_ways, disable_ipv6, drop,
    finish_game, ip, stop_daemon, wait_for_reply,
)

FIRST_PORT, LAST_PORT = 7465, 7544

HOLD_PORTS = """
import socket, sys
held = [socket.create_server(("", int(port))) for port in sys.argv[1:]]
print(flush=True)
sys.stdin.read()
"""


@pytest.fixture(params=["daemon", "embedded"])
def two_hosts(hosts, request):
    both = hosts(2)
    if request.param == "embedded":
        for host in both:
            stop_daemon(host)
    return both


@pytest.fixture
def hold_ports(hosts):
    holders = []

    def hold(host, *ports):
        holder = host.start("/usr/bin/python3", "-c", HOLD_PORTS, *ports,
                            stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        holders.append(holder)
        assert holder.stdout.readline()

    yield hold
    for holder in holders:
        holder.communicate()


def meet_and_play(join, first, second):
    ada, bo = join(first, "Ada"), join(second, "Bo")
    ada.meet(bo)
    finish_game(ada, bo, begin_game(ada, bo, 0), 0)
    return ada, bo


def test_ipv4_only(two_hosts, join):
    for host in two_hosts:
        disable_ipv6(host)
    meet_and_play(join, *two_hosts)


def test_ipv6_link_local_only(two_hosts, join):
    for host in two_hosts:
        ip(host, "-4 address flush dev eth0")
    meet_and_play(join, *two_hosts)


def test_two_copies_meet_on_a_host_with_no_network(two_hosts, join):
    host, _ = two_hosts
    ip(host, "link delete eth0")
    meet_and_play(join, host, host)


def test_a_player_on_two_networks_is_one_player_and_outlives_either(two_hosts, join):
    first, second = two_hosts
    add_cable(first, second, "10.78.0")
    ada, bo = join(first, "Ada"), join(second, "Bo")
    ada.meet(bo)
    match = begin_game(ada, bo, 2)
    assert len(ada.seen("peer", state="joined")) == len(bo.seen("peer", state="joined")) == 1

    in_use = first.run("ss", "-Htn", "state", "established").stdout
    on_the_cable = "10.78.0." in in_use or "%eth1" in in_use
    ip(first, f"link set {'eth1' if on_the_cable else 'eth0'} down")

    finish_game(ada, bo, match, 2)


def test_a_host_on_two_networks_meets_players_on_each(hosts, join):
    first, second, third = hosts(3)
    third.fault("cut")
    add_cable(first, third, "10.78.0")
    ada, bo, cy = join(first, "Ada"), join(second, "Bo"), join(third, "Cy")
    ada.meet(bo, cy)


@pytest.mark.parametrize("firewalled", [0, 1], ids=["it finds", "it is found"])
def test_an_interface_that_comes_up_after_start(two_hosts, join, firewalled):
    first, second = two_hosts
    two_hosts[firewalled].fault("block")
    ip(first, "address flush dev eth0", "link set eth0 down")
    ada, bo = join(first, "Ada"), join(second, "Bo")
    # Once she has met a second copy, her discovery is certainly under way.
    witness = join(first, "Witness")
    ada.meet(witness)
    witness.quit()
    assert not ada.seen("peer", id=bo.id)

    ip(first, "link set eth0 up", f"address add {first.address}/24 brd + dev eth0")

    ada.meet(bo)
    wait_for_reply(ada, "/network", ada.address)


def test_addresses_that_lead_nowhere_do_not_hold_up_the_good_one(two_hosts, join):
    """Tried one after another, the dead ones on either side of it would outlast our patience."""
    first, second = two_hosts
    first.fault("block")
    disable_ipv6(second)
    dead = [f"address add 10.99.{number}.2/24 dev eth0" for number in range(14)]
    ip(second, "-4 address flush dev eth0", *dead[:7],
       f"address add {second.address}/24 brd + dev eth0", *dead[7:], "route add default dev eth0")
    drop(second, "ip daddr 10.99.0.0/16")
    ada, bo = join(first, "Ada"), join(second, "Bo")

    ada.meet(bo, timeout=20)


def test_a_container_bridge_with_one_address_on_both_hosts(two_hosts, join):
    for host in two_hosts:
        ip(host, "link add docker0 type bridge", "address add 172.17.0.1/16 dev docker0",
           "link set docker0 up")
    meet_and_play(join, *two_hosts)


def test_an_announced_address_that_is_also_ours_reaches_the_right_player(hosts, join):
    """Dialling it, Ada reaches herself, and Cy reaches Ada, on the very port that Bo announced."""
    first, second = hosts(2)
    first.fault("block")
    ip(first, "link add tunnel type bridge", "address add 10.8.0.2/32 dev tunnel",
       "link set tunnel up multicast off")
    ip(second, "address add 10.8.0.2/32 dev eth0")
    bo = join(second, "Bo")
    ada, cy = join(first, "Ada"), join(first, "Cy")
    assert ada.port == bo.port

    bo.meet(ada, cy)
    chat_both_ways(cy, bo)
    assert not ada.seen("peer", id=ada.id)
    assert [len(client.seen("ready")) for client in (ada, bo, cy)] == [1, 1, 1]


def test_a_port_in_use_is_passed_over(hosts, join, hold_ports):
    first, second = hosts(2)
    hold_ports(first, FIRST_PORT)
    second.fault("block")
    ada, _ = meet_and_play(join, first, second)
    assert ada.port == FIRST_PORT + 1


def test_with_the_whole_range_in_use_any_port_serves(hosts, join, hold_ports):
    first, second = hosts(2)
    hold_ports(first, *range(FIRST_PORT, LAST_PORT + 1))
    second.fault("block")
    ada, _ = meet_and_play(join, first, second)
    assert not FIRST_PORT <= ada.port <= LAST_PORT


def test_a_chosen_port_in_use_gives_a_warning_and_another_port(hosts, join, hold_ports):
    first, second = hosts(2)
    hold_ports(first, 9000)
    second.fault("block")
    ada, bo = join(first, "Ada", "--port", 9000), join(second, "Bo", "--port", 9000)

    ada.expect("warning", lambda event: "9000" in event["message"])
    assert ada.port != 9000 and bo.port == 9000
    ada.meet(bo)
