"""Short games with known ends, and ways to play them between two clients."""

from collections.abc import Sequence

from .client import Client

# Black takes every disc, and so wins 64-0.
REVERSI_WIPEOUT = "e6 f4 e3 f6 g5 d6 e7 f5 c5".split()
# After these eight moves Black has no move.
REVERSI_BLACK_MUST_PASS = "d3 c3 b3 b2 f5 a3 a1 c1".split()
GOMOKU_BLACK_WINS = "h8 h9 i8 i9 j8 j9 k8 k9 l8".split()


def start_game(challenger: Client, acceptor: Client, terms: str = "reversi") -> str:
    """Returns the match id once both have started."""
    challenger.send(f'/challenge "{acceptor.name}#{acceptor.id}" {terms}')
    acceptor.expect("challenge", id=challenger.id)
    acceptor.send(f'/accept "{challenger.name}#{challenger.id}"')
    match: str = challenger.expect("start", moves=[])["match"]
    acceptor.expect("start", match=match)
    return match


def play(black: Client, white: Client, moves: Sequence[str], first_ply: int = 1) -> None:
    """Plays each move and waits until both have it. Programs play a `pass` by themselves."""
    for ply, action in enumerate(moves, first_ply):
        if action != "pass":
            (black if ply % 2 else white).send(f"/move {action}")
        for client in (black, white):
            client.expect("move", ply=ply, action=action)


def act(player: Client, actions: str, hearers: Sequence[Client] = ()) -> None:
    """One player makes these actions in a row; waits until they, or all `hearers`, have each."""
    for action in actions.split():
        player.send(f"/move {action}")
        for client in hearers or (player,):
            client.expect("move", action=action)
