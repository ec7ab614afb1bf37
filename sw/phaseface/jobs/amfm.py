"""The ``amfm`` job: where its results go, and each store from its lock to its seal."""

from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import ExitStack, closing, suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple, cast

from phaseface.amfm.design import Design
from phaseface.backends import Backend, or_model
from phaseface.errors import InputError
from phaseface.files import require_apart, reserved
from phaseface.jobs import running
from phaseface.jobs.destinations import STORE, Out, destinations, require_safe
from phaseface.jobs.extraction import Extraction, Timed
from phaseface.jobs.room import require_room
from phaseface.jobs.running import Inputs, Item, OnError
from phaseface.jobs.settings import AmfmSettings
from phaseface.media.folders import Found, finding


class Written(NamedTuple):
    """One input whose arrays are complete."""

    input: str
    out: str
    width: int
    height: int
    frames: int


def demodulate(
    inputs: Inputs,
    settings: AmfmSettings,
    *,
    backend: Backend | None = None,
    on_written: Callable[[Written], object] | None = None,
    on_error: OnError | None = None,
) -> list[Written]:
    """Demodulate pictures, videos and folders into files, as ``phaseface amfm`` does.

    Parameters
    ----------
    inputs
        A path, or several.
    settings
        Where to write, the frames and the arrays to keep, and the threads or the cluster to use.
    backend
        Where the results come from. The default is the golden model.
    on_written
        This is told of each input as it is finished.
    on_error
        This is given the ``InputError`` of each input that cannot be used, and the rest go on.
        Without it the error is raised, and the job can be resumed.

    Returns
    -------
    list of Written
        Each input, with its file or feature store and the shape of its arrays.

    Examples
    --------
    >>> from tempfile import TemporaryDirectory
    >>> from phaseface.media.images import sample_path
    >>> with TemporaryDirectory() as folder:
    ...     [written] = demodulate(sample_path(), AmfmSettings(out=folder, pool=8))
    >>> written.width, written.height, written.frames
    (64, 75, 1)
    """
    backend, names, out = or_model(backend), running.named(inputs), Out.of(settings.out)
    require_apart([out.path], [*names, *filter(None, [settings.design])])
    done = []
    with finding(names, outs=[out.path]) as found:
        targets, stores = _targets(out, found, nested=len(found) > 1 or Path(names[0]).is_dir())
        begun = (targets[source] for source in stores)
        design = Design.load(settings.design) if settings.design else _design_to_resume(begun)
        outer, inner = running.thread_counts(list(targets), settings, backend)
        job = Extraction(
            demodulate=backend.demodulator(design, inner, frequency=settings.frequency),
            design=design,
            arithmetic=backend.arithmetic(settings.size),
            clip=settings.clip(),
            size=settings.size,
            arrays=settings.kept,
            pool=settings.pool,
            targets={source: target.absolute() for source, target in targets.items()},
            stores=stores,
            reuses=len(targets) > 1,
        )
        with closing(_extract(job, out.path, outer, settings.scheduler)) as results:
            for source, complete in results:
                with running.passing_errors(on_error):
                    frames, height, width = complete()
                    done.append(Written(source, str(targets[source]), width, height, frames))
                    if on_written:
                        on_written(done[-1])
    return done


def _targets(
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


def _design_to_resume(stores: Iterable[Path]) -> Design:
    """The design for these stores when none is named. They may have been begun already."""
    if not (begun := [path for path in stores if (path / "zarr.json").is_file()]):
        return Design.default()
    from phaseface.jobs.store import Store

    digests = []
    for path in begun:
        with suppress(InputError):  # which is reported when that store's turn comes
            digests.append(Store(path).attributes["settings"].get("design"))
    return Design.to_resume(digests)


def _extract(
    job: Extraction, out: Path, threads: int | None, scheduler: str | None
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

    def complete(source: str, items: Iterator[Item[object]]) -> tuple[int, ...]:
        if source not in job.stores:
            [(_, shape)] = cast("Iterator[Item[tuple[int, ...]]]", items)
            return 1, *shape
        from phaseface.jobs.store import finish

        try:
            return finish(
                job.targets[source], running.counted(source, cast("Iterator[Timed]", items))
            )
        finally:
            locks.pop(source, ExitStack()).close()

    try:
        results = running.run(job, sources, threads=threads, scheduler=scheduler, begin=begin)
        for source, items in results:
            yield source, partial(complete, source, items)
    finally:
        while locks:
            locks.popitem()[1].close()
