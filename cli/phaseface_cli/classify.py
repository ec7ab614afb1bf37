from phaseface import jobs
from phaseface_cli.backends import BackendOptions
from phaseface_cli.output import Report
from phaseface_cli.records import print_search


def run(
    inputs: list[str],
    /,
    *,
    settings: jobs.ClassifySettings,
    search: jobs.SearchSettings,
    where: BackendOptions,
    report: Report,
) -> int:
    """Find faces, align them by the eyes, and label each with a trained classifier.

    Parameters
    ----------
    inputs
        Search these pictures, videos or folders.
    """
    return print_search(jobs.classify, inputs, settings, search, where, report)
