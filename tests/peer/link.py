"""The link: frames, the Noise handshake, the room proof and keepalives."""

import hmac
import json
import re
import select
import socket
import threading
import time
import unicodedata
from contextlib import suppress

from dissononce.cipher.chachapoly import ChaChaPolyCipher
from dissononce.dh.x25519.x25519 import X25519DH
from dissononce.hash.sha256 import SHA256Hash
from dissononce.processing.handshakepatterns.interactive.XX import XXHandshakePattern
from dissononce.processing.impl.cipherstate import CipherState
from dissononce.processing.impl.handshakestate import HandshakeState
from dissononce.processing.impl.symmetricstate import SymmetricState
from nacl.pwhash import argon2id

from harness.client import PATIENCE

from .identity import digest, verify

OPEN_LOBBY = digest(b"parlour open lobby")
# More often than the protocol asks, so that a busy test machine does not look like silence.
PING_SECONDS = 0.4
WINDOW = 64
UPKEEP = ("ping", "more")


class LinkEnded(Exception):
    """The other side hung up."""


def fold(passphrase):
    text = re.sub("[\"'`´‘’‚‛“”„‟‹›«»「」『』＂＇]", "", passphrase)
    text = unicodedata.normalize("NFKC", text).casefold()
    return re.sub("[\u2010-\u2015\u2212]", "-", re.sub("\u0131|i\u0307", "i", text))


def room_key(passphrase, version=2):
    words = unicodedata.normalize("NFC", fold(passphrase) if version > 1 else passphrase).split()
    return argon2id.kdf(
        32, " ".join(words).encode(), b"parlour room key", opslimit=4, memlimit=8 << 20
    )


def frame(data):
    return len(data).to_bytes(2, "big") + data


def read_frame(connection):
    return _read(connection, int.from_bytes(_read(connection, 2), "big"))


def _read(connection, size):
    data = b""
    while len(data) < size:
        try:
            more = connection.recv(size - len(data))
        except ConnectionError:
            more = b""
        if not more:
            raise LinkEnded
        data += more
    return data


def readable(connection, seconds=0):
    poller = select.poll()
    poller.register(connection, select.POLLIN)
    return bool(poller.poll(seconds * 1000))


def encode(message):
    return json.dumps(message, ensure_ascii=False, separators=(",", ":")).encode()


