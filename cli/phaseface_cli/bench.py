"""``phaseface bench``."""

from dataclasses import asdict
from importlib import import_module

from phaseface.errors import require_opencv_4
from phaseface_cli.benchmarks import BenchmarkSettings
from phaseface_cli.output import CHECK_FAILED, DONE, Report


def run(*, settings: BenchmarkSettings, report: Report) -> int:
    """Measure the golden models and the simulated cores, each beside its peer."""
    import cv2

    status = DONE
    for suite in settings.only:
        if suite not in ("amfm", "accuracy", "engine", "training"):
            require_opencv_4(hasattr(cv2, "CascadeClassifier"), f"the {suite} suite")
        for figure in import_module(f"phaseface_cli.benchmarks.{suite}").figures(settings):
            report(asdict(figure), str(figure))
            if figure.unit == "mismatches" and figure.value:
                status = CHECK_FAILED
    return status
