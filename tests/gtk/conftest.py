"""Fixtures for the window's tests."""

from contextlib import ExitStack

import pytest

from desktop.driver import Window


def pytest_itemcollected(item):
    item.add_marker(pytest.mark.window)


@pytest.fixture
def launch(hosts):
    """`launch(host, name, *options)` opens a window, which must end cleanly."""
    with ExitStack() as cleanup:

        def start(*arguments, **options):
            window = Window(*arguments, **options)
            cleanup.callback(window.finish)
            return window

        yield start


@pytest.fixture
def met(hosts, launch, join):
    """Ada at a window and Bo at a terminal, who have found each other."""
    first, second = hosts(2)
    bo = join(second, "Bo")
    ada = launch(first, "Ada")
    bo.expect("peer", name="Ada", state="joined")
    ada.find("Bo", "list item")
    return ada, bo


@pytest.fixture
def playing(met):
    """The same two after d3 c3 in Reversi. Ada is Black, and on move."""
    ada, bo = met
    bo.send("/challenge Ada reversi colour=white")
    ada.click("Accept")
    ada.move("d3")
    bo.expect("move", action="d3")
    bo.send("/move c3")
    ada.expect_moves(["d3", "c3"])
    return ada, bo
