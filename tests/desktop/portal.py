"""Runs on a test host as the desktop's settings portal: `portal.py SCHEME`.

It prints a line once it is on the bus. Each line on stdin is a new colour scheme.
"""

import sys

from gi.repository import Gio, GLib

NAME, PATH = "org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop"
SETTINGS, APPEARANCE = "org.freedesktop.portal.Settings", "org.freedesktop.appearance"
INTERFACE = f"""<node><interface name="{SETTINGS}">
  <method name="ReadAll"><arg type="as"/><arg type="a{{sa{{sv}}}}" direction="out"/></method>
</interface><interface name="org.freedesktop.portal.Inhibit"><method name="Inhibit">
  <arg type="s"/><arg type="u"/><arg type="a{{sv}}"/><arg type="o" direction="out"/>
</method></interface></node>"""


def main():
    bus, loop = Gio.bus_get_sync(Gio.BusType.SESSION), GLib.MainLoop()
    settings = {"color-scheme": GLib.Variant("u", int(sys.argv[1]))}

    def read_all(*call):
        call[-1].return_value(GLib.Variant("(a{sa{sv}})", ({APPEARANCE: settings},)))

    def inhibit(*call):
        call[-1].return_value(GLib.Variant("(o)", (f"{PATH}/request",)))

    def change(*_):
        if not (line := sys.stdin.readline()):
            loop.quit()
            return False
        scheme = settings["color-scheme"] = GLib.Variant("u", int(line))
        arguments = GLib.Variant("(ssv)", (APPEARANCE, "color-scheme", scheme))
        bus.emit_signal(None, PATH, SETTINGS, "SettingChanged", arguments)
        return True

    for interface, answer in zip(Gio.DBusNodeInfo.new_for_xml(INTERFACE).interfaces,
                                 (read_all, inhibit)):
        bus.register_object(PATH, interface, answer)
    Gio.bus_own_name_on_connection(
        bus, NAME, Gio.BusNameOwnerFlags.NONE, lambda *_: print("ready", flush=True)
    )
    GLib.io_add_watch(sys.stdin, GLib.PRIORITY_DEFAULT, GLib.IO_IN | GLib.IO_HUP, change)
    loop.run()


if __name__ == "__main__":
    main()
