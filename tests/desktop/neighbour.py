"""Another program on the display: `neighbour.py paste`, or `neighbour.py copy|drag TARGET DATA`.

The first prints the clipboard. The others print a line when they are ready, and then offer DATA
until they are ended: on the clipboard, or to be dragged from a window in the display's last corner.
"""

import sys

import gi

gi.require_version("Gtk", "3.0")
gi.require_version("Gdk", "3.0")
from gi.repository import Gdk, GLib, Gtk  # noqa: E402

SIDE = 60


def begin_drag(window, context):
    def until_accepted():
        accepted = context.get_selected_action()
        if accepted:
            print("accepted", flush=True)
        return not accepted

    print("dragging", flush=True)
    GLib.timeout_add(20, until_accepted)


def offer(way, target, data):
    def give(selection):
        selection.set(selection.get_target(), 8, data.encode())

    window = Gtk.Window(type=Gtk.WindowType.POPUP, default_width=SIDE, default_height=SIDE)
    screen = Gdk.get_default_root_window()
    window.move(screen.get_width() - SIDE, screen.get_height() - SIDE)
    window.connect("map-event", lambda *_: print("ready", flush=True))
    window.realize()
    if way == "copy":
        Gtk.selection_add_target(window, Gdk.SELECTION_CLIPBOARD, Gdk.Atom.intern(target, False), 0)
        Gtk.selection_owner_set(window, Gdk.SELECTION_CLIPBOARD, Gdk.CURRENT_TIME)
        window.connect("selection-get", lambda _, selection, *__: give(selection))
    else:
        targets = [Gtk.TargetEntry.new(target, 0, 0)]
        window.drag_source_set(Gdk.ModifierType.BUTTON1_MASK, targets, Gdk.DragAction.COPY)
        window.connect("drag-data-get", lambda _, context, selection, *__: give(selection))
        window.connect("drag-begin", begin_drag)
    window.show()
    Gtk.main()


if __name__ == "__main__":
    if sys.argv[1] == "paste":
        print(Gtk.Clipboard.get(Gdk.SELECTION_CLIPBOARD).wait_for_text() or "", end="")
    else:
        offer(*sys.argv[1:])
