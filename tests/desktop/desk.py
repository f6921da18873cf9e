"""Runs on a test host as its desktop: a screen reader, and a notification service.

Each line on stdin is a JSON list, a method of Desk and its arguments; each answer is a JSON line.
"""

import json
import sys

from dbus import DBusException
from gi.repository import Gio, GLib
from tree import ACCESSIBLE, ROOT, Tree

NOTIFICATIONS = "org.freedesktop.Notifications"
NOTIFICATIONS_PATH = "/org/freedesktop/Notifications"
INTERFACE = f"""<node><interface name="{NOTIFICATIONS}">
  <method name="Notify">
    <arg type="s"/><arg type="u"/><arg type="s"/><arg type="s"/><arg type="s"/><arg type="as"/>
    <arg type="a{{sv}}"/><arg type="i"/><arg type="u" direction="out"/>
  </method>
  <method name="CloseNotification"><arg type="u"/></method>
</interface></node>"""


def call(connection, owner, path, interface, method, arguments=None):
    flags = Gio.DBusCallFlags.NO_AUTO_START
    reply = connection.call_sync(owner, path, interface, method, arguments, None, flags, -1)
    return reply.get_child_value(0)


def find_tree(bus, pid):
    for owner, _ in call(bus, "org.a11y.atspi.Registry", ROOT, ACCESSIBLE, "GetChildren"):
        daemon, name = "org.freedesktop.DBus", GLib.Variant("(s)", (owner,))
        if call(bus, daemon, "/", daemon, "GetConnectionUnixProcessID", name).unpack() == pid:
            way = call(bus, owner, ROOT, "org.a11y.atspi.Application", "GetApplicationBusAddress")
            return Tree(way.unpack())
    raise LookupError(pid)


class Desk:
    def __init__(self):
        self.shown = []
        self.trees = {}
        self.bus = Gio.bus_get_sync(Gio.BusType.SESSION)
        interface = Gio.DBusNodeInfo.new_for_xml(INTERFACE).interfaces[0]
        self.bus.register_object(NOTIFICATIONS_PATH, interface, self.on_call)
        Gio.bus_own_name_on_connection(self.bus, NOTIFICATIONS, Gio.BusNameOwnerFlags.NONE)

    def on_call(self, bus, sender, path, interface, method, arguments, invocation):
        if method == "Notify":
            _, replaces, _, summary, body, *_ = arguments.unpack()
            number = replaces or len(self.shown) + 1
            self.shown.append({"id": number, "summary": summary, "body": body, "closed": False})
            invocation.return_value(GLib.Variant("(u)", (number,)))
            return
        for notification in self.shown:
            notification["closed"] |= notification["id"] == arguments[0]
        invocation.return_value(None)

    def notifications(self):
        return self.shown

    def click_notification(self, number):
        arguments = GLib.Variant("(us)", (number, "default"))
        self.bus.emit_signal(None, NOTIFICATIONS_PATH, NOTIFICATIONS, "ActionInvoked", arguments)

    def windows(self, pid):
        """None if the program is not there yet, or a widget went away while it was being read."""
        try:
            if pid not in self.trees:
                self.trees[pid] = find_tree(self.bus, pid)
            return self.trees[pid].windows()
        except (GLib.Error, DBusException, LookupError):
            return None


def main():
    desk, loop = Desk(), GLib.MainLoop()

    def answer(*_):
        line = sys.stdin.readline()
        if not line:
            loop.quit()
            return False
        method, *arguments = json.loads(line)
        print(json.dumps(getattr(desk, method)(*arguments)), flush=True)
        return True

    GLib.io_add_watch(sys.stdin, GLib.PRIORITY_DEFAULT, GLib.IO_IN | GLib.IO_HUP, answer)
    loop.run()


if __name__ == "__main__":
    main()
