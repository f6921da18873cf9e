"""A window in any language, driven by the English names of its controls."""

import gettext
import re
from collections import defaultdict

from desktop.driver import Widget, Window
from desktop.look import Look
from harness.lan import Host
from harness.paths import BUILD

CONTEXT_END = "\x04"
CONVERSION = re.compile(r"%(?:\d+\$)?[a-z]")


def read_catalogue(locale: str) -> dict[str, list[str]]:
    """Each message's translations, in all its contexts and plural forms."""
    catalogue = gettext.translation("parlour", BUILD / "parlour-locale", [locale], fallback=True)
    translations = defaultdict(list)
    for key, text in vars(catalogue).get("_catalog", {}).items():
        message = key if isinstance(key, str) else key[0]
        translations[message.split(CONTEXT_END)[-1]].append(text)
    return translations


class InterpretedWindow(Window):
    """Names are whole messages of the catalogue, such as "Puzzle %u of %u", or players' words.
    In either, a conversion stands for any text."""

    def __init__(self, host: Host, name: str, look: Look) -> None:
        self.translations = read_catalogue(look.language)
        super().__init__(host, name, look=look)

    def pattern(self, message: str) -> str:
        forms = [*self.translations.get(message, []), message]
        return "|".join(".+".join(map(re.escape, CONVERSION.split(form))) for form in forms)

    def find(self, name: str, *roles: str, inside: str | None = None, state: str = "") -> Widget:
        wanted = re.compile(rf"(?:{self.pattern(name)})(\s?[:：].*)?", re.DOTALL)

        def look() -> list[Widget]:
            return [
                widget for widget in self.widgets()
                if wanted.fullmatch(widget.name)
                and (not roles or widget.role in roles)
                and (not inside or widget.is_inside(inside))
                and (not state or state in widget.states)
            ]

        return self.until(look, f"{name} {state}")[0]

    def shows(self, text: str) -> bool:
        return any(re.search(self.pattern(text), widget.name) for widget in self.widgets())

    def expect(self, *texts: str) -> None:
        self.until(lambda: all(self.shows(text) for text in texts), repr(texts))
