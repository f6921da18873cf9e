"""What the tests do again and again with a peer and a terminal client."""

import os

from .records import COLOURS, Kind


def meet(peer, client):
    peer.dial(client)
    client.expect("peer", id=peer.id, state="joined")
    return peer


def peer_challenges(peer, client, terms):
    nonce = peer.challenge(terms)
    client.expect("challenge", id=peer.id)
    client.send("/accept")
    game = peer.start(terms, nonce)
    client.expect("start", match=game.match.id)
    return game


def client_challenges(peer, client, terms):
    client.send(f"/challenge {peer.name} {terms}")
    game = peer.accept()
    client.expect("start", match=game.match.id)
    return game


def play(game, client, moves):
    """Plays each move from whichever side is on move, and waits until both have it."""
    for action in moves:
        if game.match.board.turn == game.seat:
            game.sign(Kind.MOVE, action)
        else:
            if action != "pass":
                client.send(f"/move {action}")
            game.receive(Kind.MOVE, action)
        move = client.expect("move", match=game.match.id, ply=len(game.match.moves), action=action)
        if game.match.timed:
            assert [move["clocks"][colour] for colour in COLOURS] == game.match.clocks


def conclude(game, client, reason):
    """Both sign the result, and the client reports the one that the peer worked out."""
    game.conclude()
    end = client.expect("end", match=game.match.id)
    client.expect("final", match=game.match.id)
    assert (end["winner"], end["reason"]) == (game.match.winner, reason)
    return end


def settle(peer, client):
    """A round trip, after which each side has all that the other's earlier messages caused."""
    word = os.urandom(8).hex()
    peer.link.send("chat", scope="private", text=word)
    client.expect("chat", text=word)
    client.send(f'/msg "{peer.name}#{peer.id}" {word[::-1]}')
    client.expect("chat", text=word[::-1])
    peer.link.expect("chat", text=word[::-1])


def told(client, *causes):
    """Waits for the next error, which must name one of the causes."""
    message = client.expect("error")["message"]
    assert any(cause in message for cause in causes), message


def board(client):
    """The moves that the client has reported."""
    return [event["action"] for event in client.seen("move")]
