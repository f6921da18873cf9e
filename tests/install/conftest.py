"""Parlour as it reaches its users. Each thing is made once, when a test first asks for it."""

import pytest

from harness.paths import BUILD
from install.steps import run, version

# Compression and debug symbols take time, and nothing here depends on them.
QUICKLY = {
    "XZ_OPT": "-0",
    "DPKG_DEB_COMPRESSOR_LEVEL": "1",
    "DEB_BUILD_OPTIONS": "nocheck noautodbgsym",
}


def pytest_itemcollected(item):
    item.add_marker(pytest.mark.install)


@pytest.fixture(scope="session")
def packages():
    """The folder in which `make deb` leaves the packages."""
    run("make", "-C", BUILD, "deb", "DEB_FLAGS=-z1", env=QUICKLY)
    return BUILD / "deb"


@pytest.fixture(scope="session")
def tarball(packages):
    return BUILD / f"parlour-{version()}.tar.xz"


@pytest.fixture(scope="session")
def unpacked(packages, tmp_path_factory):
    """Both packages' files, in one tree."""
    root = tmp_path_factory.mktemp("unpacked")
    for package in packages.glob("*.deb"):
        run("dpkg-deb", "--extract", package, root)
    return root
