"""`duel`, with our own engines and with outside ones that misbehave."""

import os
import select
import shlex
import subprocess

import pytest

from harness.offline import cli, json_lines
from harness.paths import CLI

# For each protocol: a game, what it asks for a move with, and the replies that lead up to that.
FAKES = {
    "gtp": ("reversi", "genmove*", "quit) exit;; *) printf '=\\n\\n';;"),
    "nboard": ("reversi", "go", "quit) exit;; ping*) echo pong 1;;"),
    "gomocup": ("gomoku", "DONE*|TURN*", "END*) exit;; *START*) echo MESSAGE hello; echo OK;;"),
}


def fake(protocol, deed):
    _, question, manners = FAKES[protocol]
    script = f'while read -r line; do case "$line" in {question}) {deed};; {manners} esac; done'
    return f"{protocol}:sh -c {shlex.quote(script)}"


def duel(game, *words, games=2):
    result = cli("duel", "--game", game, "--games", str(games), "--json", *words)
    assert (result.returncode, result.stderr) == (0, "")
    *played, summary = json_lines(result.stdout)
    assert len(played) == summary["games"] == games
    return played, summary


def faults(engine):
    kinds = ("illegal_moves", "crashes", "time_losses")
    return {kind: engine[kind] for kind in kinds if engine[kind]}


@pytest.mark.parametrize("protocol", FAKES)
def test_our_servers_play_whole_games_through_our_drivers(protocol):
    served = f"{protocol}:{shlex.quote(str(CLI))} engine --protocol {protocol} --level 2"
    played, summary = duel(FAKES[protocol][0], "--grace", "120", "level:1", served)
    assert [game["forfeit"] for game in played] == [None, None]
    assert all(engine["moves"] >= 4 for engine in summary["engines"])


@pytest.mark.parametrize(
    "protocol, deed, kind, cause",
    [
        ("gtp", "echo = d4", "illegal_moves", "played “d4”, an illegal move: that point is taken"),
        ("gtp", "echo '? busy'", "crashes", "with “? busy”"),
        ("gtp", "echo no weights >&2; exit 3", "crashes", "status 3), after saying “no weights”"),
        ("gtp", "echo = resign", None, "resigned"),
        ("nboard", "echo === PA", "illegal_moves", "only a player with no move may pass"),
        ("nboard", "kill -KILL $$", "crashes", "has stopped (Killed)"),
        ("nboard", "cat /dev/zero", "crashes", "a line of more than 32 KiB"),
        ("gomocup", "yes MESSAGE thinking", "crashes", "more than 16 MiB"),
        ("gomocup", "echo 15,0", "illegal_moves", "it is off the board"),
        ("gomocup", "printf 'ERROR \\033[2Jno\\n'", "crashes", "with “ERROR"),
        ("gomocup", "echo UNKNOWN", "crashes", "with “UNKNOWN”"),
    ],
)
def test_a_misdeed_forfeits_the_game_and_is_named(protocol, deed, kind, cause):
    played, summary = duel(FAKES[protocol][0], "--grace", "120", "level:1", fake(protocol, deed))
    for game in played:
        assert game["forfeit"].startswith("sh ") and cause in game["forfeit"]
        assert "\033" not in game["forfeit"]
    assert (summary["wins"], summary["score"]) == (2, 1)
    assert [faults(engine) for engine in summary["engines"]] == [{}, {kind: 2} if kind else {}]


def test_an_engine_that_hangs_loses_on_time():
    hanging = fake("gtp", "sleep 3600")
    played, summary = duel("reversi", "--grace", "0.1", hanging, "level:1", games=1)
    assert played[0]["forfeit"] == "sh did not answer within 0.2 s."
    assert faults(summary["engines"][0]) == {"time_losses": 1}


def test_an_engine_that_cannot_start_stops_the_match(tmp_path):
    result = cli("duel", "--game", "reversi", "--games", "2", "level:1", f"gtp:{tmp_path}/absent")
    assert (result.returncode, result.stdout) == (1, "")
    assert "absent could not be started" in result.stderr


def test_an_engine_runs_in_its_own_folder_with_no_shell(tmp_path):
    program = tmp_path / "my engine"
    program.write_text('#!/bin/sh\necho "$1" > seen\n')
    program.chmod(0o755)
    cli("duel", "--game", "reversi", "--games", "1", "level:1", f"gtp:'{program}' $HOME;")
    assert (tmp_path / "seen").read_text() == "$HOME;\n"


