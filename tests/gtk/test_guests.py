"""The window as the host of guests."""

from desktop.look import Look
from desktop.preferences import focus_dialog
from harness.qr import read_qr

DIALOG = "Invite Guests"


def scan(window, title):
    """What a camera that is pointed at that window reads."""
    number = window.display.wait_for_window(title)
    window.display.xdotool("windowraise", number)
    grab = "import", "-silent", "-window", number, "-depth", 8, "ppm:-"
    (url,) = window.until(lambda: read_qr(window.display.run(*grab)), f"a QR code in {title}")
    return url


def test_guests_are_invited_and_looked_after(hosts, launch, phone):
    home, away = hosts(2)
    ada = launch(home, "Ada", look=Look(theme="Adwaita:dark", animated=False))
    ada.expect("Looking for players…")
    ada.click("Invite Guests")
    ada.expect(f"{home.address}:7464", "door open to guests")
    url = scan(ada, DIALOG)
    zoe, sam = phone(away, url, "Zoë"), phone(away, url, "Sam")
    ada.expect("2 guests")

    ada.click("Full Screen")
    assert scan(ada, "Invitation") == url
    ada.click("Leave Full Screen")
    ada.expect_gone("Leave Full Screen")
    ada.click("Rename", inside="Sam")
    ada.find("New name")
    focus_dialog(ada, "")
    ada.fill("New name", "Samuel")
    zoe.expect("Samuel")
    ada.click("Remove", inside="Samuel")
    ada.expect("Remove Samuel?")
    ada.click("Remove Guest")
    sam.until(lambda: sam.refusal == "removed")
    ada.click("New Code")
    ada.expect_gone(url.split("#")[1].replace("-", " "))
    assert phone(away, url).join("Sam")["type"] == "refused"

    ada.click("Close", inside=DIALOG)
    ada.expect_gone("New Code")
    ada.to_front()
    ada.say("/tournament create Cup reversi format=swiss")
    ada.click("Tournament", "radio button")
    ada.click("Show the Wall")
    phone(away, scan(ada, "Tournament Wall"), "Ira")
    focus_dialog(ada, "Tournament Wall")
    ada.press("ctrl+w")
    ada.expect_gone("Tournament Wall")

    ada.to_front()
    ada.expect("2 guests")
    ada.press("ctrl+q")
    ada.expect("Quit with 2 guests inside?")
    ada.click("Quit Anyway")
    ada.expect_exit()
    ada.start()
    zoe.come_back()
    ada.expect("1 guest")
    assert not ada.shows("door open")
