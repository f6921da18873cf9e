"""Names, chat and trust."""

import stat

from harness.games import start_game

WORLD = "你好 مرحبا 👩‍👩‍👧 <b>&amp;</b> %s'); DROP TABLE chat;--"


def test_chat_reaches_its_scope_and_no_further(hosts, join):
    first, second = hosts(2)
    ada, bo, cy = join(first, "李明"), join(second, "ليلى 🌙"), join(second, "Cy")
    ada.meet(bo, cy)
    bo.meet(cy)
    ada.refused("/say hello", "not in a game")
    start_game(ada, bo)
    ada.send(f'/msg "ليلى 🌙" private {WORLD}')
    ada.send(f"/say game {WORLD}")
    ada.send(f"lobby {WORLD}")
    for scope in ("private", "game", "lobby"):
        for client in (ada, bo):
            client.expect("chat", from_="李明", scope=scope, text=f"{scope} {WORLD}")
    cy.expect("chat", scope="lobby")
    assert len(cy.seen("chat")) == 1


def test_typed_text_is_cleaned_and_limited(pair):
    ada, bo = pair
    ada.send("a\x1b[2Jb\u202ec\udcffd\r")
    bo.expect("chat", text="a[2Jbc\ufffdd")
    ada.send("//slash")
    bo.expect("chat", text="/slash")
    ada.refused("x" * 1001, "at most 1000 characters")
    ada.refused("x" * 100_000, "at most 8192 bytes")
    ada.refused("/name " + "x" * 49, "at most 48 characters")
    ada.refused('/name "\u200b"', "visible character")


def test_a_script_that_chats_too_fast_is_refused_rather_than_dropped(pair):
    ada, bo = pair
    ada.send("\n".join(f"line {number}" for number in range(3000)))
    ada.expect("error", lambda event: "too fast" in event["message"])
    bo.expect("chat", text="line 200")
    ada.ask("/who")
    ada.quit()
    bo.expect("peer", state="left")
    assert not bo.seen("error")
    assert len(bo.seen("chat")) == len(ada.seen("chat"))


def test_copies_on_one_machine_get_profiles_of_their_own(hosts, join):
    (host,) = hosts(1)
    ada, bo = join(host, "Ada"), join(host, "Bo")
    ada.meet(bo)
    start_game(ada, bo)
    for key in host.profiles.glob("*/identity.key"):
        assert stat.S_IMODE(key.stat().st_mode) == 0o600
    assert sorted(path.name for path in host.profiles.iterdir()) == ["2", "default"]

    busy = host.cli("join", "--profile", "default", check=False)
    assert (busy.returncode, "in use" in busy.stderr) == (1, True)
    ada.quit()
    bo.quit()
    assert join(host, "Bo").id == bo.id


def test_namesakes_are_told_apart(hosts, join):
    first, second = hosts(2)
    ada, sam, other_sam = join(first, "Ada"), join(second, "Sam"), join(second, "Ѕam")  # Cyrillic
    ada.meet(sam, other_sam)
    ada.send("/challenge Sam reversi")
    choices = ada.expect("error")["message"]
    for twin in (sam, other_sam):
        assert f"{twin.name}#{twin.id[:4]}" in choices
    ada.send(f"/challenge Sam#{other_sam.id[:8]} reversi")
    other_sam.expect("challenge")
    assert not sam.seen("challenge")


def test_a_known_name_with_a_new_key_brings_a_warning(pair, join):
    ada, bo = pair
    bo.quit()
    ada.meet(join(bo.host, "Bo"))
    assert not ada.seen("warning")
    impostor = join(bo.host, "Bo", "--profile", "other")
    assert "different key" in ada.expect("warning", id=impostor.id)["message"]
    assert ada.ask("/who").count("new key") == 1


def test_verifying_shows_both_fingerprints_and_is_remembered(pair, join):
    ada, bo = pair
    shown = ada.ask("/verify Bo").replace(" ", "")
    assert bo.id[:32] in shown and ada.id[:32] in shown
    assert "verified" not in ada.ask("/who")
    ada.ask("/verify Bo yes")
    ada.quit()
    ada = join(ada.host, "Ada")
    ada.expect("peer", id=bo.id)
    assert "Bo: Free · verified" in ada.ask("/who")


def test_muting_follows_the_key_through_a_change_of_name(pair):
    ada, bo = pair
    ada.ask("/mute Bo")
    for line in ("/name Rob", "unheard", "/msg Ada unheard", "/name Bob"):
        bo.send(line)
    ada.expect("peer", name="Bob")
    ada.ask("/unmute Bob")
    bo.send("heard")
    assert ada.expect("chat")["text"] == "heard"


def test_a_block_lasts_until_it_is_lifted(pair, join):
    ada, bo = pair
    start_game(ada, bo)
    ada.refused("/block Bo", "resign")
    ada.send("/resign")
    ada.expect("final")
    ada.ask("/block Bo")
    ada.expect("peer", id=bo.id, state="left")
    ada.quit()
    bo.quit()

    ada = join(ada.host, "Ada")
    bo = join(bo.host, "Not Bo", "--profile", "Bo", "--connect", ada.address)
    witness = join(bo.host, "Cy")
    witness.meet(ada, bo)
    assert not ada.seen("peer", id=bo.id) and not bo.seen("peer", id=ada.id)
    assert f"Blocked: Bo#{bo.id[:4]}" in ada.ask("/who")
    ada.ask("/unblock Bo")
    ada.meet(bo)


def test_a_free_player_is_not_translated_as_the_free_opening(hosts, join):
    first, second = hosts(2)
    ada, bo = join(first, "Ada", env={"LANGUAGE": "zh_CN", "LC_ALL": "C.UTF-8"}), join(second, "Bo")
    ada.meet(bo)
    assert "Bo: 空闲" in ada.ask("/who")
