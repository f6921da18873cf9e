"""The files that tell the desktop about Parlour, as the package ships them."""

import re
import shutil

import pytest

from harness.paths import SOURCE
from install.steps import APP, SAMPLES, attempt, run, version

DRAW = """
import sys, gi
gi.require_version("GdkPixbuf", "2.0")
from gi.repository.GdkPixbuf import Pixbuf
picture = Pixbuf.new_from_file_at_size(sys.argv[1], 64, 64)
assert picture.get_width() == picture.get_height() and any(picture.get_pixels())
"""
ICON = ("/usr/bin/python3", "-c", DRAW)
SCHEMA = ("sh", "-c", 'glib-compile-schemas --strict --dry-run "${0%/*}"')
MIME = ("sh", "-c", 'XDG_DATA_HOME=${0%/mime/*} update-mime-database "${0%/packages/*}"')
MAN = ("mandoc", "-Tlint", "-Wwarning")
TYPES = f"mime/packages/{APP}.mime.xml"

# A file, its validator, and a change that the validator must notice.
FILES = [
    (f"applications/{APP}.desktop", ("desktop-file-validate",), "Game;", "Gmae;"),
    (f"icons/hicolor/scalable/apps/{APP}.svg", ICON, "</defs>", ""),
    (f"icons/hicolor/symbolic/apps/{APP}-symbolic.svg", ICON, "<path", "<paht"),
    (f"metainfo/{APP}.metainfo.xml", ("appstreamcli", "validate", "--no-net"), "GPL-3", "GPL-9"),
    (TYPES, MIME, 'type="string"', 'type="text"'),
    (f"glib-2.0/schemas/{APP}.gschema.xml", SCHEMA, 'type="b"', 'type="i"'),
    ("man/man6/parlour.6.gz", MAN, ".El", ""),
    ("man/man6/parlour-cli.6.gz", MAN, ".El", ""),
    ("man/man6/pbrain-parlour.6.gz", MAN, ".Nd", ".Xx"),
    ("bash-completion/completions/parlour", ("shellcheck",), '"$cur"', "$cur"),
    ("bash-completion/completions/parlour-cli", ("shellcheck",), '"$cur"', "$cur"),
]


def complaint(validator, path):
    """Some validators only print what is wrong, and AppStream's prints its approval too."""
    result = attempt(*validator, path)
    if result.returncode != 0:
        return f"exit status {result.returncode}\n{result.stdout}"
    return "" if validator[0] == "appstreamcli" else result.stdout


@pytest.fixture
def share(unpacked):
    return unpacked / "usr" / "share"


@pytest.mark.parametrize("name, validator, good, bad", FILES, ids=[row[0] for row in FILES])
def test_its_validator_passes_it_and_fails_a_spoiled_copy(
    share, tmp_path, name, validator, good, bad
):
    text = run("zcat", "--force", share / name)
    copy = tmp_path / name.removesuffix(".gz")
    copy.parent.mkdir(parents=True)
    copy.write_text(text)
    assert complaint(validator, copy) == ""
    copy.write_text(text.replace(good, bad))
    assert complaint(validator, copy)


def test_they_agree_with_each_other(share):
    entry = (share / f"applications/{APP}.desktop").read_text()
    metainfo = (share / f"metainfo/{APP}.metainfo.xml").read_text()
    defined = re.findall('<mime-type type="(.*?)"', (share / TYPES).read_text())
    opened = re.search("^MimeType=(.*);$", entry, re.MULTILINE)[1].split(";")
    assert opened == re.findall("<mediatype>(.*?)<", metainfo) == ["application/x-go-sgf", *defined]
    assert {f"Icon={APP}", "Exec=/usr/bin/parlour %F"} <= set(entry.splitlines())
    assert f">{APP}.desktop</launchable>" in metainfo
    assert re.search('<release version="(.*?)"', metainfo)[1] == version()
    assert (SOURCE / "debian/changelog").read_text().startswith(f"parlour ({version()})")


def test_game_files_get_their_types_and_others_keep_theirs(share, tmp_path):
    shutil.copytree(share / "mime", tmp_path / "mime")
    run(*MIME, tmp_path / TYPES)
    env = {"XDG_DATA_HOME": str(tmp_path), "XDG_DATA_DIRS": "/usr/share", "GIO_USE_VFS": "local"}

    def type_of(name, content):
        (tmp_path / name).write_bytes(content)
        facts = run("gio", "info", "-a", "standard::content-type", tmp_path / name, env=env)
        return facts.split()[-1]

    for name, sample, kind in [
        ("a.sgf", "sgf/reversi", "x-go-sgf"),
        ("a.ggf", "ggf/games", "x-ggf"),
        ("a.wtb", "wthor/games", "x-wthor"),
        ("a.psq", "psq/game", "x-piskvork"),
        ("unnamed", "psq/game", "x-piskvork"),
        ("a.lib", "renlib/tree", "x-renlib"),
    ]:
        assert type_of(name, (SAMPLES / sample).read_bytes()) == f"application/{kind}"
    assert "chess" in type_of("chess.pgn", b'[Event "?"]\n\n1. e4 e5 *\n')
    assert type_of("parts.lib", b"A library of parts\n") == "text/plain"
