"""Runs on a test host as its desktop: a screen reader, and a notification service.

Each line on stdin is a JSON list, a method of Desk and its arguments; each answer is a JSON line.
"""

import json
import sys

from gi.repository import Gio, GLib

NOTIFICATIONS = "org.freedesktop.Notifications"
NOTIFICATIONS_PATH = "/org/freedesktop/Notifications"
INTERFACE = f"""<node><interface name="{NOTIFICATIONS}">
  <method name="Notify">
    <arg type="s"/><arg type="u"/><arg type="s"/><arg type="s"/><arg type="s"/><arg type="as"/>
    <arg type="a{{sv}}"/><arg type="i"/><arg type="u" direction="out"/>
  </method>
  <method name="CloseNotification"><arg type="u"/></method>
</interface></node>"""
ACCESSIBLE = "org.a11y.atspi.Accessible"
ROOT = "/org/a11y/atspi/accessible/root"
NAME = GLib.Variant("(ss)", (ACCESSIBLE, "Name"))
ID = GLib.Variant("(ss)", (ACCESSIBLE, "AccessibleId"))
ON_SCREEN = GLib.Variant("(u)", (0,))
WHOLE_TEXT = GLib.Variant("(ii)", (0, -1))
LEAVES = ("label", "text", "button", "radio button", "check box")
# Bits of AtspiStateType.
STATES = {"active": 1, "checked": 4, "focused": 12, "selected": 23, "sensitive": 24, "showing": 25}


def call(connection, owner, path, interface, method, arguments=None):
    flags = Gio.DBusCallFlags.NO_AUTO_START
    reply = connection.call_sync(owner, path, interface, method, arguments, None, flags, -1)
    return reply.get_child_value(0)


class Reader:
    """Reads one program. Tests poll it, so it skips the bus daemon and PyGObject's slow unpack."""

    def __init__(self, bus, pid):
        for owner, _ in call(bus, "org.a11y.atspi.Registry", ROOT, ACCESSIBLE, "GetChildren"):
            daemon, name = "org.freedesktop.DBus", GLib.Variant("(s)", (owner,))
            if call(bus, daemon, "/", daemon, "GetConnectionUnixProcessID", name).unpack() == pid:
                break
        else:
            raise LookupError(pid)
        address = call(bus, owner, ROOT, "org.a11y.atspi.Application", "GetApplicationBusAddress")
        self.connection = Gio.DBusConnection.new_for_address_sync(
            address.unpack(), Gio.DBusConnectionFlags.AUTHENTICATION_CLIENT
        )

    def ask(self, *request):
        return call(self.connection, None, *request)

    def read(self, path, which):
        value = self.ask(path, "org.freedesktop.DBus.Properties", "Get", which)
        return value.get_variant().get_string()

    def is_board(self, path, node):
        """Its hundreds of cells would slow every poll."""
        return node.get("role") == "table" and self.read(path, ID) == "board"

    def describe_children(self, path):
        children = self.ask(path, ACCESSIBLE, "GetChildren")
        paths = (
            children.get_child_value(index).get_child_value(1).get_string()
            for index in range(children.n_children())
        )
        return [node for child in paths if (node := self.describe(child))]

    def describe(self, path):
        """The widget and all that shows inside it, or None if it does not show."""
        bits = self.ask(path, ACCESSIBLE, "GetState").get_child_value(0).get_uint32()
        states = [name for name, bit in STATES.items() if bits >> bit & 1]
        if "showing" not in states:
            return None
        node = {"name": self.read(path, NAME), "states": states}
        if node["name"]:
            role = self.ask(path, ACCESSIBLE, "GetRoleName").get_string()
            node["role"] = role.removeprefix("push ")  # as later releases of AT-SPI call a button
            box = self.ask(path, "org.a11y.atspi.Component", "GetExtents", ON_SCREEN)
            node["box"] = [box.get_child_value(index).get_int32() for index in range(4)]
        if node.get("role") == "text":
            node["text"] = self.ask(path, "org.a11y.atspi.Text", "GetText", WHOLE_TEXT).get_string()
        if node.get("role") not in LEAVES and not self.is_board(path, node):
            node["children"] = self.describe_children(path)
        return node


class Desk:
    def __init__(self):
        self.shown = []
        self.readers = {}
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
            if pid not in self.readers:
                self.readers[pid] = Reader(self.bus, pid)
            return self.readers[pid].describe_children(ROOT)
        except (GLib.Error, LookupError):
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
