from fractions import Fraction
from itertools import product

import av
import cv2
import numpy as np
import pytest

import samples
from phaseface import InputError
from phaseface.media import seeking, video
from phaseface.media.sources import Clip, frames, frames_at

PHOTO = samples.photos()[1]
PAN = [np.dstack([PHOTO[k : k + 48, 180:244]] * 3) for k in range(120)]
X264 = ("libx264", {"x264-params": "keyint=12:scenecut=0:b-adapt=0:bframes=3"})
OPEN_X264 = ("libx264", {"x264-params": "keyint=12:scenecut=0:b-adapt=0:bframes=3:open-gop=1"})
X265 = ("libx265", {"x265-params": "keyint=12:b-adapt=0:log-level=none:pools=none"})
MPEG2, MPEG4 = (("mpeg2video", {"g": "12", "bf": "2"}), ("mpeg4", {"g": "12", "bf": "2"}))
MJPEG = ("mjpeg", {"strict": "unofficial"})
VP8 = ("libvpx", {"g": "12", "deadline": "realtime"})
VP9 = ("libvpx-vp9", {"g": "12", "deadline": "realtime"})
RAW, FFV1 = ("rawvideo", {}), ("ffv1", {})


def encode(path, codec, pictures=PAN, ticks=None, layout="yuv420p", prepare=None, **muxing):
    with av.open(str(path), "w", options=muxing) as container:
        stream = container.add_stream(codec[0], 25, options=codec[1])
        context = stream.codec_context
        context.height, context.width = pictures[0].shape[:2]
        context.pix_fmt, context.thread_count = layout, 1
        if prepare:
            prepare(stream)
        for k, pixels in enumerate(pictures):
            given = layout if pixels.shape[2:] != (3,) or pixels.itemsize > 1 else "rgb24"
            frame = av.VideoFrame.from_ndarray(np.ascontiguousarray(pixels), given)
            frame.pts, frame.time_base = ticks[k] if ticks else k, Fraction(1, 25)
            container.mux(stream.encode(frame))
        container.mux(stream.encode())
    return path


def read(path, clip=None, **options):
    run = frames(path, clip or Clip(), colour=True, **options)
    return [(each.number, each.time, each.read().tobytes()) for each in run]


def first(path):
    return next(frames(path, Clip(), colour=True)).read()


@pytest.fixture
def decodes(monkeypatch):
    """Every frame that a decoder gives."""
    given, decoded = [], seeking.decoded

    def counting(*arguments):
        for frame in decoded(*arguments):
            given.append(frame.pts)
            yield frame

    monkeypatch.setattr(seeking, "decoded", counting)
    monkeypatch.setattr(video, "decoded", counting)
    return given


def check_starts(path, decodes, most=60):
    whole = read(path)
    for k in (1, 11, 12, 13, *range(len(whole) - 40, len(whole), 3)):
        decodes.clear()
        end = whole[k + 3][1] if k + 3 < len(whole) else None
        assert read(path, Clip(start=whole[k][1], end=end)) == whole[k : k + 3]
        assert len(decodes) <= most
    return whole


UNEVEN = np.cumsum(np.random.default_rng(1).integers(1, 5, len(PAN))).tolist()


@pytest.mark.parametrize(
    ("name", "codec", "ticks", "muxing"),
    [
        ("v.mp4", X264, UNEVEN, {}),
        ("open.mp4", OPEN_X264, None, {}),
        ("trimmed.mp4", X264, range(-17, 103), {}),
        ("fragments.mp4", X264, None, {"movflags": "frag_keyframe"}),
        ("indexed-fragments.mp4", X264, None, {"movflags": "dash+global_sidx+frag_keyframe"}),
        ("v.mov", X265, UNEVEN, {"movflags": "negative_cts_offsets"}),
        ("v.mkv", OPEN_X264, UNEVEN, {}),
        ("live.webm", VP8, UNEVEN, {"live": "1"}),
        ("v.webm", VP9, None, {}),
        ("v.ts", X265, UNEVEN, {}),
        ("v.m2ts", MPEG2, None, {}),
        ("v.mpg", MPEG2, None, {}),
        ("v.flv", X264, None, {}),
        ("v.wmv", ("wmv2", {}), None, {}),
        ("v.avi", MPEG4, None, {}),
        ("open.avi", OPEN_X264, None, {}),
        ("v.h264", X264, None, {}),
        ("open.264", OPEN_X264, None, {}),
        ("v.h265", X265, None, {}),
        ("v.m2v", MPEG2, None, {}),
        ("v.mjpeg", MJPEG, None, {}),
        ("v.y4m", RAW, None, {}),
    ],
)
def test_a_late_start_gives_the_same_frames_and_decodes_few(
    name, codec, ticks, muxing, tmp_path, decodes
):
    whole = check_starts(path := encode(tmp_path / name, codec, ticks=ticks, **muxing), decodes)
    assert len(whole) < video.most_frames(path) <= len(PAN) + 1
    shown = [tick for tick in ticks or range(len(PAN)) if tick >= 0]
    assert [each[1] for each in whole] == pytest.approx([(t - shown[0]) / 25 for t in shown])


