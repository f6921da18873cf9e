"""The manual pages and bash completion say what the programs' --help says."""

import re

import pytest

from harness.paths import CLI, SOURCE, WINDOW
from install.steps import run

# Bash would split the line at "=" as well as at spaces, and _filedir needs a real Tab for compopt.
PRESS_TAB = r"""
source /usr/share/bash-completion/bash_completion
source "$0"
compopt() { :; }
COMP_WORDS=("$@") COMP_CWORD=$(($# - 1)) COMP_LINE="$*"
COMP_LINE=${COMP_LINE// = /=} COMP_POINT=${#COMP_LINE}
read -r _ _ function _ < <(complete -p "${1##*/}")
"$function" "$1" "${@: -1}" "${@: -2:1}"
printf '%s\n' "${COMPREPLY[@]}"
"""


def complete(*words, cwd="/"):
    script = SOURCE / "data" / "completion" / "parlour-cli"
    return set(run("bash", "-c", PRESS_TAB, script, *words, cwd=cwd).split())


def commands():
    return re.findall(r"^  ([a-z-]+)  ", run(CLI, "--help"), re.MULTILINE)


def options(*command):
    found = re.findall(r"^  (?:-., )?--([\w-]+)", run(*command, "--help"), re.MULTILINE)
    assert "help" in found
    return set(found)


def page(name):
    return (SOURCE / "data" / "man" / f"{name}.6").read_text()


def described(text):
    return set(re.findall(r"^\.It (?:Fl . , )?Fl -([\w-]+)", text, re.MULTILINE))


def test_the_windows_page_has_its_options():
    assert described(page("parlour")) == options(WINDOW)


def test_the_terminal_clients_page_has_every_command_and_its_options():
    sections = re.findall(r"^\.Ss (\S+)(.*?)(?=^\.S[sh] )", page("parlour-cli"), re.M | re.S)
    assert {name: described(text) for name, text in sections} == {
        name: options(CLI, name) - {"help"} for name in commands()
    }


def test_every_command_and_option_is_completed():
    assert complete(CLI, "") == {*commands(), "--help", "--version"}
    for command in [WINDOW], *([CLI, name] for name in commands()):
        assert {word.strip("-=") for word in complete(*command, "--")} == options(*command)


@pytest.mark.parametrize(
    "words, offered",
    [
        ((CLI, "con"), {"convert"}),
        ((CLI, "position", "--game", "gom"), {"gomoku", "gomoku-standard"}),
        ((CLI, "convert", "--to", "=", "p"), {"pgn", "psq", "png"}),
        ((CLI, "tour"), {"tournament"}),
        ((CLI, "tournament", "--to", ""), {"csv", "html", "sgf", "pgn"}),
        ((CLI, "engine", "--protocol", ""), {"gtp", "nboard", "gomocup"}),
        ((CLI, "join", "--name", ""), set()),
        ((CLI, "join", "--room-file", "ga"), {"game.sgf"}),
        ((CLI, "show", "--json", "ga"), {"game.sgf"}),
        ((WINDOW, "ga"), {"game.sgf"}),
        ((WINDOW, "--discovery", "=", "o"), {"off"}),
    ],
)
def test_values_and_files_are_completed(tmp_path, words, offered):
    (tmp_path / "game.sgf").touch()
    assert complete(*words, cwd=tmp_path) == offered
