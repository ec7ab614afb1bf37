"""Printing the records of a search."""

from collections.abc import Callable

from phaseface.jobs import DetectorSettings, SearchSettings
from phaseface.records import Record
from phaseface_cli.backends import BackendOptions
from phaseface_cli.output import Complaints, Report


def print_search(
    job: Callable[..., object],
    inputs: list[str],
    settings: DetectorSettings,
    search: SearchSettings,
    where: BackendOptions,
    report: Report,
) -> int:
    """Run one of the library's searches, and give the exit status."""

    def show(record: Record) -> None:
        faces, when = record["faces"], f" frame {record['frame']}" * ("time" in record)
        lines = [f"{record['input']}{when}: {len(faces)} face{'s' * (len(faces) != 1)}"]
        for face in faces:
            shown = (f"{key}={value}" for key, value in face.items() if key != "landmarks")
            lines.append("  " + " ".join(shown))
        report(record, "\n".join(lines))

    complaints, scaled = Complaints(), where.scaling(settings)
    with where.make(settings.size) as backend:
        job(inputs, scaled, search, backend=backend, on_record=show, on_error=complaints)
    return complaints.status
