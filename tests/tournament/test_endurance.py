"""A full room, with things going wrong."""

import pytest

from harness.offline import cli, json_lines
from tournament.events import TITLE, create, reaches

BOTS, HOSTS, ROUNDS = 32, 4, 5
PATIENCE = 180


@pytest.mark.represented
def test_32_bots_agree_through_kills_and_a_cut(hosts, join, bot):
    lan = hosts(HOSTS)

    def start(name, host):
        return (bot if name.startswith("Bot") else join)(host, name, "--profile", name)

    organiser = start("Teacher", lan[0])
    bots = [start(f"Bot{number}", lan[number % HOSTS]) for number in range(BOTS)]
    everyone = list(bots)
    create(organiser, f"reversi format=swiss rounds={ROUNDS}", bots)
    organiser.send("/tournament start")

    def in_round(one, number):
        """Waits until the bot is under way in a game of that round."""
        paired = one.expect("paired", round=number, timeout=PATIENCE)
        one.expect("move", lambda event: event["at"] > paired["at"], timeout=PATIENCE)

    in_round(bots[1], 1)
    organiser.kill()
    bots[1].expect("final", timeout=PATIENCE)
    organiser = start("Teacher", lan[0])
    organiser.expect("peer", name="Bot3", state="joined", timeout=PATIENCE)
    lan[3].fault("cut")
    organiser.expect("peer", name="Bot3", state="left", timeout=PATIENCE)
    assert organiser.seen("tournament")[-1]["state"] == "running"
    lan[3].fault("mend")
    for number in (0, 1, 2):
        in_round(bots[number], 3 + number)
        bots[number].kill()
        bots[number] = start(bots[number].name, bots[number].host)
        everyone.append(bots[number])

    final = reaches(organiser, state="finished", timeout=PATIENCE)
    for one in bots:
        assert reaches(one, state="finished", timeout=PATIENCE)["standings"] == final["standings"]
    assert final["round"] == ROUNDS
    assert {row["wins"] + row["draws"] + row["losses"] for row in final["standings"]} == {ROUNDS}

    def key(game):
        return game["black"], game["white"], tuple(game["moves"]), game["winner"]

    played = {
        key(game) for host in lan for game in json_lines(host.cli("history", "--json").stdout)
    }
    sgf = lan[3].cli("tournament", TITLE, "--to", "sgf").stdout
    logged = [key(game) for game in json_lines(cli("show", "--json", "-", stdin=sgf).stdout)]
    assert len(logged) == BOTS // 2 * ROUNDS and set(logged) == played
    errors = [event["message"] for client in everyone for event in client.seen("error")]
    assert not [message for message in errors if "tournament" in message or "flood" in message]
