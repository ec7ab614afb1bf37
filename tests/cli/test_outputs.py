"""What `--out` must never do: replace the user's files, mix two runs, or lose finished work."""

import csv
import errno
import json
import shutil
from pathlib import Path
from types import SimpleNamespace

import av
import numpy as np
import pytest
import zarr
from PIL import Image

import made_up
import samples
from phaseface.files import reserved
from phaseface.jobs import frame_records
from phaseface.media.sources import frames_at
from phaseface.media.writing import writing
from phaseface_cli.main import main

PHOTO = samples.photos()[1]
FACE, SMALL = PHOTO[40:200, 140:300], [PHOTO[k : k + 48, 180:244] for k in range(140)]


def save(name, grey=SMALL[0]):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(grey).save(name)
    return name


def contents(folder="."):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    ("command", "theirs"),
    [
        ("detect photos --out photos/2024", "photos/2024/b.png"),
        ("classify photos --cropped --out marked", "marked/b.png"),
        ("saliency lesson.mkv --out .", "lesson.mp4"),
        ("amfm photos --out photos", "photos/b.npz"),
        ("design --out mine.json", "mine-bank.png"),
        ("verify integral --waves --out .", "integral.fst"),
        ("evaluate cascade faces.csv --out .", "misses.png"),
        ("evaluate gender faces.csv --out .", "groups.csv"),
        ("study phase faces.csv --out .", "table.md"),
        ("demo --out .", "cascade.png"),
    ],
)
def test_a_derived_name_is_refused_before_any_work(phaseface, command, theirs):
    save("photos/a.jpg"), save("photos/b.jpg"), made_up.video("lesson.mkv", SMALL[:2])
    Path(save(f"{theirs}.png")).rename(theirs)
    before = contents()
    assert theirs in (line := phaseface.refusal(*command.split()))
    assert "replace" in line
    assert contents() == before


@pytest.mark.parametrize("command", ["detect", "amfm"])
@pytest.mark.parametrize("out", ["in", "in/deeper", "run.v2", "dotted.name/"])
def test_the_same_command_runs_again_to_the_same_files(phaseface, command, out):
    save("in/a.jpg"), made_up.video("in/b.mkv", SMALL[:2])
    first, before = phaseface(command, "in", "--out", out), contents()
    assert len(list(Path(out).glob("[ab].[pnmz][npa][gz4r]*"))) == 2
    assert phaseface(command, "in", "--out", out) == first
    assert contents() == before


def test_a_file_that_the_user_names_is_replaced(phaseface):
    for command in ("detect", "amfm"):
        phaseface(command, save("a.jpg"), "--out", save("named.png", FACE))
        assert Image.open("named.png").size != FACE.shape


def test_the_users_pictures_in_the_out_folder_are_inputs(phaseface):
    save("in/a.jpg"), save("in/2024/b.jpg")
    for _ in range(2):
        found = phaseface("detect", "in", "--out", "in/2024")
        assert [each["input"] for each in found] == ["in/2024/b.jpg", "in/a.jpg"]


def test_every_out_is_written_and_a_videos_table_has_every_frame(phaseface):
    made_up.video("v.mkv", [FACE, FACE * 0, FACE], [0, 0.1, 0.5])
    outs = ["f.csv", "f.json", "m.mp4", "m.webm", "all", "./f.csv"]
    records = phaseface("detect", "v.mkv", *(f"--out={out}" for out in outs))
    assert list(map(json.loads, Path("f.json").read_text().splitlines())) == records
    header, *rows = csv.reader(Path("f.csv").read_text().splitlines())
    assert ",".join(header) == "input,frame,x,y,w,h,score,time"
    assert [(row[1], bool(row[2]), float(row[-1])) for row in rows] == [
        ("0", True, 0),
        ("1", False, 0.1),
        ("2", True, 0.5),
    ]
    for name in ("m.mp4", "m.webm", "all/v.mp4"):
        with av.open(name) as marked:
            assert len(list(marked.decode())) == 3
    assert len(contents()) == 6
    again = phaseface("saliency", "v.mkv", "--boxes", "f.csv")
    assert [len(record["faces"]) for record in again] == [1, 0, 1]


@pytest.mark.parametrize("outs", [["f.csv"], ["other.json", "f.csv"]])
def test_a_second_run_is_refused_while_the_first_writes(phaseface, monkeypatch, outs):
    made_up.video("a.mkv", SMALL[:70]), made_up.video("b.mkv", SMALL[:3])
    write, statuses = frame_records.write_text, []

    def and_start_another(path, text):
        write(path, text)
        statuses.append(main(["detect", "b.mkv", *(f"--out={out}" for out in outs)]))

    monkeypatch.setattr(frame_records, "write_text", and_start_another)
    phaseface("detect", "a.mkv", "--threads", 1, "--out", "f.csv")
    rows = csv.DictReader(Path("f.csv").read_text().splitlines())
    assert {(row["input"], int(row["frame"])) for row in rows} == {("a.mkv", k) for k in range(70)}
    assert (statuses, len(contents())) == ([2, 2], 3)


@pytest.mark.parametrize("command", ["amfm a.png --out o.zarr", "train cascade a.csv --out o.xml"])
def test_a_store_or_a_training_has_one_run_at_a_time(phaseface, command):
    save("a.png")
    with reserved(Path(command.split()[-1])):
        assert "another run" in phaseface.refusal(*command.split())


