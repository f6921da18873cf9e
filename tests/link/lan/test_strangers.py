"""Players who dial in from another subnet, and listening on one address."""

import os
from contextlib import ExitStack, closing

import pytest

from app.test_rooms import set_up_lab
from link.lan.surroundings import (
    announced, ask, chat_both_ways, eventually, ip, move_to_other_subnet, name_address,
)
from peer.identity import Identity
from peer.link import Link, LinkEnded
from peer.player import Peer
from peer.sockets import Sockets


@pytest.fixture
def near_and_far(hosts):
    """Two hosts with routes to each other, and no subnet in common."""
    near, far = hosts(2)
    move_to_other_subnet(far)
    return near, far


@pytest.fixture
def start(join):
    return lambda host, name, *options: join(host, name, "--discovery", "off", *options)


@pytest.fixture
def knock(near_and_far):
    """`knock(client, lower)` gives a peer from afar, and a link on which it has proved its key."""
    with ExitStack() as cleanup:
        sockets = cleanup.enter_context(closing(Sockets(near_and_far[1])))

        def make(client, lower=False, source=None):
            identity = Identity.beside(client.id, lower)
            py = cleanup.enter_context(closing(Peer(sockets, identity=identity)))
            link = cleanup.enter_context(closing(Link(sockets.connect(client, source), True)))
            link.handshake(py.hello(link))
            link.prove(py.room)
            link.pinging = True
            return py, link

        yield make


def test_a_stranger_is_let_in_once_and_known_from_then_on(near_and_far, start):
    near, far = near_and_far
    ada = start(near, "Ada")
    ada.refused("/admit", "Nobody is waiting")
    bo = start(far, "Bo", "--connect", ada.address)
    ada.expect("stranger", id=bo.id, name="Bo", address=bo.address)
    bo.expect("notice", lambda event: "asked to let you in" in event["message"])
    assert "Bo" in ask(ada, "/who") and not ada.seen("peer") and not bo.seen("peer")

    ada.send("/admit")
    ada.meet(bo)
    chat_both_ways(ada, bo)

    ada.quit()
    ada = start(near, "Ada")
    ada.meet(bo)
    assert not ada.seen("stranger") and not bo.seen("stranger")


@pytest.mark.parametrize("lower", [True, False], ids=["lower key", "higher key"])
def test_a_waiting_stranger_learns_nothing_and_is_not_heard(near_and_far, start, knock, lower):
    ada = start(near_and_far[0], "Ada")
    cy = start(ada.host, "Cy", "--connect", ada.address)
    ada.meet(cy)
    py, link = knock(ada, lower)
    link.send("use", serial=1)
    link.send("status", name="Py\x1b", status="free")
    link.send("meet", spread=True)
    link.send("challenge", commit=os.urandom(32).hex(), terms="reversi")
    ada.expect("stranger", id=py.id, name="Py")
    ada.send("/name Adah")
    chat_both_ways(ada, cy)
    link.expect("wait")
    assert {message["type"] for message in link.messages} <= {"room", "wait", "ping"}
    assert not ada.seen("challenge") and not ada.seen("peer", id=py.id)

    ada.send(f"/admit {py.id}")
    link.expect("status", name="Adah")
    assert not link.seen("chat")


def test_a_refused_stranger_is_told_and_does_not_ring_again(near_and_far, start):
    near, far = near_and_far
    ada = start(near, "Ada")
    bo = start(far, "Bo", "--connect", ada.address)
    ada.expect("stranger", id=bo.id)
    ada.send("/refuse Bo")
    bo.expect("error", lambda event: "refused" in event["message"])
    bo.quit()

    ask(ada, f"/subnets {far.address}")
    bo = start(far, "Bo", "--connect", ada.address)
    bo.expect("error", lambda event: "refused" in event["message"])
    assert len(ada.seen("stranger")) == 1 and not ada.seen("peer")

    ask(bo, f"/subnets {near.address}")
    ada.send(f"/connect {bo.address}")
    ada.meet(bo)


