"""These tests share one LAN, which takes longer to make than most of them take to run.

None of them uses discovery or breaks the network, and each client has a new profile.
"""

import os
from contextlib import ExitStack, closing

import pytest

from peer.player import Peer
from peer.sockets import Sockets
from peer.steps import meet


@pytest.fixture(scope="session")
def lan(lasting_hosts):
    """Parlour runs on the first host, and the peer on the second."""
    return lasting_hosts(2)


@pytest.fixture
def parlour(lan, join):
    """`parlour(name, *options)` starts a terminal client."""
    return lambda name, *options: join(
        lan[0], name, "--discovery", "off", "--profile", os.urandom(8).hex(), *options
    )


@pytest.fixture
def sockets(lan):
    with closing(Sockets(lan[1])) as made:
        yield made


@pytest.fixture
def new_peer(sockets):
    with ExitStack() as cleanup:
        yield lambda *arguments, **options: cleanup.enter_context(
            closing(Peer(sockets, *arguments, **options))
        )


@pytest.fixture
def ada(parlour):
    return parlour("Ada")


@pytest.fixture
def py(new_peer, ada):
    """A peer that has met Ada."""
    return meet(new_peer(), ada)
