"""Machines with awkward names, and machines copied from one image."""

import shutil

import pytest

from network.surroundings import (
    ask, begin_game, browse, chat_both_ways, disable_ipv6, drop, eventually, finish_game,
    make_profile, rename, uses_daemon,
)


def start_daemon_if_it_can(host):
    """Avahi itself may refuse a name; that must not stop Parlour."""
    host.run("setsid", "-f", "sh", "-c", "exec avahi-daemon --no-drop-root --no-chroot "
             "--no-rlimits -f /run/testlan/avahi.conf >/dev/null 2>&1")


@pytest.mark.parametrize("length", [63, 64])
def test_two_hosts_with_the_same_very_long_name(hosts, join, length):
    first, second = hosts(2)
    for host in (first, second):
        rename(host, "n" * length)
        start_daemon_if_it_can(host)
    ada, bo = join(first, "Ada"), join(second, "Bo")
    ada.meet(bo)
    chat_both_ways(ada, bo)


def test_a_player_stays_announced_when_the_daemon_loses_its_host_name(hosts, join):
    first, second, third = hosts(3)
    for host in (first, second):
        host.fault("cut")
        rename(host, "lab")
        host.fault("avahi", "start")
    ada, bo = join(first, "Ada"), join(second, "Bo")
    uses_daemon(ada)
    uses_daemon(bo)

    for host in (first, second):
        host.fault("mend")

    def host_names():
        return {name for seen in browse(third).values() for name, *_ in seen}

    eventually(host_names, lambda names: len(names) == 2)
    third.fault("block")
    join(third, "Cy").meet(ada, bo)


@pytest.mark.parametrize("daemon", [True, False], ids=["daemon", "embedded"])
def test_clones_with_one_host_name_and_one_key_become_two_players(hosts, join, daemon):
    first, second = hosts(2)
    shared_id = make_profile(join, first, "Pupil")
    shutil.copytree(first.profiles, second.profiles)
    for host in (first, second):
        rename(host, "lab")
        if daemon:
            host.fault("avahi", "start")
    clones = join(first, "Pupil"), join(second, "Pupil")
    assert [clone.id for clone in clones] == [shared_id, shared_id]

    changed, = eventually(lambda: [clone for clone in clones if len(clone.seen("ready")) == 2])
    kept, = set(clones) - {changed}
    changed.expect("warning", lambda event: "key" in event["message"])
    changed.wait_until_ready()
    assert changed.id != shared_id

    kept.meet(changed)
    finish_game(kept, changed, begin_game(kept, changed, 0), 0)
    assert len(kept.seen("ready")) == 1

    changed.quit()
    assert join(changed.host, "Pupil").id == changed.id


def test_the_clone_with_more_games_keeps_the_key(hosts, join):
    first, second = hosts(2)
    shared_id = make_profile(join, first, "Pupil")
    shutil.copytree(first.profiles, second.profiles)
    veteran, teacher = join(first, "Pupil"), join(first, "Teacher")
    veteran.meet(teacher)
    finish_game(veteran, teacher, begin_game(veteran, teacher, 0), 0)

    clone = join(second, "Pupil")
    clone.wait_until_ready()

    assert veteran.id == shared_id != clone.id
    clone.meet(veteran, teacher)
    assert len(veteran.seen("ready")) == 1


def test_a_clone_that_starts_during_a_game_does_not_take_it_over(hosts, join):
    first, second, third = hosts(3)
    make_profile(join, first, "Pupil")
    shutil.copytree(first.profiles, second.profiles)
    pupil, teacher = join(first, "Pupil"), join(third, "Teacher")
    pupil.meet(teacher)
    match = begin_game(pupil, teacher, 4)

    # The clone reaches the opponent before its twin, as it often would by chance.
    drop(second, f"ip saddr {first.address}")
    disable_ipv6(second)
    clone = join(second, "Pupil")
    clone.expect("peer", id=teacher.id, state="joined")
    second.run("nft", "flush ruleset")

    eventually(lambda: len(clone.seen("ready") + pupil.seen("ready")) > 2)
    assert len(pupil.seen("ready")) == 1
    eventually(lambda: ask(teacher, "/who"), lambda who: who.count("Pupil#") == 2)
    finish_game(pupil, teacher, match, 4)


def test_a_classroom_of_clones_all_meet(hosts, join):
    lab = hosts(4)
    make_profile(join, lab[0], "Pupil")
    for host in lab[1:]:
        shutil.copytree(lab[0].profiles, host.profiles)
    pupils = [join(host, "Pupil", wait=False) for host in lab]

    def views():
        """For each pupil: their id now, and the ids of those they see."""
        for pupil in pupils:
            states = {event["id"]: event["state"] for event in pupil.seen("peer")}
            own = [event["id"] for event in pupil.seen("ready")][-1:]
            yield {*own, *(key for key, state in states.items() if state != "left")}

    eventually(lambda: list(views()), lambda seen: all(len(v) == 4 and v == seen[0] for v in seen))
