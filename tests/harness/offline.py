"""Runs the subcommands that need no network."""

import json
import os
import subprocess
from pathlib import Path
from typing import Any

from .paths import CLI, SOURCE


def cli(*words: str | Path, stdin: str = "") -> subprocess.CompletedProcess[str]:
    leaks = f"suppressions={SOURCE / 'tests' / 'desktop' / 'leaks.supp'}:print_suppressions=0"
    return subprocess.run(
        [CLI, *words], input=stdin, capture_output=True, encoding="utf-8",
        env={"LC_ALL": "C.UTF-8", "LSAN_OPTIONS": leaks, "PATH": os.defpath},
    )


def json_lines(text: str) -> list[Any]:
    return [json.loads(line) for line in text.splitlines()]
