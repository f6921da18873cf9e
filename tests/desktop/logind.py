"""Runs on a test host as logind. It prints "ready", and then each lock as it is taken and freed."""

import os

from gi.repository import Gio, GLib

NAME, PATH = "org.freedesktop.login1", "/org/freedesktop/login1"
INTERFACE = f"""<node><interface name="{NAME}.Manager"><method name="Inhibit">
  <arg type="s"/><arg type="s"/><arg type="s"/><arg type="s"/><arg type="h" direction="out"/>
</method></interface></node>"""


def inhibit(bus, sender, path, interface, method, arguments, invocation):
    what, _, _, mode = arguments.unpack()
    ours, theirs = os.pipe()
    print(mode, what, flush=True)
    GLib.io_add_watch(ours, 0, GLib.IO_HUP, lambda *_: print("freed", what, flush=True))
    message = Gio.DBusMessage.new_method_reply(invocation.get_message())
    message.set_body(GLib.Variant("(h)", (0,)))
    message.set_unix_fd_list(Gio.UnixFDList.new_from_array([theirs]))
    bus.send_message(message, Gio.DBusSendMessageFlags.NONE)


def main():
    bus = Gio.bus_get_sync(Gio.BusType.SYSTEM)
    bus.register_object(PATH, Gio.DBusNodeInfo.new_for_xml(INTERFACE).interfaces[0], inhibit)
    Gio.bus_own_name_on_connection(
        bus, NAME, Gio.BusNameOwnerFlags.NONE, lambda *_: print("ready", flush=True)
    )
    GLib.MainLoop().run()


if __name__ == "__main__":
    main()
