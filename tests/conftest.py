"""Fixtures for the end-to-end tests."""

import os
import shutil
import tempfile
from contextlib import ExitStack
from pathlib import Path

import pytest

from harness.client import Client
from harness.lan import Lan, LanUnavailable
from web.phone import Phone

pytest_plugins = ["glib_programs"]

HOW_TO_ALLOW = (
    "To allow user namespaces: on Ubuntu 24.04 and later, "
    "sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0; "
    "on Debian, sudo sysctl kernel.unprivileged_userns_clone=1; in Docker, --privileged."
)

NETWORK_FOLDERS = ("app", "lan", "peer", "tournament")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """In NETWORK_FOLDERS, a file's first test with a LAN stands for the rest on the plain build."""
    files = set()
    for item in items:
        has_lan = "hosts" in getattr(item, "fixturenames", ())
        if has_lan and item.path.parent.name in NETWORK_FOLDERS:
            if item.path in files:
                item.add_marker(pytest.mark.represented)
            files.add(item.path)


@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_makereport():
    """A test whose outside data "is absent" skips, except in CI."""
    report = (yield).get_result()
    if report.skipped and os.environ.get("CI") and "is absent" in str(report.longrepr):
        report.outcome, report.longrepr = "failed", report.longrepr[-1]


def _lans():
    with ExitStack() as cleanup:

        def make(size):
            # Not tmp_path: Unix socket paths under it would be too long.
            folder = Path(tempfile.mkdtemp(prefix="parlour-"))
            cleanup.callback(shutil.rmtree, folder, ignore_errors=True)
            try:
                lan = Lan(folder, size)
            except LanUnavailable as cause:
                give_up = pytest.fail if os.environ.get("CI") else pytest.skip
                give_up(f"{cause}. {HOW_TO_ALLOW}")
            cleanup.callback(lan.down)
            return lan.hosts

        yield make


@pytest.fixture
def hosts():
    """`hosts(N)` makes a LAN and returns its N hosts."""
    yield from _lans()


@pytest.fixture(scope="session")
def lasting_hosts():
    """Like `hosts`, for a LAN that many tests share."""
    yield from _lans()


@pytest.fixture
def join(hosts):
    """`join(host, name, *options)` starts a terminal client, which must end cleanly."""
    with ExitStack() as cleanup:

        def start(*arguments, **options):
            client = Client(*arguments, **options)
            cleanup.callback(client.finish)
            return client

        yield start


@pytest.fixture
def phone(hosts):
    """`phone(host, url, name)` joins as a guest. Without a name, it only has the address."""
    with ExitStack() as cleanup:

        def scan(host, url, name=None):
            guest = Phone(host, url)
            cleanup.callback(guest.put_away)
            assert not name or guest.join(name)["type"] == "welcome"
            return guest

        yield scan


@pytest.fixture
def pair(hosts, join):
    """Ada and Bo, on two hosts, who have found each other."""
    first, second = hosts(2)
    ada, bo = join(first, "Ada"), join(second, "Bo")
    ada.meet(bo)
    return ada, bo