def test_a_late_start_in_joined_recordings_that_begin_between_key_frames(tmp_path, decodes):
    part = encode(path := tmp_path / "v.ts", X264, PAN[:60]).read_bytes()
    path.write_bytes(part[188 * 12 :] + part)
    times = [each[1] for each in check_starts(path, decodes)]
    assert 60 < len(times) < 120
    assert np.diff(times) == pytest.approx(0.04)


@pytest.mark.parametrize("name", ["v.mp4", "v.h264"])
@pytest.mark.parametrize("setting", ["intra-refresh=1", "interlaced=1"])
def test_a_stream_that_cannot_be_skimmed_is_decoded(name, setting, tmp_path, decodes):
    codec = ("libx264", {"x264-params": f"keyint=12:{setting}"})
    check_starts(encode(tmp_path / name, codec, PAN[:60]), decodes, most=200)


def test_frames_that_are_done_are_not_decoded(tmp_path, decodes):
    whole = read(path := encode(tmp_path / "v.mp4", OPEN_X264, ticks=UNEVEN))
    clip, kept = Clip(stride=3, start=whole[50][1]), whole[50::3]
    decodes.clear()
    run = list(frames(path, clip, colour=True, done=20))
    assert [each[:2] for each in run] == [each[:2] for each in kept]
    assert [each.read().tobytes() for each in run[20:]] == [each[2] for each in kept[20:]]
    assert [each.tobytes() for each in frames_at(path, [110], colour=True)] == [whole[110][2]]
    assert len(decodes) < 40
    assert run[2].read().tobytes() == kept[2][2]


@pytest.mark.parametrize(("turns", "mirrored"), list(product(range(4), (False, True))))
def test_every_rotation_and_mirror_is_undone(turns, mirrored, tmp_path):
    """FFmpeg's matrix turns anticlockwise, and then mirrors."""
    stored = np.rot90(PAN[0][:, ::-1] if mirrored else PAN[0], -turns)
    path = encode(
        tmp_path / "v.mp4",
        ("libx264rgb", {"crf": "0"}),
        [stored],
        layout="rgb24",
        prepare=lambda stream: stream.set_display_rotation(90 * turns, hflip=mirrored),
    )
    assert np.array_equal(first(path), PAN[0])


@pytest.mark.parametrize("name", ["v.mp4", "v.mkv", "v.ts", "v.h264"])
def test_pixels_are_made_square_before_the_frame_is_turned(name, tmp_path):
    def anamorphic(stream):
        stream.codec_context.sample_aspect_ratio = Fraction(4, 3)
        stream.set_display_rotation(90)

    squeezed = cv2.resize(PAN[0], (48, 48), interpolation=cv2.INTER_AREA)
    shown = first(encode(tmp_path / name, X264, [squeezed] * 3, prepare=anamorphic))
    expected = np.rot90(PAN[0]) if name in ("v.mp4", "v.mkv") else PAN[0]
    assert np.abs(shown.astype(int) - expected).mean() < 6


@pytest.mark.parametrize("layout", ["yuv420p10le", "yuv444p16le", "gray12le", "gbrp14le"])
def test_deep_video_keeps_its_levels(layout, tmp_path):
    shown = first(encode(tmp_path / "v.mkv", FFV1, PAN[:1], layout=layout))
    assert np.abs(shown.astype(int) - PAN[0]).max() <= 2


