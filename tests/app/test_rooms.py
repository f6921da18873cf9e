"""Room passphrases, and what a teacher can lock."""

import pytest

from harness.games import start_game


def set_up_lab(host, text):
    """Gives the host an /etc/xdg of its own."""
    folder = host.home / "xdg"
    (folder / "parlour").mkdir(parents=True)
    (folder / "parlour" / "parlour.conf").write_text(text)
    host.run("mount", "-n", "--bind", folder, "/etc/xdg")


def test_a_room_keeps_a_class_apart(hosts, join, tmp_path):
    first, second = hosts(2)
    (tmp_path / "plain").write_text("café crème")
    (tmp_path / "notepad").write_bytes("\r\n cafe\u0301  crème \r\n\r\n".encode("utf-16"))
    (tmp_path / "other").write_text("cafe creme\n")
    ada = join(first, "Ada", "--room-file", tmp_path / "plain")
    bo = join(second, "Bo", "--room-file", tmp_path / "notepad")
    ada.meet(bo)
    assert "in a private room" in ada.ask("/who")

    for options in ((), ("--room-file", tmp_path / "other")):
        outsider = join(second, "Eve", "--connect", ada.address, *options)
        outsider.expect("error", lambda event: "another room" in event["message"])
        assert "Ada" not in outsider.ask("/who")
        assert not outsider.seen("peer")
    assert [event["name"] for event in ada.seen("peer")] == ["Bo"]
    announced = second.run("avahi-browse", "-rpt", "_parlour._tcp").stdout
    assert f"k={ada.id[:16]}" in announced and "Ada" not in announced


def test_letter_case_and_quotes_make_no_other_room(hosts, join, tmp_path):
    lab, home = hosts(2)
    set_up_lab(lab, "room = 'Red-Fox-Nine'  ; year 7\n")
    (tmp_path / "room").write_text("“red-fox-nine”\n")
    pupil, filed = join(lab, "Pupil"), join(home, "Filed", "--room-file", tmp_path / "room")
    typist = join(home, "Typist")
    typist.send("/room join RED-FOX-NINE")
    pupil.meet(filed, typist)


def test_changing_room_parts_and_reunites_players(pair, join):
    ada, bo = pair
    passphrase = ada.ask("/room new").rsplit(" ", 1)[1]
    bo.expect("peer", state="left")
    bo.send(f"/room join {passphrase}")
    ada.meet(bo)
    ada.quit()
    ada = join(ada.host, "Ada")
    ada.meet(bo)
    for client in (ada, bo):
        client.send("/room leave")
    for client in (ada, bo):
        client.expect("reply", lambda event: "open lobby" in event["message"])
    join(ada.host, "Cy").meet(ada, bo)


def test_a_lab_file_sets_and_locks(hosts, join):
    lab, home = hosts(2)
    set_up_lab(
        lab, "room=year seven\nname=%u at %h\nchat=games\nsound=off\nlocked=room,name,chat,sound\n"
    )
    pupil = join(lab, "Sneaky")
    assert pupil.name == "root at h1"
    for line in ("/name X", "/room leave", "/chat all", "/sound on"):
        pupil.refused(line, "locked")
    assert "year seven" not in pupil.ask("/room")

    guest = join(home, "Guest")
    guest.send("/room join year seven")
    pupil.meet(guest)
    pupil.refused("hello", "games only")
    pupil.refused("/msg Guest hello", "games only")
    guest.send("unheard")
    guest.send(f'/msg "{pupil.name}" unheard')
    start_game(guest, pupil)
    guest.send("/say good luck")
    assert pupil.expect("chat")["text"] == "good luck"


def test_a_lab_file_without_locks_gives_defaults(hosts, join):
    (lab,) = hosts(1)
    set_up_lab(lab, "name=Pupil\nchat=off\n")
    pupil = join(lab, None)
    assert pupil.name == "Pupil"
    pupil.refused("hello", "turned off")
    pupil.send("/chat all")
    pupil.send("hello")
    pupil.expect("chat", text="hello")


@pytest.mark.parametrize(
    "text, cause", [("rooom=x\n", "line 1: “rooom” is not a setting"), ("\nchat=no", "line 2")]
)
def test_a_mistake_in_the_lab_file_stops_the_start(hosts, text, cause):
    (lab,) = hosts(1)
    set_up_lab(lab, text)
    result = lab.cli("join", check=False)
    assert (result.returncode, result.stdout) == (1, "")
    assert cause in result.stderr and "parlour.conf" in result.stderr
