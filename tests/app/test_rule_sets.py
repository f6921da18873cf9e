"""Openings, fouls and turns of several actions, between two players and before a watcher."""

import json

from harness.games import act, start_game

TWO_TWOS = "f8 a1 g8 a3 h9 a5 h10 a7".split()


def test_after_a_swap_results_use_the_final_colours(hosts, join, tmp_path):
    ada, bo, cy = (join(host, name) for host, name in zip(hosts(3), ("Ada", "Bo", "Cy")))
    ada.meet(bo, cy)
    bo.meet(cy)
    match = start_game(ada, bo, "gomoku-standard opening=swap2 clock=5+0")
    everyone = (ada, bo, cy)
    cy.expect("peer", name="Ada", status="playing")
    cy.send("/watch Ada")
    cy.expect("start", match=match)

    act(ada, "h8 a1 i8", everyone)
    bo.refused("/move a2", "colours are to be chosen")
    ada.refused("/move swap", "not your turn")
    act(bo, "swap", everyone)
    for client in everyone:
        client.expect("colours", match=match, black="Bo", white="Ada")
    for white, black in zip(("a3", "a5", "a7"), ("j8", "k8", "l8")):
        act(ada, white, everyone)
        act(bo, black, everyone)

    for client in everyone:
        client.expect("end", winner="black", reason="board")
    assert "You won" in bo.seen("end")[0]["message"]
    assert "you trail 0–1" in ada.seen("end")[0]["message"]
    ada.expect("final")
    stored = json.loads(ada.host.cli("history", "--json").stdout)
    assert stored.items() >= {"black": "Bo", "white": "Ada", "winner": "black"}.items()
    (tmp_path / "record").write_text(ada.host.cli("export", match).stdout)
    assert "Bo won" in ada.host.cli("verify", tmp_path / "record").stdout


def test_a_swapped_game_resumes_with_its_colours(pair, join):
    ada, bo = pair
    start_game(ada, bo, "gomoku opening=swap1")
    act(ada, "h8", pair)
    act(bo, "swap", pair)
    bo.quit()
    bo = join(bo.host, "Bo")
    bo.expect("start", black="Ada", white="Bo", moves=["h8", "swap"])
    bo.expect("colours", black="Bo", white="Ada")
    act(ada, "h9", (ada, bo))
    bo.send("/resign")
    ada.expect("end", winner="white", reason="resignation")


def test_taking_back_a_swap_restores_the_colours(pair):
    ada, bo = pair
    start_game(ada, bo, "gomoku opening=swap1")
    act(ada, "h8", pair)
    act(bo, "swap", pair)
    bo.send("/takeback")
    ada.expect("offer", kind="takeback")
    ada.send("/accept")
    for client in pair:
        client.expect("undo", ply=1)
        client.expect("colours", black="Ada", white="Bo")


def test_a_renju_opening_with_offers(pair):
    ada, bo = pair
    start_game(ada, bo, "renju opening=soosyrv8")
    ada.refused("/move a1", "centre")
    act(ada, "h8 h9 h10", pair)
    act(bo, "stay h7 count:2", pair)
    act(ada, "stay offer:g8", pair)
    ada.refused("/move offer:i8", "mirrors")
    act(ada, "offer:i9", pair)
    act(bo, "pick:g8 pass", pair)
    act(ada, "pass", pair)
    assert "Both players passed" in bo.expect("end", winner="draw")["message"]


def play_two_twos(ada, bo):
    for ply, point in enumerate(TWO_TWOS):
        act(bo if ply % 2 else ada, point, (ada, bo))


def test_a_forbidden_point_says_why(pair):
    ada, bo = pair
    start_game(ada, bo, "renju")
    play_two_twos(ada, bo)
    ada.refused("/move h8", "double three")
    act(ada, "o15", pair)


def test_a_foul_is_claimed_and_nothing_gives_it_away(pair):
    ada, bo = pair
    start_game(ada, bo, "renju fouls=claim")
    play_two_twos(ada, bo)
    act(ada, "o15", pair)
    bo.refused("/claim", "not a foul")
    act(bo, "o1", pair)
    act(ada, "h8", pair)
    bo.send("/claim")
    for client in pair:
        assert "double three" in client.expect("end", winner="white")["message"]
    assert not bo.seen("claimable")


def test_a_connect6_takeback_undoes_the_whole_turn(pair):
    ada, bo = pair
    start_game(ada, bo, "connect6")
    act(ada, "j10", pair)
    ada.refused("/move j11", "not your turn")
    act(bo, "a1 a2", pair)
    bo.send("/takeback")
    ada.expect("offer", kind="takeback")
    ada.send("/accept")
    bo.expect("undo", ply=1)


def test_options_that_a_game_lacks_are_refused(pair):
    ada, _ = pair
    ada.refused("/challenge Bo renju size=17", "15, 19")
    ada.refused("/challenge Bo renju opening=swap2", "soosyrv8")
    ada.refused("/challenge Bo gomoku fouls=claim", "no fouls")
    assert "opening=taraguchi10" in ada.ask("/rules renju")
