"""Starting, failing to start, and leaving."""

import re
import shutil
import signal

import pytest

from desktop import driver
from desktop.preferences import preferences
from harness.paths import WINDOW


def test_command_line_needs_no_display(hosts):
    (host,) = hosts(1)

    def run(*words):
        return host.run("env", "-u", "DISPLAY", "GDK_BACKEND=x11", WINDOW, *words, check=False)

    version, usage = run("--version"), run("--help")
    assert (version.returncode, usage.returncode) == (0, 0)
    assert re.fullmatch(r"parlour \d+\.\d+\.\d+\n", version.stdout)
    assert "--connect" in usage.stdout
    for wrong in (["--json"],  ["--port", "x"]):
        result = run(*wrong)
        assert (result.returncode, result.stdout) == (2, "")
        assert result.stderr.startswith("parlour: ")

    result = run()
    assert result.returncode == 1
    assert "parlour-cli join" in result.stderr
    assert not host.profiles.exists()


def test_failure_to_start_is_shown_in_a_window(hosts, launch):
    (host,) = hosts(1)
    ada = launch(host, "Ada", "--room-file", host.home / "no-such-room")
    ada.expect("Parlour cannot start", "no-such-room")
    ada.click("Close")
    ada.expect_exit(1, r"parlour: .*no-such-room.*")


def test_program_without_its_schema_says_so(hosts, launch, tmp_path, monkeypatch):
    monkeypatch.setattr(driver, "WINDOW", shutil.copy(WINDOW, tmp_path))
    ada = launch(*hosts(1), "Ada")
    ada.expect("Parlour cannot start", "Install Parlour again")
    ada.click("Close")
    ada.expect_exit(1, r"parlour: The schema .*")


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_signal_leaves_without_resigning(playing, number):
    ada, bo = playing
    ada.process.send_signal(number)
    ada.expect_exit()
    bo.expect("peer", name="Ada", state="left")
    assert not bo.seen("end")


def test_locked_settings_are_shown_as_locked(hosts, launch, tmp_path):
    (host,) = hosts(1)
    (tmp_path / "parlour").mkdir()
    (tmp_path / "parlour" / "parlour.conf").write_text(
        "name=Desk 4\nroom=period three maths\nchat=off\nsound=off\nlocked=name room chat sound\n"
    )
    ada = launch(host, "Ada", env={"XDG_CONFIG_DIRS": str(tmp_path)})
    ada.expect("Desk 4", "in a private room")
    ada.click("Profile")
    ada.expect("Locked by")
    assert "sensitive" not in ada.find("Rename").states
    ada.press("Escape")
    ada.expect_gone("Locked by")
    with preferences(ada):
        ada.expect("Locked by")
        assert "sensitive" not in ada.find("Play Sounds", "toggle button").states
        ada.click("People")
        for control in ("Rename", "Network and Room…", "No Chat"):
            assert "sensitive" not in ada.find(control).states
    ada.click("Network")
    ada.expect("Locked by")
    assert not ada.shows("Passphrase")


def test_failure_stays_in_the_page_until_dismissed(hosts, launch):
    (host,) = hosts(1)
    ada = launch(host, "Ada", "--connect", f"{host.address}:7999")
    ada.expect("Cannot connect to")
    ada.click("Dismiss")
    ada.expect_gone("Cannot connect to")
