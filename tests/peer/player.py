"""The lobby and a game over a link, one step at a time, so that a test can stray at any step."""

import itertools
import os
import time
from dataclasses import replace

from harness.client import PATIENCE

from .identity import Identity, digest
from .link import OPEN_LOBBY, Link
from .match import Match
from .records import Header, Kind, challenger_seat
from .voucher import Voucher


class AccountingLink(Link):
    """Answers each `ask` as it comes, since a late answer does not count."""

    def __init__(self, games, *arguments):
        super().__init__(*arguments)
        self.games = games

    def _receive(self):
        super()._receive()
        message = self.messages[-1]
        if message["type"] == "ask" and message["match"] in self.games:
            self.send("account", ask=message["ask"], **self.games[message["match"]].account())


class Peer:
    """One run of one player. `link` is the newest link that came up."""

    def __init__(self, sockets, name="Py", identity=None, room=OPEN_LOBBY):
        self.sockets = sockets
        self.name = name
        self.identity = identity or Identity()
        self.id = self.identity.id
        self.room = room
        self.port = 0
        self.voucher = None
        self.run = os.urandom(16).hex()
        self._serials = itertools.count(1)
        self._links = []
        self.games = {}

    def hello(self, link):
        signature = self.identity.sign("parlour link", link.static).hex()
        return {"version": 2, "features": [], "port": self.port, "run": self.run,
                "key": self.id, "signature": signature}

    def connect(self, client, curve=None):
        """A link on which nothing has been said yet."""
        self._links.append(AccountingLink(self.games, self.sockets.connect(client), True, curve))
        return self._links[-1]

    def be_called(self, client, curve=None):
        """Likewise, but the client dials."""
        listener = self.sockets.listen()
        address, self.port = listener.getsockname()
        client.send(f"/connect {address}:{self.port}")
        return self.answer(listener, curve)

    def answer(self, listener, curve=None):
        connection, _ = listener.accept()
        connection.settimeout(PATIENCE)
        self._links.append(AccountingLink(self.games, connection, False, curve))
        return self._links[-1]

    def bring_up(self, link, serial=None, **hello):
        link.handshake(self.hello(link) | hello)
        link.prove(self.room)
        if self.identity.key < link.key:
            link.send("use", serial=serial or next(self._serials))
        else:
            link.expect("use")
        self.link = link
        via = {"via": bytes(self.voucher).hex()} if self.voucher else {}
        link.send("status", name=self.name, status="free", **via)
        link.pinging = True
        self.their_status = link.expect("status")
        return link

    def dial(self, client):
        return self.bring_up(self.connect(client))

    def close(self):
        for link in self._links:
            link.close()

    def challenge(self, terms, **fields):
        """Step 1 of agreeing on a game. Returns the nonce."""
        nonce = os.urandom(32)
        self.link.send("challenge", commit=digest(nonce).hex(), terms=terms, **fields)
        return nonce

    def draft_header(self, terms, nonce):
        """Waits for step 2."""
        theirs = bytes.fromhex(self.link.expect("accept", commit=digest(nonce).hex())["nonce"])
        seat = challenger_seat(terms, nonce, theirs)
        keys = _seated(seat, self.identity.key, self.link.key)
        names = _seated(seat, self.name, self.their_status["name"])
        header = Header(1, 2, *keys, seat, nonce, theirs, int(time.time()), terms, *names, "")
        return header.with_vouchers(_seated(seat, self.voucher, self.their_voucher()))

    def their_voucher(self):
        via = self.their_status.get("via")
        return Voucher.take(bytes.fromhex(via))[0] if via else None

    def propose(self, header, nonce, signer=None):
        """Step 3."""
        signature = (signer or self.identity).sign("parlour header", header.id)
        self.link.send(
            "propose", commit=digest(nonce).hex(), header=bytes(header).hex(),
            signature=signature.hex(),
        )

    def start(self, terms, nonce):
        """Steps 2 to 5, as the challenger."""
        header = self.draft_header(terms, nonce)
        self.propose(header, nonce)
        sync = self.link.expect("sync", header=bytes(header).hex(), play=True)
        game = Game(self, Match.from_message(sync))
        game.sync()
        return game

    def countersign(self):
        """Steps 1 to 3, as the acceptor. Returns the match."""
        challenge = self.link.expect("challenge")
        commit, terms, nonce = challenge["commit"], challenge["terms"], os.urandom(32)
        self.link.send("accept", commit=commit, nonce=nonce.hex())
        proposal = self.link.expect("propose", commit=commit)
        header = Header.parse(bytes.fromhex(proposal["header"]))
        seat = challenger_seat(terms, header.challenger_nonce, nonce)
        assert (header.rules, header.pairing) == (2, "")
        assert header.vouchers == _seated(seat, self.their_voucher(), self.voucher)
        assert (header.terms, header.challenger, header.acceptor_nonce) == (terms, seat, nonce)
        assert digest(header.challenger_nonce).hex() == commit
        assert list(header.keys) == _seated(seat, self.link.key, self.identity.key)
        own = self.identity.sign("parlour header", header.id).hex()
        return Match(header, _seated(seat, proposal["signature"], own))

    def accept(self):
        """Steps 1 to 5, as the acceptor."""
        game = Game(self, self.countersign())
        game.sync()
        game.expect_sync(play=True)
        return game


