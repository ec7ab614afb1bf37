import pytest

from phaseface_sim import tools


@pytest.mark.parametrize(
    ("version", "installs"), [("5.006", True), ("5.036", False), ("6.002", False)]
)
def test_only_a_new_enough_simulator_is_taken_from_path(version, installs, tmp_path, monkeypatch):
    (program := tmp_path / "verilator").write_text(
        f"#!/bin/sh\necho Verilator {version} 2023-01-22\n"
    )
    program.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("PHASEFACE_CACHE", str(tmp_path / "cache"))
    prefixes = []
    monkeypatch.setattr(tools, "_install", lambda needed, prefix: prefixes.append(prefix))
    found = tools.find.__wrapped__("verilator")
    assert prefixes == [tmp_path / "cache/tools/verilator"] * installs
    assert ("PATH" in found.variables) == installs
