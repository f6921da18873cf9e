"""A peer that is somebody's guest, or only says so."""

import json
from dataclasses import replace

from peer.identity import Identity
from peer.records import Kind
from peer.steps import client_challenges, conclude, meet, peer_challenges, play, settle, told
from peer.voucher import Voucher


def claim(peer, client, voucher, name):
    peer.link.send("status", name=name, status="free", via=bytes(voucher).hex())
    return client.expect("peer", id=peer.id, name=name)["via"]


def test_only_a_voucher_that_both_keys_signed_counts(ada, py):
    host, other = Identity(), Identity()
    good = Voucher.make(host, "Hal", py.identity)
    anothers = Voucher.make(host, "Hal", other)
    forged = {
        "moved": anothers,
        "countersigned": replace(good, by_host=anothers.by_host),
        "no consent": replace(good, by_guest=anothers.by_guest),
        "another host": replace(good, host=bytes.fromhex(ada.id)),
        "another name": replace(good, name="Ada"),
        "own host": Voucher.make(py.identity, "Hal", py.identity),
        "escape": Voucher.make(host, "H\x1b[2Jal", py.identity),
        "cut short": bytes(good)[:-1],
    }
    for name, voucher in forged.items():
        assert claim(py, ada, good, "Py") == host.id
        assert claim(py, ada, voucher, name) is None


def test_a_guests_games_say_whose_computer_signed(ada, new_peer, tmp_path):
    py, host = new_peer(), Identity()
    py.voucher = Voucher.make(host, "Hal", py.identity)
    meet(py, ada)
    for begin in (client_challenges, peer_challenges):
        game = begin(py, ada, "gomoku")
        assert game.match.header.vouchers[game.seat] == py.voucher
        play(game, ada, ["h8", "h9"])
        game.sign(Kind.RESIGN)
        conclude(game, ada, "resignation")

    record = tmp_path / "game.json"
    record.write_text(ada.host.cli("export", game.match.id).stdout)
    assert "Py was a guest of Hal" in ada.host.cli("verify", record).stdout
    fields = json.loads(record.read_text())
    assert fields["black_via"] == host.id and "white_via" not in fields
    record.write_text(json.dumps(fields | {"white_via": host.id}))
    assert "white_via" in ada.host.cli("verify", record, check=False).stderr


def test_a_header_must_say_what_the_status_did(ada, new_peer):
    py, host = new_peer(), Identity()
    py.voucher = Voucher.make(host, "Hal", py.identity)
    meet(py, ada)
    for voucher, cause in (
        (None, "whose guest"),
        (Voucher.make(Identity(), "Hal", py.identity), "whose guest"),
        (replace(py.voucher, name="Mal"), "has not signed"),
    ):
        nonce = py.challenge("gomoku")
        ada.expect("challenge", id=py.id)
        ada.send("/accept")
        py.propose(py.draft_header("gomoku", nonce).with_vouchers([voucher, None]), nonce)
        py.link.expect("decline", reason="unsupported")
        told(ada, cause)
    settle(py, ada)
    assert not ada.seen("start")
