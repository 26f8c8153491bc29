"""COCOS_RS_CHECK, recording and replaying, `cocos-rs compare` and the inspector, on a little game."""

import os
import re
import subprocess
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from support import program, xdotool

COMMAND = Path(os.environ["CARGO_TARGET_DIR"]) / "debug/cocos-rs"
BY_HAND = "cocos-rs recording 1\nframes 3 0.5\nmove 300 100\npress left\nrelease left\nframes 4 0.5\n"


@pytest.fixture(params=["v2", "v3"])
def game(request, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "saves"))
    monkeypatch.chdir(tmp_path)
    return program(f"{request.param}_little_game")


def variables(**settings):
    return os.environ | {name if name == "FAULT" else f"COCOS_RS_{name}": value for name, value in settings.items()}


def headless(game, **settings):
    return subprocess.run([game], env=variables(HEADLESS="1", **settings), capture_output=True, text=True, timeout=60)


def play(game, input, **settings):
    """Gives the input to the game in a window, which it leaves after a touch, and returns what the game printed."""
    with subprocess.Popen([game], env=variables(FRAMES="3000", **settings), stdout=subprocess.PIPE, text=True) as process:
        lines = [process.stdout.readline(), process.stdout.readline()]
        window = xdotool(f"search --sync --all --onlyvisible --pid {process.pid} --name .")
        xdotool(f"windowfocus --sync {window} {input.format(at=f'mousemove --window {window}')}")
        while lines[-1] and not lines[-1].startswith("touched"):
            lines.append(process.stdout.readline())
        lines += [process.stdout.readline() for _ in range(5)]
        process.kill()
    return "".join(lines)


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ("virtual-call", "Enemy was used after it was freed"),
        ("plain-call", "Enemy was used after it was freed"),
        ("argument", "Enemy was used after it was freed"),
        ("release-pooled", "Enemy was released once too often"),
        ("release-child", "LayerColor was deleted, or released once too often, while it had a parent"),
        ("release-twice", "Enemy was released once too often"),
        ("delete", "Enemy was released once too often"),
    ],
)
def test_check_stops_at_the_fault(game, fault, message):
    done = headless(game, CHECK="1", FRAMES="8", FAULT=fault)
    assert done.returncode == -6 and done.stdout.endswith("frame 5\n")
    assert done.stderr.splitlines()[0].endswith(message)
    here, created, *freed = re.split(r"\n  created:|\n  freed", done.stderr)
    assert "Game::misbehave" in here
    assert ("Game::add" if fault == "release-child" else "Enemy::Enemy") in created
    expected = {"release-pooled": None, "release-child": None, "release-twice": "~Enemy", "delete": "~Enemy"}
    cause = expected.get(fault, "by the autorelease pool")
    assert [cause in text for text in freed] == ([True] if cause else [])


def test_check_lists_what_leaked_and_nothing_else(game):
    assert headless(game, CHECK="1", FRAMES="8").stderr == "cocos-rs: objects that leaked: 0\n"
    report = headless(game, CHECK="1", FRAMES="8", FAULT="leak").stderr
    assert report.startswith("cocos-rs: objects that leaked: 3\n  3 of Enemy, created:\n") and "Game::misbehave" in report


def test_check_says_that_a_stripped_game_has_no_places(tmp_path):
    subprocess.run(["strip", "-o", tmp_path / "game", program("samples/hello-v3")], check=True)
    assert "the game is stripped" in headless(tmp_path / "game", CHECK="1", FRAMES="1").stderr


def test_a_killed_play_replays_frame_for_frame_and_leaves_the_saves_alone(game, tmp_path):
    headless(game, FRAMES="1")
    printed = play(game, "{at} 300 100 click 1", RECORD="play.txt", DIGESTS="live.txt")
    (save,) = tmp_path.glob("saves/*/UserDefault.xml")
    saved = save.read_bytes()

    done = headless(game, REPLAY="play.txt", DIGESTS="again.txt")
    assert (done.returncode, done.stderr) == (0, "")
    assert printed.startswith("play 2\n") and "touched 300 300" in printed and done.stdout.startswith(printed)
    assert Path("again.txt").read_text().startswith(Path("live.txt").read_text())
    assert save.read_bytes() == saved


def test_a_person_can_write_a_recording(game):
    Path("play.txt").write_text(BY_HAND)
    done = headless(game, REPLAY="play.txt", SCREENSHOT="last.png")
    assert "touched 300 300 in frame 2\n" in done.stdout and done.stdout.endswith("frame 6\n")
    rows, columns = np.nonzero(np.asarray(Image.open("last.png"))[..., 0])
    assert (columns.min(), rows.max()) == (320, 99)

    Path("play.txt").write_text(BY_HAND + "jump\n")
    done = headless(game, REPLAY="play.txt")
    assert done.returncode == 1 and done.stderr.endswith("play.txt: line 7: `jump` is not a command\n")


def test_compare_shows_the_first_frame_that_differs(game):
    Path("play.txt").write_text(BY_HAND)
    Path("ported").write_text(f"#!/bin/sh\nFAULT=slip exec '{game}'\n")
    Path("ported").chmod(0o755)
    same = subprocess.run([COMMAND, "compare", "play.txt", game, game], capture_output=True, text=True)
    assert same.returncode == 0 and same.stdout.endswith("frames are the same.\n")

    done = subprocess.run([COMMAND, "compare", "play.txt", game, "ported"], capture_output=True, text=True)
    assert done.returncode == 1 and "frame 6 is the first that differs, in 40 pixels" in done.stderr
    assert (np.asarray(Image.open("cocos-rs-compare/difference.png")) == (255, 0, 255)).all(axis=2).sum() == 40


def test_the_inspector_takes_the_clicks_on_it_while_it_is_shown(game):
    clicks = "key F12 sleep 1 {at} 60 60 click 1 {at} 600 300 click 1"
    assert "touched 600 100" in play(game, clicks, INSPECT="1")
    assert "touched 60 340" in play(game, clicks)
