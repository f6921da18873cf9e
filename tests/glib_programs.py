"""Makes each case of each C test program, tests/FOLDER/test-NAME.c, a test of its own in pytest."""

import os
import re
import subprocess

import pytest

from harness.paths import BUILD, DATA, SOURCE

TIME_LIMIT = 600


def pytest_collect_file(file_path, parent):
    if file_path.match("test-*.c"):
        return Program.from_parent(parent, path=file_path)
    return None


class Program(pytest.File):
    def run(self, *arguments):
        program = BUILD / self.path.resolve().relative_to(SOURCE).with_suffix("")
        if not program.exists():
            pytest.fail(f"{program} is not built: run `make test-programs`", pytrace=False)
        result = subprocess.run(
            [program, "--tap", *arguments],
            env=os.environ | {"G_TEST_SRCDIR": str(SOURCE), "PARLOUR_TEST_DATA": str(DATA)},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            errors="replace",
            timeout=TIME_LIMIT,
        )
        if result.returncode != 0:
            pytest.fail(f"exit status {result.returncode}\n{result.stdout}", pytrace=False)
        return result.stdout

    def collect(self):
        for name in re.findall(r"^(?:# )?(/\S+)$", self.run("-l"), re.MULTILINE):
            yield Case.from_parent(self, name=name)


class Case(pytest.Item):
    def runtest(self):
        output = self.parent.run("-p", self.name)
        verdict = re.search(rf"^ok \d+ {re.escape(self.name)}( # SKIP.*)?$", output, re.MULTILINE)
        if not verdict:
            pytest.fail(f"it did not report a pass\n{output}", pytrace=False)
        if verdict[1]:
            pytest.skip(verdict[1].removeprefix(" # SKIP").strip())

    def reportinfo(self):
        return self.path, 0, self.name