def test_an_engine_does_not_outlive_us(tmp_path):
    os.mkfifo(tmp_path / "alive")
    engine = fake("gtp", f"exec sleep 3600 3>{shlex.quote(str(tmp_path))}/alive")
    words = ["duel", "--game", "reversi", "--games", "1", "--grace", "3600", engine, "level:1"]
    with subprocess.Popen([CLI, *words]) as match, open(tmp_path / "alive") as alive:
        match.kill()
        assert select.select([alive], [], [], 60)[0] and alive.read() == ""


@pytest.mark.parametrize("engine", ["level:9", "uci:x", "gtp:", "gtp:'x", "gomocup:x"])
def test_a_wrong_engine_is_wrong_usage(engine):
    assert cli("duel", "--game", "reversi", "--games", "2", "level:1", engine).returncode == 2


def test_openings_are_paired_and_games_are_saved(tmp_path):
    openings, saved = tmp_path / "openings.txt", tmp_path / "games.sgf"
    openings.write_text(
        "id\trule\tmoves\r\na\trenju\th8 h9\r\nb\tstandard\tb2 c3 d5\r\n\r\nc\tstandard\tj9\r\n"
    )
    played, summary = duel(
        "gomoku-standard", "--openings", openings, "--save", saved, "level:2", "level:1", games=4
    )
    assert [game["moves"][: game["opening"]] for game in played] == (
        [["b2", "c3", "d5"]] * 2 + [["j9"]] * 2
    )
    assert [game["first"] for game in played] == ["black", "white"] * 2
    assert summary["points"] == sum(game["points"] for game in played)
    shown = json_lines(cli("show", "--json", saved).stdout)
    for field in ("moves", "black", "winner"):
        assert [game[field] for game in shown] == [game[field] for game in played]


@pytest.mark.parametrize(
    "text, cause",
    [
        ("f5d6\n# a comment\nf5a1\n", "Line 3, move 2: it would flip no discs"),
        ("game\tmoves\nreversi\tf5\nchess\te4\n", "Line 3 names no game"),
        ('"rule"\t"moves"\nrenju\th8\n', "no openings for Reversi"),
    ],
)
def test_a_bad_list_of_openings_is_refused_with_the_cause(text, cause):
    result = cli(
        "duel", "--game", "reversi", "--games", "2", "--openings", "-", "level:1", "level:1",
        stdin=text,
    )
    assert result.returncode == 1 and cause in result.stderr


def test_the_seed_chooses_the_random_openings():
    def openings(seed):
        played, _ = duel("reversi", "--seed", seed, "level:1", "level:1", games=4)
        return [game["moves"][: game["opening"]] for game in played]

    first = openings("5")
    assert first[0] == first[1] != first[2]
    assert first == openings("5") != openings("6")


def test_points_follow_the_engine_through_a_swap():
    played, _ = duel("gomoku", "--opening", "swap", "level:2", "level:1", games=6)
    for game in played:
        swapped = game["moves"][3] == "swap"
        assert (game["first"] == "black") == ((game["number"] % 2 == 1) != swapped)
        assert game["points"] == {game["first"]: 1, "draw": 0.5}.get(game["winner"], 0)


def test_a_clean_sweep_has_a_finite_elo():
    _, summary = duel("reversi", "level:1", fake("gtp", "echo = resign"), games=10)
    assert summary["elo"] == pytest.approx(511.5, abs=0.1)  # 9.5 points to 0.5
    assert 0 < summary["elo_error"] < 1000


def test_a_list_that_comes_round_again_gives_no_more_samples(tmp_path):
    (tmp_path / "openings").write_text("f5d6\nf5f6\n")
    _, summary = duel("reversi", "--openings", tmp_path / "openings", "level:1", "level:1",
                      games=12)
    assert summary["openings"] == 2 and summary["score_error"] > 0.3
    assert summary["sprt"] is None


@pytest.mark.parametrize("resigner, verdict", [(1, "high"), (0, "low")])
def test_sprt_stops_the_match_after_a_whole_pair(resigner, verdict):
    engines = ["level:1"]
    engines.insert(resigner, fake("gtp", "echo = resign"))
    result = cli("duel", "--game", "reversi", "--games", "1000", "--json", "--sprt=-20:50",
                 *engines)
    summary = json_lines(result.stdout)[-1]
    assert summary["sprt"]["verdict"] == verdict
    assert summary["games"] < 30 and summary["games"] % 2 == 0


@pytest.mark.parametrize("bounds", ["5", "5:5", "9:1", "a:b", "0:1e9", "nan:1", "0:5:7"])
def test_wrong_sprt_bounds_are_wrong_usage(bounds):
    result = cli("duel", "--game", "reversi", "--games", "2", "--sprt", bounds,
                 "level:1", "level:1")
    assert result.returncode == 2 and "such as 0:20" in result.stderr
