"""Machines with awkward names, and machines copied from one image."""

import shutil

import pytest

from link.lan.surroundings import (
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


def clone_profile(join, original, *others):
    shared_id = make_profile(join, original, "Pupil")
    for host in others:
        shutil.copytree(original.profiles, host.profiles)
    return shared_id


def keep_apart(first, second):
    """Neither hears the other, by multicast or otherwise."""
    for host, other in ((first, second), (second, first)):
        disable_ipv6(host)
        drop(host, f"ip saddr {other.address}")


def expect_new_key(clone, user):
    clone.wait_until_ready()
    assert clone.id != user.id and len(user.seen("ready")) == 1


CREATE = "/tournament create Cup gomoku format=swiss"


def test_the_copy_in_use_keeps_its_key_and_tournament_from_one_with_more_games(hosts, join):
    first, second = hosts(2)
    clone_profile(join, first, second)
    veteran, friend = join(second, "Pupil"), join(second, "Friend")
    veteran.meet(friend)
    finish_game(veteran, friend, begin_game(veteran, friend, 0), 0)
    veteran.quit()
    organiser = join(first, "Pupil")
    organiser.send(CREATE)
    friend.expect("tournament", title="Cup")

    clone = join(second, "Pupil")

    expect_new_key(clone, organiser)
    clone.expect("tournament", title="Cup")
    clone.refused("/tournament finish", "not running")
    clone.send("/tournament join Cup")
    organiser.expect("tournament", lambda event: event["standings"])


def test_what_a_newcomer_is_told_to_sign_waits_for_its_new_key(hosts, join):
    first, second = hosts(2)
    clone_profile(join, first, second)
    user = join(first, "Pupil")
    ask(user, "/tournament")

    clone = join(second, "Pupil", wait=False)
    clone.send(CREATE)

    clone.wait_until_ready()
    expect_new_key(clone, user)
    user.expect("tournament", title="Cup")
    user.refused("/tournament finish", "not running")
    clone.send("/tournament finish")
    user.expect("tournament", state="finished")


def test_an_organiser_who_restarts_gets_the_key_back_from_an_image_of_the_tournament(hosts, join):
    first, second = hosts(2)
    organiser = join(first, "Pupil")
    organiser.send(CREATE)
    organiser.expect("tournament", title="Cup")
    organiser.quit()
    shutil.copytree(first.profiles, second.profiles)
    clone = join(second, "Pupil")
    ask(clone, "/tournament")

    organiser = join(first, "Pupil")

    expect_new_key(clone, organiser)
    organiser.send("/tournament")
    organiser.expect("reply", lambda event: "Cup" in event["message"])


def test_a_clone_that_starts_while_the_organiser_is_down_takes_nothing(hosts, join):
    first, second = hosts(2)
    clone_profile(join, first, second)
    organiser, friend = join(first, "Pupil"), join(first, "Friend")
    organiser.send(CREATE)
    friend.expect("tournament", title="Cup")
    friend.send("/tournament join Cup")
    organiser.expect("tournament", lambda event: event["standings"])
    organiser.kill()
    clone = join(second, "Pupil")
    clone.expect("peer", id=friend.id)
    chat_both_ways(friend, clone)
    clone.refused("/tournament finish", "not running")

    organiser = join(first, "Pupil")

    expect_new_key(clone, organiser)
    clone.expect("tournament", title="Cup")
    clone.send("/tournament join Cup")
    organiser.expect("tournament", lambda event: len(event["standings"]) == 2)


@pytest.mark.parametrize("discovery", ["auto", "off"])
def test_a_clone_that_reaches_only_the_opponent_does_not_take_a_game_over(hosts, join, discovery):
    first, second, third = hosts(3)
    clone_profile(join, first, second)
    keep_apart(first, second)
    pupil, teacher = join(first, "Pupil"), join(third, "Teacher")
    pupil.meet(teacher)
    match = begin_game(pupil, teacher, 4)

    clone = join(second, "Pupil", "--discovery", discovery, "--connect", teacher.address)

    expect_new_key(clone, pupil)
    clone.meet(teacher)
    finish_game(pupil, teacher, match, 4)
    assert not clone.seen("start") and not teacher.seen("peer", id=pupil.id, state="left")


def test_a_copy_that_has_run_for_longer_but_alone_gives_way(hosts, join):
    first, second = hosts(2)
    clone_profile(join, first, second)
    second.fault("unplug")
    clone = join(second, "Pupil")
    ask(clone, "/tournament")
    user, friend = join(first, "Pupil"), join(first, "Friend")
    user.meet(friend)
    ask(user, "/tournament")

    second.fault("plug")

    expect_new_key(clone, user)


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
