"""Each program with an `.expected` folder beside it gives the trace and the frames that are in it."""

import os
import subprocess
import tempfile
import unittest
from collections.abc import Callable
from pathlib import Path

from cases import CASES, faults_of, name_of
from support import program, stage_assets


class ConformanceTest(unittest.TestCase):
    assets: Path

    @classmethod
    def setUpClass(cls) -> None:
        cls.assets = stage_assets(Path(cls.enterClassContext(tempfile.TemporaryDirectory())))

    def check(self, source: Path, variables: dict[str, str]) -> None:
        output = Path(self.enterContext(tempfile.TemporaryDirectory()))
        home = output / "home"
        home.mkdir()
        environment = os.environ | variables | {"HOME": str(home), "XDG_CONFIG_HOME": str(home), "LANG": "C.UTF-8"}
        command = [program(name_of(source)), output, self.assets]
        done = subprocess.run(command, cwd=output, env=environment, capture_output=True, timeout=120)
        self.assertEqual(done.returncode, 0, done.stderr.decode(errors="replace"))
        self.assertEqual(faults_of(source, output), [])


def checker(source: Path, variables: dict[str, str]) -> Callable[[ConformanceTest], None]:
    return lambda test: test.check(source, variables)


for case in CASES:
    setattr(ConformanceTest, f"test_{name_of(case)}", checker(case, {}))
    setattr(ConformanceTest, f"test_{name_of(case)}_always_virtual", checker(case, {"COCOS_RS_ALWAYS_VIRTUAL": "1"}))
