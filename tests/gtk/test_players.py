"""Who is playing: names, switching, visitors, backups, and files from the desktop."""

import json

from desktop.driver import TYPES_PATHS, WITH_AT_SPI
from desktop.exchange import choose_file
from desktop.preferences import focus_dialog
from harness.client import PATIENCE
from harness.paths import WINDOW

WHO = "Who Is Playing?"


def players(host):
    lines = host.cli("players", "--json").stdout.splitlines()
    return {player["name"]: player["id"] for player in map(json.loads, lines)}


def become(window, name):
    """Waits for the next player's window."""
    window.find(f"Profile: {name}")
    window.take_window()


def open_who(window):
    window.click("Profile")
    window.click("Switch Player…")
    focus_dialog(window, WHO)


def add_players(host, join, *names):
    for name in names:
        join(host, name, "--discovery", "off").quit()


def test_the_lobby_asks_for_a_name_and_the_next_person_starts_afresh(hosts, launch, join):
    first, second = hosts(2)
    bo, desk = join(second, "Bo"), launch(first, None)
    made_up = bo.expect("peer", state="joined")
    desk.expect("What is your name?", f"others see “{made_up['name']}”")
    desk.fill("Choose a name", "Ada")
    bo.expect("peer", id=made_up["id"], name="Ada")
    desk.expect_gone("What is your name?")
    bo.send("/msg Ada a secret")
    desk.expect("Bo, unread")

    desk.click("Profile")
    desk.fill("Your name", "Ben")
    desk.expect("Have you been playing as Ada?")
    desk.click("No, I Am New")
    assert bo.expect("peer", name="Ben", state="joined")["id"] != made_up["id"]
    become(desk, "Ben")
    desk.say("/history Bo")
    desk.expect("no private messages")

    open_who(desk)
    desk.click("Ada", "list item")
    become(desk, "Ada")
    desk.click("Profile")
    desk.fill("Your name", "Ada King")
    desk.click("Yes, Rename Me")
    bo.expect("peer", id=made_up["id"], name="Ada King")
    desk.to_front()
    open_who(desk)
    desk.click("Clear…")
    desk.click("Clear Conversation")
    desk.expect_gone("Your Private Conversations")
    desk.click("Play as a Visitor")
    desk.expect("a visitor", "What is your name?")
    desk.take_window()
    assert list(players(first)) == ["Ada King", "Ben"]


def test_a_shared_login_is_asked_before_anyone_joins(hosts, launch, join):
    first, second = hosts(2)
    add_players(first, join, "Ada", "Ben", "Cy")
    known, bo, file = players(first), join(second, "Bo"), first.home / "cy.parlour"
    desk = launch(first, None, env=TYPES_PATHS)
    desk.expect("Who Is Playing?", "Ada: Last here", "Ben: Last here")
    desk.fill("New player’s name", "ada")
    desk.expect("Another player on this computer is called Ada")

    desk.click("Rename, back up or remove Ben")
    desk.click("Rename…")
    desk.fill("New name", "<b>Bea</b>")
    desk.find("<b>Bea</b>", "list item")
    desk.click("Rename, back up or remove Cy")
    desk.click("Save a Backup…")
    choose_file(desk, "Save a Backup", file)
    desk.expect("The backup is saved")
    desk.click("Rename, back up or remove Cy")
    desk.click("Remove…")
    desk.expect("with 0 games and 0 private conversations")
    desk.click("Remove Player")
    desk.expect_gone("Cy: ")
    assert players(first) == {"Ada": known["Ada"], "<b>Bea</b>": known["Ben"]}
    assert not bo.seen("peer")

    desk.click("Load a Backup…")
    focus_dialog(desk, "Load a Backup")
    desk.type(f"{file}\n")
    bo.expect("peer", name="Cy", id=known["Cy"])
    become(desk, "Cy")
    desk.say("/player rename Changed")
    bo.expect("peer", name="Changed")
    open_who(desk)
    desk.click("Load a Backup…")
    choose_file(desk, "Load a Backup", file)
    desk.expect("This replaces all that Changed has")
    desk.click("Replace")
    bo.expect("peer", name="Cy", id=known["Cy"], state="joined")
    become(desk, "Cy")


def write_game(folder):
    (folder / "game.pgn").write_text('[Black "Eli"]\n[White "Fay"]\n\nf5 d6 c3\n')
    return folder / "game.pgn"


def test_a_file_goes_to_the_running_window_and_a_plain_start_is_a_second_player(hosts, launch):
    (host,) = hosts(1)
    ada = launch(host, "Ada")
    ada.expect("Visible on this network")
    write_game(host.home)
    opener = host.start(*WITH_AT_SPI, WINDOW, "game.pgn", env=ada.env, cwd=host.home)
    assert opener.wait(PATIENCE) == 0
    ada.expect("Eli", "3 of 3")
    assert list(players(host)) == ["Ada"]

    second = launch(host, None)
    second.find("Ada", "list item")
    assert len(players(host)) == 2


def test_a_file_opened_with_no_window_stays_in_the_room(hosts, launch, join):
    first, second = hosts(2)
    room = first.home / "room"
    room.write_text("period three maths\n")
    ada, bo = join(first, "Ada", "--room-file", room), join(second, "Bo", "--room-file", room)
    ada.meet(bo)
    desk = launch(first, None, write_game(first.home))
    desk.expect("Eli", "a visitor", "in a private room")
    assert bo.expect("peer", state="joined")["id"] != ada.id
    ada.quit()
    desk.press("ctrl+q")
    desk.expect_exit()

    desk.start()
    desk.expect("Eli", "Profile: Ada", "in a private room")
    bo.expect("peer", id=ada.id, state="joined")
    assert list(players(first)) == ["Ada"]
    desk.press("ctrl+q")
    desk.expect_exit()

    add_players(first, join, "Ben")
    desk.start()
    desk.click("Ada", "list item")
    desk.expect("Eli", "Profile: Ada", "in a private room")


def test_quitting_with_something_unsaved_asks_first(hosts, launch):
    (host,) = hosts(1)
    data = host.home / ".local" / "share" / "parlour"
    data.mkdir(parents=True)
    host.run("mount", "-n", "-t", "tmpfs", "-o", "size=64k", "tmpfs", data)
    host.run("sh", "-c", f"cat /dev/zero > {data}/filler", check=False)
    ada = launch(host, "Ada")
    ada.press("ctrl+q")
    ada.expect("Quit without saving?", "Your key could not be saved")
    ada.click("Cancel")
    ada.expect_gone("Quit without saving?")
    ada.to_front()
    ada.press("ctrl+q")
    ada.click("Quit Anyway")
    ada.expect_exit(1, "parlour: Your key could not be saved.*")
