"""Preferences and where they are kept, the desktop's style, and the windows that give help."""

import configparser
import subprocess

from desktop.look import Look
from desktop.preferences import focus_dialog, preferences
from harness.paths import SOURCE

SMALLEST = (720, 540)
# In a file under the test host's own home.
STORED = {"GSETTINGS_BACKEND": "keyfile"}


def stored_settings(host):
    settings = configparser.ConfigParser()
    settings.read(host.home / ".config" / "glib-2.0" / "settings" / "keyfile")
    return dict(settings["org/parlour/Parlour"])


def expect_shade(window, shade):
    """Judges by the margin of the lobby."""
    wanted = {"dark": range(100), "light": range(200, 256)}[shade]
    window.until(lambda: window.display.pixel(9, 200)[0] in wanted, f"a {shade} window")


def restart(window):
    window.press("ctrl+q")
    window.expect_exit()
    window.start()


def test_preferences_take_effect_and_outlast_the_program(hosts, launch, join):
    (host,) = hosts(1)
    ada = launch(host, "Ada", env=STORED)
    bo = join(host, "Bo")
    ada.find("Bo", "list item")
    expect_shade(ada, "light")
    with preferences(ada):
        for control in ("Dark", "Animations", "Notifications", "Play Sounds"):
            ada.click(control)
        expect_shade(ada, "dark")
        ada.click("People")
        ada.click("Chat in Games Only")
        ada.fill("Your name", "Lovelace")
        bo.expect("peer", name="Lovelace", state="changed")
        ada.click("Engines")
        ada.fill("Command", "/bin/true")
        ada.find("Remove true")
    ada.to_back()
    ada.name = "Lovelace"
    bo.send("/challenge Lovelace reversi")
    ada.find("Decline")
    assert not ada.notifications()

    ada.to_front()
    ada.resize(*SMALLEST)
    restart(ada)
    assert ada.settled("Parlour")[2:] == list(SMALLEST)
    expect_shade(ada, "dark")
    own = stored_settings(host)
    assert (own["style"], own["animations"], own["notifications"]) == ("'dark'", "false", "false")
    shared = (host.profiles / "default" / "settings.ini").read_text()
    assert "sound=off" in shared and "chat=games" in shared and "/bin/true" in shared
    with preferences(ada):
        ada.find("Dark", state="checked")
        assert "checked" not in ada.find("Play Sounds", "toggle button").states
        ada.click("High Contrast")
        expect_shade(ada, "light")


def test_style_follows_the_desktop(hosts, launch):
    (host,) = hosts(1)
    script = SOURCE / "tests" / "desktop" / "portal.py"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with host.start("/usr/bin/python3", script, 1, **pipes) as portal:
        assert portal.stdout.readline() == "ready\n"
        ada = launch(host, "Ada", env=STORED, look=Look(theme=""))
        expect_shade(ada, "dark")
        with preferences(ada):
            ada.click("Light")
            expect_shade(ada, "light")
            ada.click("System")
            expect_shade(ada, "dark")
        print(0, file=portal.stdin, flush=True)
        expect_shade(ada, "light")


def test_help_shortcuts_and_about_fit_and_leave_the_lobby_running(met):
    ada, bo = met
    assert '"org.parlour.Parlour"' in ada.display.run("xprop", "-id", ada.id, "WM_CLASS").decode()

    def close(title):
        width, height = ada.settled(title)[2:]
        assert width <= SMALLEST[0] and height <= SMALLEST[1]
        bo.send(f"Behind {title}")
        ada.expect(f"Behind {title}")
        focus_dialog(ada, title)
        ada.press("Escape")
        ada.until(lambda: all(w.name != title for w in ada.widgets()), f"{title} to close")
        ada.to_front()

    ada.press("F1")
    ada.expect("Open Parlour on two computers")
    focus_dialog(ada, "Help")
    ada.click("Connect6", "list item")
    ada.press("Down", "Tab")
    ada.find("How to Play Pente", state="focused")
    ada.expect("you capture that pair")
    close("Help")
    ada.press("ctrl+question")
    ada.expect("Move the cursor")
    close("Keyboard Shortcuts")
    ada.click("Menu")
    ada.click("About Parlour")
    ada.expect("GNU General Public License")
    close("About Parlour")

    ada.press("alt+2")
    ada.expect("No Game in Progress")
    ada.start_local("Reversi")
    assert not ada.shows("No Game in Progress")


def test_the_shortcut_works_on_and_after_the_games_page(hosts, launch):
    ada = launch(*hosts(1), "Ada")
    ada.press("alt+3")
    ada.find("Import…")
    with preferences(ada):
        ada.find("Play Sounds")
    ada.press("alt+1")
    with preferences(ada):
        ada.find("Play Sounds")
