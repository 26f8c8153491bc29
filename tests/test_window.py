"""What a player can do with any game's window: resize it, fill the screen, and use a dense screen or Wayland."""

import os
import subprocess

import numpy as np
import pytest
from PIL import Image
from support import picture_of, sample, wait_for, xdotool

LOGO, BUTTON, BLACK = (250, 243, 228), (214, 72, 62), (0, 0, 0)


@pytest.fixture
def start():
    processes = []

    def start(*command, **variables):
        processes.append(subprocess.Popen(command, env=os.environ | variables, stdout=subprocess.DEVNULL))
        return processes[-1]

    yield start
    for process in reversed(processes):
        process.terminate()
        process.wait()


class Game:
    def __init__(self, process):
        self.process = process
        self.window = xdotool(f"search --sync --onlyvisible --pid {process.pid}")

    def picture(self):
        return picture_of(self.window)

    def shows(self, size, points):
        picture = self.picture()
        return picture.size == size and all(picture.getpixel(point) == color for point, color in points.items())

    def quits_on_click(self, x, y):
        xdotool(f"mousemove --window {self.window} {x} {y} click 1")
        return self.process.wait(30) == 0


@pytest.mark.parametrize("name", ["hello-v2", "hello-v3"])
def test_a_resized_window_is_letterboxed_and_replays_alike(start, name, tmp_path):
    files = {"COCOS_RS_RECORD": str(tmp_path / "play"), "COCOS_RS_SCREENSHOT": str(tmp_path / "live.png")}
    game = Game(start(sample(name), **files))
    wait_for(lambda: game.shows((480, 320), {(240, 135): LOGO}))
    xdotool(f"windowsize {game.window} 1200 640")
    wait_for(lambda: game.shows((1200, 640), {(600, 270): LOGO, (1040, 576): BUTTON, (1100, 576): BLACK}))
    assert game.quits_on_click(1040, 576)

    files = {"COCOS_RS_REPLAY": str(tmp_path / "play"), "COCOS_RS_SCREENSHOT": str(tmp_path / "again.png")}
    assert start(sample(name), COCOS_RS_HEADLESS="1", **files).wait(60) == 0
    live, again = (np.asarray(Image.open(tmp_path / file))[:400] for file in ("live.png", "again.png"))
    assert np.array_equal(live, again)


@pytest.mark.parametrize("resizes", ["0", "1"])
def test_alt_enter_fills_the_screen_and_comes_back(start, resizes):
    start("openbox", "--sm-disable")
    wait_for(lambda: subprocess.run(["xdotool", "get_desktop"], capture_output=True).returncode == 0)
    game = Game(start(sample("hello-v3"), COCOS_RS_RESIZE=resizes))
    wait_for(lambda: game.shows((480, 320), {(240, 135): LOGO}))
    xdotool(f"windowactivate --sync {game.window} key alt+Return")
    wait_for(lambda: game.shows((2200, 1600), {(1100, 685): LOGO, (2108, 1387): BUTTON, (2108, 1560): BLACK}))
    xdotool("key alt+Return")
    wait_for(lambda: game.shows((480, 320), {(240, 135): LOGO}))
    assert game.quits_on_click(460, 288)


@pytest.mark.parametrize(("name", "wanted", "density"), [("hello-v2", "1", 2), ("hello-v3", "1", 2), ("hello-v3", "0", 1)])
def test_a_dense_screen_gets_its_own_pixels(start, name, wanted, density):
    game = Game(start(sample(name), WINIT_X11_SCALE_FACTOR="2", COCOS_RS_HIDPI=wanted))
    wait_for(lambda: game.shows((480 * density, 320 * density), {(460 * density, 288 * density): BUTTON}))
    assert game.quits_on_click(460 * density, 288 * density)


@pytest.mark.parametrize(("name", "scale"), [("hello-v2", 1), ("hello-v3", 1), ("hello-v3", 2)])
def test_wayland_shows_the_game(start, name, scale, tmp_path):
    place = {"XDG_RUNTIME_DIR": str(tmp_path), "WAYLAND_DISPLAY": "wayland-1", "DISPLAY": ""}
    start("weston", "--backend=headless-backend.so", "--socket=wayland-1", "--use-pixman", f"--scale={scale}", **place)
    wait_for((tmp_path / "wayland-1").exists)
    game = start(sample(name), COCOS_RS_FRAMES="60", COCOS_RS_SCREENSHOT=str(tmp_path / "last.png"), **place)
    assert game.wait(60) == 0
    picture = Image.open(tmp_path / "last.png")
    assert picture.size == (480 * scale, 320 * scale)
    assert picture.getpixel((460 * scale, 288 * scale)) == BUTTON


def test_a_bad_switch_is_named():
    environment = os.environ | {"COCOS_RS_VSYNC": "off"}
    done = subprocess.run([sample("hello-v3")], env=environment, capture_output=True, text=True, timeout=60)
    assert done.returncode == 1 and "COCOS_RS_VSYNC must be 0 or 1, not 'off'" in done.stderr
