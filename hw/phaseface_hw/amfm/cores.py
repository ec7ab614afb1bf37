"""The four AM-FM cores. Each is a :class:`~phaseface_hw.stream.core.VideoCore`."""

from phaseface.amfm.design import Design
from phaseface.words import GREY
from phaseface_hw.amfm.dca import Dca
from phaseface_hw.amfm.gabor import Gabor
from phaseface_hw.amfm.hilbert import Hilbert
from phaseface_hw.stream.core import VideoCore
from phaseface_hw.stream.flow import Chain
from phaseface_hw.stream.video import Size


class HilbertCore(VideoCore):
    """Grey levels in, the analytic image out."""

    def __init__(self, design: Design, *, largest: Size, pixels: int = 1) -> None:
        stages = Hilbert(design, pixels, for_bank=True)
        super().__init__(stages, takes=GREY, gives=design.analytic, largest=largest)


class GaborCore(VideoCore):
    """The analytic image in, every channel's response out."""

    def __init__(self, design: Design, *, largest: Size, pixels: int = 1) -> None:
        stages = Gabor(design, pixels, width=largest[0])
        super().__init__(stages, takes=design.analytic, gives=design.responses, largest=largest)


class DcaCore(VideoCore):
    """Every channel's response in, the dominant component out."""

    def __init__(self, design: Design, *, largest: Size, pixels: int = 1) -> None:
        stages = Dca(design, pixels)
        super().__init__(stages, takes=design.responses, gives=design.dominant, largest=largest)


class AmFmCore(VideoCore):
    """Grey levels in, the dominant component out: the other three, in one shell."""

    def __init__(self, design: Design, *, largest: Size, pixels: int = 1) -> None:
        stages = Chain(
            hilbert=Hilbert(design, pixels, for_bank=True),
            gabor=Gabor(design, pixels, width=largest[0]),
            dca=Dca(design, pixels),
        )
        super().__init__(stages, takes=GREY, gives=design.dominant, largest=largest)
