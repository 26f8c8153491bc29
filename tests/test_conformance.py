"""Each program with an `.expected` folder beside it gives the trace and the frames that are in it."""

import os
import subprocess
import tempfile
import unittest
from collections.abc import Callable
from pathlib import Path

from compare import faults
from PIL import Image
from support import TESTS, program, stage_assets

# Where a recorded frame shows a fault of the original, which docs/compatibility.md lists: the frame, the box that is
# wrong, and the colour that we draw at a point in it.
RECORDED_FAULTS = {"v3_tilemap_orientations": ("orientations", (136, 220, 168, 248), (152, 244), (190, 90, 220))}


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
        expected = source.with_suffix(".expected")
        if name_of(source) in RECORDED_FAULTS:
            frame, box, point, color = RECORDED_FAULTS[name_of(source)]
            with Image.open(output / f"{frame}.ppm") as ours, Image.open(expected / f"{frame}.png") as recorded:
                self.assertEqual(ours.getpixel(point), color)
                ours.paste(recorded.crop(box), box)
                ours.save(output / f"{frame}.ppm")
        self.assertEqual(faults(expected, output), [])


def name_of(source: Path) -> str:
    return f"{source.parent.name}_{source.stem}"


def checker(source: Path, variables: dict[str, str]) -> Callable[[ConformanceTest], None]:
    return lambda test: test.check(source, variables)


for case in sorted(expected.with_suffix(".cpp") for expected in TESTS.glob("*/v[23]/*.expected")):
    setattr(ConformanceTest, f"test_{name_of(case)}", checker(case, {}))
    setattr(ConformanceTest, f"test_{name_of(case)}_always_virtual", checker(case, {"COCOS_RS_ALWAYS_VIRTUAL": "1"}))
