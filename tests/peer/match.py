"""Two signed logs, and the game that they make.

Whatever is added is checked for its signature, its place in both chains, the turn and the rules.
The tests never let entries cross, so there is one view to judge in, and no order of endings.
"""

from .records import COLOURS, ZEROS, Entry, Header, Kind, parse_terms
from .rules import replay


class Match:
    def __init__(self, header, signatures):
        for seat in (0, 1):
            header.verify(seat, signatures[seat])
        self.header = header
        self.signatures = signatures
        self.id = header.id.hex()
        self.terms = parse_terms(header.terms)
        self.logs = ([], [])
        self.claims = ([], [])
        self.signed = []
        self.moves = []
        self.board = replay(self.terms, [])
        self.winner = None
        self.timed = self.terms["clock"] != "none"
        minutes, _, seconds = self.terms["clock"].partition("+") if self.timed else (0, "", 0)
        self.increment = 1000 * int(seconds)
        self.clocks = [round(60_000 * float(minutes))] * 2
        self.waiting = False
        self._clocks_by_ply = [list(self.clocks)]

    @classmethod
    def from_message(cls, message):
        """From a `sync` or a `show`."""
        return cls(Header.parse(bytes.fromhex(message["header"])), message["signatures"])

    def describe(self):
        """The fields that `sync` and `show` share."""
        heads = {
            "entries": [len(log) for log in self.logs],
            "last": [_tip(log).hex() for log in self.logs],
            "claims": [len(claims) for claims in self.claims],
        }
        return {"header": bytes(self.header).hex(), "signatures": self.signatures, "heads": heads}

    def draft(self, seat, kind, argument="", used=0):
        """The entry that would come next from a seat, allowed or not."""
        if kind == Kind.CLAIM:
            place = len(self.claims[seat]), ZEROS, 0, ZEROS
        else:
            own, other = self.logs[seat], self.logs[1 - seat]
            place = len(own), _tip(own), len(other), _tip(other)
        return Entry(self.header.id, seat, *place, kind, used, argument)

    def add(self, signed):
        entry = Entry.verified(signed, self.header)
        if entry.kind == Kind.CLAIM:
            assert entry == self.draft(entry.seat, Kind.CLAIM, entry.argument)
            self.claims[entry.seat].append(entry)
        else:
            self._check_chain(entry)
            self._apply(entry)
            self.logs[entry.seat].append(entry)
        self.signed.append(signed)
        return entry

    def _check_chain(self, entry):
        own, other = self.logs[entry.seat], self.logs[1 - entry.seat]
        assert (entry.index, entry.previous) == (len(own), _tip(own))
        assert (own[-1].seen if own else 0) <= entry.seen <= len(other)
        assert entry.last_seen == _tip(other[:entry.seen])

    def _apply(self, entry):
        kind = Kind(entry.kind)
        assert (kind == Kind.RESULT) == (self.winner is not None), entry
        if kind in (Kind.MOVE, Kind.AGREE):
            assert entry.seat == self.board.turn, entry
        elif kind != Kind.CHARGE:
            assert entry.used == 0, entry

        if kind == Kind.MOVE:
            if self.timed and len(self.moves) >= 2:
                self._charge(entry.seat, entry.used - self.increment)
            self._clocks_by_ply.append(list(self.clocks))
            self.waiting = False
            self.board.play(entry.argument)
            self.moves.append(entry.argument)
            self.winner = self.board.winner()
        elif kind == Kind.AGREE:
            self._agree(entry)
        elif kind == Kind.CHARGE:
            self._charge(entry.seat, entry.used)
        elif kind == Kind.WAIT:
            self.waiting = entry.argument != "over"
        elif kind == Kind.RESIGN:
            self.winner = COLOURS[1 - entry.seat]
        elif kind == Kind.ABORT:
            assert len(self.moves) <= 1
            self.winner = "none"
        elif kind == Kind.RESULT:
            assert entry.argument == self.winner

    def _charge(self, seat, used):
        self.clocks[seat] = max(0, self.clocks[seat] - used)

    def _agree(self, entry):
        asked = self.logs[1 - entry.seat][entry.seen - 1]
        assert asked.kind in (Kind.OFFER, Kind.CONSENT) and asked.argument == entry.argument
        if entry.argument == "draw":
            self.winner = "draw"
        else:
            del self.moves[int(entry.argument.removeprefix("takeback:")):]
            self.board = replay(self.terms, self.moves)
            del self._clocks_by_ply[len(self.moves) + 1:]
            self.clocks = list(self._clocks_by_ply[-1])
            self.waiting = False

    def turn_of(self, seat):
        """As a span of an `account` gives it."""
        if not self.timed or self.waiting or self.winner or len(self.moves) < 2:
            return "untimed"
        return "own" if self.board.turn == seat else "other"

    @property
    def final(self):
        return all(
            own and own[-1].kind == Kind.RESULT
            and all(entry.kind == Kind.RESULT for entry in other[own[-1].seen:])
            for own, other in (self.logs, self.logs[::-1])
        )


def _tip(log):
    return log[-1].hash if log else ZEROS
