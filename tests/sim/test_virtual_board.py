import os
import random
import subprocess
import sys
import threading
import time
from contextlib import contextmanager

import numpy as np
import pytest
import serial
from PIL import Image

import samples
from phaseface import InputError, demodulate
from phaseface.errors import ToolError
from phaseface.host import board as host
from phaseface.host import protocol
from phaseface.media.images import resize, sample_face
from phaseface_hw.cores import integral_core
from phaseface_hw.export.verilog import export
from phaseface_hw.link.frames import run_frame
from phaseface_sim import virtual

CORE = integral_core()
GREY = samples.noise(40, 90)
SMALL_CASCADE = ["--cascade", "frontalface_alt", "--stages", 8, "--lanes", 5]


def serve(**options):
    return virtual.serve(export(CORE, (512, 512), size_ports=True), **options)


@pytest.fixture
def port():
    with serve() as name:
        yield name


def assert_exact(board, grey=GREY):
    assert np.array_equal(run_frame(board, CORE, grey[None]), CORE.model(grey[None]))


class Meddler:
    """A serial line whose bytes pass through a function, each way."""

    def __init__(self, line, outward=bytes, inward=bytes):
        self.line, self.outward, self.inward = line, outward, inward

    def __getattr__(self, name):
        return getattr(self.line, name)

    def write(self, data):
        self.line.write(self.outward(data))

    def read(self, size):
        return self.inward(self.line.read(size))


@contextmanager
def meddled(port, **functions):
    with serial.Serial(port, timeout=host.QUIET_SECONDS) as line:
        yield host.BoardLink(Meddler(line, **functions))


def test_frames_of_any_size_and_bytes_that_look_like_flags(port):
    with host.connect(port) as board:
        for grey in (
            GREY,
            GREY[:1, :1],
            GREY[:, :1],
            np.tile(np.uint8([0x7E, 0x7D, 0x5E, 0]), (30, 20)),
        ):
            assert_exact(board, grey)
        assert_exact(board, samples.noise(140, 500))  # the offsets wrap


@pytest.mark.parametrize("baud_error", [-0.02, 0.02])
@pytest.mark.parametrize("mhz", [25, 100])
def test_a_real_boards_clock_with_a_host_whose_baud_rate_is_off(mhz, baud_error):
    with (
        serve(clocks_per_bit=mhz * 1e6 / protocol.BAUD, baud_error=baud_error) as port,
        host.connect(port) as board,
    ):
        assert_exact(board, GREY[:12])


@pytest.mark.parametrize("direction", ["outward", "inward"])
@pytest.mark.parametrize("fault", ["dropped", "flipped", "inserted"])
def test_damaged_bytes_are_survived(port, direction, fault):
    chance, hits = random.Random(0), []

    def damage(data):
        out = bytearray()
        for byte in data:
            if chance.random() > 1 / 1500:
                out.append(byte)
                continue
            hits.append(byte)
            stray = chance.choice([protocol.FLAG, protocol.ESCAPE, chance.randrange(256)])
            out += bytes(
                {
                    "dropped": [],
                    "flipped": [byte ^ 1 << chance.randrange(8)],
                    "inserted": [stray, byte],
                }[fault]
            )
        return bytes(out)

    with meddled(port, **{direction: damage}) as board:
        assert_exact(board, samples.noise(60, 100))
    assert len(hits) >= 3


def test_a_slow_host_loses_nothing(port):
    def dawdle(data):
        time.sleep(0.3)
        return data

    with meddled(port, outward=dawdle) as board:
        assert_exact(board, GREY[:20])


def test_a_host_killed_in_mid_frame_does_not_affect_the_next(port):
    script = f"""if True:
        import os
        from phaseface.host.board import connect
        with connect({port!r}) as board:
            def is_whole(output):
                if len(output) > 5000:
                    board._line.write(b"\\x7e\\x03\\x00half a packet")
                    os.kill(os.getpid(), 9)
            board.run(bytes(range(250)) * 200, (250, 200), is_whole)"""
    assert subprocess.run([sys.executable, "-c", script]).returncode == -9
    with host.connect(port) as board:
        assert_exact(board)


