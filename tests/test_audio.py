"""What games hear. The programs take a step every half second, and each half second of the mix is measured."""

import os
import subprocess
import tempfile
import unittest
import wave
from pathlib import Path

import numpy as np
from support import TESTS, program

RATE = 44100
V2_MUSIC_IS_PLAYING = "10011000"
V3_OUTPUT = """\
frame 0: loaded 1
paused: state 2, time 0.50 of 1.50, volume 0.4, loop 1
resumed: state 1, time 1.05 of 1.50, volume 1.0, loop 0
frame 19: sweep.ogg finished, 0 playing
gone: state -1, time 0.00 of -1.00, volume 0.0, loop 0
second in the profile: -1
profile: one at a time
disabled: -1
"""


class AudioTest(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def play(self, dialect: str, variables: dict[str, str]) -> subprocess.CompletedProcess[str]:
        environment = os.environ | {"COCOS_RS_HEADLESS": "1", "COCOS_RS_FIXED_DT": "0.1"} | variables
        command = [program(f"{dialect}_audio"), TESTS / "programs/sounds"]
        return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=60, check=True)

    def record(self, dialect: str) -> tuple[subprocess.CompletedProcess[str], list[list[tuple[float, int]]]]:
        """For the left and the right, each step's amplitude and its strongest frequency."""
        file = self.folder / "the mix.wav"
        result = self.play(dialect, {"COCOS_RS_AUDIO_OUT": str(file)})
        with wave.open(str(file)) as mix:
            self.assertEqual((mix.getnchannels(), mix.getsampwidth(), mix.getframerate()), (2, 2, RATE))
            steps = np.frombuffer(mix.readframes(mix.getnframes()), "<i2").reshape(-1, RATE // 2, 2) / 32768
        return result, [
            [(round(float(step.std()) * 2**0.5, 2), 2 * int(abs(np.fft.rfft(step)).argmax())) for step in side]
            for side in (steps[..., 0], steps[..., 1])
        ]

    def test_simple_audio_engine(self) -> None:
        result, (left, right) = self.record("v2")
        music, half_music, effect, silence = (0.25, 440), (0.18, 440), (0.1, 440), (0, 0)
        self.assertEqual(left, [music, silence, effect, music, half_music, silence, effect, silence])
        self.assertEqual(right, left)
        self.assertEqual(result.stdout, V2_MUSIC_IS_PLAYING)
        unsupported, missing = result.stderr.splitlines()
        self.assertRegex(unsupported, r"README\.md.*not an MP3, Ogg Vorbis or WAV")
        self.assertRegex(missing, r"absent\.wav.*no such file")

    def test_audio_engine(self) -> None:
        result, (left, right) = self.record("v3")
        self.assertEqual((result.stdout, result.stderr), (V3_OUTPUT, ""))
        self.assertEqual(left[0], (0.25, 880))
        for (amplitude, frequency), wanted in zip(right, [0, 0.2, 0, 0.47, 0], strict=True):
            self.assertAlmostEqual(amplitude, wanted, delta=0.02)
            self.assertEqual(frequency, 660 if wanted else 0)

    def configure_alsa(self, text: str) -> dict[str, str]:
        (self.folder / "alsa.conf").write_text(text)
        return {"ALSA_CONFIG_PATH": str(self.folder / "alsa.conf")}

    def test_without_a_device_there_is_one_warning_and_sounds_still_finish(self) -> None:
        result = self.play("v3", self.configure_alsa(""))
        self.assertEqual(result.stdout, V3_OUTPUT)
        self.assertRegex(result.stderr, r"\Acocos-rs: warning: cannot open a sound device.*\n\Z")
