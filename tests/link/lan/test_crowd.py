"""What changes among many players."""

from contextlib import ExitStack, closing

from link.lan.surroundings import eventually
from peer.player import Peer
from peer.sockets import Sockets

QUICK_LINKS = 32


def test_in_a_crowd_links_slow_down_and_players_ask_only_for_whom_they_lack(hosts, join):
    first, second = hosts(2)
    ada = join(first, "Ada", "--discovery", "off")
    with ExitStack() as cleanup:
        sockets = cleanup.enter_context(closing(Sockets(second)))

        def arrive(features, idle=None):
            peer = cleanup.enter_context(closing(Peer(sockets)))
            link = peer.connect(ada)
            link.idle = idle
            peer.bring_up(link, features=features, port=9000)
            return peer

        # Like the first release, it says nothing of keepalives.
        earlier = arrive(["pace"])
        unpaced = arrive([], 45000)
        crowd = [arrive(["pace"], 45000) for _ in range(QUICK_LINKS)]
        last = crowd[-1]

        eventually(lambda: last.link.seen("ping"), lambda pings: pings[-1:] == [
            {"type": "ping", "idle": 8000}])

        def lead():
            return len(earlier.link.seen("ping")) - len(last.link.seen("ping"))

        before = lead()
        eventually(lead, lambda now: now >= before + 2)
        assert not any("idle" in ping for ping in unpaced.link.seen("ping"))

        known = last.link.expect("meet")["known"].split()
        assert {peer.id[:8] for peer in crowd} <= set(known)
        last.link.send("meet", spread=False, known=" ".join(peer.id[:8] for peer in crowd))
        introduced = {player["key"] for player in last.link.expect("introduce")["players"]}
        assert introduced == {earlier.id, unpaced.id}
        assert not ada.seen("peer", state="left")
