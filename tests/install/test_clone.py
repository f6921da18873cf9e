"""A fresh clone of the last commit, started by its own ./run and then installed."""

import pytest

from harness.paths import SOURCE
from install.steps import APP, GAME_FILE, check_translations, files_under, launcher, make
from install.steps import play_a_game, run, version


@pytest.fixture
def clone(tmp_path):
    if not (SOURCE / ".git").exists():
        pytest.skip("this is not a git checkout")
    folder = tmp_path / "my games"
    run("git", "clone", "--quiet", "--depth=1", SOURCE.as_uri(), folder)
    assert run(folder / "run", "--version").endswith(f"parlour {version()}\n")
    return folder


def test_it_plays_installs_to_any_prefix_and_leaves_nothing(clone, tmp_path, hosts, join, phone):
    play_a_game(hosts, join, phone, launcher(tmp_path / "start", clone / "run", "cli"))
    check_translations(clone / "build" / "parlour")
    assert run("git", "status", "--porcelain", cwd=clone) == ""

    prefix = tmp_path / "my programs"
    make(clone / "build", "install", f"prefix={prefix}")

    window, terminal = prefix / "bin" / "parlour", prefix / "bin" / "parlour-cli"
    check_translations(window)
    assert "<svg" in run(terminal, "convert", "--to=svg", GAME_FILE)
    assert "Best move" in run(terminal, "analyse", "--game=gomoku", "--depth=1")
    assert {"parlour-door", "parlour-guest"} <= files_under(prefix / "libexec" / "parlour")
    entry = prefix / "share" / "applications" / f"{APP}.desktop"
    assert f'Exec="{window}" %F' in entry.read_text().splitlines()
    assert run("desktop-file-validate", entry) == ""
    for cache in "applications/mimeinfo.cache", "mime/mime.cache", "glib-2.0/*/gschemas.compiled":
        assert list(prefix.glob(f"share/{cache}")), cache

    make(clone / "build", "uninstall", f"prefix={prefix}")
    assert files_under(prefix) == set()
    make(clone / "build", "distclean")
    assert files_under(clone / "build") == {"build.log"}
