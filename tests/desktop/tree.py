"""Reads all that one program shows, over the program's own AT-SPI socket.

Tests poll this, and waking a process costs more than answering it. So it reads the widgets a
generation at a time, and sends each question to the whole generation before it awaits an answer.
"""

from dbus import DBusException, UInt32
from dbus.connection import Connection
from dbus.lowlevel import ErrorMessage, MethodCallMessage

ACCESSIBLE = "org.a11y.atspi.Accessible"
PROPERTIES = "org.freedesktop.DBus.Properties"
TEXT = "org.a11y.atspi.Text"
ROOT = "/org/a11y/atspi/accessible/root"
ON_SCREEN = UInt32(0)
LEAVES = ("label", "text", "button", "radio button", "check box")
# Bits of AtspiStateType.
STATES = {"active": 1, "checked": 4, "focused": 12, "selected": 23, "sensitive": 24, "showing": 25}


class Tree:
    def __init__(self, address):
        self.connection = Connection(address)

    def windows(self):
        """None if a widget went away while it was being read."""
        root = {}
        generation = {ROOT: root}
        try:
            while generation:
                generation = self.add_children(generation)
        except DBusException:
            return None
        return root["children"]

    def ask(self, paths, interface, method, *arguments):
        """Each path, with its answer."""
        replies, calls = {}, []
        for path in paths:
            message = MethodCallMessage(None, path, interface, method)
            message.append(*arguments)
            calls.append(self.connection.send_message_with_reply(
                message, lambda reply, path=path: replies.update({path: reply})
            ))
        for call in calls:
            call.block()
        if any(isinstance(reply, ErrorMessage) for reply in replies.values()):
            raise DBusException(method)
        return [(path, replies[path].get_args_list()[0]) for path in paths]

    def add_children(self, parents):
        """Gives each parent the children that show, and returns those that may have their own."""
        families = self.ask(parents, ACCESSIBLE, "GetChildren")
        nodes = self.describe([path for _, children in families for _, path in children])
        for parent, children in families:
            parents[parent]["children"] = [nodes[path] for _, path in children if path in nodes]

        # A board's hundreds of cells would slow every poll.
        ids = self.ask(with_role(nodes, "table"), PROPERTIES, "Get", ACCESSIBLE, "AccessibleId")
        closed = {*with_role(nodes, *LEAVES), *(path for path, name in ids if name == "board")}
        return {path: node for path, node in nodes.items() if path not in closed}

    def describe(self, paths):
        """Those of the widgets that show, by path."""
        nodes = {}
        for path, (bits, _) in self.ask(paths, ACCESSIBLE, "GetState"):
            states = [name for name, bit in STATES.items() if bits >> bit & 1]
            if "showing" in states:
                nodes[path] = {"states": states}
        for path, name in self.ask(nodes, PROPERTIES, "Get", ACCESSIBLE, "Name"):
            nodes[path]["name"] = name

        # GTK's file dialog has a field with no name.
        named = [p for p, node in nodes.items() if node["name"] or "focused" in node["states"]]
        for path, role in self.ask(named, ACCESSIBLE, "GetRoleName"):
            nodes[path]["role"] = role.removeprefix("push ")  # as later releases of AT-SPI have it
        for path, box in self.ask(named, "org.a11y.atspi.Component", "GetExtents", ON_SCREEN):
            nodes[path]["box"] = box
        for path, text in self.ask(with_role(nodes, "text"), TEXT, "GetText", 0, -1):
            nodes[path]["text"] = text
        return nodes


def with_role(nodes, *roles):
    return [path for path, node in nodes.items() if node.get("role") in roles]
