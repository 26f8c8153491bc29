"""The Windows build, under Wine."""

import os
import shutil
import subprocess

import pytest
from cases import CASES, faults_of, name_of
from PIL import Image
from support import picture_of, program, stage_assets, wait_for, xdotool

WINE, SERVER = "/usr/lib/wine/wine64", "/usr/lib/wine/wineserver64"
LOGO, BLUE, BLACK = (250, 243, 228), (0, 128, 255), (0, 0, 0)


@pytest.fixture(scope="session")
def drive(display, tmp_path_factory):
    """Drive C: of a Windows that has only the cases' fonts."""
    prefix = tmp_path_factory.mktemp("wine")
    os.environ.update(WINEPREFIX=str(prefix), WINEDEBUG="-all", LANG="C.UTF-8")
    os.environ["WINEDLLOVERRIDES"] = "mscoree,mshtml,winemenubuilder.exe="
    subprocess.run([SERVER, "--persistent"], check=True)
    subprocess.run([WINE, "wineboot", "--init"], check=True)
    drive = prefix / "drive_c"
    shutil.copy(program("bcryptprimitives.dll"), drive / "windows/system32")
    fonts = subprocess.check_output(["fc-list", "-f", "%{file}\n"], text=True).splitlines()
    for font in (font for font in fonts if "DejaVu" in font or "microhei" in font):
        shutil.copy(font, drive / "windows/Fonts")
    stage_assets(drive)
    subprocess.run([WINE, "winecfg", "-v", "win10"], check=True)
    with subprocess.Popen(["openbox"], stderr=subprocess.DEVNULL) as manager:
        yield drive
        subprocess.run([SERVER, "--kill"], check=True)
        manager.terminate()
    shutil.rmtree(prefix)


@pytest.fixture
def start(drive):
    processes = []

    def start(name, *arguments, **variables):
        command = [WINE, program(f"{name}.exe"), *arguments]
        processes.append(subprocess.Popen(command, env=os.environ | variables, stdout=subprocess.PIPE, text=True))
        return processes[-1]

    yield start
    for process in processes:
        process.kill()
        process.wait()


def hears(game, *lines):
    assert [game.stdout.readline().strip() for _ in lines] == list(lines)


def window_named(title):
    window = xdotool(f"search --sync --onlyvisible --name {title}")
    xdotool(f"windowactivate --sync {window}")
    return window


def shows(window, size, points):
    picture = picture_of(window)
    return picture.size == size and all(picture.getpixel(point) == color for point, color in points.items())


@pytest.mark.parametrize("source", [case for case in CASES if "conformance" in case.parts], ids=name_of)
def test_conformance(drive, source):
    name = name_of(source)
    if name.endswith("bundled_tinyxml2") and not program(f"{name}.exe").exists():
        pytest.skip("Debian has no TinyXML-2 for Windows")
    output = drive / name
    output.mkdir()
    command = [WINE, program(f"{name}.exe"), f"C:/{name}", "C:/assets"]
    done = subprocess.run(command, cwd=output, capture_output=True, timeout=120)
    faults = faults_of(source, output) + [done.stderr] * (done.returncode != 0)
    assert not faults, faults


@pytest.mark.parametrize("name", ["hello-v2", "hello-v3"])
def test_hello_world_is_letterboxed_and_quits_by_its_button(start, name):
    game = start(f"samples/{name}")
    window = window_named("[Hh]ello")
    wait_for(lambda: shows(window, (480, 320), {(240, 135): LOGO}))
    xdotool(f"windowsize {window} 1200 640")
    wait_for(lambda: shows(window, (1200, 640), {(600, 270): LOGO, (1100, 576): BLACK}))
    xdotool(f"mousemove --window {window} 1040 576 click 1")
    assert game.wait(30) == 0


def test_it_draws_with_no_window(start, tmp_path):
    shot = tmp_path / "shot.png"
    assert start("v3_stock", COCOS_RS_HEADLESS="1", COCOS_RS_FRAMES="3", COCOS_RS_SCREENSHOT=f"Z:{shot}").wait(60) == 0
    assert Image.open(shot).convert("RGB").getpixel((5, 5)) == BLUE


def saved_by(drive, name):
    [save] = drive.glob(f"users/*/AppData/Local/{name}/UserDefault.xml")
    return save.read_text()


def test_a_stock_3x_main(start, drive):
    game = start("v3_stock")
    hears(game, "window 480x320", "is windows 1", "version 1.2.3.4", "has icon 1", "names 1 open", "ready")
    window = window_named("Stock")
    xdotool(f"mousemove --window {window} 100 20 click 1")
    hears(game, "touch 100 300")
    xdotool("key alt+Return")
    wait_for(lambda: shows(window, (2200, 1600), {(1100, 800): BLUE, (1100, 20): BLACK}))
    xdotool("key Escape")
    assert game.wait(30) == 0
    assert "<best>42</best>" in saved_by(drive, "v3_stock")


def test_a_stock_2x_main_with_a_menu(start, drive):
    game = start("v2_stock")
    hears(game, "window 480x320", "is windows 1", "ready")
    window_named("Stock")
    xdotool("key Left")
    hears(game, "tilt -0.2 0.0", "tilt 0.0 0.0")
    xdotool("key alt+j")
    hears(game, "command 7", "zoomed 240x160")
    xdotool("key Escape")
    assert game.wait(30) == 0
    assert "<best>42</best>" in saved_by(drive, "v2_stock")


def test_a_game_in_a_hosts_window_and_loop(start):
    game = start("v2_stock", "host")
    hears(game, "window 480x320", "is windows 1", "ready")
    window = window_named("Stock")
    wait_for(lambda: shows(window, (480, 320), {(2, 2): BLUE, (477, 317): BLUE}))
    xdotool(f"mousemove --window {window} 100 20 click 1 key Escape")
    hears(game, "touch 100 300", "the host quits")
    assert game.wait(30) == 0