class Link:
    """One connection. `messages` holds all that has come since the handshake."""

    def __init__(self, connection, dialler, curve=None):
        self.connection = connection
        self.dialler = dialler
        self.messages = []
        self.pinging = False
        self.idle = None  # the silence, in milliseconds, that our pings say we are content with
        self.reading = True
        self.ended = False
        self.paced = False
        self.granting = True
        self.acknowledging = True
        self._sent = self._received = 0
        self._may_send = self._granted = WINDOW
        self.sending = threading.RLock()
        curve = curve or X25519DH()
        pair = curve.generate_keypair()
        self.static = pair.public.data
        cipher = CipherState(ChaChaPolyCipher())
        self._noise = HandshakeState(SymmetricState(cipher, SHA256Hash()), curve)
        self._noise.initialize(XXHandshakePattern(), dialler, b"parlour", s=pair)
        self._unclaimed = []
        self._arrival = threading.Condition()
        self._last_sent = time.monotonic()
        self._thread = threading.Thread(target=self._run, daemon=True)

    def handshake(self, hello):
        """Sends `hello` as the payload, and keeps the other side's as `self.hello`."""
        if self.dialler:
            self._write_handshake(b"")
            self._read_hello()
            self._outward, self._inward = self._write_handshake(encode(hello))
        else:
            payload = bytearray()
            self._noise.read_message(read_frame(self.connection), payload)
            assert not payload
            self._write_handshake(encode(hello))
            self._inward, self._outward = self._read_hello()
        self.paced = all("pace" in side["features"] for side in (hello, self.hello))
        self._thread.start()

    def _write_handshake(self, payload):
        message = bytearray()
        ciphers = self._noise.write_message(payload, message)
        self.write(frame(bytes(message)))
        return ciphers

    def _read_hello(self):
        payload = bytearray()
        ciphers = self._noise.read_message(read_frame(self.connection), payload)
        self.hello = json.loads(payload)
        self.key = bytes.fromhex(self.hello["key"])
        signature = bytes.fromhex(self.hello["signature"])
        verify(self.key, "parlour link", self._noise.rs.data, signature)
        return ciphers

    def proof(self, room, of_dialler):
        role = b"\0" if of_dialler else b"\1"
        subject = role + self._noise.symmetricstate.get_handshake_hash()
        return hmac.digest(room, subject, "sha256").hex()

    def prove(self, room, machine=None):
        """`machine` is the secret of the machine that we claim to be on."""
        run = bytes.fromhex(self.hello["run"])
        tag = {"machine": hmac.digest(machine, run, "sha256").hex()} if machine else {}
        if self.dialler:
            self.send("room", proof=self.proof(room, True), **tag)
        assert self.expect("room")["proof"] == self.proof(room, not self.dialler)
        if not self.dialler:
            self.send("room", proof=self.proof(room, False), **tag)

    def seal(self, plaintext):
        """The next frame. Hold `sending` until it is written, or a ping may overtake it."""
        return frame(self._outward.encrypt_with_ad(b"", plaintext))

    def write(self, data):
        """A link that has ended takes anything: `expect` is what reports the end."""
        self._last_sent = time.monotonic()
        with suppress(ConnectionError):
            self.connection.sendall(data)

    def send_plaintext(self, *plaintexts):
        with self.sending:
            self.write(b"".join(self.seal(plaintext) for plaintext in plaintexts))

    def send(self, kind, /, **fields):
        if self.paced and kind not in (*UPKEEP, "room"):
            with self._arrival:
                assert self._arrival.wait_for(
                    lambda: self._sent < self._may_send or self.ended, PATIENCE), "no `more` came"
                self._sent += 1
        self.send_plaintext(encode({"type": kind} | fields))

    def expect(self, kind, /, **fields):
        """Waits for the first matching message that no earlier call has returned."""
        wanted = {"type": kind} | fields
        deadline = time.monotonic() + PATIENCE
        with self._arrival:
            while True:
                for index, message in enumerate(self._unclaimed):
                    if wanted.items() <= message.items():
                        return self._unclaimed.pop(index)
                if self.ended:
                    raise LinkEnded(f"no {wanted} after {self._unclaimed[-10:]}")
                in_time = self._arrival.wait(deadline - time.monotonic())
                assert in_time, f"no {wanted} after {self._unclaimed[-10:]}"

    def seen(self, kind):
        with self._arrival:
            return [message for message in self.messages if message["type"] == kind]

    def expect_end(self, timeout=PATIENCE):
        with self._arrival:
            assert self._arrival.wait_for(lambda: self.ended, timeout), "the link is still open"

    def close(self):
        self.reading = True
        with suppress(OSError):
            self.connection.shutdown(socket.SHUT_RDWR)
        if self._thread.is_alive():
            self._thread.join(PATIENCE)
        self.connection.close()

    def _run(self):
        with suppress(LinkEnded):
            while True:
                if self.pinging and time.monotonic() - self._last_sent > PING_SECONDS:
                    self.send("ping", **({"idle": self.idle} if self.idle else {}))
                if not self.reading:
                    time.sleep(PING_SECONDS)
                elif readable(self.connection, PING_SECONDS):
                    self._receive()
        with self._arrival:
            self.ended = True
            self._arrival.notify_all()

    def _receive(self):
        message = json.loads(self._inward.decrypt_with_ad(b"", read_frame(self.connection)))
        with self._arrival:
            self.messages.append(message)
            if message["type"] == "more":
                self._may_send = message["until"]
            if message["type"] not in UPKEEP:
                self._unclaimed.append(message)
                self._received += message["type"] != "room"
            self._arrival.notify_all()
        if self.acknowledging and message["type"] == "chat" and "id" in message:
            with self._arrival:
                self._sent += 1
            self.send_plaintext(encode({"type": "got", "id": message["id"]}))
        if self.granting:
            self.grant()

    def grant(self):
        if self.paced and self._granted - self._received <= WINDOW // 2:
            self._granted = self._received + WINDOW
            self.send("more", until=self._granted)
