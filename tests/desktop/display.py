"""An X server of its own for each window, so that each has its own pointer and keyboard."""

import os
import subprocess


class Display:
    """Xvfb, with no window manager."""

    def __init__(self, width: int = 1280, height: int = 800) -> None:
        self.width, self.height = width, height
        reading, writing = os.pipe()
        self.process = subprocess.Popen(
            ["Xvfb", "-displayfd", str(writing), "-screen", "0", f"{width}x{height}x24",
             "-nolisten", "tcp", "-noreset", "-extension", "GLX", "-dpi", "96"],
            pass_fds=[writing], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL,
        )
        os.close(writing)
        with open(reading) as number:
            self.name = f":{int(number.readline())}"

    def run(self, *command: object, timeout: float = 60) -> bytes:
        env = os.environ | {"DISPLAY": self.name, "LC_ALL": "C.UTF-8"}
        words = [str(word) for word in command]
        done = subprocess.run(words, env=env, check=True, capture_output=True, timeout=timeout)
        return done.stdout

    def xdotool(self, *words: object) -> str:
        return self.run("xdotool", *words).decode().strip()

    def pixel(self, x: int, y: int) -> tuple[int, int, int]:
        red, green, blue = self.run(
            "import", "-silent", "-window", "root", "-crop", f"1x1+{x}+{y}", "-depth", 8, "rgb:-"
        )
        return red, green, blue

    def close(self) -> None:
        self.process.terminate()
        self.process.wait()
