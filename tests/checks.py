"""What the simulation tests share."""

from phaseface_sim.trials import Trial, frame
from phaseface_sim.verify import verify


def photo_trial(core, *photos, **options):
    return Trial(
        "photos",
        [frame("photo", core.takes, core.from_picture(each)) for each in photos],
        **options,
    )


def assert_exact(core, driver, trials):
    verdicts = verify(core, driver, trials)
    assert [(each.trial.name, each.message) for each in verdicts if each.mismatches] == []
    assert all(each.compared for each in verdicts)
    return verdicts
