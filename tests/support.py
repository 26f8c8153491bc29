"""What the tests of built programs share. scripts/test builds the programs."""

import os
import shutil
import subprocess
import time
from collections.abc import Callable
from pathlib import Path

from PIL import Image, ImageGrab

TESTS = Path(__file__).resolve().parent
ROOT = TESTS.parent


def program(name: str) -> Path:
    return Path(os.environ["COCOS_RS_TEST_BIN"]).resolve() / name


def sample(name: str) -> Path:
    return program("samples") / name


def stage_assets(folder: Path) -> Path:
    """The cases' files, with the system's DejaVu Sans as their TrueType font."""
    assets = folder / "assets"
    shutil.copytree(TESTS / "conformance/assets", assets)
    (assets / "fonts").mkdir(exist_ok=True)
    font = subprocess.check_output(["fc-match", "-f", "%{file}", "DejaVu Sans"], text=True)
    shutil.copy(font, assets / "fonts/DejaVuSans.ttf")
    return assets


def xdotool(command: str) -> str:
    arguments = ["xdotool", *command.split()]
    return subprocess.run(arguments, check=True, capture_output=True, text=True, timeout=60).stdout.strip()


def wait_for(condition: Callable[[], object]) -> object:
    deadline = time.monotonic() + 30
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return result


def picture_of(window: str) -> Image.Image:
    place = dict(line.split("=") for line in xdotool(f"getwindowgeometry --shell {window}").split())
    corner = xdotool(f"mousemove --window {window} 0 0 getmouselocation --shell").split()
    x, y = (int(line.split("=")[1]) for line in corner[:2])
    return ImageGrab.grab((x, y, x + int(place["WIDTH"]), y + int(place["HEIGHT"])))