def test_a_board_that_restarts_in_mid_frame_gets_the_frame_again(port):
    requests = []

    def intrude(data):
        requests.append(data)
        return (
            protocol.encode(protocol.Request(protocol.Command.START, 0, 3, 3))
            if len(requests) == 5
            else data
        )

    with meddled(port, outward=intrude) as board:
        assert_exact(board)


def test_a_wrong_bitstream_is_named(port, phaseface):
    Image.fromarray(GREY).save("a.png")
    line = phaseface.refusal("detect", "a.png", "--backend", "board", "--port", port)
    assert "holds the 'integral' core, not 'cascade'" in line
    with host.connect(port) as board, pytest.raises(InputError, match="built with"):
        board.require("integral", "0" * 20)


@pytest.mark.parametrize(("chatter", "cause"), [(b"", "nothing came"), (b"login: ~~", "foreign")])
def test_no_answer_is_an_error(chatter, cause, monkeypatch):
    monkeypatch.setattr(host, "ANSWER_SECONDS", 0.3)
    far, near = os.openpty()
    done = threading.Event()

    def talk():
        while not done.wait(0.02):
            os.write(far, chatter)

    (talker := threading.Thread(target=talk)).start()
    try:
        ports = "ULX3S.*ttyUSB0.*iCEBreaker.*ttyUSB1.*revision 3.*ttyUSB2"
        with pytest.raises(ToolError, match=f"{cause}.*{ports}"), host.connect(os.ttyname(near)):
            pass
    finally:
        done.set()
        talker.join()
        os.close(far)
        os.close(near)


def test_a_core_that_stops_is_an_error(port):
    with host.connect(port, stall_seconds=0.3) as board, pytest.raises(ToolError, match="stopped"):
        board.run(bytes(12), (4, 3), lambda output: False)


def test_amfm_equals_the_model_and_a_large_picture_needs_resize(phaseface):
    board = ["--backend", "board", "--port", "virtual", "--size", "100x80"]
    Image.fromarray(grey := resize(samples.photos()[0], (68, 80))).save("fits.png")
    Image.fromarray(samples.photos()[0]).save("large.png")
    phaseface("amfm", "fits.png", "--out", "fits.npz", *board)
    assert "--resize" in phaseface.refusal("amfm", "large.png", "--out", "large.npz", *board)
    phaseface("amfm", "large.png", "--out", "large.npz", "--resize", *board)
    for file in ("fits.npz", "large.npz"):
        with np.load(file) as stored:
            assert all(
                np.array_equal(stored[name], getattr(demodulate(grey), name))
                for name in ("fm", "phase", "amplitude", "channel")
            )


def test_detect_equals_the_model_and_resized_boxes_are_in_the_originals_pixels(phaseface):
    board = [*SMALL_CASCADE, "--backend", "board", "--port", "virtual", "--size", "80x60"]
    small = np.pad(resize(sample_face(), (40, 40)), [(12, 8), (25, 15)], mode="edge")
    Image.fromarray(small).save("small.png")
    Image.fromarray(small[:, :72].repeat(3, 0).repeat(3, 1)).save("large.png")
    [raw] = phaseface("detect", "small.png", *SMALL_CASCADE, "--min-neighbors", 0)
    assert raw["faces"] and [raw] == phaseface("detect", "small.png", *board, "--min-neighbors", 0)
    assert "takes 80x60" in phaseface.refusal("detect", "large.png", *board)
    [exact], [scaled] = (
        phaseface("detect", "small.png", *board),
        phaseface("detect", "large.png", *board, "--resize"),
    )
    assert [scaled["faces"][0][k] for k in "xywh"] == pytest.approx(
        [3 * exact["faces"][0][k] for k in "xywh"], abs=3
    )
    [checked] = phaseface("verify", "cascade", "small.png", *board)
    assert (checked["mismatches"], checked["compared"]) == (0, len(raw["faces"]) + 1)
