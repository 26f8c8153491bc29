"""A game in C++ and Rust, in each dialect."""

import os
import signal
import subprocess

import pytest
from PIL import Image
from support import program

pytestmark = pytest.mark.parametrize("dialect", ["v2", "v3"])

STORY = """init
enter
steps 5, box 90 40 20
touch Began 105 50
touch Ended 105 50
touch Began 300 220
exit
references 1
walker dropped
caught the counter failed
a plain node is a counter: false
count 107
moved to 30
counter destroyed
cannot load "absent.png"
"""


def play(dialect, mode="", **variables):
    environment = os.environ | {"COCOS_RS_FRAMES": "20", "COCOS_RS_FIXED_DT": "0.1", "RUST_BACKTRACE": "0"} | variables
    return subprocess.run([program(f"{dialect}_mixed"), mode], env=environment, capture_output=True, text=True, timeout=60)


@pytest.mark.parametrize("always_virtual", ["0", "1"])
def test_each_language_drives_and_releases_the_nodes_of_the_other(dialect, always_virtual, tmp_path):
    done = play(dialect, COCOS_RS_SCREENSHOT=str(tmp_path / "last.png"), COCOS_RS_ALWAYS_VIRTUAL=always_virtual)
    assert (done.returncode, done.stdout) == (0, STORY), done.stderr
    with Image.open(tmp_path / "last.png") as picture:
        square, hole, middle = (picture.getpixel(point) for point in [(205, 115), (230, 90), (240, 160)])
    assert (square, hole, middle) == ((0, 0, 255), (0, 0, 0), (0, 255, 0))


@pytest.mark.parametrize(
    ("mode", "words"),
    [
        ("panic", ["panicked at tests/programs/mixed/src/lib.rs:", "is not a mixed_test::Walker"]),
        ("override", ["a C++ exception is passing through Rust: a counter cannot hide", "mixed_test::ffi::hide"]),
        ("call", ["std::runtime_error", "the counter failed"]),
    ],
)
def test_a_failure_between_the_languages_is_explained(dialect, mode, words):
    done = play(dialect, mode)
    assert done.returncode == -signal.SIGABRT
    assert all(word in done.stderr for word in words), done.stderr
