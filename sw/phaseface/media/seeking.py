"""Numbering and timing a video's frames, and passing over those before the first that is wanted.

A frame's number counts every frame before it, and a seek loses that count. So packets are counted
in place of frames, which takes no decoding, and decoding begins at the last key frame that will do.
"""

from collections.abc import Callable, Generator, Iterable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import chain, dropwhile, islice, tee

from av import Packet, VideoFrame, VideoStream
from av.container import InputContainer

Stamp = tuple[int, float]
"""A frame's number, and its time in seconds."""
Packets = list["Packet[VideoStream]"]

# Each packet of these holds one frame, with the exceptions that `_frames_in` knows.
_COUNTABLE = frozenset(
    {"h264", "hevc", "av1", "vp8", "vp9", "mpeg1video", "mpeg2video", "mpeg4", "h263", "ffv1"}
    | {"flv", "msmpeg4", "msmpeg4v2", "wmv1", "wmv2"}
)
_REORDER = 16
"""The most frames that are stored after one that they are shown before."""
_GROUP_BYTES = 1 << 27


class LostCount(Exception):
    """The stream's packets turned out not to stand for its frames, so all must be decoded."""


@dataclass
class Clock:
    """Stamps frames in the order that they are shown."""

    tick: Fraction | None
    """Seconds in a unit of the timestamps, if the container has any."""
    period: float
    number: int = 0
    time: float = 0.0
    origin: int | None = None

    def stamp(self, pts: int | None) -> Stamp:
        """Count one more frame."""
        following = self.time + self.period if self.number else 0.0
        if pts is None or self.tick is None:
            self.time = following
        else:
            units, second = self.tick.numerator, self.tick.denominator
            if self.origin is None or (pts - self.origin) * units / second < self.time - 1e-6:
                self.origin = pts - round(following / self.tick)  # time rises across a join
            self.time = (pts - self.origin) * units / second
        self.number += 1
        return self.number - 1, round(self.time, 6)


def decoded(stream: VideoStream, packets: Iterable["Packet[VideoStream]"]) -> Iterator[VideoFrame]:
    """Decode from a key frame on, whatever was decoded before."""
    stream.codec_context.flush_buffers()
    for packet in chain(packets, [None]):
        yield from stream.decode(packet)


def skim(
    container: InputContainer,
    stream: VideoStream,
    demux: Callable[[], Iterator["Packet[VideoStream]"]],
    clock: Clock,
    start: float,
    wanted: Callable[[int, float], bool],
) -> Generator[tuple[int, float, None], None, Iterator[VideoFrame]]:
    """Yield the stamps of frames that need no decoding, and return the frames that follow them.

    Stamps from before ``start`` may be left out.
    """
    first, packets = _first_frame(stream, demux())
    if first is None or first.pts is None or not _countable(stream, first):
        return decoded(stream, packets)

    # What comes before the first frame, in a recording that begins between key frames, is lost.
    groups: Iterator[Packets]
    groups = dropwhile(lambda group: all(p.pts != first.pts for p in group), _groups(packets))
    held, timed = next(groups, []), clock.tick is not None
    if not held or not (timed or first.pts == held[0].pts):
        raise LostCount
    if (due := _frames_in(held, stream)) is not None:
        due = [pts for pts in due if pts >= first.pts][0 if timed else _leading(stream, held) :]
    key = None

    if due and timed and (landed := jump(container, stream, held, first.pts, start)):
        groups, passed = _groups(chain([landed[0]], demux())), landed[1]
        clock.origin, clock.number = first.pts, len(due) + passed
        if not (shown := _frames_in(held := next(groups), stream)) or held[0].pts not in shown:
            raise LostCount
        due = shown[shown.index(key := held[0].pts or 0) :]
        clock.number += len(shown) - len(due)

    group = Packets()
    for group in groups:
        shown = _frames_in(group, stream)
        if due is None or not shown or not group[0].is_keyframe or group[0].pts not in shown:
            break
        leading = shown.index(group[0].pts or 0)
        trial = replace(clock)
        stamps = [trial.stamp(pts) for pts in due + shown[:leading]]
        # With no timestamps, only the decoder knows how many frames lead the key frame.
        unsure = 0 if timed or not stream.codec_context.has_b_frames else _REORDER
        if wanted(*max(stamps + [trial.stamp(None) for _ in range(unsure)], default=(0, 0))):
            break
        yield from ((*clock.stamp(pts), None) for pts in due + shown[:leading])
        held, due, key = group, shown[leading:], group[0].pts
    else:
        group = []

    if key is not None and not timed:
        yield from ((*clock.stamp(None), None) for _ in range(_leading(stream, held)))
    frames = decoded(stream, chain(held, group, chain.from_iterable(groups)))
    if key is None:
        return frames
    for frame in islice(frames, _REORDER + 1):
        if frame.pts == key and frame.key_frame and not frame.is_corrupt:
            return chain([frame], frames)
    raise LostCount


