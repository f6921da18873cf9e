"""What the server does with HTTP, good and bad."""

import gzip
import json
import re
import socket
from contextlib import suppress

import pytest

from web.wire import Connection, Line, Status


def words_of(page):
    return json.loads(re.search(rb'id="words">(.*?)</script>', page.content, re.S)[1])


def test_the_page_is_compressed_guarded_and_whole(start_door, sockets):
    door = start_door()
    browser = Connection(sockets[1], door.url)
    page = browser.fetch("GET", "/")
    assert b"{{" not in page.content and b"Ada" not in page.content
    assert "default-src 'none'" in page.headers["Content-Security-Policy"]
    assert not [name for name in page.headers if re.match("Set-Cookie|Access-Control", name)]
    zipped = browser.fetch("GET", "/", Accept_Encoding="gzip, deflate")
    assert gzip.decompress(zipped.content) == page.content
    assert browser.fetch("GET", "/", If_None_Match=page.headers["ETag"]).status == 304

    files = re.findall(r'(?:src|href)="([^":#]+)"', page.content.decode())
    assert "main.js" in files
    for file in files:
        assert browser.fetch("GET", f"/{file}").status == 200, file
    for path in ("/index.html", "/../port", "/%2e%2e/port", "/play/", "/%ff", "/hello", "de"):
        assert browser.fetch("GET", path).status == 404, path
    assert {"type": "loaded", "own": False} in door.end()


def test_the_page_speaks_the_browsers_language(start_door, sockets):
    browser = Connection(sockets[1], start_door().url)
    english = words_of(browser.fetch("GET", "/"))
    for accepted, tag in {
        "en-GB,de;q=0.9": "en", "it-IT, de-AT;q=0.8": "de", "es-419": "es", "FR": "fr", "ja": "ja",
        "zh": "zh-CN", "zh-Hans-HK": "zh-CN", "zh-HK": "zh-TW", "zh-Hant": "zh-TW",
        "../de,*,;,-": "en", "\xff": "en",
    }.items():
        page = browser.fetch("GET", "/", Accept_Language=accepted)
        assert f'<html lang="{tag}"'.encode() in page.content, accepted
        assert (words_of(page) == english) == (tag == "en"), accepted


def test_another_site_is_kept_out(start_door, sockets, machines):
    door = start_door()
    browser = Connection(sockets[1], door.url)
    for host in ("parlour.example", f"{machines[0].address}.example", machines[2].address, ""):
        refusal = browser.fetch("GET", "/", Host=f"{host}:{door.port}")
        assert refusal.status == 403 and b"in numbers" in refusal.content, host
    hello = b"\x01" + bytes([9] * 32)
    for origin in ("null", "http://parlour.example", f"http://{machines[0].address}:1"):
        assert browser.fetch("POST", "/hello", hello, Origin=origin).status == 403
        assert browser.fetch("GET", "/main.js", Origin=origin).status == 403
    assert browser.fetch("POST", "/hello", hello).status == 403
    assert browser.fetch("OPTIONS", "/hello", Origin=browser.origin).status == 405
    assert len(browser.post("/hello", hello)) == 48


def test_bad_requests_are_refused_unread(start_door, sockets, machines):
    door = start_door()
    own = f"{machines[0].address}:{door.port}"
    post = f"POST /sealed HTTP/1.1\r\nHost: {own}\r\nOrigin: http://{own}\r\n"
    for request, status in (
        (f"{post}Content-Length: {32 << 20}\r\n\r\n", b"413"),
        (f"{post}Content-Length: {10 * 1024 + 1}\r\n\r\n", b"413"),
        (f"{post}Transfer-Encoding: chunked\r\n\r\n", b"411"),
        (f"{post}Content-Length: 0\r\n\r\n", b"410"),
        ("GET / HTTP/1.0\r\n\r\n", b"403"),
    ):
        connection = Connection(sockets[1], door.url)
        connection.send(request.encode())
        assert connection.sock.recv(12, socket.MSG_WAITALL)[9:] == status, request

    line = Line(sockets[1], door.url)
    deep = b'{"a":' * 99 + b"1" + b"}" * 99
    for text in (b"[]", b"{", b'{"type":"join"}', b'{"a":"\xff"}', deep):
        assert line.ask_once(text) == {"type": "refused", "reason": "malformed"}
    assert line.ask(type="greet", proof=line.proof("any"))["reason"] == "shut"


def test_one_machine_cannot_take_every_connection(start_door, sockets):
    door = start_door()
    stalled = [Connection(sockets[2], door.url) for _ in range(401)]
    for connection in stalled:
        with suppress(ConnectionError):
            connection.send(b"GET / HTTP/1.1\r\nHo")
    with suppress(ConnectionResetError):
        assert stalled[-1].sock.recv(1) == b""
    assert Connection(sockets[1], door.url).fetch("GET", "/").status == 200


def test_a_slowed_request_is_answered_and_others_go_on(start_door, sockets):
    door = start_door()
    door.tell(type="open", code="bakot-mirun")
    guesser = Line(sockets[2], door.url)
    with pytest.raises(Status, match="429"):
        for _ in range(1000):
            guesser.ask_once({"type": "greet", "proof": guesser.proof("wrong")})
    line = Line(sockets[1], door.url)
    assert line.ask_once({"type": "greet", "proof": line.proof("Bakot Mirun")})["name"] == "Ada"


def test_it_keeps_its_port(start_door):
    first, second = start_door("first"), start_door("second")
    assert first.port == 7464 and 7465 < second.port <= 7544
    first.end()
    second.end()
    assert start_door("second").port == second.port


def test_it_listens_only_where_it_is_told(start_door, sockets, machines):
    door = start_door(listen="127.0.0.1")
    with pytest.raises(ConnectionRefusedError):
        Connection(sockets[1], door.url).connect()
    assert Connection(sockets[0], f"http://127.0.0.1:{door.port}").fetch("GET", "/").status == 200

    failure = start_door("other", listen=machines[1].address).first
    assert failure["type"] == "failed" and "Cannot listen for guests" in failure["error"]
