"""How a game meets its surroundings: the COCOS_RS_* variables, a missing display, and real input."""

import os
import subprocess
import tempfile
import threading
import unittest
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PIL import Image
from support import program, xdotool

DIALECTS = ("v2", "v3")
TIMEOUT_SECONDS = 60
NO_DISPLAY = {"DISPLAY": "", "WAYLAND_DISPLAY": ""}
HEADLESS = NO_DISPLAY | {"COCOS_RS_HEADLESS": "1"}


def probe(dialect: str) -> Path:
    return program(f"{dialect}_probe")


def run(dialect: str, variables: dict[str, str], mode: str = "") -> subprocess.CompletedProcess[str]:
    command = [str(probe(dialect)), mode]
    return subprocess.run(command, env=os.environ | variables, capture_output=True, text=True, timeout=TIMEOUT_SECONDS)


def values(output: str, label: str) -> list[str]:
    return [line.removeprefix(f"{label} ") for line in output.splitlines() if line.startswith(f"{label} ")]


class VariablesTest(unittest.TestCase):
    def setUp(self) -> None:
        self.screenshot = Path(self.enterContext(tempfile.TemporaryDirectory())) / "last frame.png"

    def check_run(self, dialect: str, variables: dict[str, str], mode: str, last_frame: int) -> str:
        """Runs the probe, checks that it drew and saved that frame last, and returns its output."""
        self.screenshot.unlink(missing_ok=True)
        result = run(dialect, variables | {"COCOS_RS_SCREENSHOT": str(self.screenshot)}, mode)
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        self.assertEqual(values(result.stdout, "frame")[-1], str(last_frame))
        with Image.open(self.screenshot) as picture:
            self.assertEqual(picture.size, (400, 200))
            bar, upper, lower = (picture.getpixel(point) for point in [(50, 100), (200, 50), (200, 150)])
        self.assertEqual((bar, upper, lower), ((0, 0, 0), (0, 0, 10 * last_frame), (255, 0, 0)))
        return result.stdout

    def test_frames_ends_the_game_cleanly_with_or_without_a_display(self) -> None:
        for dialect in DIALECTS:
            for place in ({}, HEADLESS):
                with self.subTest(dialect=dialect, headless=bool(place)):
                    self.assertIn("destroyed", self.check_run(dialect, place | {"COCOS_RS_FRAMES": "7"}, "", 7))

    def test_frames_ends_a_host_that_calls_main_loop_itself(self) -> None:
        for dialect in DIALECTS:
            with self.subTest(dialect=dialect):
                self.assertIn("destroyed", self.check_run(dialect, HEADLESS | {"COCOS_RS_FRAMES": "5"}, "host", 5))

    def test_a_host_that_asks_about_the_window_keeps_control(self) -> None:
        self.assertIn("main returns", self.check_run("v3", HEADLESS | {"COCOS_RS_FRAMES": "5"}, "polite-host", 5))

    def test_the_last_frame_is_saved_however_the_game_ends(self) -> None:
        limit = {"COCOS_RS_FRAMES": "20"}
        for dialect in DIALECTS:
            for mode, variables in [("end", {}), ("end", limit), ("exit", {}), ("stop", limit)]:
                with self.subTest(dialect=dialect, mode=mode, variables=variables):
                    self.check_run(dialect, variables, mode, 3)

    def test_a_fixed_step_reaches_every_update_and_nothing_waits(self) -> None:
        # At sixty frames a second this many would outlast the timeout.
        variables = HEADLESS | {"COCOS_RS_FRAMES": "4000", "COCOS_RS_FIXED_DT": "0.25"}
        for dialect in DIALECTS:
            with self.subTest(dialect=dialect):
                self.assertEqual(values(run(dialect, variables).stdout, "dt"), ["0.2500"] * 3999)


