"""Keys and signatures."""

import hashlib

from nacl.signing import SigningKey, VerifyKey


def digest(data):
    return hashlib.sha256(data).digest()


def verify(key, prefix, subject, signature):
    """Raises BadSignatureError unless the signature holds."""
    VerifyKey(key).verify(prefix.encode() + b"\0" + subject, signature)


class Identity:
    def __init__(self):
        self._secret = SigningKey.generate()
        self.key = bytes(self._secret.verify_key)
        self.id = self.key.hex()

    @classmethod
    def beside(cls, other_id, lower):
        """An identity whose key sorts below another player's, or above it."""
        while True:
            identity = cls()
            if (identity.id < other_id) == lower:
                return identity

    def sign(self, prefix, subject):
        return self._secret.sign(prefix.encode() + b"\0" + subject).signature