class Game:
    """A match that the peer is playing."""

    def __init__(self, peer, match):
        self.peer = peer
        self.match = match
        self.seat = match.header.keys.index(peer.identity.key)
        self.presence = "there"
        self._began = time.monotonic()
        self._spans = [[0, "there", "untimed"]]
        self._together = None
        peer.games[match.id] = self

    def now(self):
        return int(1000 * (time.monotonic() - self._began))

    def be(self, presence):
        """Begins a span."""
        self.presence = presence
        span = [self.now(), presence, self.match.turn_of(self.seat)]
        if span[1:] != self._spans[-1][1:]:
            self._spans = self._spans[-31:] + [span]

    def lose_touch(self):
        self._together = self.now()

    def account(self):
        spans, now = self._spans, self.now()
        return {
            "match": self.match.id, "now": now, "spans": spans,
            "together": now if self._together is None else self._together,
            "used": now - spans[-1][0] if spans[-1][1:] == ["there", "own"] else 0,
        }

    def ask(self, number=1):
        """Returns the opponent's account."""
        self.peer.link.send("ask", match=self.match.id, ask=number, used=self.account()["used"])
        return self.peer.link.expect("account", match=self.match.id, ask=number)

    def sync(self, play=True):
        self.peer.link.send(
            "sync", play=play, live=play, final=self.match.final, **self.match.describe()
        )

    def expect_sync(self, **fields):
        return self.peer.link.expect("sync", header=bytes(self.match.header).hex(), **fields)

    def forge(self, kind, argument="", /, signer=None, **changes):
        """A signed entry that is neither checked nor kept."""
        entry = replace(self.match.draft(self.seat, kind, argument), **changes)
        return entry.signed_by(signer or self.peer.identity)

    def send(self, signed):
        self.peer.link.send("entry", entry=signed.hex())

    def sign(self, kind, argument="", used=0):
        signed = self.forge(kind, argument, used=used)
        self.match.add(signed)
        self.be(self.presence)
        self.send(signed)
        return signed

    def receive(self, kind, argument=""):
        entry = self.match.add(bytes.fromhex(self.peer.link.expect("entry")["entry"]))
        assert (entry.kind, entry.argument) == (kind, argument)
        self.be(self.presence)
        return entry

    def conclude(self):
        self.sign(Kind.RESULT, self.match.winner)
        self.receive(Kind.RESULT, self.match.winner)
        assert self.match.final


def _seated(seat, first, second):
    """By seat, with `first` in the given one."""
    return [second, first] if seat else [first, second]