@pytest.mark.parametrize("bits", [10, 12, 14, 16])
def test_a_sixteen_bit_video_has_one_white_level(bits, tmp_path):
    greys = [PAN[0][..., 0] // 9] * 12 + [PAN[0][..., 0]] * 12
    deep = [grey.astype(np.uint16) << bits - 8 | 1 for grey in greys]
    path = encode(tmp_path / "v.mkv", FFV1, deep, layout="gray16le")
    shown = np.array([each.read() for each in frames(path, Clip())], int)
    assert np.abs(shown - greys).max() <= (bits == 16)


def test_transparent_video_lies_on_white(tmp_path):
    rgba = np.dstack([PAN[0], np.zeros((48, 64), np.uint8)])
    rgba[:24, :, 3] = 255
    shown = first(encode(tmp_path / "v.mov", ("png", {}), [rgba], layout="rgba"))
    assert np.array_equal(shown[:24], PAN[0][:24])
    assert (shown[24:] == 255).all()


@pytest.mark.parametrize(
    ("name", "codec", "muxing"),
    [
        ("v.mp4", X264, {"movflags": "faststart"}),
        ("fragments.mp4", X265, {"movflags": "frag_keyframe+empty_moov+skip_trailer"}),
        ("v.mkv", X264, {}),
        ("live.webm", VP8, {"live": "1"}),
        ("v.ts", X265, {}),
        ("v.m2ts", MPEG2, {}),
        ("v.mpg", MPEG2, {}),
        ("v.flv", X264, {}),
        ("v.wmv", ("wmv2", {}), {}),
        ("v.ogv", VP8, {}),
        ("v.ivf", VP9, {}),
        ("v.avi", MJPEG, {}),
        ("v.h264", X264, {}),
        ("v.mjpeg", MJPEG, {}),
        ("v.y4m", RAW, {}),
    ],
)
def test_a_video_that_is_cut_short_is_reported(name, codec, muxing, tmp_path):
    noise = np.random.default_rng(0).integers(0, 256, (30, 48, 64, 3), np.uint8)
    whole = encode(path := tmp_path / name, codec, noise, **muxing).read_bytes()
    assert len(read(path)) == len(noise)
    for share in (0.41, 0.63, 0.93):
        path.write_bytes(whole[: int(share * len(whole)) | 1])
        with pytest.raises(InputError, match="cut short"):
            read(path)


@pytest.mark.parametrize(("name", "codec"), [("v.h264", X264), ("v.h265", X265)])
def test_a_raw_stream_may_begin_between_key_frames(name, codec, tmp_path, decodes):
    whole = read(path := encode(tmp_path / name, codec))
    path.write_bytes(path.read_bytes()[path.stat().st_size // 3 :])
    rest = check_starts(path, decodes)
    assert 50 < len(rest) < 100
    assert [each[2] for each in rest] == [each[2] for each in whole[-len(rest) :]]


def test_a_phones_hdr_video_has_ordinary_levels(tmp_path):
    """By BT.2100's HLG curve, on a display of 1000 nits with paper white at 203."""
    light = (0.203 * (PAN[0] / 255) ** 2.4) ** (1 / 1.2)
    log = 0.17883277 * np.log(np.maximum(12 * light - 0.28466892, 1e-9)) + 0.55991073
    signal = np.round(255 * np.where(light < 1 / 12, np.sqrt(3 * light), log)).astype(np.uint8)

    def tag(stream):
        stream.codec_context.color_trc, stream.codec_context.color_primaries = 18, 9

    shown = first(encode(tmp_path / "v.mkv", FFV1, [signal], layout="yuv420p10le", prepare=tag))
    errors = [np.abs(each.astype(int) - PAN[0]).mean() for each in (shown, signal)]
    assert errors[0] < errors[1] / 3


def test_an_mp4s_earlier_packets_are_not_even_read(tmp_path, monkeypatch):
    path, given, packets = encode(tmp_path / "v.mp4", X264, PAN * 5), [], video.Demuxer.packets

    def counting(demuxer):
        for packet in packets(demuxer):
            given.append(packet.pts)
            yield packet

    monkeypatch.setattr(video.Demuxer, "packets", counting)
    assert [each[0] for each in read(path, Clip(start=23))] == list(range(575, 600))
    assert len(given) < 120


@pytest.mark.parametrize(
    ("name", "codec"), [("v.ts", X264), ("v.ts", X265), ("v.h264", X264), ("v.h265", X265)]
)
def test_a_stream_that_ends_inside_a_frame_is_reported(name, codec, tmp_path):
    noise = np.random.default_rng(0).integers(0, 256, (9, 96, 128, 3), np.uint8)
    whole = encode(path := tmp_path / name, codec, noise).read_bytes()
    with av.open(path) as container:
        middles = [each.pos + each.size // 2 for each in container.demux() if each.size]
    for middle in middles[1:]:
        path.write_bytes(whole[: middle // 188 * 188])
        with pytest.raises(InputError, match="cut short"):
            read(path)
