"""The desktop settings that a window starts under."""

from dataclasses import dataclass
from pathlib import Path

from .display import Display

ANY_LOCALE = "/usr/lib/locale/C.utf8"


@dataclass(frozen=True)
class Look:
    language: str = ""  # a locale, such as de_DE, zh_CN or ar_EG
    theme: str = "Adwaita"  # or Adwaita:dark, HighContrast, HighContrastInverse
    scale: int = 1
    size: tuple[int, int] | None = None  # of the window, before scaling
    animated: bool = True

    def open_display(self) -> Display:
        width, height = self.size or (0, 0)
        return Display(max(width, 1280) * self.scale, max(height, 800) * self.scale)

    def install(self, home: Path) -> dict[str, str]:
        """Writes what it needs under `home`, and returns the environment."""
        env = {"GTK_THEME": self.theme, "GDK_SCALE": str(self.scale)}
        if not self.animated:
            settings = home / "desktop" / "gtk-3.0" / "settings.ini"
            settings.parent.mkdir(parents=True, exist_ok=True)
            settings.write_text("[Settings]\ngtk-enable-animations=false\n")
            env["XDG_CONFIG_DIRS"] = str(home / "desktop")
        if self.language:
            # gettext and Pango go by the locale's name, so no locale has to be generated.
            locale = home / "locales" / f"{self.language}.UTF-8"
            locale.parent.mkdir(exist_ok=True)
            locale.unlink(missing_ok=True)
            locale.symlink_to(ANY_LOCALE)
            env |= {"LOCPATH": str(locale.parent), "LC_ALL": locale.name}
        return env