class FailureTest(unittest.TestCase):
    def check_failure(self, variables: dict[str, str], message: str) -> None:
        for dialect in DIALECTS:
            with self.subTest(dialect=dialect, variables=variables):
                result = run(dialect, variables)
                self.assertEqual((result.returncode, result.stdout), (1, ""))
                self.assertEqual(len(result.stderr.splitlines()), 1, result.stderr)
                self.assertIn(message, result.stderr)

    def test_no_display(self) -> None:
        self.check_failure(NO_DISPLAY, "COCOS_RS_HEADLESS=1")

    def test_no_opengl_driver(self) -> None:
        self.check_failure(HEADLESS | {"__EGL_VENDOR_LIBRARY_FILENAMES": os.devnull}, "no usable OpenGL")

    def test_bad_values(self) -> None:
        bad = {"HEADLESS": "maybe", "FRAMES": "0", "FIXED_DT": "1/60", "SCREENSHOT": "no/such/folder.png"}
        for name, value in bad.items():
            self.check_failure({f"COCOS_RS_{name}": value}, f"COCOS_RS_{name} must be")


class Game:
    """A probe that is running in a window."""

    def __init__(self, process: subprocess.Popen[str]) -> None:
        assert process.stdout
        self.lines = (line.rstrip("\n") for line in process.stdout)
        next(self.lines)
        self.window = xdotool(f"search --sync --all --onlyvisible --pid {process.pid} --name probe")
        xdotool(f"windowfocus --sync {self.window}")

    def point_at(self, x: int, y: int) -> None:
        xdotool(f"mousemove --window {self.window} {x} {y}")

    def events_until(self, last: str) -> list[str]:
        events = []
        for line in self.lines:
            if not line.startswith(("frame ", "dt ")):
                events.append(line)
            if line == last:
                break
        return events


@contextmanager
def playing(dialect: str) -> Iterator[Game]:
    with subprocess.Popen([probe(dialect)], stdout=subprocess.PIPE, text=True) as process:
        # Ending the game ends its output, so a test whose event never comes fails and does not hang.
        watchdog = threading.Timer(TIMEOUT_SECONDS, process.kill)
        watchdog.start()
        try:
            yield Game(process)
        finally:
            watchdog.cancel()
            process.kill()


class InputTest(unittest.TestCase):
    def test_a_drag_is_a_touch_in_design_points(self) -> None:
        for dialect, mouse_events in [("v2", []), ("v3", ["button 0 at 10 80"])]:
            with self.subTest(dialect=dialect), playing(dialect) as game:
                game.point_at(120, 40)
                xdotool("mousedown 1")
                game.point_at(200, 160)
                xdotool("mouseup 1")
                expected = ["began 10 80", *mouse_events, "moved 50 20", "ended 50 20"]
                self.assertEqual(game.events_until("ended 50 20"), expected)

    def test_the_bars_other_buttons_and_the_wheel_give_no_touch(self) -> None:
        with playing("v3") as game:
            game.point_at(20, 100)
            xdotool("click 1")
            game.point_at(200, 100)
            xdotool("click 4 click 5 click 3")
            expected = ["button 0 at -40 50", "scroll -1", "scroll 1", "button 1 at 50 50"]
            self.assertEqual(game.events_until(expected[-1]), expected)

    def test_keys_have_the_codes_of_3x(self) -> None:
        with playing("v3") as game:
            xdotool("key Left space Return")
            expected = ["pressed 26", "released 26", "pressed 59", "text  ", "released 59", "pressed 164"]
            self.assertEqual(game.events_until(expected[-1]), expected)

    def test_keys_stand_for_the_buttons_of_a_phone_in_2x(self) -> None:
        with playing("v2") as game:
            xdotool("key Escape F2 shift+F2")
            self.assertEqual(game.events_until("menu"), ["back", "menu"])

    def test_typing_reaches_the_text_field(self) -> None:
        for dialect in DIALECTS:
            with self.subTest(dialect=dialect), playing(dialect) as game:
                xdotool("key H i ctrl+c BackSpace")
                typed = [event for event in game.events_until("backspace") if event.startswith(("text", "backspace"))]
                self.assertEqual(typed, ["text H", "text i", "backspace"])

    def test_the_design_is_fitted_into_a_new_window_size(self) -> None:
        with playing("v3") as game:
            xdotool("key w")
            self.assertIn("resized 600 300", game.events_until("resized 600 300"))
            game.point_at(180, 60)
            xdotool("click 1")
            self.assertIn("began 10 80", game.events_until("ended 10 80"))
