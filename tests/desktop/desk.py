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
DESKTOP = ("org.a11y.atspi.Registry", "/org/a11y/atspi/accessible/root")
BUS = ("org.freedesktop.DBus", "/org/freedesktop/DBus")
# Bits of AtspiStateType.
STATES = {"active": 1, "checked": 4, "focused": 12, "selected": 23, "sensitive": 24, "showing": 25}


class Desk:
    def __init__(self):
        self.shown = []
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

    def call(self, target, method, signature="()", *arguments):
        interface, _, name = method.rpartition(".")
        parameters = GLib.Variant(signature, arguments)
        flags = Gio.DBusCallFlags.NO_AUTO_START
        return self.bus.call_sync(*target, interface, name, parameters, None, flags, -1)[0]

    def children(self, widget):
        return self.call(widget, f"{ACCESSIBLE}.GetChildren")

    def describe_children(self, widget):
        return [node for child in self.children(widget) if (node := self.describe(child))]

    def describe(self, widget):
        """The widget and all that shows inside it, or None if it does not show."""
        bits = self.call(widget, f"{ACCESSIBLE}.GetState")[0]
        states = [name for name, bit in STATES.items() if bits >> bit & 1]
        if "showing" not in states:
            return None
        role = self.call(widget, f"{ACCESSIBLE}.GetRoleName")
        name = self.call(widget, "org.freedesktop.DBus.Properties.Get", "(ss)", ACCESSIBLE, "Name")
        node = {"role": role, "name": name, "states": states, "text": "", "box": None}
        if name:
            node["box"] = self.call(widget, "org.a11y.atspi.Component.GetExtents", "(u)", 0)
        if role == "text":
            node["text"] = self.call(widget, "org.a11y.atspi.Text.GetText", "(ii)", 0, -1)
        return node | {"children": [] if role == "label" else self.describe_children(widget)}

    def windows(self, pid):
        """None if the program is not there yet, or a widget went away while it was being read."""
        try:
            for program in self.children(DESKTOP):
                owner = "org.freedesktop.DBus.GetConnectionUnixProcessID"
                if self.call(BUS, owner, "(s)", program[0]) == pid:
                    return self.describe_children(program)
        except GLib.Error:
            pass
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
