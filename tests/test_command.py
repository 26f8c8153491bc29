"""The cocos-rs command, on the old projects in tests/legacy."""

import os
import shutil
import subprocess
import wave
import zipfile
from pathlib import Path

import pytest
from PIL import Image
from support import TESTS, program

COMMAND = Path(os.environ["CARGO_TARGET_DIR"]) / "debug/cocos-rs"
FROG = "play {}\n最高分数\n青蛙\nabab\n14 ff 2.5 0\n300x500\n"
TOAD = "200x400\n得点表示 42 3\nlevel found\ndrawn\ndrawn\n"


def project(name, folder, encoding="utf-8"):
    """A copy as its author's editor saved it."""
    root = folder / "старые игры" / f"{name} é $x"
    shutil.copytree(TESTS / "legacy" / name, root)
    for source in (root / "Classes").rglob("*.*"):
        source.write_bytes(source.read_text().replace("\n", "\r\n").encode(encoding))
    return root


def contents(root):
    return {path: path.read_bytes() for path in root.rglob("*") if path.is_file()}


@pytest.fixture
def run(tmp_path):
    variables = {
        "XDG_CACHE_HOME": str(program("..") / "cache"),
        "XDG_CONFIG_HOME": str(tmp_path / "saves"),
        "COCOS_RS_DIR": str(TESTS.parent),
        "COCOS_RS_CARGO_PROFILE": "dev",
        "COCOS_RS_FRAMES": "2",
        "COCOS_RS_FIXED_DT": "0.1",
        "COCOS_RS_AUDIO_OUT": "mix.wav",
    }
    return lambda *command: subprocess.run(command, cwd=tmp_path, env=os.environ | variables, capture_output=True, text=True)


def test_a_visual_studio_game_plays_with_its_sound_and_keeps_its_save(run, tmp_path):
    root = project("windows-2x", tmp_path, "gbk")
    (root / "Resources/sounds").mkdir(parents=True)
    with wave.open(str(root / "Resources/sounds/croak.WAV"), "wb") as croak:
        croak.setparams((1, 2, 44100, 0, "NONE", ""))
        croak.writeframes(b"\x00\x20" * 44100)
    before = contents(root)

    first = run(COMMAND, "run", root)
    assert (first.returncode, first.stdout) == (0, FROG.format(1)), first.stderr
    for decision in ["cocos2d-x 2.2.6", "Frog, from proj.win32/Frog.vcxproj", "some in GBK", "Left out   Classes/OldMenu.cpp"]:
        assert decision in first.stderr
    assert (tmp_path / "mix.wav").read_bytes().endswith(b"\x00\x20" * 100)
    assert (tmp_path / "saves/Frog/UserDefault.xml").exists()

    built = Path(run(COMMAND, "build", root).stdout.strip())
    dates = {path: path.stat().st_mtime_ns for path in [built, *built.parent.parent.glob("obj/*.o")]}
    assert run(COMMAND, "run", root).stdout == FROG.format(2)
    assert {path: path.stat().st_mtime_ns for path in dates} == dates
    assert contents(root) == before


def test_a_3_0_game_plays_and_an_edit_rebuilds_one_source(run, tmp_path):
    root = project("early-3x", tmp_path, "shift_jis")
    done = run(COMMAND, "run", root.parent)
    assert (done.returncode, done.stdout) == (0, TOAD), done.stderr

    objects = Path(run(COMMAND, "build", root).stdout.strip()).parent.parent / "obj"
    dates = {(path, path.stat().st_mtime_ns) for path in objects.glob("*.o")}
    source = root / "Classes/arithmetic.cpp"
    source.write_text(source.read_text().replace("42", "43"))
    assert run(COMMAND, "run", root).stdout == TOAD.replace("42", "43")
    assert len({(path, path.stat().st_mtime_ns) for path in objects.glob("*.o")} - dates) == 1


def test_a_4_0_game_obeys_its_settings_file_and_then_the_flags(run, tmp_path):
    root = project("late-4x", tmp_path, "utf-16")
    assert run(COMMAND, "run", root).stdout == "é 1 32 320\n"
    (root / "cocos-rs.toml").write_text('window = "640x480"\nname = "a newt"\n')
    assert run(COMMAND, "run", root).stdout == "é 1 32 640\n"
    assert run(COMMAND, "run", root, "--window", "100x100").stdout == "é 1 32 100\n"
    assert run(COMMAND, "build", root).stdout.endswith("/a newt\n")


