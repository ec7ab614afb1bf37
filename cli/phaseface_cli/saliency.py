from phaseface import jobs
from phaseface_cli.backends import BackendOptions
from phaseface_cli.output import Report
from phaseface_cli.records import print_search


def run(
    inputs: list[str],
    /,
    *,
    settings: jobs.SaliencySettings,
    search: jobs.SearchSettings,
    where: BackendOptions,
    report: Report,
) -> int:
    """Rank the faces in a crowd by how much each stands out from those near it.

    Parameters
    ----------
    inputs
        Search these pictures, videos or folders.
    """
    return print_search(jobs.rank_faces, inputs, settings, search, where, report)
