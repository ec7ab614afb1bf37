"""AM-FM demodulation of one picture, on any backend."""

from pathlib import Path

from phaseface.amfm.design import Design
from phaseface.amfm.result import Demodulation
from phaseface.backends import Backend, or_model
from phaseface.media.pictures import Picture, pixels_of


def demodulate(
    picture: Picture,
    design: Design | str | Path | None = None,
    *,
    backend: Backend | None = None,
    frequency: bool = False,
    threads: int | None = None,
) -> Demodulation:
    """Split a picture into amplitude, phase, FM and channel, as ``phaseface amfm`` does.

    Parameters
    ----------
    picture
        A path, a 2-D array of grey levels, an 8-bit RGB array, or a frame of a video.
    design
        The filters, or a file from ``phaseface design``. The default is the design that ships.
    backend
        Where the results come from. The default is the golden model.
    frequency
        Whether to add the instantaneous frequency, which only ``FloatReference()`` gives.
    threads
        How many threads to use. The default is one for each processor.

    Returns
    -------
    Demodulation
        The arrays ``amplitude``, ``phase``, ``fm`` and ``channel``, each of the picture's size.

    Examples
    --------
    >>> from phaseface.media.images import sample_path
    >>> demodulate(sample_path()).fm.shape
    (600, 512)
    """
    design = Design.load(design) if isinstance(design, str | Path) else design or Design.default()
    return or_model(backend).demodulator(design, threads, frequency=frequency)(pixels_of(picture))
