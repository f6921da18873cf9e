"""One firewall does not matter; two are explained."""

import configparser
import re
import time
from xml.etree import ElementTree

import pytest

from harness.paths import SOURCE
from link.lan.surroundings import ask, chat_both_ways, eventually, make_profile, wait_for_reply

NEWCOMER_SECONDS = 2


@pytest.mark.parametrize("manner", ["drop", "refuse"])
@pytest.mark.parametrize("key", [min, max], ids=["lower key", "higher key"])
def test_a_firewalled_player_meets_a_newcomer(hosts, join, key, manner):
    both = hosts(2)
    ids = {host: make_profile(join, host, host.name) for host in both}
    walled = key(both, key=ids.get)
    exposed, = set(both) - {walled}
    walled.fault("block", manner)
    resident = join(walled, walled.name)
    # A newcomer dials whatever the order of keys, so that time must run out first.
    time.sleep(NEWCOMER_SECONDS)

    newcomer = join(exposed, exposed.name)

    assert (resident.id, newcomer.id) == (ids[walled], ids[exposed])
    resident.meet(newcomer)
    chat_both_ways(resident, newcomer)
    assert "unreachable" not in ask(newcomer, "/who")


@pytest.mark.parametrize("manner", ["drop", "refuse"])
def test_two_firewalled_players_are_shown_as_unreachable_until_one_opens_up(hosts, join, manner):
    first, second = hosts(2)
    for host in (first, second):
        host.fault("block", manner)
    ada, bo = join(first, "Ada"), join(second, "Bo")

    for client, other in ((ada, bo), (bo, ada)):
        wait_for_reply(client, "/who", f"{other.address}: announced, but unreachable. A firewall")
        assert not client.seen("peer")

    second.fault("unblock")
    ada.meet(bo)
    eventually(lambda: ask(ada, "/who"), lambda who: "unreachable" not in who)


def test_the_firewall_files_open_the_ports_that_parlour_uses():
    limits = (SOURCE / "src/common/limits.h").read_text()
    first, players, last, kept, guests = (
        int(re.search(rf"\b{name} = (\d+)", limits)[1])
        for name in ("GUEST_PORT", "PORT_FIRST", "PORT_LAST", "PORTS_BEFORE_GUESTS", "MAX_GUESTS")
    )
    assert first < players and players + kept + guests <= last + 1

    firewalld = ElementTree.parse(SOURCE / "data/firewall/parlour.xml")
    assert firewalld.find("port").attrib == {"protocol": "tcp", "port": f"{first}-{last}"}
    assert firewalld.find("include").get("service") == "mdns"

    ufw = configparser.ConfigParser()
    ufw.read(SOURCE / "data/firewall/parlour")
    assert ufw["Parlour"]["ports"] == f"{first}:{last}/tcp|5353/udp"
