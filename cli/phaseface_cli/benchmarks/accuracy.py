"""The AM-FM model against the float reference."""

from collections.abc import Iterator

from phaseface.amfm.accuracy import measure
from phaseface.amfm.design import Design
from phaseface_cli.benchmarks import BenchmarkSettings, Figure


def figures(settings: BenchmarkSettings) -> Iterator[Figure]:
    measured = measure(settings.pictures(), Design.default())
    yield Figure(f"FM error, over {measured.pixels:,} pixels", measured.fm_rms, "RMS")
    yield Figure("phase error, in the chosen channel", measured.phase_rms_degrees, "degrees RMS")
    yield Figure("chosen channel within 5% of the strongest", 100 * measured.near_strongest, "%")
