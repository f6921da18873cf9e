"""What a host and a guest both sign."""

from dataclasses import dataclass

from .identity import digest, verify


def _text(name):
    return bytes([len(name.encode())]) + name.encode()


@dataclass(frozen=True)
class Voucher:
    host: bytes
    name: str
    by_host: bytes
    by_guest: bytes

    @classmethod
    def make(cls, host, name, guest):
        subject = digest(guest.key + host.key + _text(name))
        return cls(host.key, name, host.sign("parlour host", subject),
                   guest.sign("parlour guest", subject))

    @classmethod
    def take(cls, data):
        """The voucher at the start of `data`, and the rest."""
        end = 33 + data[32]
        name, rest = data[33:end].decode(), data[end:]
        return cls(data[:32], name, rest[:64], rest[64:128]), rest[128:]

    def __bytes__(self):
        return self.host + _text(self.name) + self.by_host + self.by_guest

    def verify(self, guest):
        subject = digest(guest + self.host + _text(self.name))
        verify(self.host, "parlour host", subject, self.by_host)
        verify(guest, "parlour guest", subject, self.by_guest)
