"""Runs board-rig.c: touch, partial redraws and reduced motion."""

import os
import subprocess
from contextlib import closing

from desktop.display import Display
from desktop.driver import ENVIRONMENT, LEAKS
from harness.paths import BUILD


def test_board_widget():
    with closing(Display()) as display:
        env = ENVIRONMENT | LEAKS | {"DISPLAY": display.name, "NO_AT_BRIDGE": "1"}
        env["GDK_GL"] = "disable"
        rig = subprocess.run(
            [BUILD / "tests" / "gtk" / "board-rig"], env=os.environ | env,
            capture_output=True, text=True, timeout=120,
        )
    assert rig.returncode == 0, rig.stdout + rig.stderr