def test_a_full_disk_keeps_the_journal_and_the_old_table(phaseface, monkeypatch):
    made_up.video("v.mkv", SMALL)
    command, write, written = ["detect", "v.mkv", "--out", "f.json"], Path.write_text, []
    Path("f.json").write_text("old")

    def until_full(path, *arguments, **keywords):
        written.append(path.suffix)
        if written.count(".2") == 1 and path.suffix == ".2":
            raise OSError(errno.ENOSPC, "No space left on device")
        write(path, *arguments, **keywords)

    monkeypatch.setattr(Path, "write_text", until_full)
    phaseface(*command, status=2)
    assert Path("f.json").read_text() == "old"
    next(Path("f.json.partial").glob("*.1")).write_bytes(b"")
    written.clear(), written.append(".2")
    assert len(phaseface(*command)) == len(Path("f.json").read_text().splitlines()) == 140
    assert ".0" not in written and ".1" in written
    assert len(contents()) == 2


@pytest.mark.parametrize("complete", [False, True])
def test_a_store_with_damaged_chunks_is_mended(phaseface, complete):
    command = ["amfm", made_up.video("v.mkv", SMALL), "--out", "v.zarr"]
    phaseface(*command)
    whole = contents()
    for name, kept in [("channel/c/0/0/0", 0), ("fm/c/2/0/0", 999), ("time/c/0", 0)]:
        path = Path("v.zarr", name)
        path.write_bytes(whole[path][:kept])
        zarr.open_group("v.zarr").update_attributes({"complete": complete})
        phaseface(*command)
        assert contents() == whole


@pytest.mark.parametrize(
    "options", ["v.mkv", "v.mkv --start 1 --end 4 --stride 2 --size 192x144", "in"]
)
def test_a_job_is_refused_only_if_it_will_not_fit(phaseface, monkeypatch, options):
    made_up.video("v.mkv", SMALL), save("in/a.png", FACE), save("in/b.png")
    command = ["amfm", *options.split(), "--out"]
    phaseface(*command, "first")
    cost = sum(map(len, contents("first").values()))
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=cost * 0.7))
    assert "disk space" in phaseface.refusal(*command, "second")
    assert not Path("second").exists()
    phaseface(*command, "first")
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=cost * 1.3))
    phaseface(*command, "second")


def test_a_search_follows_links_once_and_counts_what_it_passes_over(phaseface, capsys):
    save("in/real/a.png"), save("elsewhere/b.png"), save("above.png")
    links = {"alias": "real", "far": "../elsewhere", "real/loop": "..", "up": "..", "knot": "knot"}
    for link, target in links.items():
        Path("in", link).symlink_to(target)
    for name in ("notes.txt", "real/raw.CR2", "real/more.cr2"):
        Path("in", name).touch()
    assert main(["detect", "in"]) == 0
    printed = capsys.readouterr()
    assert printed.out == "in/far/b.png: 0 faces\nin/real/a.png: 0 faces\n"
    assert printed.err == "in: passed over 4 files (2 .cr2, 1 with no suffix, 1 .txt)\n"


@pytest.mark.parametrize("name", ["m.mp4", "m.mkv", "m.mov", "m.webm"])
def test_a_videos_tags_match_its_pixels(tmp_path, name):
    with writing(tmp_path / name) as add:
        add(0, np.full((32, 32, 3), (255, 0, 0), np.uint8))
    with av.open(tmp_path / name) as container:
        [frame] = container.decode()
    assert (frame.colorspace, frame.color_primaries, frame.color_trc, frame.color_range) == (1,) * 4
    # BT.709's red, in limited range. BT.601's is 81, 90, 240.
    assert [bytes(plane)[0] for plane in frame.planes] == pytest.approx([63, 102, 240], abs=2)


@pytest.mark.parametrize(("given", "tagged"), [((12, 13), (12, 13)), ((9, 18), (1, 1))])
def test_a_marked_video_keeps_its_inputs_primaries_unless_it_was_tone_mapped(
    phaseface, given, tagged
):
    with av.open("v.mp4", "w") as container:
        stream = container.add_stream("libx264", 25, width=32, height=32)
        frame = av.VideoFrame.from_ndarray(np.full((48, 32), 150, np.uint8), "yuv420p")
        for each in (stream.codec_context, frame):
            each.colorspace, each.color_primaries, each.color_trc = 9, *given
        container.mux([*stream.encode(frame), *stream.encode()])
    phaseface("detect", "v.mp4", "--out", "m.mp4")
    with av.open("m.mp4") as marked:
        [frame] = marked.decode()
    assert (frame.color_primaries, frame.color_trc) == tagged
    [read] = frames_at(Path("v.mp4"), [0], colour=True)
    assert frame.to_ndarray(format="rgb24")[9, 9].tolist() == pytest.approx(
        read[9, 9].tolist(), abs=4
    )


def test_inputs_of_one_stem_each_get_a_result(phaseface):
    for k, name in enumerate(["a.bmp", "a.png", "b.png"]):
        save(f"photos/{name}", PHOTO[: 40 + k, :40])
    for _ in range(2):
        phaseface("detect", "photos", "--out", "marked")
    heights = {path.name: Image.open(path).height for path in Path("marked").iterdir()}
    assert heights == {"a.bmp.png": 40, "a.png.png": 41, "b.png": 42}


@pytest.mark.usefixtures("phaseface")  # for its working folder
def test_a_file_where_a_folder_must_be_is_refused_before_any_work(capsys):
    Path("notes").write_text("mine")
    assert main(["detect", save("a.png"), "--out", "notes/marked"]) == 2
    printed = capsys.readouterr()
    assert "in the way" in printed.err and not printed.out
