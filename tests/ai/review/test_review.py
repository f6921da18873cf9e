"""Reviews in the terminal, and the bar on help with a game that is not over."""

import json

from harness.games import act, play, start_game
from harness.offline import cli

# Black has four in a row, plays elsewhere, and White makes five.
THROWN_AWAY = "h8 g8 i8 a2 j8 a3 k8 a4 o15 a5 o13 a6"
# A review does a fixed amount of work, which takes far longer under the sanitizers.
REVIEW_PATIENCE = 300
ENDGAME = "OOOXXOOO--XXXX-OOXOOOOOOXXXOOOOOXXXXOO-OXOXOXXOOX-OXXX-OXO------ X\na2 d8\n"


def review(host, *words):
    return host.cli("review", *words, check=False)


def test_a_file_is_reviewed_in_words_json_and_sgf():
    brief = ("review", "-", "--game", "gomoku", "--time", "0.5", "--threads", "1")
    words = cli(*brief, stdin=THROWN_AWAY).stdout
    assert "Blunder: from 100% to 0%. Missed a forced win with l8." in words

    moves = json.loads(cli(*brief, "--json", stdin=THROWN_AWAY).stdout)["moves"]
    assert moves[10].items() >= {
        "ply": 11, "player": "black", "action": "o13", "loss": 1, "verdict": "blunder",
        "missed_win": True, "line": ["l8"],
        "number": 11, "discs_lost": None,
        "after": {"chance": 0, "proven": "white", "margin": None, "discs": None},
    }.items()

    sgf = cli(*brief, "--sgf", stdin=THROWN_AWAY).stdout
    assert "BM[2]" in sgf and "C[Blunder" in sgf
    assert json.loads(cli("show", "--json", "-", stdin=sgf).stdout)["moves"] == THROWN_AWAY.split()
    assert cli(*brief, "--sgf", "--json").returncode == 2
    assert cli(*brief, "--effort", "2").returncode == 2
    assert cli("review", "-", "--effort", "0").returncode == 2


def test_a_stored_review_is_made_again_more_deeply(hosts):
    (host,) = hosts(1)
    (host.home / "end.txt").write_text(ENDGAME)
    host.cli("import", host.home / "end.txt")
    game = json.loads(host.cli("games", "--json").stdout)["id"]

    def reviewed(*words):
        return json.loads(review(host, game, "--json", *words).stdout)

    first = reviewed()
    assert first["made_by"]["effort"] == 1 and "weights" in first["made_by"]["engine"]
    assert first["start"]["margin"] == first["start"]["discs"] > 0
    slip = first["moves"][0]
    assert slip["discs_lost"] == slip["best"]["margin"] - slip["played"]["margin"] > 0
    assert reviewed("--effort", "2")["made_by"]["effort"] == 2
    assert reviewed()["made_by"]["effort"] == 2
    assert reviewed("--effort", "1") == first


def test_a_picture_can_carry_numbers():
    def glyphs(*words):
        command = ("convert", "-", "--game", "gomoku", "--to", "svg")
        return cli(*command, *words, stdin="h8 h9 i9").stdout.count("<use")

    assert glyphs("--numbers") == glyphs() + 3
    assert glyphs("--numbers", "--ply", "2") == glyphs("--ply", "2") + 2


def test_only_a_finished_network_game_gets_help(pair, join):
    ada, bo = pair
    moves = THROWN_AWAY.split()
    match = start_game(ada, bo, "gomoku")
    play(ada, bo, moves[:10])
    ada.refused("/review", "no finished game")
    refusal = review(ada.host, match[:8])
    assert refusal.returncode == 1 and "not over" in refusal.stderr

    # Nor by playing its moves on one's own board while it is adjourned.
    bo.quit()
    ada.quit()
    ada = join(ada.host, "Ada")
    ada.send("/local gomoku")
    act(ada, " ".join(moves[:10]))
    ada.refused("/hint", "not over")


def test_a_review_is_stored_for_both_programs(pair):
    ada, bo = pair
    match = start_game(ada, bo, "gomoku")
    play(ada, bo, THROWN_AWAY.split())
    ada.expect("final")
    assert ada.ask("/review") == "Reviewing…"
    told = ada.expect("reply", timeout=REVIEW_PATIENCE)["message"]
    assert "Missed a forced win with l8." in told
    assert ada.ask("/review") == told
    assert set(told.splitlines()) < set(review(ada.host, match).stdout.splitlines())

    fresh = review(bo.host, match, "--time", "0.3", "--json").stdout
    assert review(bo.host, match, "--json").stdout == fresh


def test_playing_on_from_a_move_and_from_a_set_up_board(hosts, join):
    ada = join(hosts(1)[0], "Ada", "--discovery", "off")
    ada.refused("/playon 1", "no such move")
    ada.send("/local gomoku opening=swap")
    act(ada, "h8 h9 i8 swap a1")
    ada.send("/playon 4 level=1")
    ada.expect("start", moves=["h8", "h9", "i8", "swap"], black="Ada", white="Computer 1")
    act(ada, "b2")
    ada.expect("move", ply=6)

    problem = ada.host.lan.folder / "a problem.sgf"
    problem.write_text("(;GM[4]SZ[15]RU[Pente]AB[aa][ba][ca]AW[ac][bc][cc][dc]PL[W])")
    ada.send(f"/playon {problem}")
    match = ada.expect("start", game="pente", seat="white", moves=[])["match"]
    ada.quit()
    ada = join(ada.host, "Ada", "--discovery", "off")
    ada.send("/resume")
    ada.expect("start", match=match)
    act(ada, "e13")
    ada.expect("end", winner="white")
    record = ada.host.cli("export", match).stdout
    assert cli("verify", "-", stdin=record).returncode == 0
