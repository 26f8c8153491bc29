"""The samples draw what they should from any working directory, and are clean under AddressSanitizer."""

import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

import numpy as np
import numpy.typing as npt
from PIL import Image
from support import sample

SAMPLES = ("hello-v2", "hello-v3", "breakout", "breakout-mixed", "gallery")


def play(executable: Path, frames: int, variables: dict[str, str]) -> subprocess.CompletedProcess[str]:
    environment = os.environ | {"COCOS_RS_FRAMES": str(frames), "COCOS_RS_FIXED_DT": "0.05"} | variables
    return subprocess.run([executable], cwd="/", env=environment, capture_output=True, text=True, timeout=300)


class SamplesTest(unittest.TestCase):
    def last_frame(self, name: str, frames: int) -> npt.NDArray[np.int64]:
        with tempfile.TemporaryDirectory() as folder:
            done = play(sample(name), frames, {"COCOS_RS_SCREENSHOT": f"{folder}/last.png"})
            self.assertEqual((done.returncode, done.stderr), (0, ""))
            with Image.open(f"{folder}/last.png") as picture:
                return np.asarray(picture.convert("RGB"), dtype=np.int64)

    def test_hello_world_shows_its_label_sprite_button_and_statistics(self) -> None:
        for name in ("hello-v2", "hello-v3"):
            with self.subTest(name):
                frame = self.last_frame(name, 30)
                self.assertEqual(frame.shape, (320, 480, 3))
                self.assertEqual(list(frame[135, 240]), [250, 243, 228], "the logo's face")
                self.assertEqual(list(frame[288, 460]), [214, 72, 62], "the close button")
                self.assertGreater((frame[10:50, 160:320] > 200).sum(), 600, "the greeting")
                self.assertGreater((frame[260:, :120] > 200).sum(), 300, "the statistics")

    def test_breakout_plays_itself_the_same_way_every_time(self) -> None:
        def brick_pixels(frame: npt.NDArray[np.int64]) -> int:
            return int((frame[90:280].max(axis=2) > 150).sum())

        early, late = self.last_frame("breakout", 12), self.last_frame("breakout", 400)
        self.assertLess(brick_pixels(late), 0.95 * brick_pixels(early))
        self.assertTrue(np.array_equal(late, self.last_frame("breakout", 400)))

    def test_the_three_stages_of_the_port_draw_the_same_frames(self) -> None:
        for frames in (1, 12, 400):
            in_cpp = self.last_frame("breakout", frames)
            for stage in ("breakout-mixed", "breakout-rust"):
                with self.subTest(stage, frames=frames):
                    self.assertTrue(np.array_equal(self.last_frame(stage, frames), in_cpp))

    def test_every_stand_of_the_gallery_shows_something(self) -> None:
        frame = self.last_frame("gallery", 60)
        for top in range(4, 600, 200):
            for left in range(4, 960, 240):
                stand = frame[top : top + 172, left : left + 232]
                self.assertGreater((stand.max(axis=2) > 100).sum(), 1000, f"the stand at {left}, {top}")

    def test_lua_moves_a_node_through_the_script_protocol(self) -> None:
        rows, columns = np.nonzero(self.last_frame("lua-player", 30)[..., 0])
        self.assertEqual((columns.min(), columns.max(), rows.min(), rows.max()), (380, 419, 60, 99))
        self.assertEqual(play(sample("lua-player"), 30, {}).stdout, "arrived at 400, 240\n")

    def leaked_bytes(self, name: str, frames: int) -> int:
        done = play(sample(name), frames, {"ASAN_OPTIONS": "detect_leaks=1", "LSAN_OPTIONS": "exitcode=0"})
        self.assertEqual(done.returncode, 0, done.stderr)
        self.assertNotIn("ERROR: AddressSanitizer", done.stderr)
        summary = re.search(r"SUMMARY: AddressSanitizer: (\d+) byte", done.stderr)
        return int(summary[1]) if summary else 0

    def test_no_memory_error_and_no_leak_that_grows(self) -> None:
        # The OpenGL driver leaks a little by itself, so two lengths of play are compared.
        for name in SAMPLES:
            with self.subTest(name):
                self.assertLessEqual(self.leaked_bytes(name, 400), self.leaked_bytes(name, 40))
