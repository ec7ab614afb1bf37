"""How many planted faults the benches catch. `make mutants` prints the count."""

import re

import pytest

import benches
from mutants import plant
from phaseface_hw.export.verilog import export
from phaseface_sim.native import NativeDriver
from phaseface_sim.verify import golden, judge, traffic

EACH_KIND = 7
EXPLAINED = {
    r"delay of fifo\.level": "`room` falls a clock later, which the FIFO's slack allows for.",
    r"delay of stages\.i_tag_bit2_": "`top` changes only between lines, where the core is idle.",
    r"bit [0-8] of .*blocker\.level": "That bit is always zero.",
    r"ignored room before dispatcher\.(\w+\.)?closing": (
        "The next frame's batches may load while the closing word waits. The sieve waits for"
        " the same room, so none overtakes it."
    ),
    r"pyramid\.root1[3-7]": (
        "It changes the last bits of the variance's root, which seldom decide a window."
        " test_operators.py checks the root itself."
    ),
}


def survivors(name, folder):
    core, size, trials = benches.for_mutation(name)
    faulty, faults = plant(export(core, size, size_ports=core.input.resizable), folder, EACH_KIND)
    runs = [(trial, traffic(trial, faulty), golden(core, trial)) for trial in trials]

    def is_caught(number):
        driver = NativeDriver(faulty, plusargs=[f"+fault={number}"])
        return any(
            judge(core, trial, *driver.run([sent]), answers).mismatches
            for trial, sent, answers in runs
        ) or not (not core.input.resizable or benches.keeps_time(core, driver))

    assert not is_caught(0)
    return faults, [fault for number, fault in enumerate(faults, 1) if not is_caught(number)]


@pytest.mark.long
def test_the_benches_catch_planted_faults(tmp_path):
    planted, survived = 0, []
    for name in benches.CORES:
        faults, own = survivors(name, tmp_path / name)
        print(f"{name}: {len(faults) - len(own)} of {len(faults)} caught", flush=True)
        planted, survived = planted + len(faults), survived + [f"{name}: {each}" for each in own]
    reasons = {
        fault: next((why for like, why in EXPLAINED.items() if re.search(like, fault)), None)
        for fault in survived
    }
    print(*(f"{fault}\n    {why}" for fault, why in reasons.items()), sep="\n")
    print(f"{planted - len(survived)} of {planted} caught")
    assert [fault for fault, why in reasons.items() if not why] == []
    assert planted >= 200 and len(survived) <= 0.05 * planted
