"""What the tests of installing share."""

import os
import re
import shlex
import subprocess
from contextlib import closing

from harness.games import REVERSI_WIPEOUT, play, start_game
from harness.paths import CLI, SOURCE
from web.wire import Connection

APP = "org.parlour.Parlour"
SAMPLES = SOURCE / "tests" / "fuzz" / "seeds"
GAME_FILE = SAMPLES / "psq" / "game"
ENGLISH = {"LC_ALL": "C.UTF-8", "LANGUAGE": ""}


def attempt(*command, env=None, cwd="/"):
    """Runs it, with stderr joined to stdout."""
    return subprocess.run(
        [str(word) for word in command], env=os.environ | ENGLISH | (env or {}), cwd=cwd,
        stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
        errors="replace", timeout=1200,
    )


def run(*command, **options):
    """Its output. It must succeed."""
    result = attempt(*command, **options)
    assert result.returncode == 0, f"{command}\n{result.stdout[-3000:]}"
    return result.stdout


def make(folder, *words):
    return run("make", "-C", folder, f"-j{os.cpu_count()}", *words)


def version():
    return run(CLI, "--version").split()[1]


def files_under(folder):
    paths = (path for path in folder.rglob("*") if path.is_symlink() or path.is_file())
    return {str(path.relative_to(folder)) for path in paths}


def launcher(path, *command, first=":"):
    """Writes a script that runs `command` from the root folder, where the checkout is hidden.

    `first` may mount more. The script has a mount namespace of its own, so it needs a test host.
    """
    hide = f"mount -t tmpfs tmpfs {shlex.quote(str(SOURCE))}"
    inner = f'cd /; {first}; {hide}; exec {shlex.join(map(str, command))} "$@"'
    path.write_text(f'#!/bin/sh\nexec unshare --mount sh -ec {shlex.quote(inner)} sh "$@"\n')
    path.chmod(0o755)
    return path


def instead(program):
    """A `wrapper` for a client, which starts `program` in place of the parlour-cli under test."""
    return ("sh", "-c", 'shift; exec "$0" "$@"', program)


def have_a_guest(client, device, phone):
    """The page, TweetNaCl, the guest's player and its translations are all where it looks."""
    client.send("/invite")
    guest = phone(device, client.expect("invite")["url"])
    with closing(Connection(guest.sockets, guest.url)) as browser:
        for path in "/", "/nacl.js":
            assert browser.fetch("GET", path).status == 200, path
    guest.tab["language"] = "de"
    assert guest.join("Zoë")["type"] == "welcome"
    client.expect("peer", name="Zoë", via=client.id)
    guest.expect(client.name, "Herausfordern")


def play_a_game(hosts, join, phone, program):
    """Two copies find each other through their own parlour-mdns, play to the end, and one has a
    guest."""
    first, second = hosts(2)
    for host in first, second:
        host.fault("avahi", "stop")
    ada, bo = (join(host, name, wrapper=instead(program))
               for host, name in [(first, "Ada"), (second, "Bo")])
    ada.meet(bo)
    start_game(ada, bo, "reversi colour=black")
    play(ada, bo, REVERSI_WIPEOUT)
    for client in ada, bo:
        client.expect("end", winner="black")
    have_a_guest(ada, second, phone)
    for client in ada, bo:
        client.quit()


def check_translations(*program):
    """It speaks each language in po/LINGUAS."""
    english = run(*program, "--help")
    languages = re.findall(r"^[a-z]\S*", (SOURCE / "po" / "LINGUAS").read_text(), re.MULTILINE)
    assert languages
    for language in languages:
        assert run(*program, "--help", env={"LANGUAGE": language}) != english, language
