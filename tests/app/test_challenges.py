"""Challenges and tables."""

import signal

import pytest

from harness.games import play, start_game


@pytest.fixture
def trio(hosts, join):
    ada, bo, cy = (join(host, name) for host, name in zip(hosts(3), ("Ada", "Bo", "Cy")))
    ada.meet(bo, cy)
    bo.meet(cy)
    return ada, bo, cy


def at_once(sleeper, commands):
    """Has each client's command on its way before `sleeper` can answer any of them."""
    sleeper.process.send_signal(signal.SIGSTOP)
    for client, line in commands:
        client.send(line)
        client.send("/who")
        client.expect("reply", lambda event: "nearby" in event["message"])
    sleeper.process.send_signal(signal.SIGCONT)


def test_a_challenge_carries_its_game_and_colour(pair):
    ada, bo = pair
    ada.send("/challenge bo Gomoku colour=white size=19 clock=5+3")
    options = bo.expect("challenge", from_="Ada", game="gomoku")["options"]
    assert options.items() >= {"colour": "white", "size": "19", "clock": "5+3"}.items()
    bo.send("/accept")
    for client in pair:
        client.expect("start", game="gomoku", black="Bo", white="Ada", moves=[])
    play(bo, ada, ["s19"])


def test_wrong_challenges_name_the_cause(pair):
    ada, _ = pair
    ada.refused("/challenge Cy reversi", "nobody called “Cy”")
    ada.refused("/challenge Ada reversi", "is you")
    ada.refused("/challenge Bo chess", "reversi, gomoku")
    ada.refused("/challenge Bo reversi size=10", "always 8")
    ada.refused("/challenge Bo reversi clock=fast", "minutes+seconds")
    ada.refused("/challenge Bo reversi speed=1", "not an option")
    ada.refused("/challenge Bo", "/challenge NAME GAME")
    ada.refused('/challenge "Bo reversi', "quote is not closed")
    ada.refused("/dance", "no command /dance")


def test_a_challenge_can_be_declined_or_cancelled(pair):
    ada, bo = pair
    ada.send("/challenge Bo reversi")
    bo.expect("challenge")
    bo.send("/decline Ada")
    ada.expect("declined", name="Bo", reason="declined")
    ada.send("/challenge Bo reversi")
    bo.expect("challenge")
    ada.send("/cancel")
    bo.expect("declined", name="Ada", reason="cancelled")
    bo.refused("/accept", "no challenge")
    ada.refused("/cancel", "no challenge or table")


@pytest.mark.slow
def test_a_challenge_lasts_a_minute(pair):
    ada, bo = pair
    ada.send("/challenge Bo reversi")
    came = bo.expect("challenge")
    missed = bo.expect("declined", name="Ada", reason="missed", timeout=90)
    ada.expect("declined", name="Bo", reason="expired")
    assert missed["at"] - came["at"] > 55
    bo.refused("/accept", "no challenge")


def test_busy_players_cannot_be_challenged(trio):
    ada, bo, cy = trio
    cy.send("/challenge Bo gomoku")
    bo.expect("challenge", from_="Cy")
    start_game(ada, bo)
    cy.expect("declined", name="Bo", reason="busy")
    cy.expect("peer", name="Ada", status="playing", opponent="Bo")
    cy.refused("/challenge Ada reversi", "busy with another game")
    ada.refused("/challenge Cy reversi", "You are busy")
    ada.refused("/open reversi", "You are busy")

    cy.send("/dnd on")
    ada.expect("peer", name="Cy", status="dnd")
    ada.send("/resign")
    ada.expect("end")
    ada.refused("/challenge Cy reversi", "Do Not Disturb")
    cy.send("/dnd off")
    ada.expect("peer", name="Cy", state="changed", status="free")
    start_game(ada, cy)


def cross(pair, terms):
    """Each challenges the other before hearing of it. Returns them with the lower key first."""
    lower, higher = sorted(pair, key=lambda client: client.id)
    higher.host.fault("cut")
    lower.ask(f"/challenge {higher.name} gomoku clock=1+0")
    higher.ask(f"/challenge {lower.name} {terms}")
    higher.host.fault("mend")
    return lower, higher


def test_challenges_that_cross_and_agree_give_one_game(pair):
    lower, higher = cross(pair, "gomoku")
    start = lower.expect("start", black=lower.name)
    higher.expect("start", match=start["match"])
    lower.send("/resign")
    for client in pair:
        client.expect("final")
        assert {event["match"] for event in client.seen("start")} == {start["match"]}


def test_challenges_that_cross_and_differ_are_put_to_a_person(pair):
    lower, higher = cross(pair, "gomoku size=19 private=yes")
    higher.expect("declined", reason="crossed")
    assert higher.expect("challenge")["options"]["size"] == "15"
    higher.send("/decline")
    lower.expect("declined", reason="declined")
    assert not lower.seen("start")


def test_challenging_ones_challenger_accepts_only_on_the_options_given(pair):
    ada, bo = pair
    ada.send("/challenge Bo gomoku clock=1+0")
    bo.expect("challenge")
    bo.send("/challenge Ada gomoku size=19 private=yes")
    ada.expect("declined", reason="declined")
    assert ada.expect("challenge")["options"].items() >= {"size": "19", "private": "yes"}.items()

    ada.send("/challenge Bo gomoku size=19 colour=white")
    start = ada.expect("start", seat="white")
    assert start["options"]["private"] == "yes"
    bo.expect("start", match=start["match"])


def test_the_second_to_join_a_table_is_told_that_it_is_taken(trio):
    ada, bo, cy = trio
    ada.send("/open gomoku colour=white")
    for client in (bo, cy):
        client.expect("peer", name="Ada", status="waiting")
    at_once(ada, [(bo, "/join Ada"), (cy, "/join Ada")])
    start = ada.expect("start", game="gomoku", white="Ada")
    seated, late = (bo, cy) if start["black"] == "Bo" else (cy, bo)
    seated.expect("start", match=start["match"])
    late.expect("declined", name="Ada", reason="taken")
    assert not late.seen("start")


def test_a_table_can_be_closed(pair):
    ada, bo = pair
    ada.send("/open reversi")
    bo.expect("peer", status="waiting")
    ada.send("/cancel")
    bo.expect("peer", state="changed", status="free")
    bo.refused("/join Ada", "closed")


def test_pairs_play_at_once(hosts, join):
    lan = hosts(2)
    players = [join(lan[number % 2], f"Player {number + 2}") for number in range(6)]
    for number, player in enumerate(players):
        player.meet(*players[:number])
    pairs = list(zip(players[::2], players[1::2]))
    assert len({start_game(*pair) for pair in pairs}) == 3
    for pair, move in zip(pairs, ("d3", "c4", "f5")):
        play(*pair, [move])
    assert all(len(player.seen("move")) == 1 for player in players)


def test_a_toss_gives_either_colour(pair):
    ada, bo = pair
    blacks = set()
    for _ in range(40):  # one colour forty times over has a chance of 2 in 10**12
        match = start_game(ada, bo, "reversi colour=random")
        blacks.add(ada.seen("start", match=match)[0]["black"])
        ada.send("/abort")
        bo.expect("final", match=match)
    assert blacks == {"Ada", "Bo"}
