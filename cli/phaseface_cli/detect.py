from phaseface import jobs
from phaseface_cli.backends import BackendOptions
from phaseface_cli.output import Report
from phaseface_cli.records import print_search


def run(
    inputs: list[str],
    /,
    *,
    settings: jobs.DetectorSettings,
    search: jobs.SearchSettings,
    where: BackendOptions,
    report: Report,
) -> int:
    """Find faces in pictures and videos.

    Parameters
    ----------
    inputs
        Search these pictures, videos or folders.
    """
    return print_search(jobs.detect, inputs, settings, search, where, report)
