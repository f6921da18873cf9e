"""The signed records of a match, byte for byte."""

import struct
from dataclasses import astuple, dataclass, replace
from enum import IntEnum

from .identity import digest, verify
from .voucher import Voucher

BLACK, WHITE = 0, 1
COLOURS = ("black", "white")
ZEROS = bytes(32)
Kind = IntEnum("Kind", "MOVE OFFER CONSENT DECLINE AGREE RESIGN ABORT RESULT CLAIM CHARGE WAIT")


def _pack(layout, fields):
    """Both records are fixed fields and then texts."""
    fixed = [field for field in fields if not isinstance(field, str)]
    texts = [field.encode() for field in fields if isinstance(field, str)]
    return struct.pack(layout, *fixed) + b"".join(bytes([len(text)]) + text for text in texts)


def _unpack(layout, texts, data):
    """The fields, and then whatever follows them."""
    fields = list(struct.unpack_from(layout, data))
    rest = data[struct.calcsize(layout):]
    for _ in range(texts):
        end = 1 + rest[0]
        assert len(rest) >= end
        fields.append(rest[1:end].decode())
        rest = rest[end:]
    return *fields, rest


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
    guests: bytes = b""

    @classmethod
    def parse(cls, data):
        header = cls(*_unpack(cls.LAYOUT, 4, data))
        assert header == header.with_vouchers(header.vouchers)
        return header

    def __bytes__(self):
        return _pack(self.LAYOUT, astuple(self)[:-1]) + self.guests

    @property
    def vouchers(self):
        """For each seat, one that holds or None."""
        found, rest = [None, None], self.guests[1:]
        for seat in (BLACK, WHITE):
            if self.guests and self.guests[0] >> seat & 1:
                found[seat], rest = Voucher.take(rest)
                found[seat].verify(self.keys[seat])
        return found

    def with_vouchers(self, vouchers):
        seats = sum(1 << seat for seat in (BLACK, WHITE) if vouchers[seat])
        guests = bytes([seats]) + b"".join(bytes(one) for one in vouchers if one)
        return replace(self, format=3 if seats else 1, guests=guests if seats else b"")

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
        *fields, rest = _unpack(cls.LAYOUT, 1, signed[:-64])
        entry = cls(*fields)
        assert entry.match == header.id and not rest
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
