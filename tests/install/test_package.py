"""The Debian packages, built from the release tarball."""

import re
import shlex

import pytest

from desktop import driver
from harness.games import REVERSI_WIPEOUT
from install.steps import GAME_FILE, attempt, check_translations, have_a_guest, instead
from install.steps import launcher, run

LINTIAN = ("lintian", "--no-cfg", "--no-override", "--fail-on=error,warning")
BINARIES = ("bin/parlour", "bin/parlour-cli", "libexec/parlour/parlour-mdns",
            "libexec/parlour/parlour-door", "libexec/parlour/parlour-guest",
            "libexec/parlour/parlour-picture.so")


def test_lintian_has_no_complaint(packages):
    run(*LINTIAN, *packages.glob("*.changes"))


def test_lintian_would_complain(tmp_path):
    (tmp_path / "bare" / "DEBIAN").mkdir(parents=True, mode=0o755)
    (tmp_path / "bare" / "DEBIAN" / "control").write_text(
        "Package: bare\nVersion: 1\nArchitecture: all\nMaintainer: None\nDescription: bare\n"
    )
    run("dpkg-deb", "--build", tmp_path / "bare")
    result = attempt(*LINTIAN, "--check-part=debian/copyright", tmp_path / "bare.deb")
    assert result.returncode == 2 and "no-copyright-file" in result.stdout


@pytest.mark.parametrize("binary", BINARIES)
def test_it_is_hardened(unpacked, binary):
    elf = run("readelf", "--wide", "--file-header", "--segments", "--dynamic", "--dyn-syms",
              unpacked / "usr" / binary)
    for mark in r"Type: +DYN", "GNU_RELRO", "BIND_NOW", "__stack_chk_fail", r"GNU_STACK.* RW ":
        assert re.search(mark, elf), mark
    if binary.startswith("bin/"):
        assert "printf_chk" in elf


def test_the_terminal_client_needs_nothing_graphical(packages):
    def depends(name):
        return run("dpkg-deb", "--field", *packages.glob(f"{name}_*.deb"), "Depends")

    assert "libgtk" in depends("parlour") and "libsodium" in depends("parlour-cli")
    assert "libqrencode" in depends("parlour-cli") and "libmicrohttpd" in depends("parlour-cli")
    assert not re.search("gtk|gdk|gsound|cairo|pango|x11", depends("parlour-cli"))


def test_its_window_and_terminal_client_play(unpacked, tmp_path, hosts, join, phone, monkeypatch):
    # What dpkg's trigger would do.
    run("glib-compile-schemas", unpacked / "usr/share/glib-2.0/schemas")
    layers = shlex.quote(f"lowerdir={unpacked}/usr:/usr")
    window, terminal = (
        launcher(tmp_path / name, f"/usr/bin/{name}", first=f"mount -t overlay -o {layers} x /usr")
        for name in ("parlour", "parlour-cli")
    )
    monkeypatch.setattr(driver, "WINDOW", window)
    first, second = hosts(2)
    for host in first, second:
        host.fault("avahi", "stop")

    bo = join(second, "Bo", wrapper=instead(terminal))
    ada = driver.Window(first, "Ada")
    try:
        bo.expect("peer", name="Ada", state="joined")
        bo.send("/challenge Ada reversi colour=white")
        ada.click("Accept")
        for ply, point in enumerate(REVERSI_WIPEOUT):
            if ply % 2:
                bo.send(f"/move {point}")
                ada.expect_moves(REVERSI_WIPEOUT[: ply + 1])
            else:
                ada.move(point)
                bo.expect("move", action=point)
        ada.expect("You won")
        bo.expect("end", winner="black")
    finally:
        ada.finish()
    have_a_guest(bo, first, phone)

    game = tmp_path / "game.psq"
    game.write_bytes(GAME_FILE.read_bytes())
    assert "<svg" in second.run(terminal, "convert", "--to=svg", game).stdout
    check_translations(unpacked / "usr/bin/parlour-cli")
