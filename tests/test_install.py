"""The package that `cmake --install` lays out, moved elsewhere and used with no Rust at hand."""

import os
import shlex
import subprocess

from PIL import Image
from support import ROOT, program

# The engine under test has the sanitizer in it.
FLAGS = ["-fsanitize=address", "-fuse-ld=mold"]
PROJECT = """cmake_minimum_required(VERSION 3.20)
project(hello CXX)
set(CMAKE_CXX_STANDARD 20)
find_package(cocos_rs 0.1 REQUIRED)
add_executable(hello "${SAMPLE}/main.cpp" "${SAMPLE}/Classes/AppDelegate.cpp" "${SAMPLE}/Classes/HelloWorldScene.cpp" all.cpp)
target_link_libraries(hello PRIVATE cocos_rs::v3)
cocos_rs_copy_resources(hello "${SAMPLE}/../hello-resources")
"""
BUNDLED = "".join(f'#include "{header}"\n' for header in ["Box2D/Box2D.h", "cocos/ui/UIButton.h", "tinyxml2/tinyxml2.h"])


def run(*command, **variables):
    done = subprocess.run(command, env=os.environ | {"PATH": "/usr/bin:/bin"} | variables, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def shows_the_logo(game):
    run(game, COCOS_RS_FRAMES="2", COCOS_RS_SCREENSHOT=f"{game}.png")
    return Image.open(f"{game}.png").getpixel((240, 135)) == (250, 243, 228)


def test_games_build_from_the_installed_package(tmp_path):
    run("cmake", "--install", program("..") / "cocos_rs", "--prefix", tmp_path / "installed")
    prefix = (tmp_path / "installed").rename(tmp_path / "moved")
    texts = (path.read_text() for pattern in ("*.cmake", "*.pc") for path in prefix.rglob(pattern))
    assert not any(str(ROOT) in text or "installed/" in text for text in texts)

    (tmp_path / "CMakeLists.txt").write_text(PROJECT)
    (tmp_path / "all.cpp").write_text(BUNDLED + "b2World world(b2Vec2(0, 0));\ntinyxml2::XMLDocument document;\n")
    options = [f"-DCMAKE_PREFIX_PATH={prefix}", f"-DSAMPLE={ROOT}/cpp-samples/hello-v3", f"-DCMAKE_CXX_FLAGS={' '.join(FLAGS)}"]
    run("cmake", "-S", tmp_path, "-B", tmp_path / "build", "-G", "Ninja", *options)
    run("cmake", "--build", tmp_path / "build")
    assert shows_the_logo(tmp_path / "build/hello")

    def pkg_config(name):
        return shlex.split(run("pkg-config", "--cflags", "--libs", name, PKG_CONFIG_PATH=str(prefix / "lib/pkgconfig")))

    sources = (ROOT / "cpp-samples/hello-v2").rglob("*.cpp")
    run("c++", *FLAGS, "-o", tmp_path / "build/old", *sources, *pkg_config("cocos_rs-v2"))
    assert shows_the_logo(tmp_path / "build/old")
    run("cc", "-o", tmp_path / "build/c", ROOT / "cpp-samples/c/main.c", *pkg_config("cocos_rs"))
    run(tmp_path / "build/c", COCOS_RS_FRAMES="2")
