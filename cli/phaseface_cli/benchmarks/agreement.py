"""How many raw windows the golden model shares with OpenCV, for one cascade or all named ones."""

from collections.abc import Iterator

from phaseface.haar.agreement import shared_windows
from phaseface.haar.cascade import OWN, Cascade, cascade_path, stock_cascades
from phaseface.media.images import resize
from phaseface_cli.benchmarks import BenchmarkSettings, Figure

FEW_STAGES = 3
"""A whole cascade finds little, and hides mistakes in the scan."""


def figures(settings: BenchmarkSettings) -> Iterator[Figure]:
    photos = [resize(grey, settings.size) for grey in settings.pictures()]
    for source in [settings.cascade] if settings.cascade else [OWN, *stock_cascades()]:
        cascade = Cascade.load(source)
        whole = len(cascade.stages)
        cuts = [settings.stages] if settings.stages else [whole, FEW_STAGES]
        for stages in dict.fromkeys(min(cut, whole) for cut in cuts):
            both, either = shared_windows(cascade_path(source), stages, photos)
            label = f"{cascade.name}, {stages}/{whole} stages"
            if either:
                yield Figure(label, 100 * both / either, f"% of {either:,} windows")
            else:
                yield Figure(label, 0, "windows from either")
