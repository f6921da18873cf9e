"""Checks the shape of the whole tree: `structure.py BUILD`, from the top of it."""

import re
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

PRODUCT = ("discovery", "engine", "src", "ui")
MODEL = ("src/ai/", "src/match/", "src/session/", "src/tournament/")
MOST_IN_A_FOLDER = 30
MOST_USERS_OF_A_PRIVATE_HEADER = 8
MOST_IN_A_LOOP = 5

Graph = dict[str, set[str]]


def reachable(graph: Graph, start: str) -> set[str]:
    found: set[str] = set()
    frontier = {start}
    while frontier:
        found |= frontier
        frontier = {step for node in frontier for step in graph.get(node, ())} - found
    return found


def read_includes() -> Graph:
    return {
        str(path): set(re.findall(r'^#include "(.+)"', path.read_text(), re.MULTILINE))
        for top in PRODUCT
        for path in Path(top).rglob("*.[ch]")
    }


def read_calls(build: Path, sources: list[str]) -> Graph:
    """For each source file that is built, those whose symbols its object needs."""
    objects = {}
    for source in map(Path, sources):
        # Automake puts a target's name before that of an object with flags of its own.
        target = r"\w+_(a|cli|so|mdns|door|guest)-|parlour-"
        pattern = re.compile(rf"({target})?{re.escape(source.stem)}\.o")
        for made in (build / source.parent).glob("*.o"):
            if pattern.fullmatch(made.name):
                objects[str(made)] = str(source)
    table = subprocess.check_output(["nm", "-gPA", *objects], text=True)
    symbols = [(objects[made], name, kind)
               for made, name, kind in re.findall(r"^(.+): (\S+) (\S)", table, re.MULTILINE)]
    homes = {name: source for source, name, kind in symbols if kind != "U"}
    calls: Graph = {}
    for user, name, kind in symbols:
        if kind == "U" and name in homes:
            calls.setdefault(user, set()).add(homes[name])
    return calls


def complaints(build: Path) -> Iterator[str]:
    includes = read_includes()
    for folder, count in Counter(str(Path(path).parent) for path in includes).items():
        if count > MOST_IN_A_FOLDER:
            yield f"{folder} has {count} source files"
    for header, count in Counter(each for used in includes.values() for each in used).items():
        if "private" in header and count > MOST_USERS_OF_A_PRIVATE_HEADER:
            yield f"{header} is included by {count} files"
    for path in includes:
        model = sorted(each for each in reachable(includes, path) if each.startswith(MODEL))
        if path.startswith("ui/") and model:
            yield f"{path} reaches {model[0]}, where a snapshot should serve"

    calls = read_calls(build, [path for path in includes if path.endswith(".c")])
    reach = {source: reachable(calls, source) for source in calls}
    loops = {frozenset(other for other in reach[one] if one in reach.get(other, ()))
             for one in calls}
    for loop in loops:
        if len(loop) > MOST_IN_A_LOOP or len({Path(source).parent for source in loop}) > 1:
            yield f"these call each other in a loop: {' '.join(sorted(loop))}"


def main() -> int:
    found = sorted(complaints(Path(sys.argv[1])))
    print(*found, sep="\n", end="\n" if found else "")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
