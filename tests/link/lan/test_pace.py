"""Unchanged programs never drop each other for flooding."""

import pytest


# Only a fast build could pass the limit.
@pytest.mark.plain_too
def test_two_programs_play_as_fast_as_they_can(pair):
    ada, bo = pair
    for _ in range(240):
        ada.send("/challenge Bo gomoku")
        bo.expect("challenge")
        bo.send("/accept")
        match = ada.expect("start")["match"]
        ada.send("/resign")
        for client in pair:
            client.expect("final", match=match)
    assert not ada.seen("error") and not bo.seen("error")
