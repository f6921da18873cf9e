"""The catalogues in use, and the check that text is marked for them."""

import subprocess
import sys

import pytest

from harness.paths import CLI, SOURCE

LANGUAGES = (SOURCE / "po" / "LINGUAS").read_text().split()


def unmarked(path, text):
    path.write_text(text)
    done = subprocess.run(
        [sys.executable, SOURCE / "tools" / "unmarked.py", path], capture_output=True, text=True
    )
    assert (done.returncode != 0) == bool(done.stdout), done.stderr
    return len(done.stdout.splitlines())


@pytest.mark.parametrize("code, found", [
    ('label_set(label, "draw"); puts("You have won."); const char *a[] = {"Black"};', 3),
    ('fail(error, _("No %s."), "such game");', 1),
    ('/* Untranslated: a tag. */ put("Black"); put("White");', 1),
    ('label_set(l, _("Draw")); puts(ngettext("a win", "some wins", n));', 0),
    ('g_strdup_printf("%s · %d", "win.quit", 1);', 0),
])
def test_unmarked_text_in_c_is_found(tmp_path, code, found):
    assert unmarked(tmp_path / "a.c", code) == found


def test_unmarked_text_in_a_template_is_found(tmp_path):
    assert unmarked(tmp_path / "a.ui", """<interface>
        <property name="tooltip-text">Resign</property>
        <property name="label" translatable="yes">Resign</property>
        <property name="icon-name">go-next</property></interface>""") == 1


def says(language, *words):
    environment = {"LC_ALL": "C.UTF-8", "LANGUAGE": language, "PATH": "/usr/bin"}
    return subprocess.run([CLI, *words], capture_output=True, encoding="utf-8", env=environment)


@pytest.mark.parametrize("language", LANGUAGES)
def test_people_get_their_language_and_scripts_do_not(language):
    position = ("position", "--game", "reversi", "--moves")
    refusal = says(language, *position, "a1").stderr
    assert "a1" in refusal and refusal != says("en", *position, "a1").stderr
    assert says(language, *position, "d3", "--json").stdout == says(
        "en", *position, "d3", "--json"
    ).stdout
