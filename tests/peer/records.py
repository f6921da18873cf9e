"""The signed records of a match, byte for byte."""

import struct
from dataclasses import astuple, dataclass
from enum import IntEnum

from .identity import digest, verify

BLACK, WHITE = 0, 1
COLOURS = ("black", "white")
ZEROS = bytes(32)
Kind = IntEnum("Kind", "MOVE OFFER CONSENT DECLINE AGREE RESIGN ABORT RESULT CLAIM CHARGE WAIT")


def _pack(layout, fields):
    """Both records are fixed fields and then texts."""
    fixed = [field for field in fields if not isinstance(field, str)]
    texts = [field.encode() for field in fields if isinstance(field, str)]
    return struct.pack(layout, *fixed) + b"".join(bytes([len(text)]) + text for text in texts)


def _unpack(layout, data):
    fields = list(struct.unpack_from(layout, data))
    rest = data[struct.calcsize(layout):]
    while rest:
        end = 1 + rest[0]
        assert len(rest) >= end
        fields.append(rest[1:end].decode())
        rest = rest[end:]
    return fields


def parse_terms(terms):
    game, *options = terms.split()
    defaults = {"game": game, "size": "8" if game == "reversi" else "15", "opening": "free",
                "colour": "black", "clock": "none", "private": "no"}
    return defaults | dict(option.split("=") for option in options)


def challenger_seat(terms, challenger_nonce, acceptor_nonce):
    colour = parse_terms(terms)["colour"]
    if colour == "random":
        return digest(challenger_nonce + acceptor_nonce)[0] & 1
    return COLOURS.index(colour)


@dataclass(frozen=True)
class Header:
    LAYOUT = ">BB32s32sB32s32sQ"

    format: int
    rules: int
    black: bytes
    white: bytes
    challenger: int
    challenger_nonce: bytes
    acceptor_nonce: bytes
    time: int
    terms: str
    black_name: str
    white_name: str
    pairing: str

    @classmethod
    def parse(cls, data):
        return cls(*_unpack(cls.LAYOUT, data))

    def __bytes__(self):
        return _pack(self.LAYOUT, astuple(self))

    @property
    def id(self):
        return digest(bytes(self))

    @property
    def keys(self):
        return self.black, self.white

    def verify(self, seat, signature):
        verify(self.keys[seat], "parlour header", self.id, bytes.fromhex(signature))


@dataclass(frozen=True)
class Entry:
    LAYOUT = ">32sBI32sI32sBI"

    match: bytes
    seat: int
    index: int
    previous: bytes
    seen: int
    last_seen: bytes
    kind: int
    used: int
    argument: str

    @classmethod
    def verified(cls, signed, header):
        entry = cls(*_unpack(cls.LAYOUT, signed[:-64]))
        assert entry.match == header.id
        verify(header.keys[entry.seat], entry.prefix, entry.hash, signed[-64:])
        return entry

    def __bytes__(self):
        return _pack(self.LAYOUT, astuple(self))

    @property
    def hash(self):
        return digest(bytes(self))

    @property
    def prefix(self):
        return "parlour claim" if self.kind == Kind.CLAIM else "parlour entry"

    def signed_by(self, identity):
        return bytes(self) + identity.sign(self.prefix, self.hash)
