"""Runs on a test host as a screen reader that uses pyatspi, and nothing else.

Each line on stdin is a JSON list, a method of Listener and its arguments; each answer is a JSON
line, which is null if a widget went away while it was being read.
"""

import json
import sys

import pyatspi
from gi.repository import GLib

# Arrow keys move among these, so Tab stops at only one of each group.
GROUPED = ("radio button", "list item", "page tab")
# GTK calls these focusable, but Tab passes over them to any control that they hold.
CONTAINERS = ("scroll pane", "viewport", "list box", "page tab list", "split pane")


def has(node, *states):
    return all(node.getState().contains(state) for state in states)


def walk(node):
    if node:
        node.clearCache()  # GTK does not tell of every change to what is showing
    if node and has(node, pyatspi.STATE_SHOWING):
        yield node
        if node.getRole() != pyatspi.ROLE_TABLE:
            for child in node:
                yield from walk(child)


def spoken_name(node):
    labels = (
        relation.getTarget(0).name for relation in node.getRelationSet()
        if relation.getRelationType() == pyatspi.RELATION_LABELLED_BY
    )
    return (node.name or next(labels, "")).strip("\u200e\u200f ")


def is_control(node):
    if not has(node, pyatspi.STATE_FOCUSABLE, pyatspi.STATE_SENSITIVE):
        return False
    inside = (part for child in node for part in walk(child))
    return node.getRoleName() not in CONTAINERS or not any(map(is_control, inside))


def tab_stop(node):
    return node.parent.path if node.getRoleName() in GROUPED else node.path


class Listener:
    def __init__(self):
        self.heard, self.cursors, self.visited = [], [], []
        listen = pyatspi.Registry.registerEventListener
        listen(self.on_showing, "object:state-changed:showing")
        listen(self.on_focused, "object:state-changed:focused")
        listen(self.on_cursor, "object:active-descendant-changed")

    def on_showing(self, event):
        if event.detail1 and event.source.getRole() == pyatspi.ROLE_NOTIFICATION:
            self.heard += event.source.name.splitlines()

    def on_focused(self, event):
        if event.detail1 and event.source.parent:
            self.visited.append(tab_stop(event.source))

    def on_cursor(self, event):
        if event.source.name == "Board":
            self.cursors.append(event.any_data.name)

    def nodes(self):
        (program,) = pyatspi.Registry.getDesktop(0)
        program.clearCache()
        return [node for window in program for node in walk(window)]

    def board(self):
        return next((n for n in self.nodes() if n.get_accessible_id() == "board"), None)

    def announcements(self):
        return self.heard

    def cursor(self):
        return self.cursors[-1] if self.cursors else None

    def press(self, name):
        for node in self.nodes():
            named = node.name == name or node.name.startswith(f"{name}: ")
            if named and "button" in node.getRoleName() and has(node, pyatspi.STATE_SENSITIVE):
                return node.queryAction().doAction(0)
        return False

    def cell(self, point):
        return next(cell for cell in self.board() if cell.name.startswith(f"{point}, "))

    def rows(self):
        table = self.board().queryTable()
        columns = range(table.nColumns)
        return [[table.getAccessibleAt(r, c).name for c in columns] for r in range(table.nRows)]

    def describe_board(self):
        return self.board().description

    def inspect(self, point):
        cell = self.cell(point)
        x, y, width, height = cell.queryComponent().getExtents(pyatspi.DESKTOP_COORDS)
        middle = x + width // 2, y + height // 2
        found = cell.parent.queryComponent().getAccessibleAtPoint(*middle, pyatspi.DESKTOP_COORDS)
        return {
            "role": cell.getRoleName(), "middle": middle, "found_there": found.name,
            "focused": has(cell, pyatspi.STATE_FOCUSED),
            "headers": len(cell.queryTableCell().rowHeaderCells),
        }

    def focus(self, point):
        return self.cell(point).queryComponent().grabFocus()

    def play(self, point):
        return self.cell(point).queryAction().doAction(0)

    def controls(self):
        """Those of the active window, or of the popover that is open in it."""
        scopes = [
            node for node in self.nodes()
            if has(node, pyatspi.STATE_ACTIVE) and node.parent.getRoleName() == "application"
            or has(node, pyatspi.STATE_MODAL)
        ]
        return [
            {"stop": tab_stop(node), "role": node.getRoleName(), "name": spoken_name(node)}
            for scope in scopes[-1:] for node in walk(scope) if is_control(node)
        ]

    def forget_stops(self):
        self.visited = [tab_stop(n) for n in self.nodes() if has(n, pyatspi.STATE_FOCUSED)]

    def stops(self):
        return self.visited


def main():
    listener = Listener()

    def answer(*_):
        line = sys.stdin.readline()
        if not line:
            pyatspi.Registry.stop()
            return False
        method, *arguments = json.loads(line)
        try:
            reply = getattr(listener, method)(*arguments)
        except (GLib.Error, AttributeError, LookupError, StopIteration, TypeError, ValueError):
            reply = None
        print(json.dumps(reply), flush=True)
        return True

    GLib.io_add_watch(sys.stdin, GLib.PRIORITY_DEFAULT, GLib.IO_IN | GLib.IO_HUP, answer)
    pyatspi.Registry.start(gil=False)


if __name__ == "__main__":
    main()
