"""The page's end of the channel, in a real browser, with a real host."""

from contextlib import closing
from urllib.parse import urlsplit

import pytest

from web.browser import Chromium
from web.guests import come_in, invite
from web.server.relay import Relay
from web.wire import Guest

pytestmark = pytest.mark.window

SECRET = "Meet me at the bandstand"
ID_SIZE = 16


@pytest.fixture(scope="module")
def browser(machines):
    with Chromium(machines[1]) as chromium:
        yield chromium


@pytest.fixture
def ada(machines, join, request):
    return join(machines[0], "Ada Lovelace", "--profile", request.node.name[5:20])


def say(page, text):
    page.run(
        "const field = document.querySelector('input[enterkeyhint=send]');"
        "field.value = arguments[0]; field.form.requestSubmit()", text,
    )


def body_of(request):
    return request.partition(b"\r\n\r\n")[2]


def chat_of(client):
    return [event["text"] for event in client.seen("chat")]


def test_a_recording_tells_nothing_and_replays_to_nothing(ada, browser, sockets):
    url = invite(ada)
    with closing(Relay(sockets[0], url)) as relay, closing(browser.page()) as zoe:
        come_in(zoe, relay.url, "Zenobia")
        zoe.tap("Chat")
        zoe.fill("Message", f"{SECRET}\n")
        ada.expect("chat", text=SECRET)
        ada.send("Bring the biscuits")
        zoe.expect("Bring the biscuits")
        zoe.reload()
        zoe.expect("Bring the biscuits")

        # From the line's first sending, the network loses every answer on that channel, the
        # poll's included. So the page has to send it again, on another.
        long_line = "la" * 450

        def channels_with_line():
            bodies = map(body_of, list(relay.begun))
            return [body[:ID_SIZE] for body in bodies if len(body) > len(long_line)]

        relay.lose_answer_to = lambda it: body_of(it)[:ID_SIZE] in channels_with_line()[:1]
        say(zoe, long_line)
        zoe.until(lambda: len(set(channels_with_line())) > 1, "a second try")
        ada.expect("chat", text=long_line)

        relay.lose_answer_to = lambda request: True
        zoe.run("dispatchEvent(new Event('offline'))")
        zoe.expect("Not connected")
        relay.lose_answer_to = lambda request: False
        zoe.expect_gone("Not connected")
        # Timers fire in order, so any that those failures left behind has its turn first.
        zoe.run("return new Promise(fired => setTimeout(fired, 2000))")
        assert "Not connected" not in zoe.text()

        token = zoe.run("return localStorage.getItem('parlour-token')")
        requests = list(relay.requests)
        recording = b"".join(requests + relay.responses)
        code = urlsplit(url).fragment.split("-")
        for secret in ("Zenobia", "Lovelace", SECRET, "biscuits", token, ada.id):
            assert secret.encode() not in recording
        assert bytes.fromhex(token) not in recording
        assert not all(word.encode() in recording for word in code)

        posts = [request for request in requests if request.startswith(b"POST")]
        verdicts = {(post.split()[1], relay.forward(post).split()[1]) for post in posts}
        assert verdicts - {(b"/sealed", b"410")} == {(b"/hello", b"200"), (b"/sealed", b"400")}
        say(zoe, "Still here")
        ada.expect("chat", text="Still here")
        assert chat_of(ada) == [SECRET, "Bring the biscuits", long_line, "Still here"]
        assert [event["name"] for event in ada.seen("peer", state="joined")] == ["Zenobia"]


def test_each_refusal_says_what_to_do(ada, browser, sockets):
    url = invite(ada)
    with closing(browser.page()) as zoe:
        zoe.open(url + "x")
        zoe.fill("Your name", "Zoë\n")
        zoe.expect("That code is not right")
        zoe.fill("Code", urlsplit(url).fragment.replace("-", " ").upper() + "\n")
        zoe.expect("Hello, Zoë")

        with closing(Guest(sockets[1], url)) as tab:
            tab.token = zoe.run("return localStorage.getItem('parlour-token')")
            assert tab.resume()["type"] == "welcome"
            zoe.expect("You are playing in another tab")
            zoe.tap("Use This Tab")
            zoe.expect("Hello, Zoë")
            assert tab.until(lambda: tab.refusal) == "elsewhere"

        ada.ask("/invite off")
        with closing(browser.page()) as late:
            late.open(url)
            late.fill("Your name", "Max\n")
            late.expect("The door is closed")
