"""The Preferences window, for tests of anything that has a setting."""

from collections.abc import Iterator
from contextlib import contextmanager

from .driver import Window


def focus_dialog(window: Window, title: str) -> None:
    window.display.focus(window.display.wait_for_window(title))


@contextmanager
def preferences(window: Window, page: str = "General") -> Iterator[None]:
    window.press("ctrl+comma")
    window.click(page, "radio button", inside="Preferences")
    focus_dialog(window, "Preferences")
    yield
    window.click("Close", inside="Preferences")
    window.expect_gone("Preferences")
    window.to_front()
