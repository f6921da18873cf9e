"""The release tarball, built for a machine with no display."""

import os
import re
import tarfile

import pytest

from harness.paths import SOURCE
from install.steps import GAME_FILE, attempt, check_translations, files_under, launcher, make
from install.steps import play_a_game, run

GRAPHICAL = re.compile(r"gtk|gdk|gsound|cairo|pango")


def test_it_holds_every_tracked_file(tarball):
    if not (SOURCE / ".git").exists():
        pytest.skip("this is not a git checkout")
    with tarfile.open(tarball) as archive:
        held = {name.partition("/")[2] for name in archive.getnames()}
    assert set(run("git", "ls-files", cwd=SOURCE).splitlines()) - held == {".gitignore"}


def headless_libraries(folder):
    """An environment in which pkg-config knows nothing graphical."""
    folder.mkdir()
    for place in run("pkg-config", "--variable=pc_path", "pkg-config").strip().split(":"):
        for name in os.listdir(place) if os.path.isdir(place) else ():
            if not GRAPHICAL.search(name) and not (folder / name).is_symlink():
                (folder / name).symlink_to(f"{place}/{name}")
    return {"PKG_CONFIG_LIBDIR": str(folder), "PKG_CONFIG_PATH": ""}


def test_without_gtk_it_builds_installs_plays_and_leaves_nothing(
    tarball, tmp_path, hosts, join, phone
):
    source, prefix = tmp_path / "source", tmp_path / "prefix"
    build = source / "build"
    build.mkdir(parents=True)
    run("tar", "-xf", tarball, "-C", source, "--strip-components=1")
    shipped = {name: (source / name).stat().st_mtime_ns for name in files_under(source)}

    env = headless_libraries(tmp_path / "pkgconfig")
    refusal = attempt("../configure", env=env, cwd=build)
    assert refusal.returncode != 0 and "add --without-gtk" in refusal.stdout
    run("../configure", "--without-gtk", env=env, cwd=build)
    make(build)
    make(build, "install", f"prefix={prefix}")

    program = prefix / "bin" / "parlour-cli"
    assert files_under(prefix / "bin") == {"parlour-cli", "pbrain-parlour"}
    assert not GRAPHICAL.search(run("ldd", program).replace(str(tmp_path), ""))
    picture = attempt(program, "convert", "--to=png", GAME_FILE)
    assert picture.returncode == 1 and "built without Cairo" in picture.stdout
    check_translations(program)
    play_a_game(hosts, join, phone, launcher(tmp_path / "start", program))

    make(build, "uninstall", f"prefix={prefix}")
    assert files_under(prefix) == set()
    make(build, "distclean")
    assert {name: (source / name).stat().st_mtime_ns for name in files_under(source)} == shipped