def _first_frame(
    stream: VideoStream, packets: Iterator["Packet[VideoStream]"]
) -> tuple[VideoFrame | None, Iterator["Packet[VideoStream]"]]:
    """It, and all the packets again."""
    ahead, again = tee(packets)
    return next(decoded(stream, ahead), None), again


def _countable(stream: VideoStream, first: VideoFrame) -> bool:
    codec = stream.codec_context.codec
    if codec.canonical_name == "h264" and first.interlaced_frame:  # a packet may hold one field
        return False
    return codec.intra_only or codec.canonical_name in _COUNTABLE


def _groups(packets: Iterable["Packet[VideoStream]"]) -> Iterator[Packets]:
    """Runs that begin with a key frame, unless they would not fit in memory."""
    group, size = Packets(), 0
    for packet in packets:
        if group and (packet.is_keyframe or size > _GROUP_BYTES):
            yield group
            group, size = [], 0
        group.append(packet)
        size += packet.size
    if group:
        yield group


def _frames_in(group: Packets, stream: VideoStream) -> list[int] | None:
    """The sorted timestamps of the frames that these packets show, if they can be told."""
    codec = stream.codec_context.codec.canonical_name
    # A predicted frame this small may be a placeholder, which shows nothing.
    if codec == "mpeg4" and any(p.size < 9 and bytes(p)[4:5] < b"\x80" for p in group):
        return None
    if codec == "vp8":  # keeps hidden reference frames in packets of their own
        group = [packet for packet in group if memoryview(packet)[0] & 0x10]
    times = [packet.pts for packet in group if not packet.is_discard]
    return None if None in times else sorted(times)  # type: ignore[arg-type]


def _leading(stream: VideoStream, group: Packets) -> int:
    """How many frames are stored after the key frame but shown before it, as the decoder finds."""
    if not stream.codec_context.has_b_frames:
        return 0
    near = group[: _REORDER + 2]
    shown = [frame.pts for frame in decoded(stream, near)]
    if group[0].pts not in shown:
        raise LostCount
    return len(near) - len(shown[shown.index(group[0].pts) :])


def jump(
    container: InputContainer, stream: VideoStream, head: Packets, origin: int, seconds: float
) -> tuple["Packet[VideoStream]", int] | None:
    """Seek to a key frame before a time, if an index lists every frame, as an MP4's does.

    Return its packet, and the number of frames between ``head`` and it.
    """
    index = stream.index_entries
    if not container.format.name.startswith("mov") or not stream.time_base:
        return None
    # The index is in decoding order, so a key frame may be shown later than it says.
    at = index.search_timestamp(
        origin + int(min(seconds, 1e9) / float(stream.time_base)), any_frame=True
    )
    if not len(head) + _REORDER < at < stream.frames:
        return None
    at = index.search_timestamp(index[at - _REORDER].timestamp)
    if at <= 0 or index[at].pos <= (head[-1].pos or 0):
        return None
    container.seek(index[at].timestamp, stream=stream)
    packet = next(container.demux(stream))
    places: list[int | None] = [entry.pos for entry in index[: at + 1] if not entry.is_discard]
    ends = [packet.pos for packet in head if not packet.is_discard][-1], packet.pos
    if not packet.is_keyframe or any(places.count(end) != 1 for end in ends):
        raise LostCount
    return packet, places.index(ends[1]) - places.index(ends[0]) - 1
