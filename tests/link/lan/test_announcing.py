"""What other programs see of Parlour, and what it makes of theirs."""

import subprocess

import pytest

from link.lan.surroundings import (
    announced, ask, browse, chat_both_ways, drop_multicast_answers, eventually, stop_daemon,
    wait_for_reply,
)


def publish(host, instance, port, *txt):
    return host.start("avahi-publish", "-s", instance, "_parlour._tcp", port, *txt,
                      stderr=subprocess.DEVNULL)


def test_avahi_browse_on_a_third_host_sees_each_player(hosts, join):
    first, second, third = hosts(3)
    players = join(first, "Ada"), join(second, "Bo")

    services = eventually(lambda: browse(third), lambda services: len(services) == 2)

    sightings = set().union(*services.values())
    for player in players:
        (_, _, port, txt), *_ = (s for s in sightings if s[0] == f"{player.host.name}.local")
        assert port == player.port
        assert set(txt.split()) == {'"v=2"', f'"k={player.id[:16]}"'}
        assert player.name not in str(services)


def test_the_service_never_changes_and_is_withdrawn_on_quitting(hosts, join):
    first, second = hosts(2)
    ada = join(first, "Ada")
    before = eventually(lambda: browse(second))

    for number in range(20):
        ada.send(f"/name Ada{number}")
    bo = join(second, "Bo")
    bo.expect("peer", id=ada.id, name="Ada19")

    (instance, sightings), = before.items()
    assert {txt for *_, txt in browse(second)[instance]} == {txt for *_, txt in sightings}
    ada.quit()
    eventually(lambda: announced(second), lambda names: instance not in names)


def test_nothing_is_announced_with_discovery_off(hosts, join):
    first, second = hosts(2)
    join(first, "Ada", "--discovery", "off")
    bo = join(first, "Bo")
    services = eventually(lambda: browse(second))
    assert [bo.id[:16] in str(seen) for seen in services.values()] == [True]


def test_malformed_services_are_passed_over(hosts, join):
    first, second = hosts(2)
    others = [
        publish(second, "no text", 7000),
        publish(second, "short key", 7001, "v=1", "k=12", "n=Short"),
        publish(second, r"a.b\c 名", 7000, "v=1", "k=0123456789abcdef", "n=Ghost\x1b[2J"),
    ]
    eventually(lambda: announced(first), lambda names: len(names) == len(others))

    ada, bo = join(first, "Ada"), join(second, "Bo")
    ada.meet(bo)
    chat_both_ways(ada, bo)
    who = wait_for_reply(ada, "/who", ":7000: announced")
    assert ":7001" not in who and "Ghost" not in who

    for other in others:
        other.terminate()
        other.wait()
    eventually(lambda: ask(ada, "/who"), lambda who: ":7000" not in who)


@pytest.mark.parametrize("daemon", [True, False], ids=["daemon", "embedded"])
def test_an_instance_name_that_another_takes_is_replaced(hosts, join, daemon):
    first, second, third = hosts(3)
    if not daemon:
        stop_daemon(first)
    ada = join(first, "Ada")
    instance, = eventually(lambda: announced(third))

    # The rival hears no objection, so it is never the one to give way. If both are still asking for
    # the name, its higher port and text win.
    drop_multicast_answers(second)
    rival = publish(second, instance, 65000, "~" * 200)

    def names_of_ada():
        return {name for name, seen in browse(third).items() if ada.id[:16] in str(seen)}

    eventually(names_of_ada, lambda names: names and instance not in names)
    rival.terminate()
    rival.wait()
