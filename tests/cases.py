"""The programs with an `.expected` folder beside them, and how their output is judged."""

from pathlib import Path

from compare import faults
from PIL import Image
from support import TESTS

CASES = sorted(expected.with_suffix(".cpp") for expected in TESTS.glob("*/v[23]/*.expected"))

# Where a recorded frame shows a fault of the original, which docs/compatibility.md lists: the frame, the box that is
# wrong, and the colour that we draw at a point in it.
RECORDED_FAULTS = {"v3_tilemap_orientations": ("orientations", (136, 220, 168, 248), (152, 244), (190, 90, 220))}


def name_of(source: Path) -> str:
    return f"{source.parent.name}_{source.stem}"


def faults_of(source: Path, output: Path) -> list[str]:
    expected = source.with_suffix(".expected")
    if name_of(source) in RECORDED_FAULTS:
        frame, box, point, color = RECORDED_FAULTS[name_of(source)]
        with Image.open(output / f"{frame}.ppm") as ours, Image.open(expected / f"{frame}.png") as recorded:
            if ours.getpixel(point) != color:
                return [f"{frame}: {ours.getpixel(point)} at {point}, expected {color}"]
            ours.paste(recorded.crop(box), box)
            ours.save(output / f"{frame}.ppm")
    return faults(expected, output)
