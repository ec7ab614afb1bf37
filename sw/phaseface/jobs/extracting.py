"""Seeing an extraction through: where its results go, and each store from its lock to its seal."""

from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path

from phaseface.amfm.design import Design
from phaseface.errors import InputError
from phaseface.files import reserved
from phaseface.jobs import running
from phaseface.jobs.destinations import STORE, Out, destinations, require_safe
from phaseface.jobs.extraction import Extraction
from phaseface.jobs.room import require_room
from phaseface.jobs.running import Item
from phaseface.media.folders import Found

Watch = Callable[[str, Iterator[Item]], Iterator[Item]]
"""Passes a source's frames on, as they are done."""


def plan(
    out: Out, found: Sequence[Found], *, nested: bool
) -> tuple[dict[str, Path], frozenset[str]]:
    """Give each source's target, and the sources whose target is a store.

    If ``out`` is a store and they are ``nested``, each has a group inside it.
    """
    if in_one := out.path.suffix.lower() == STORE:
        targets = {source: out.path / below if nested else out.path for source, below in found}
    else:
        targets = destinations(out, found, (".npz", ".png", STORE), (STORE,))
    stores = frozenset(k for k, target in targets.items() if in_one or target.suffix == STORE)
    # A store is never replaced: it is resumed, or else refused.
    require_safe([targets], [out.path, *(targets[source] for source in stores)])
    return targets, stores


def design_to_resume(stores: Iterable[Path]) -> Design:
    """The design for these stores when none is named. They may have been begun already."""
    if not (begun := [path for path in stores if (path / "zarr.json").is_file()]):
        return Design.default()
    from phaseface.jobs.store import Store

    digests = []
    for path in begun:
        with suppress(InputError):  # which is reported when that store's turn comes
            digests.append(Store(path).attributes["settings"].get("design"))
    return Design.to_resume(digests)


def extract(
    job: Extraction, out: Path, *, threads: int | None, scheduler: str | None, watch: Watch
) -> Generator[tuple[str, Callable[[], tuple[int, ...]]], None, None]:
    """Yield each source, with a function that finishes it and gives its frames and shape."""
    require_room(job, out)
    root, sources = out.absolute(), list(job.targets)
    is_nest = out.suffix.lower() == STORE and root not in job.targets.values()
    if is_nest and any(Path(source).exists() for source in sources):
        from phaseface.jobs.store import nest

        nest(root, job.targets.values())
    locks: dict[str, ExitStack] = {}

    def begin(source: str) -> None:
        if source in job.stores:
            locks.setdefault(source, ExitStack()).enter_context(reserved(job.targets[source]))
            job.begin(source)

    def complete(source: str, items: Iterator[Item]) -> tuple[int, ...]:
        if source not in job.stores:
            [(_, shape)] = items
            return 1, *shape
        from phaseface.jobs.store import finish

        try:
            return finish(job.targets[source], watch(source, items))
        finally:
            locks.pop(source, ExitStack()).close()

    try:
        results = running.run(job, sources, threads=threads, scheduler=scheduler, begin=begin)
        for source, items in results:
            yield source, partial(complete, source, items)
    finally:
        while locks:
            locks.popitem()[1].close()
