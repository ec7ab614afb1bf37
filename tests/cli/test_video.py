import json
import subprocess
import sys
import time
from pathlib import Path

import av
import numpy as np
import pytest
import zarr
from PIL import Image

import made_up
import samples
from phaseface import Design, demodulate, detect
from phaseface.jobs import extraction, frame_records, recording
from phaseface.media.drawing import GREEN

FRAMES = [samples.photos()[1][k : k + 48, 180:244] for k in range(200)]


def contents(folder):
    files = (path for path in Path(folder).rglob("*") if path.is_file())
    return {path.relative_to(folder): path.read_bytes() for path in files}


def test_a_phones_video_is_upright_with_true_times(phaseface):
    times = [0, 0.033, 0.1, 0.4, 0.417, 0.9]
    made_up.video("v.mp4", [np.rot90(each) for each in FRAMES[:6]], times, rotation=-90)
    phaseface("amfm", "v.mp4", "--out", "v.zarr")
    store = zarr.open_group("v.zarr", mode="r")
    assert store["time"][:].tolist() == times
    assert Design.from_dict(store.attrs["design"]).digest == Design.default().digest
    assert store.attrs["version"] == 1
    for name in ("amplitude", "phase", "fm", "channel"):
        assert np.array_equal(store[name], [getattr(demodulate(each), name) for each in FRAMES[:6]])


def test_stride_range_arrays_and_pooling(phaseface):
    options = ["--stride", 3, "--start", 0.2, "--end", 0.56, "--arrays", "fm", "--pool", 16]
    phaseface("amfm", made_up.video("v.mkv", FRAMES[:20]), *options, "--out", "v.zarr")
    store = zarr.open_group("v.zarr", mode="r")
    assert (sorted(store), store["frame"][:].tolist()) == (["fm", "frame", "time"], [5, 8, 11])
    expected = demodulate(FRAMES[8]).fm.reshape(3, 16, 4, 16).mean((1, 3))
    np.testing.assert_allclose(store["fm"][1], expected, atol=1e-6)
    before = contents("v.zarr")
    phaseface("design", "--taps", 5, "--out", "other.json")
    for other, cause in [(["--design", "other.json"], "design"), (["--size", "32x32"], "size")]:
        assert f"another {cause}" in phaseface.refusal(
            "amfm", "v.mkv", *options, *other, "--out", "v.zarr"
        )
    assert contents("v.zarr") == before


def test_a_killed_run_resumes_to_the_same_store(phaseface):
    command = ["amfm", made_up.video("v.mkv", FRAMES * 4), "--size", "160x120", "--out"]
    phaseface(*command, "whole.zarr")
    for chunks in (1, 5):
        with subprocess.Popen([sys.executable, "-m", "phaseface_cli", *command, "cut.zarr"]) as run:
            while run.poll() is None and len(list(Path().glob("cut.zarr/fm/c/*"))) < chunks:
                time.sleep(0.002)
            run.kill()
        assert not zarr.open_group("cut.zarr", mode="r").attrs["complete"]
    phaseface(*command, "cut.zarr")
    assert contents("cut.zarr") == contents("whole.zarr")


def test_a_cluster_that_loses_a_worker_gives_the_same_store(phaseface, cluster, monkeypatch):
    command = ["amfm", made_up.video("v.mkv", FRAMES), "--out"]
    phaseface(*command, "whole.zarr")
    select, calls = extraction.select, []

    def and_lose_a_worker(*arguments):
        calls.append(None)
        if len(calls) == 70:
            from distributed import get_worker

            worker = get_worker()
            worker.loop.add_callback(worker.close, executor_wait=False)
            raise SystemExit
        return select(*arguments)

    monkeypatch.setattr(extraction, "select", and_lose_a_worker)
    phaseface(*command, "shared.zarr", "--scheduler", cluster.scheduler_address)
    assert len(cluster.scheduler.workers) == 1
    assert contents("shared.zarr") == contents("whole.zarr")


