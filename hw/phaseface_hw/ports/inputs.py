"""The pixels that go into a core, and what a source may assume of ``tready``."""

from abc import abstractmethod
from typing import ClassVar

from phaseface_hw.ports.base import Description, table
from phaseface_hw.ports.stream import Stream
from phaseface_hw.stream.guard import ERRORS

_DIAGRAM = """\
    aclk    /‾\\_/‾\\_/‾\\_/‾\\_/‾\\_/‾\\_/‾\\_/‾\\_/‾\\_/‾\\_/‾\\_
    tvalid  ____/‾‾‾‾‾‾‾‾‾‾‾\\_______/‾‾‾‾‾‾‾‾‾‾‾\\_______
    tready  ‾‾‾‾‾‾‾‾‾‾‾‾‾‾‾‾‾‾‾‾‾‾‾‾‾‾‾‾‾‾‾‾‾‾‾‾‾‾‾‾‾‾‾‾
    tdata   ----<0 ><1 ><2 >--------<0 ><1 ><2 >--------
    tuser   ____/‾‾‾\\___________________________________
    tlast   ____________/‾‾‾\\_______________/‾‾‾\\_______
                |  line 0   |  gap  |  line 1   |  gap"""


class Input(Stream):
    """Words in raster order. ``tuser`` starts a frame, and ``tlast`` ends a line."""

    name = "s_axis_video"
    is_input = True

    resizable: ClassVar[bool] = False
    """Whether the component takes the frame size as an input, or else is built for one size."""
    holds_ready: ClassVar[bool] = False
    """Whether ``tready`` stays high through a frame whose source leaves the stated blanking."""
    is_awaited: ClassVar[bool] = True
    """Whether a source must wait for ``tready`` before it starts a frame."""

    def datasheet(self, description: Description) -> list[str]:
        return [
            f"## Input: `{self.name}_t*`",
            "Words come in raster order, with `tuser` on a frame's first word and `tlast` on each"
            " line's last. A word is taken on each rising edge where `tvalid` and `tready` are"
            " high.",
            _DIAGRAM,
            *self.number_format(),
            "### Blanking and worst-case time",
            self.timing(description),
            "### Bad framing",
            "Bad framing never stops the core. It works on whole frames, mended thus:",
            table(["Error", "What happens"], ((f"`{k}`", v) for k, v in ERRORS.items())),
        ]

    @abstractmethod
    def timing(self, description: Description) -> str:
        """The blanking that a source must leave, and how long a frame can take."""

    def line_clocks(self, description: Description) -> int:
        return int(description["width"] // self.word.pixels + description["line_gap"])


class StreamingInput(Input):
    """The input of a core that works on each word as it comes, at any frame size."""

    resizable = holds_ready = True
    is_awaited = False

    def timing(self, description: Description) -> str:
        gap, flush = description["line_gap"], description["flush_lines"]
        clocks = self.line_clocks(description) * (description["height"] + flush)
        return (
            f"The core takes one word a clock, and needs {gap} idle clocks after each line and"
            f" {flush} idle lines after each frame. While the sink is ready, `tready` never falls"
            " for a source that leaves at least that blanking, so such a source may ignore it. With"
            " less, it loses a word, and the core gives up that frame. A whole frame then takes"
            f" {clocks:,} clocks, whatever it shows. Its first word comes out"
            f" {description['latency']:,} clocks after its first word goes in."
        )


class FrameInput(Input):
    """The input of a core that stores a frame of one size, and then works on it."""

    holds_ready = True

    def timing(self, description: Description) -> str:
        loading = self.line_clocks(description) * description["height"]
        return (
            "`tready` is high only when the core can take a frame. It then stays high to the"
            f" frame's end, if the source leaves {description['line_gap']} idle clock after each"
            " line. A source that ignores `tready` has whole frames skipped while the core is busy,"
            f" which sets `missing_start`. Loading a frame takes {loading:,} clocks. The scan then"
            f" takes at least {description['scan_clocks']:,} more, by what the picture shows, and"
            f" with the sink ready never more than {description['longest_silence']:,}."
        )


class PatientInput(Input):
    """The input of a chain that ends in a stored frame, whose source must obey ``tready``."""

    def timing(self, description: Description) -> str:
        return (
            "The source must obey `tready`, which can fall at any word while the last core is busy."
            f" With the sink ready, no wait is longer than {description['longest_silence']:,}"
            " clocks."
        )
