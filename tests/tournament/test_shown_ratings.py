"""Ratings in the terminal client."""

from harness.games import REVERSI_WIPEOUT, play, start_game


def test_who_shows_a_provisional_rating_after_a_game(pair):
    ada, bo = pair
    assert "Bo: Free" in ada.ask("/who")
    match = start_game(ada, bo)
    play(ada, bo, REVERSI_WIPEOUT)
    for client in pair:
        client.expect("final", match=match)
    assert "Bo (Reversi 1338?): " in ada.ask("/who")
    assert "Ada (Reversi 1662?): " in bo.ask("/who")
