"""Random programs, damaged files, kills, full disks, deep trees and long plays, under AddressSanitizer."""

import os
import random
import re
import resource
import signal
import struct
import subprocess
import time
import zlib
from xml.etree import ElementTree

import pytest
from PIL import Image
from support import TESTS, program, stage_assets

SEEDS = range(int(os.environ.get("COCOS_RS_TEST_SEEDS", "6")))
KILLS = int(os.environ.get("COCOS_RS_TEST_KILLS", "10"))
ROUNDS = os.environ.get("COCOS_RS_TEST_ROUNDS", "8")
GIGABYTE = "detect_leaks=0:max_allocation_size_mb=1000:hard_rss_limit_mb=1000"
MINUTES = os.environ.get("COCOS_RS_TEST_MINUTES", "6")


@pytest.fixture(params=["v2", "v3"])
def dialect(request):
    return request.param


@pytest.fixture
def start(dialect, tmp_path):
    assets = stage_assets(tmp_path)

    def start(name, before=None, **variables):
        environment = os.environ | {"COCOS_RS_HEADLESS": "1", "XDG_CONFIG_HOME": str(tmp_path / "saves")} | variables
        command = [program(f"{dialect}_{name}"), tmp_path, assets]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        return subprocess.Popen(command, env=environment, errors="replace", preexec_fn=before, **pipes)

    return start


def finish(process):
    output, errors = process.communicate(timeout=600)
    assert process.returncode == 0, errors[-3000:]
    return output, errors


@pytest.mark.parametrize("seed", SEEDS)
def test_any_callback_may_change_anything(start, seed):
    output, errors = finish(start("chaos", SEED=str(seed), COCOS_RS_CHECK=str(seed % 2)))
    assert int(output.split()[0]) > 1000
    assert errors.endswith("objects that leaked: 0\n") == bool(seed % 2), errors


@pytest.mark.parametrize("dialect", ["v3"])
def test_no_damaged_file_crashes_or_takes_a_gigabyte(start):
    output, _ = finish(start("fuzz", SEED="1", ROUNDS=ROUNDS, ASAN_OPTIONS=GIGABYTE))
    loaded, tried = map(int, re.findall(r"\d+", output))
    assert 50 < loaded < tried


def png_of(width, height):
    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    header = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(header) + chunk(b"IDAT" + zlib.compress(bytes(9))) + chunk(b"IEND")


PAST_A_LIMIT = {
    "wide.png": png_of(60000, 60000),
    "vast.tmx": b'<map orientation="orthogonal" width="90000" height="90000" tilewidth="8" tileheight="8">'
    b'<layer name="a" width="90000" height="90000"><data encoding="csv">0</data></layer></map>',
    "deep.plist": b"<plist>" + b"<array>" * 100000,
}


@pytest.mark.parametrize("dialect", ["v3"])
@pytest.mark.parametrize("name", PAST_A_LIMIT)
def test_a_file_past_a_limit_is_refused_by_name_within_a_gigabyte(start, tmp_path, name):
    (tmp_path / name).write_bytes(PAST_A_LIMIT[name])
    output, errors = finish(start("endurance", TRIAL="load", FILE=str(tmp_path / name), ASAN_OPTIONS=GIGABYTE))
    assert output == "refused\n" and name in errors


def test_a_kill_while_saving_loses_nothing(start, tmp_path):
    delays = random.Random(1)
    for _ in range(KILLS):
        with start("endurance", TRIAL="save-for-ever") as process:
            first = process.stdout.readline()
            time.sleep(delays.uniform(0, 0.05))
            process.kill()
            confirmed = int((first + process.stdout.read()).split()[-1])
        (file,) = tmp_path.glob("saves/*/UserDefault.xml")
        save = ElementTree.parse(file)
        assert len(save.findtext("kept")) == 200000 and int(save.findtext("count")) - confirmed in (0, 1)


def test_a_full_disk_is_reported_and_the_old_save_stays(start, dialect, tmp_path):
    def limit_files():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (100000, 100000))

    file, old = tmp_path / f"saves/{dialect}_endurance/UserDefault.xml", "<userDefaultRoot><count>7</count></userDefaultRoot>"
    file.parent.mkdir(parents=True)
    file.write_text(old)
    # The driver's own files are spared the limit.
    output, errors = finish(start("endurance", limit_files, TRIAL="save-once", MESA_SHADER_CACHE_DISABLE="true"))
    assert output == "7\n" and f"cannot save {file}: File too large" in errors
    assert list(file.parent.iterdir()) == [file] and file.read_text() == old


def test_a_chain_deeper_than_the_stack_is_drawn_and_freed(start, tmp_path):
    output, _ = finish(start("endurance", TRIAL="chain", DEPTH="30000"))
    assert output == "the leaf is at 5\n"
    assert Image.open(tmp_path / "chain.ppm").getpixel((9, 9)) == (255, 0, 0)


def test_a_long_play_ends_with_what_it_had_after_a_minute(start):
    sound = str(TESTS / "programs/sounds/tone.wav")
    # The software driver's threads hold more or less memory from moment to moment.
    variables = {"MINUTES": MINUTES, "SOUND": sound, "COCOS_RS_AUDIO_OUT": "/dev/null", "LP_NUM_THREADS": "0"}
    output, _ = finish(start("endurance", TRIAL="soak", **variables))
    (objects, memory), (objects_at_end, memory_at_end) = re.findall(r"(\d+) objects of OpenGL, (\d+) KiB", output)
    assert objects_at_end == objects and int(memory_at_end) <= int(memory) + 32, output


@pytest.mark.parametrize("seed", SEEDS[:2])
def test_a_frame_s_shortcuts_change_no_pixel(start, seed):
    finish(start("shortcuts", SEED=str(seed)))
