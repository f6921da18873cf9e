"""What outside engines are told, as programs that write it down hear it."""

import shlex
import sys

import pytest

from harness.offline import cli, json_lines

# It passes once, if it is to, and otherwise takes the first free point.
GOMOCUP = """
import sys
manner, log = sys.argv[1], open(sys.argv[2], "a", buffering=1)
taken, passed = set(), manner != "passing"
for line in map(str.strip, sys.stdin):
    print(line, file=log)
    if "START" in line:
        taken.clear()
        print("OK", flush=True)
    elif line.startswith("-1") and manner == "old":
        print("ERROR x,y,who or DONE expected after BOARD", flush=True)
    elif "," in line:
        taken.add(",".join(line.split()[-1].split(",")[:2]))
    if line.split()[0] in ("DONE", "TURN", "BEGIN"):
        points = [f"{x},{y}" for y in range(15) for x in range(15) if f"{x},{y}" not in taken]
        taken.add(points[0] if passed else "")
        print(points[0] if passed else "-1,-1", flush=True)
        passed = True
"""


def gomocup(manner, log):
    return "gomocup:" + shlex.join([sys.executable, "-c", GOMOCUP, manner, str(log)])


@pytest.mark.parametrize("manner", ["new", "old"])
def test_a_pass_in_renju_reaches_the_other_engine(tmp_path, manner):
    openings, heard = tmp_path / "openings", tmp_path / "heard"
    openings.write_text("h8 h9 j10 k12 d4 m3 c12\n")
    result = cli(
        "duel", "--game", "renju", "--games", "1", "--grace", "120", "--json", "--openings",
        openings, gomocup(manner, heard), gomocup("passing", tmp_path / "passer"),
    )
    game, _ = json_lines(result.stdout)
    assert game["moves"][7] == "pass" and len(game["moves"]) > 10 and game["forfeit"] is None
    boards = [part.split("DONE")[0].split() for part in heard.read_text().split("BOARD")[1:]]
    assert boards[0][-2:] == ["2,3,1", "-1,-1,2"] and len(boards[0]) == 8
    assert boards[1:] == ([boards[0][:-1]] if manner == "old" else [])


def test_a_gtp_engine_is_told_its_time_as_the_main_time_too(tmp_path):
    heard = tmp_path / "heard"
    script = (
        'while read -r line; do echo "$line" >> "$0"; case "$line" in quit) exit;; '
        "genmove*) printf '= resign\\n\\n';; *) printf '=\\n\\n';; esac; done"
    )
    engine = "gtp:" + shlex.join(["sh", "-c", script, str(heard)])
    cli("duel", "--game", "reversi", "--games", "1", "--time", "3", engine, "level:1")
    assert "time_settings 3 3 1\ntime_left black 3 1\n" in heard.read_text()
