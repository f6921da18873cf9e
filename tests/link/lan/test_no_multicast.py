"""Networks that drop multicast: typed addresses and introductions."""

import pytest

from link.lan.surroundings import ask, chat_both_ways, drop_multicast, ip, name_address, shell


@pytest.fixture
def deaf_hosts(hosts):
    def make(size):
        made = hosts(size)
        for host in made:
            drop_multicast(host)
        return made

    return make


def test_an_empty_lobby_says_what_to_do(deaf_hosts, join):
    first, second = deaf_hosts(2)
    ada = join(first, "Ada")
    join(second, "Bo")
    report = ask(ada, "/who")
    assert ada.address in report and "firewall" in report and "connect" in report.lower()


@pytest.mark.parametrize("typed", ["10.77.0.2:7465", "10.77.0.2", "bo-laptop:7465", "bo-laptop"])
def test_a_typed_address_connects_and_is_remembered(deaf_hosts, join, typed):
    first, second = deaf_hosts(2)
    name_address(first, "bo-laptop", second.address)
    ada, bo = join(first, "Ada"), join(second, "Bo")

    ada.send(f"/connect {typed}")
    ada.meet(bo)
    ada.quit()
    bo.quit()

    # A player whom Ada has never met, so that only the typed address can lead her there.
    cy = join(second, "Cy", "--profile", "other")
    assert cy.id != bo.id
    join(first, "Ada").meet(cy)


def test_a_typed_link_local_address_connects(deaf_hosts, join):
    first, second = deaf_hosts(2)
    address = shell(second, "ip -6 -br address show dev eth0").split()[2].split("/")[0]
    ada, bo = join(first, "Ada"), join(second, "Bo")
    ada.send(f"/connect [{address}%eth0]:{bo.port}")
    ada.meet(bo)


def test_a_typed_address_is_tried_until_the_player_comes(deaf_hosts, join):
    first, second = deaf_hosts(2)
    ada = join(first, "Ada", "--connect", second.address)
    ada.expect("error", lambda event: second.address in event["message"])
    ada.meet(join(second, "Bo"))


def test_connecting_two_groups_introduces_everyone_both_ways(deaf_hosts, join):
    first, second, third, fourth = deaf_hosts(4)
    ada, cy = join(first, "Ada"), join(third, "Cy")
    bo = join(second, "Bo", "--connect", ada.address)
    di = join(fourth, "Di", "--connect", cy.address)
    ada.meet(bo)
    cy.meet(di)
    assert not bo.seen("peer", id=cy.id)

    ada.send(f"/connect {cy.address}")

    ada.meet(cy, di)
    bo.meet(cy, di)
    ada.quit()
    cy.quit()
    chat_both_ways(bo, di)


def test_an_introduction_outside_our_subnets_is_not_dialled(deaf_hosts, join):
    """Cy could reach Bo, through the default route, but Bo is on another subnet."""
    first, second, third, fourth = deaf_hosts(4)
    ip(first, "address add 10.88.0.1/24 dev eth0")
    ip(second, "-4 address flush dev eth0", "address add 10.88.0.2/24 dev eth0",
       "route add default dev eth0")
    ada = join(first, "Ada")
    bo = join(second, "Bo", "--connect", f"10.88.0.1:{ada.port}")
    di = join(fourth, "Di", "--connect", ada.address)
    ada.meet(bo, di)

    cy = join(third, "Cy", "--connect", ada.address)
    cy.meet(ada, di)
    chat_both_ways(cy, di)
    assert not cy.seen("peer", id=bo.id) and not di.seen("peer", id=bo.id)

    cy.send(f"/connect 10.88.0.2:{bo.port}")
    bo.expect("stranger", id=cy.id)
    bo.send("/admit Cy")
    cy.meet(bo)
