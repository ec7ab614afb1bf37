"""What the simulation tests share."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from phaseface_sim import tools
from phaseface_sim.frames import frame
from phaseface_sim.trials import Trial
from phaseface_sim.verify import verify


def some_long(cases, is_long):
    return [pytest.param(*case, marks=[pytest.mark.long] * is_long(*case)) for case in cases]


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


def run_tool(tool, *command, cwd=None, status=0):
    """Run a program of that tool's, and give what it printed."""
    environment = os.environ | tools.find(tool).variables
    environment["PATH"] += os.pathsep + str(Path(sys.executable).parent)
    done = subprocess.run(
        command,
        cwd=cwd,
        env=environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )
    assert status is None or bool(done.returncode) == bool(status), done.stdout[-3000:]
    return done.stdout
