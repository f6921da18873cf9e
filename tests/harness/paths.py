"""Where the programs and the outside test data are."""

import os
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("PARLOUR_BUILD", SOURCE / "build")).resolve()
DATA = Path(os.environ.get("PARLOUR_TEST_DATA", SOURCE.parent / "shared" / "data"))
CLI = BUILD / "parlour-cli"
WINDOW = BUILD / "parlour"
