"""Guests' clocks through the real server. tests/match/test-guests.c has the exact figures."""

import time

from web.guests import invite

BASE = 600_000


def test_clocks_wait_while_most_guests_are_silent(hosts, join, phone):
    home, away = hosts(2)
    ada = join(home, "Ada")
    url = invite(ada)
    zoe, yan = phone(away, url, "Zoe"), phone(away, url, "Yan")
    for name in ("Zoe", "Yan"):
        ada.expect("peer", name=name, state="joined")
    ada.send("/challenge Zoe gomoku clock=10+0")
    zoe.expect("Accept")
    zoe.command("accept")
    ada.expect("start")
    ada.send("/move a1")
    zoe.expect("Your turn")
    zoe.command("move", "b1")
    ada.expect("move", ply=2)

    zoe.close()
    yan.close()
    ada.send("/move c1")
    ada.expect("notice", lambda event: "so the clocks wait" in event["message"])
    back = time.monotonic()
    zoe.come_back()
    zoe.command("move", "d1")
    move = ada.expect("move", ply=4)
    assert BASE - move["clocks"]["white"] <= 1000 * (move["at"] - back)
