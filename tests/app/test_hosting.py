"""A terminal client as the host of guests, with the real server."""

import os
import select
import signal
import subprocess

import pytest

from app.test_rooms import set_up_lab
from harness.client import PATIENCE
from harness.paths import SOURCE


def children(parent, name):
    found = subprocess.run(["pgrep", "-P", str(parent), "-x", name], capture_output=True).stdout
    return [int(number) for number in found.split()]


def servers(client):
    return children(client.process.pid, "parlour-door")


def crash_server(client):
    """Returns once its one player has ended too."""
    (server,) = servers(client)
    (player,) = children(server, "parlour-guest")
    with open(os.pidfd_open(player)) as end:
        os.kill(server, signal.SIGKILL)
        assert select.select([end], [], [], PATIENCE)[0]


def invite(client):
    client.send("/invite")
    return client.expect("invite")


def test_guests_come_back_to_their_game_after_crashes(hosts, join, phone):
    home, away = hosts(2)
    ada = join(home, "Ada")
    assert servers(ada) == []
    invitation = invite(ada)
    assert invitation["url"] == f"http://{home.address}:7464/#{invitation['code']}"
    zoe = phone(away, invitation["url"], "Zoë")
    key = ada.expect("peer", name="Zoë", state="joined", via=ada.id)["id"]
    ada.send("/challenge Zoë reversi")
    zoe.expect("Accept")
    zoe.command("accept")
    match = ada.expect("start")["match"]

    crash_server(ada)
    ada.expect("invite", url=invitation["url"])
    ada.expect("away")
    zoe.come_back()
    ada.expect("back")

    ada.kill()
    ada = join(home, "Ada")
    zoe.come_back()
    ada.expect("peer", id=key, state="joined")
    ada.expect("start", match=match)
    assert "The door is closed" in ada.ask("/guests")
    assert invite(ada)["url"] == invitation["url"]
    ada.send("/quit")
    ada.expect("warning", lambda event: "come back by themselves" in event["message"])
    ada.quit()

    kept = home.profiles.parent / "guests"
    assert list(kept.rglob("identity.key"))
    bo = join(home, "Bo")
    bo.ask("/player remove Ada")
    bo.ask("/player confirm")
    assert not list(kept.iterdir())


def test_a_guest_is_readmitted_at_a_new_address(hosts, join, phone):
    home, away = hosts(2)
    ada = join(home, "Ada")
    first = phone(away, invite(ada)["url"], "Zoë")
    key = ada.expect("peer", name="Zoë", state="joined")["id"]
    first.close()
    home.run("sh", "-c", "ip -4 address flush dev eth0; ip address add 10.77.0.99/24 dev eth0")
    url = ada.expect("invite", address="10.77.0.99:7464")["url"]
    ada.expect("warning", lambda event: "address has changed" in event["message"])

    again = phone(away, url)
    number = again.ask_to_come_back("Zoë")
    ada.expect("returning", name="Zoë", number=number)
    assert ada.ask(f"/guests readmit {number}") == "Zoë is let in."
    assert again.await_verdict()["type"] == "welcome"
    again.expect("Ada")
    again.command("lobby", "Back again")
    ada.expect("chat", id=key, text="Back again")


def test_a_visitor_stays_awake_for_guests_and_leaves_nothing(hosts, join, phone):
    home, away = hosts(2)
    logind = home.start("/usr/bin/python3", SOURCE / "tests" / "desktop" / "logind.py",
                        stdout=subprocess.PIPE, bufsize=0)

    def heard():
        assert select.select([logind.stdout], [], [], PATIENCE)[0]
        return logind.stdout.readline().decode().strip()

    with logind:
        try:
            assert heard() == "ready"
            ada = join(home, "Ada", "--visitor")
            phone(away, invite(ada)["url"], "Zoë")
            assert {heard(), heard()} == {"block idle", "block sleep"}
            ada.expect("peer", name="Zoë", state="joined")
            assert len(list(home.home.parent.rglob("identity.key"))) == 1
            ada.ask("/guests dismiss")
            assert {heard(), heard()} == {"freed idle", "freed sleep"}
        finally:
            logind.kill()
    ada.quit()
    assert not list(home.home.parent.rglob("*parlour*"))


def test_a_lab_can_lock_guests_out(hosts, join):
    (lab,) = hosts(1)
    set_up_lab(lab, "guests = off\nlocked = guests\n")
    pupil = join(lab, "Pupil")
    for line in "/invite", "/invite new", "/guests on":
        pupil.refused(line, "runs this computer")
    assert servers(pupil) == []


def test_a_host_that_listens_on_the_loopback_invites_nobody_else(hosts, join, phone):
    home, away = hosts(2)
    ada = join(home, "Ada", "--listen", "127.0.0.1")
    invitation = invite(ada)
    assert invitation["address"] == "127.0.0.1:7464"
    phone(home, invitation["url"], "Zoë")
    ada.expect("peer", name="Zoë", state="joined")
    with pytest.raises(ConnectionRefusedError):
        phone(away, f"http://{home.address}:7464/#{invitation['code']}", "Sam")
