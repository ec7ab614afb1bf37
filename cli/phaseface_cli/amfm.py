from typing import TYPE_CHECKING, Literal

from phaseface import jobs
from phaseface_cli.backends import BackendOptions
from phaseface_cli.output import Complaints, Report

if TYPE_CHECKING:
    from phaseface.jobs.amfm import Written


def run(
    inputs: list[str],
    /,
    *,
    settings: jobs.AmfmSettings,
    where: BackendOptions,
    pixels_per_clock: Literal[1, 2, 4] = 1,
    report: Report,
) -> int:
    """Demodulate pictures and videos into amplitude, phase, FM and channel.

    A feature store of video costs about 4.3 bytes a pixel, which is 120 GB for an hour of 960x540
    at 15 frames/s. An .npz costs 13 bytes a pixel. The options --arrays, --pool, --size and
    --stride cut that, and a job that will not fit on its disk is refused before it starts.

    Parameters
    ----------
    inputs
        Demodulate these pictures, videos or folders.
    pixels_per_clock
        With --backend rtl, simulate a core that takes N pixels at once. N must divide the width.
    """

    def show(done: "Written") -> None:
        length = f", {done.frames} frames" * (done.frames > 1)
        report(done._asdict(), f"{done.input} -> {done.out} ({done.width}x{done.height}{length})")

    complaints, scaled = Complaints(), where.scaling(settings)
    with where.make(settings.size, pixels_per_clock) as backend:
        jobs.demodulate(inputs, scaled, backend=backend, on_written=show, on_error=complaints)
    return complaints.status
