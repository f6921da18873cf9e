"""The Preferences window, for tests of anything that has a setting."""

from collections.abc import Iterator
from contextlib import contextmanager

from .driver import Window


@contextmanager
def preferences(window: Window, page: str = "General") -> Iterator[None]:
    window.press("ctrl+comma")
    window.click(page, "radio button", inside="Preferences")
    yield
    window.click("Close", inside="Preferences")
    window.expect_gone("Preferences")
    window.to_front()