def test_an_unreadable_file_is_reported_and_the_rest_go_on(phaseface):
    Path("in").mkdir()
    whole = made_up.video(Path("in/b.mkv"), FRAMES).read_bytes()
    Path("in/a.mkv").write_bytes(whole[: len(whole) // 2])
    Path("in/c.mp4").write_text("not a video")
    Image.fromarray(FRAMES[0]).save("in/d.png")
    done = phaseface("amfm", "in", "--out", "out", status=2)
    assert [(each["out"], each["frames"]) for each in done] == [
        ("out/b.zarr", 200),
        ("out/d.npz", 1),
    ]


def test_detect_marks_a_video(phaseface):
    frames = [samples.photos()[1][40:200, 120 + 9 * k : 281 + 9 * k] for k in range(4)]
    records = phaseface(
        "detect", made_up.video("v.mkv", frames, [0, 0.1, 0.5, 0.6]), "--out", "m.mp4"
    )
    assert [each["faces"] for each in records] == [
        [f._asdict() for f in detect(each)] for each in frames
    ]
    with av.open("m.mp4") as marked:
        for record, frame in zip(records, marked.decode(), strict=True):
            [face], rgb = record["faces"], frame.to_ndarray(format="rgb24").astype(int)
            assert frame.time == pytest.approx(record["time"])
            assert (rgb[face["y"], face["x"] + 9] @ (-1, 1, 0)) > (GREEN[1] - GREEN[0]) / 4


def test_detect_resumes_from_its_journal(phaseface, monkeypatch):
    command = ["detect", made_up.video("v.mkv", FRAMES), "--threads", 1, "--out", "f.json"]
    write, written = frame_records.write_text, []

    def and_die(path, text):
        write(path, text)
        written.append(path.suffix)
        if path.suffix == ".1":
            raise KeyboardInterrupt

    monkeypatch.setattr(frame_records, "write_text", and_die)
    phaseface(*command, status=130)
    assert "another scale_factor" in phaseface.refusal(*command, "--scale-factor", 2)
    records = phaseface(*command)
    assert written == [".0", ".1", ".2", ".3"]
    assert [each["frame"] for each in records] == list(range(200))
    assert list(map(json.loads, Path("f.json").read_text().splitlines())) == records
    assert not Path("f.json.partial").exists()


def test_a_run_into_a_new_folder_resumes_and_never_reads_its_own_results(phaseface, monkeypatch):
    Path("in").mkdir()
    for k in range(3):
        Image.fromarray(FRAMES[k]).save(f"in/{k}.png")
    command, write = ["detect", "in", "--threads", 1, "--out", "in/marked"], recording.write_picture

    def and_die(*arguments, **keywords):
        write(*arguments, **keywords)
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(recording, "write_picture", and_die)
        phaseface(*command, status=130)
    assert "another size" in phaseface.refusal(*command, "--size", "30x30")
    assert len(phaseface(*command)) == 3
    assert sorted(map(str, contents("in"))) == [
        f"{d}{k}.png" for d in ("", "marked/") for k in range(3)
    ]


def test_a_store_is_not_kept_for_an_input_that_has_changed(phaseface):
    picture = Image.new("L", (2000, 1500))
    picture.save("a.bmp")
    phaseface("amfm", "a.bmp", "--size", "8x8", "--out", "a.zarr")
    picture.putpixel((1000, 750), 9)
    picture.save("a.bmp")
    assert "another input" in phaseface.refusal("amfm", "a.bmp", "--size", "8x8", "--out", "a.zarr")


def test_a_pause_does_not_hide_that_a_video_is_cut_short(phaseface):
    times = [0.04 * k + 5 * (k > 9) for k in range(100)]
    whole = made_up.video(Path("v.mkv"), FRAMES[:100], times).read_bytes()
    assert phaseface("amfm", "v.mkv", "--out", "v.zarr")[0]["frames"] == 100
    Path("v.mkv").write_bytes(whole[: len(whole) // 2])
    assert "cut short" in phaseface.refusal("amfm", "v.mkv", "--out", "cut.zarr")
