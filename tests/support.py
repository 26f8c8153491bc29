"""What the tests of built programs share. scripts/test builds the programs."""

import os
import shutil
import subprocess
from pathlib import Path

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
