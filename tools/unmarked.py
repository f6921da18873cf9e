"""Finds text for people that is not marked for translation, in the C and .ui files that are named
as arguments.

In C, that is a string which reads as words, or has any word and goes to a function that shows it.
A comment that starts "Untranslated:" and gives the reason excuses the next statement, and one that
starts "Untranslated file:" excuses all that follows."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

TOKEN = re.compile(
    r"""/\*.*?\*/ | \#\s*include[^\n]* | '(?:\\.|[^'\\])+'
      | (?:"(?:\\.|[^"\\])*"\s*)+ | \w+\s*\( | [(){};]""",
    re.S | re.X,
)
MARKERS = {"_", "N_", "C_", "NC_", "ngettext", "g_dpgettext2"}
FOR_MACHINES = re.compile(
    r"json_pack|query_\w+|sqlite3_\w+|append_tag|_Static_assert|static_assert"
    r"|g_(debug|error|assert\w*|regex_\w+|dbus_\w+|thread_new|str_equal)"
    r"|\w+_debug|g_log|session_log|link_note"
)
SHOWS = re.compile(
    r"fail(_as|_null)?|events_(tell|emit)|call_reply|label_(set|show)|button_set|toast_\w+"
    r"|captions_new|widget_(set_tooltip|set_spoken_name|announce)|atk_object_set_(name|description)"
    r"|gtk_\w+_(with_label|with_mnemonic|set_(label|text|title|subtitle|\w+_text))|gtk_label_new"
)
NOT_WORDS = re.compile(r"<[^<>]*>|%[-+ #0-9.*$]*[lzh]*[a-zA-Z]|\\[a-z]|\b(Parlour|Gomocup)\b")
WORDS = re.compile(r"(?<![\w/=.-])([A-Z][a-z]+\b(?![-\w\[:])|[a-z]{2,} [a-z]{2,}\b(?!=))")
# The name of a command that has two words.
COMMAND = re.compile(r'"(chat|guests|invite|library|player|room|tournament) [a-z-]+"\s*')

SHOWN_PROPERTY = re.compile(r"label|(sub)?title|comments|.*(text|markup|accessible-(name|desc).*)")


def is_for_people(literal: str, calls: list[str]) -> bool:
    if any(call in MARKERS or FOR_MACHINES.fullmatch(call) for call in calls):
        return False
    if COMMAND.fullmatch(literal):
        return False
    text = NOT_WORDS.sub("%", literal)
    if calls and SHOWS.fullmatch(calls[-1]):
        return bool(re.search("[A-Za-z]{2}", text))
    return bool(WORDS.search(text))


def in_source(source: str) -> Iterator[str]:
    calls: list[str] = []
    depth = 0
    excused_at = None  # the depth of the statement that is excused
    for match in TOKEN.finditer(source):
        token = match.group()
        if token.startswith("/* Untranslated file:"):
            return
        if token.startswith("/* Untranslated:"):
            excused_at = depth
        elif token.startswith('"'):
            if excused_at is None and is_for_people(token, calls):
                yield f"{source.count(chr(10), 0, match.start()) + 1}: {' '.join(token.split())}"
        elif token.endswith("("):
            calls.append(token[:-1].strip())
        elif token == ")":
            del calls[-1:]
        elif token in ("{", "}"):
            depth += 1 if token == "{" else -1
            calls = calls + ["{"] if token == "{" else calls[:-1]
        elif token == ";" and excused_at is not None and depth <= excused_at:
            excused_at = None


def in_template(source: str) -> Iterator[str]:
    for element in ElementTree.fromstring(source).iter():
        shown = element.tag == "item" or (
            element.tag in ("property", "attribute")
            and SHOWN_PROPERTY.fullmatch(element.get("name", "").replace("_", "-"))
            and element.text not in ("True", "False")
        )
        text = NOT_WORDS.sub("", element.text or "")
        if shown and element.get("translatable") != "yes" and re.search("[A-Za-z]{2}", text):
            yield f" {element.text}"


def main() -> int:
    found = 0
    for path in map(Path, sys.argv[1:]):
        for place in (in_template if path.suffix == ".ui" else in_source)(path.read_text()):
            print(f"{path}:{place} is not marked for translation")
            found += 1
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
