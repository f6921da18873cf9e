"""Adds up pytest runs into one closing line, and fails if any did.

Each argument is a NAME.status file with a run's exit status, beside its JUnit report NAME.xml.
"""

import sys
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree

ALL_PASSED, NONE_SELECTED = 0, 5


def outcome(case: ElementTree.Element) -> str:
    tags = {child.tag for child in case}
    if tags & {"failure", "error"}:
        return "failed"
    return "skipped" if "skipped" in tags else "passed"


def count(status_file: Path) -> Counter[str]:
    report = status_file.with_suffix(".xml")
    cases = ElementTree.parse(report).iter("testcase") if report.exists() else iter(())
    counts = Counter(outcome(case) for case in cases)
    # A run that broke down must count, though it may have no failed test to show for it.
    if int(status_file.read_text()) not in (ALL_PASSED, NONE_SELECTED):
        counts["failed"] = max(counts["failed"], 1)
    return counts


def main() -> int:
    total: Counter[str] = Counter()
    for name in sys.argv[1:]:
        total += count(Path(name))
    skipped = f", {total['skipped']} skipped" if total["skipped"] else ""
    print(f"{total['passed']} passed, {total['failed']} failed{skipped}")
    return 0 if total["passed"] and not total["failed"] else 1


if __name__ == "__main__":
    sys.exit(main())
