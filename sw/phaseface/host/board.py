"""Running frames on a board, over a link that may lose or damage anything."""

import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from time import monotonic

import serial

from phaseface.errors import InputError, ToolError
from phaseface.host import protocol
from phaseface.host.protocol import Command, Identity, Reply, Request

QUIET_SECONDS = 0.1
"""Of silence, before a request is sent again."""
ANSWER_SECONDS = 4.0
"""With no good reply, before giving up."""
STALL_SECONDS = 8.0
"""With good replies but no progress. A board's slowest frame takes a fraction of this."""
MOST_RESTARTS = 3
USUAL_PORTS = (
    "a ULX3S has one port (/dev/ttyUSB0 on Linux), an iCEBreaker, an Arty or an early ECPIX-5 uses"
    " the second of its two (ttyUSB1), and an ECPIX-5 of revision 3 the third of its four (ttyUSB2)"
)
_WRAP = 1 << 16


@contextmanager
def connect(port: str, *, stall_seconds: float = STALL_SECONDS) -> Iterator["BoardLink"]:
    """Open the link to the board on a serial port."""
    with _naming(port):
        line = serial.Serial(
            port, protocol.BAUD, timeout=QUIET_SECONDS, write_timeout=ANSWER_SECONDS, exclusive=True
        )
    with line:
        # An FTDI bridge otherwise sits on the end of each reply for 16 ms.
        with suppress(ValueError, NotImplementedError, AttributeError):
            line.set_low_latency_mode(True)
        with _naming(port):
            link = BoardLink(line, stall_seconds=stall_seconds)
        yield link


@contextmanager
def _naming(port: str) -> Iterator[None]:
    try:
        yield
    except serial.SerialException as error:
        raise ToolError(f"{port}: {error.strerror or error}") from None


class BoardLink:
    """Whatever a board was left doing, the next frame starts afresh."""

    def __init__(self, line: serial.Serial, *, stall_seconds: float = STALL_SECONDS) -> None:
        self._line, self._stall_seconds = line, stall_seconds
        self._tag = secrets.randbelow(_WRAP)  # so that replies to an earlier host do not match
        self.identity = Identity.unpack(self._ask(Command.IDENTIFY)[1])
        if self.identity.version != protocol.VERSION:
            raise InputError(
                f"the board speaks link version {self.identity.version}, and this phaseface"
                f" {protocol.VERSION}: build its bitstream again"
            )

    def require(self, core: str, design: str) -> None:
        held = self.identity
        if held.core != core:
            raise InputError(f"the board holds the {held.core!r} core, not {core!r}")
        if held.design != design:
            raise InputError(
                f"the board's {core} has design {held.design!r}, not {design!r}:"
                " give the options that it was built with"
            )

    def takes(self, size: tuple[int, int]) -> bool:
        built = self.identity
        if built.any_size:
            return size[0] <= built.width and size[1] <= built.height
        return size == (built.width, built.height)

    def run(
        self, data: bytes, size: tuple[int, int], is_whole: Callable[[bytearray], bool]
    ) -> bytes:
        """Send one frame's bytes, and collect the core's until they are whole."""
        if not self.takes(size):
            raise InputError("the board cannot take a {}x{} frame".format(*size))
        for _ in range(MOST_RESTARTS):
            with _naming(self._line.port):
                if (output := self._attempt(data, size, is_whole)) is not None:
                    return output
                identity = Identity.unpack(self._ask(Command.IDENTIFY)[1])
            if identity != self.identity:
                raise ToolError("the board was given another bitstream in mid-frame")
        raise ToolError("the board keeps resetting in mid-frame")

    def _attempt(
        self, data: bytes, size: tuple[int, int], is_whole: Callable[[bytearray], bool]
    ) -> bytes | None:
        reply, identity = self._ask(Command.START, *size)
        if Identity.unpack(identity) != self.identity:
            return None
        session, sent, output = reply.session, 0, bytearray()
        waited = 0.0  # only for the board, so that a slow host is no stall
        while not is_whole(output):
            start, part = monotonic(), data[sent : sent + min(reply.free, self._most_bytes)]
            reply, fresh = self._ask(Command.EXCHANGE, sent % _WRAP, len(output) % _WRAP, part)
            if reply.session != session:
                return None
            taken = (reply.accepted - sent) % _WRAP
            sent += taken
            output += fresh
            waited = 0 if taken or fresh else waited + min(monotonic() - start, ANSWER_SECONDS)
            if waited > self._stall_seconds:
                raise ToolError(f"the board's core stopped after {sent} of {len(data)} bytes")
        return bytes(output)

    _most_bytes = protocol.BOX_BYTES // 2
    """Half the inbox, so that the core has the other half to work on meanwhile."""

    def _ask(
        self, command: Command, sent: int = 0, received: int = 0, data: bytes = b""
    ) -> tuple[Reply, bytes]:
        self._tag = self._tag % (_WRAP - 1) + 1
        request = protocol.encode(Request(command, self._tag, sent, received, len(data)), data)
        deadline, heard, pending = monotonic() + ANSWER_SECONDS, False, b""
        asks = 0
        # However long this process was paused, the board gets a few chances.
        while asks < 3 or monotonic() < deadline:
            asks += 1
            self._line.write(request)
            budget, damaged = 8 * protocol.BOX_BYTES, False
            while (
                budget > 0
                and not damaged
                and (chunk := self._line.read(self._line.in_waiting or 1))
            ):
                budget, heard = budget - len(chunk), True
                *packets, pending = (pending + chunk).split(bytes([protocol.FLAG]))
                for answer in map(protocol.decode, filter(None, packets)):
                    if answer and answer[0].tag == self._tag:
                        return answer
                    damaged |= answer is None
                if asks >= 3 and monotonic() > deadline:
                    break
        cause = "only damaged or foreign data came" if heard else "nothing came"
        raise ToolError(
            f"no answer from a phaseface bitstream on {self._line.port}: {cause}"
            + f"; {USUAL_PORTS}" * (command is Command.IDENTIFY)
        )