def test_four_strangers_may_wait_from_one_address_and_eight_in_all(near_and_far, start, knock):
    near, far = near_and_far
    ip(far, "address add 10.88.0.3/24 dev eth0", "address add 10.88.0.4/24 dev eth0")
    ada = start(near, "Ada")
    for source, room in (("10.88.0.2", 4), ("10.88.0.3", 4), ("10.88.0.4", 0)):
        for _ in range(room):
            py, _ = knock(ada, source=source)
            ada.expect("stranger", id=py.id, name=source)
        _, link = knock(ada, source=source)
        link.expect("bye", reason="refused")
    ada.refused("/admit", "Several are waiting")


def test_one_who_dialled_in_cannot_ask_our_name(near_and_far, start, knock):
    ada = start(near_and_far[0], "Ada")
    py, link = knock(ada)
    link.send("wait")
    link.send("knock", name="Py")
    ada.expect("stranger", name="Py")
    ada.send("/refuse")
    with pytest.raises(LinkEnded):
        link.expect("knock")


def test_named_subnets_need_no_consent(near_and_far, start):
    near, far = near_and_far
    ada = start(near, "Ada")
    bo = start(far, "Bo", "--connect", ada.address)
    ada.expect("stranger", id=bo.id)
    ada.refused("/subnets 10.88/16", "not a subnet")
    assert "10.88.0.0/16" in ask(ada, "/subnets 10.88.7.7/16")
    ada.meet(bo)

    ada.quit()
    bo.quit()
    ada = start(near, "Ada")
    ada.meet(start(far, "Cy", "--profile", "other", "--connect", ada.address))
    assert "asked before" in ask(ada, "/subnets none")


@pytest.mark.parametrize("lab", ["subnets = 10.88.0.0/16\nlocked = subnets", "room = red fox"])
def test_a_lab_admits_by_subnet_or_by_room(near_and_far, start, lab):
    near, far = near_and_far
    for host in (near, far):
        set_up_lab(host, lab)
    ada = start(near, "Ada")
    ada.meet(start(far, "Bo", "--connect", ada.address))
    if "locked" in lab:
        ada.refused("/subnets none", "locked")


def listening(host):
    return {line.split()[3] for line in host.run("ss", "-Hltn").stdout.splitlines()}


def test_listening_on_one_address(hosts, join):
    first, second = hosts(2)
    ip(first, "address add 10.77.0.101/24 dev eth0")
    ada = join(first, "Ada", "--listen", "10.77.0.101")
    assert listening(first) == {f"10.77.0.101:{ada.port}"}
    assert ask(ada, "/network").count("Your address") == 1
    first.fault("avahi", "stop")
    ada.meet(join(second, "Bo", "--discovery", "off", "--connect", f"10.77.0.101:{ada.port}"))

    for address, status, cause in (("10.77.0.9", 1, "10.77.0.9"), ("10.77.0.1:7465", 2, "--port")):
        result = first.cli("join", "--listen", address, check=False)
        assert result.returncode == status and cause in result.stderr


def test_on_the_loopback_nothing_leaves_the_machine(hosts, join):
    first, second = hosts(2)
    name_address(first, "bo-laptop", second.address)
    bo = join(second, "Bo")
    ada = join(first, "Ada", "--listen", "127.0.0.1")
    assert listening(first) == {ada.address.replace(first.address, "127.0.0.1")}
    ada.send("/room join red fox")
    ada.send("/room leave")
    for address in (bo.address, "bo-laptop"):
        ada.refused(f"/connect {address}", "dials no other")

    cy = join(first, "Cy", "--listen", "::1", "--port", 9000, "--connect", f"localhost:{ada.port}")
    ada.meet(cy)
    assert len(eventually(lambda: announced(second))) == 1 and not bo.seen("peer")
