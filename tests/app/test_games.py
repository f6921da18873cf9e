"""Whole games between two terminal clients."""

from harness.games import (
    GOMOKU_BLACK_WINS,
    REVERSI_BLACK_MUST_PASS,
    REVERSI_WIPEOUT,
    play,
    start_game,
)


def test_reversi_gives_the_empty_squares_to_the_winner(pair):
    ada, bo = pair
    match = start_game(ada, bo)
    play(ada, bo, REVERSI_WIPEOUT)
    for client in pair:
        assert client.seen("start")[0].items() >= {"black": "Ada", "white": "Bo"}.items()
        client.expect(
            "end", match=match, winner="black", reason="board", score={"black": 64, "white": 0}
        )
        client.expect("final", match=match)
        assert len(client.seen("end")) == 1
    assert "you lead 1–0" in ada.seen("end")[0]["message"]
    assert "you trail 0–1" in bo.seen("end")[0]["message"]


def test_a_forced_pass_is_played_by_the_program(pair):
    ada, bo = pair
    start_game(ada, bo)
    play(ada, bo, [*REVERSI_BLACK_MUST_PASS, "pass", "e3"])


def test_refused_moves_say_why_and_change_nothing(pair):
    ada, bo = pair
    ada.refused("/move d3", "not in a game")
    start_game(ada, bo)
    bo.refused("/move d3", "not your turn")
    ada.refused("/move a1", "flip no discs")
    ada.refused("/move d4", "taken")
    ada.refused("/move z9", "off the board")
    ada.refused("/move pass", "no move may pass")
    ada.refused("/move banana", "a letter and a number")
    ada.send("/move D3")
    bo.expect("move", ply=1, action="d3")
    assert len(bo.seen("move")) == 1


def test_a_rematch_swaps_colours_and_the_tally_runs_on(pair):
    ada, bo = pair
    ada.refused("/rematch", "follows a game")
    start_game(ada, bo, "gomoku")
    play(ada, bo, GOMOKU_BLACK_WINS)
    assert "score" not in bo.expect("end", winner="black", reason="board")
    bo.send("/rematch")
    ada.expect("offer", from_="Bo", kind="rematch")
    ada.send("/rematch")
    for client in pair:
        client.expect("start", game="gomoku", black="Bo", white="Ada")
    ada.send("/resign")
    assert "level at 1–1" in ada.expect("end", reason="resignation", winner="black")["message"]


def test_keep_playing_starts_each_next_game(pair):
    ada, bo = pair
    for client in pair:
        client.send("/keep on")
        client.expect("reply")
    start_game(ada, bo)
    for black in ("Bo", "Ada"):
        bo.send("/resign")
        for client in pair:
            client.expect("start", black=black)


def test_draw_by_consent_from_either_side(pair):
    ada, bo = pair
    for offerer, accepter in (pair, reversed(pair)):
        match = start_game(ada, bo)
        offerer.send("/draw")
        accepter.expect("offer", from_=offerer.name, kind="draw")
        accepter.send("/draw")
        for client in pair:
            client.expect("end", match=match, winner="draw", reason="agreement")


def test_an_offer_can_be_declined_lapses_and_cannot_be_repeated_without_end(pair):
    ada, bo = pair
    start_game(ada, bo, "gomoku")
    ada.send("/draw")
    bo.expect("offer")
    bo.send("/decline")
    ada.expect("declined", name="Bo", reason="declined")
    ada.refused("/draw", "only one offer")
    for ply, move in enumerate(["a1", "b1"], 1):
        play(ada, bo, [move], ply)
        ada.send("/draw")
        bo.expect("offer")
    play(ada, bo, ["c1"], 3)
    ada.refused("/draw", "at most 3 offers")
    bo.refused("/accept", "no challenge")
    assert not bo.seen("end")


def test_a_takeback_returns_to_before_the_askers_move(pair):
    ada, bo = pair
    start_game(ada, bo, "gomoku")
    ada.refused("/takeback", "no such move")
    play(ada, bo, ["a1", "b1", "c1"])
    for asker, other, ply in ((ada, bo, 2), (ada, bo, 0)):
        asker.send("/takeback")
        other.expect("offer", kind="takeback")
        other.send("/accept")
        for client in pair:
            client.expect("undo", ply=ply)
    play(ada, bo, ["b1", "a1"])


def test_abort_is_allowed_until_both_have_moved(pair):
    ada, bo = pair
    start_game(ada, bo)
    play(ada, bo, ["d3"])
    bo.send("/abort")
    for client in pair:
        client.expect("end", winner="none", reason="abort")
    start_game(ada, bo)
    play(ada, bo, ["d3", "c3"])
    ada.refused("/abort", "once both players have moved")


def test_a_program_signs_its_own_flag_fall_after_a_warning(pair):
    ada, bo = pair
    start_game(ada, bo, "reversi clock=0.05+0")
    play(ada, bo, ["d3", "c3"])
    ada.expect("low-time")
    for client in pair:
        client.expect("end", winner="white", reason="time")
        client.expect("final")


def test_each_timed_move_earns_the_increment(pair):
    ada, bo = pair
    start_game(ada, bo, "gomoku clock=3+120")
    play(ada, bo, ["a1", "b1", "c1"])
    clocks = bo.seen("move", ply=3)[0]["clocks"]
    assert clocks["white"] == 180_000
    assert 180_000 < clocks["black"] <= 300_000
    bo.refused("/claim", "not out of time")
