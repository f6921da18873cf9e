"""Reads QR codes, as a phone would."""

import subprocess


def read_qr(picture: bytes) -> list[str]:
    """What each code in a picture of any common format says."""
    command = ["zbarimg", "--quiet", "--raw", "--nodbus", "-Sdisable", "-Sqrcode.enable", "-"]
    return subprocess.run(command, input=picture, capture_output=True).stdout.decode().split()