def test_init_writes_a_build_that_works_and_keeps_the_old_one(run, tmp_path):
    root = project("early-3x", tmp_path, "shift_jis")
    root = root.rename(root.with_name("toad é"))
    old = (root / "CMakeLists.txt").read_text()
    refused = run(COMMAND, "init", root)
    assert refused.returncode == 1 and "--force" in refused.stderr and (root / "CMakeLists.txt").read_text() == old
    assert run(COMMAND, "init", root, "--force").returncode == 0
    assert (root / "CMakeLists.txt.old1").read_text() == old

    for step in (["-S", root, "-B", "b", "-G", "Ninja", "-DCOCOS_RS_CARGO_PROFILE=dev"], ["--build", "b", "-j2", "--", "--quiet"]):
        done = run("cmake", *step)
        assert done.returncode == 0, done.stdout + done.stderr
    assert run(tmp_path / "b/Toad").stdout == TOAD


def test_a_game_that_does_not_compile_leads_with_the_cause(run, tmp_path):
    root = project("late-4x", tmp_path)
    (root / "Classes/Shop.h").write_text("void shop();\nvoid shine();\n")
    (root / "Classes/Shop.cpp").write_text('#include "Shop.h"\n#include "AdSdk/Banner.h"\nvoid shop() {}\n')
    (root / "Classes/Shine.cpp").write_text('void shine() {\n  cocos2d::Sprite3D::create("ship.png");\n}\n')
    with (root / "Classes/AppDelegate.cpp").open("a") as source:
        source.write('#include "Shop.h"\nstatic int opened = (shop(), shine(), 0);\n')

    done = run(COMMAND, "run", root)
    explanation = done.stderr.split("cocos-rs: ")[1].splitlines()
    assert done.returncode == 1 and len(explanation) == 3
    assert explanation[0] == "Classes/Shop.cpp:2: AdSdk/Banner.h: No such file or directory"

    done = run(COMMAND, "check", root)
    assert done.returncode == 1
    assert done.stdout.split("\n\n") == [
        "\nEngine API that libcocos_rs lacks\n  Classes/Shine.cpp:2: 'cocos2d::Sprite3D' has not been declared",
        "Foreign SDKs and missing headers\n  Classes/Shop.cpp:2: the header AdSdk/Banner.h",
        'Resources that are named but not found\n  Classes/Shine.cpp:2: "ship.png"\n',
    ]


@pytest.mark.parametrize(
    ("files", "cause"),
    [({}, "it has no C++ sources"), ({"tool.cpp": "int main() {}"}, "none of its sources derives a class from Application")],
)
def test_a_folder_that_is_no_game_is_explained(run, tmp_path, files, cause):
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    done = run(COMMAND, "run", tmp_path)
    assert (done.returncode, len(done.stderr.splitlines())) == (1, 1) and cause in done.stderr


@pytest.mark.parametrize("kind", ["3.x", "2.x"])
def test_a_new_game_is_packaged_and_plays_once_its_project_is_gone(run, tmp_path, kind):
    root = tmp_path / "Frog's game"
    assert run(COMMAND, "new", root, "--kind", kind).returncode == 0
    (root / "LICENSE.md").write_text("All frogs reserved")
    assert "holds other files" in run(COMMAND, "new", root).stderr
    done = run(COMMAND, "package", root, "--build-dir", "build", "--output", "frog.zip")
    assert done.returncode == 0, done.stderr
    for folder in (root, tmp_path / "build"):
        shutil.rmtree(folder)

    with zipfile.ZipFile(tmp_path / "frog.zip") as archive:
        for entry in archive.infolist():
            os.chmod(archive.extract(entry, tmp_path / "my games"), entry.external_attr >> 16)
    game = tmp_path / "my games/frog-s-game"
    done = run("env", f"COCOS_RS_SCREENSHOT={tmp_path}/last.png", f"COCOS_RS_AUDIO_OUT={tmp_path}/mix.wav", game / "play")
    assert (done.returncode, done.stderr) == (0, "")
    assert Image.open(tmp_path / "last.png").getpixel((240, 135)) == (250, 243, 228)
    assert (game / "licences/LICENSE.md").read_text() == "All frogs reserved"
    assert all(part in (game / "NOTICES.txt").read_text() for part in ["Apache License", "MPL-2.0", "Chipmunk2D"])


def test_the_command_carries_the_sources_of_the_engine(run, tmp_path):
    alone = ["env", "-u", "COCOS_RS_DIR", f"XDG_DATA_HOME={tmp_path}/data"]
    assert run(*alone, COMMAND, "new", "game", "--kind", "rust").returncode == 0
    (home,) = (tmp_path / "data/cocos-rs").glob("0.*")
    assert str(home) in (tmp_path / "game/Cargo.toml").read_text()
    assert run("cargo", "tree", "--locked", "--manifest-path", home / "Cargo.toml").returncode == 0
    done = run("cmake", "-S", home, "-B", "engine")
    assert done.returncode == 0, done.stderr
