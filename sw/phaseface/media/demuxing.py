"""Taking a video's packets from its file, and telling afterwards whether it was cut short."""

from collections import deque
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import cast

import av
from av.container import InputContainer

from phaseface.media.endings import is_cut

_UNSIZED = ("mpegts", "mpeg", "h264", "hevc")
"""Containers in which a frame runs on to the next, so that half of one looks whole."""
_LONGEST_GROUP = 1000
_CONCEALED = 0b1101
"""The decoder's error flags, except that for a missing reference."""


class Demuxer:
    """Gives a stream's packets, and notes how the file ends."""

    def __init__(
        self, path: str | Path, container: InputContainer, stream: av.VideoStream, timed: bool
    ) -> None:
        self._path, self._container, self._stream, self._timed = path, container, stream, timed
        self._last: av.Packet[av.stream.Stream] | None = None
        self._end = self._step = 0.0
        is_sized = container.format.name not in _UNSIZED
        self._group: deque[av.Packet[av.VideoStream]] = deque(
            maxlen=0 if is_sized else _LONGEST_GROUP
        )

    def packets(self) -> Iterator["av.Packet[av.VideoStream]"]:
        """Yield the stream's packets, from wherever the file now stands."""
        ticks = {each.index: float(each.time_base or 0) for each in self._container.streams}
        for ordinal, packet in enumerate(self._container.demux()):
            if packet.pts is not None and packet.stream_index in ticks:
                reached = (packet.pts + (packet.duration or 0)) * ticks[packet.stream_index]
                if reached > self._end:
                    self._step, self._end = reached - (self._end or reached), reached
            if not packet.size:
                continue
            self._last = packet
            if packet.stream is self._stream:
                if not self._timed:  # tells which packet a frame came from
                    packet.pts = ordinal
                if packet.is_keyframe:
                    self._group.clear()
                self._group.append(own := cast("av.Packet[av.VideoStream]", packet))
                yield own

    def ended_early(self) -> bool:
        """Say, once every packet has been taken, whether the file was cut short."""
        last, size, name = self._last, self._container.size, self._container.format.name
        if last is None or last.is_corrupt:
            return True
        promised = (self._container.duration or 0) / av.time_base
        if self._timed and self._end < promised - max(0.25, 2 * self._step):
            return True
        index = self._stream.index_entries
        if name.startswith("mov") and size and len(index) and index[-1].pos + index[-1].size > size:
            return True
        return is_cut(self._path, name, (last.pos or 0) + last.size) or self._ends_inside_frame()

    def _ends_inside_frame(self) -> bool:
        codec = self._stream.codec_context
        if codec.name not in ("h264", "hevc") or not (self._group and self._group[0].is_keyframe):
            return False
        # The key frame alone is enough to clear a whole file, and much quicker.
        *before, last = map(bytes, self._group)
        return all(_is_partial(codec, each, last) for each in (before[:1], before))


def _is_partial(codec: av.VideoCodecContext, before: Sequence[bytes], last: bytes) -> bool:
    """H.264's decoder flags half a frame only on one thread, and H.265's reads past the end."""

    def followed_by(filler: bytes) -> list[av.VideoFrame]:
        decoder = cast("av.VideoCodecContext", av.CodecContext.create(codec.name, "r"))
        decoder.extradata, decoder.thread_count = codec.extradata, 1
        decoder.options = {"flags": "+output_corrupt", "flags2": "+showall"}
        packets = [av.Packet(each) for each in (*before, last + filler * 256)]
        packets[-1].pts = 1
        return [frame for each in (*packets, None) for frame in decoder.decode(each) if frame.pts]

    try:
        if codec.name == "h264":
            return any(frame.decode_error_flags & _CONCEALED for frame in followed_by(b""))
        one, other = (
            [frame.to_ndarray(format="gray").tobytes() for frame in followed_by(filler)]
            for filler in (b"\x11", b"\xb6")
        )
    except av.FFmpegError:  # with no earlier frames; the whole run met no such error
        return False
    return one != other
