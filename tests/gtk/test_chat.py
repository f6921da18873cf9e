"""Chat, notifications and sound."""

from desktop.driver import record_sound
from desktop.preferences import preferences

MARKUP = "<b>bold</b> &amp; <a href='x'>%s</a>"


def test_markup_and_other_scripts_stay_as_written(met):
    ada, bo = met
    bo.send("/name <i>B&o</i>")
    ada.find("<i>B&o</i>", "label", inside="Nearby players")
    for text in (MARKUP, "再来一局？", "مرحبا بالجميع", "👩‍👩‍👧 🎉"):
        bo.send(text)
        ada.find(text, "label", inside="Messages")
    bo.send("/challenge Ada reversi")
    ada.find("<i>B&o</i> challenges you", "label")
    ada.say(MARKUP)
    bo.expect("chat", from_="Ada", text=MARKUP)


def test_private_message_waits_unread_in_its_own_tab(met):
    ada, bo = met
    bo.send("/msg Ada a secret")
    ada.find("Bo, unread", "page tab")
    assert not ada.shows("a secret")
    ada.click("Bo, unread")
    ada.expect("a secret")
    ada.expect_gone("unread")
    ada.say("safe with me")
    bo.expect("chat", text="safe with me", scope="private")

    # The tab's close button, which AT-SPI does not show, is to the right of its label.
    x, y, width, height = ada.find("Bo", "page tab").box
    ada.display.xdotool("mousemove", x + width + 16, y + height // 2, "click", 1)
    ada.expect_gone("a secret")
    ada.click("Details", inside="Bo")
    ada.click("Send a Message")
    ada.expect("a secret", "safe with me")
    ada.type("again\n")
    bo.expect("chat", text="again", scope="private")


def test_commands_answer_in_the_window(met):
    ada, bo = met
    ada.say("/help")
    ada.expect("/challenge")
    ada.say("/challenge Nemo reversi")
    ada.expect("Nemo")
    assert ada.find("Message").text == "/challenge Nemo reversi"
    ada.say("/quit")
    ada.expect_exit()
    bo.expect("peer", name="Ada", state="left")


def test_game_that_starts_leaves_a_half_written_line_in_place(met):
    ada, bo = met
    ada.challenge("Bo", "Reversi")
    bo.expect("challenge")
    ada.click("Message", "text")
    ada.type("back in ")
    ada.until(lambda: ada.find("Message").text == "back in ", "the first words")
    bo.send("/accept")
    ada.expect("Your turn")
    ada.type("ten\n")
    bo.expect("chat", text="back in ten", scope="lobby")


def notified(window, text):
    def look():
        return [note for note in window.notifications() if text in note["summary"] + note["body"]]

    return window.until(look, f"a notification of {text!r}")[-1]


def test_notifications_come_only_while_the_window_is_behind(met):
    ada, bo = met
    bo.send("/msg Ada seen at once")
    ada.expect("Bo, unread")
    ada.to_back()
    bo.send("to everyone")
    bo.send("/msg Ada <b>psst</b>")
    assert notified(ada, "psst")["body"] == "&lt;b&gt;psst&lt;/b&gt;"
    assert len(ada.notifications()) == 1

    bo.send("/challenge Ada reversi")
    ada.ask_desk("click_notification", notified(ada, "challenges you")["id"])
    ada.until(lambda: ada.notifications()[-1]["closed"], "the click to raise the window")
    ada.click("Accept")
    bo.expect("start")
    ada.to_back()
    bo.send("/move d3")
    assert notified(ada, "Your turn")["body"] == "Reversi with Bo"


def test_sound_is_tried_only_while_it_is_on(hosts, launch, join):
    (host,) = hosts(1)
    ada = launch(host, "Ada", env={"CANBERRA_DRIVER": "absent"})
    bo = join(host, "Bo")
    bo.expect("peer", name="Ada")

    def toggle_sound_then_hear_a_challenge():
        with preferences(ada):
            assert not ada.shows("could not be played")
            ada.click("Play Sounds")
        bo.send("/challenge Ada reversi")
        ada.click("Decline")
        bo.expect("declined")

    toggle_sound_then_hear_a_challenge()
    toggle_sound_then_hear_a_challenge()
    with preferences(ada):
        ada.expect("could not be played")


def test_challenge_makes_a_sound(hosts, launch, join):
    (host,) = hosts(1)
    recording = record_sound(host)
    ada = launch(host, "Ada", env={"CANBERRA_DRIVER": "alsa"})
    bo = join(host, "Bo")
    bo.expect("peer", name="Ada")
    assert not recording.exists()
    bo.send("/challenge Ada reversi")
    ada.until(lambda: recording.exists() and any(recording.read_bytes()), "a sound")
    with preferences(ada):
        ada.expect("Play Sounds")
        assert not ada.shows("could not be played")
