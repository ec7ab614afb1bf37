import json

import pytest
from hypothesis import settings

import made_up
from phaseface_cli.main import main

pytest.register_assert_rewrite("checks")

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")


class Command:
    def __init__(self, capsys):
        self._capsys = capsys

    def __call__(self, *arguments, status=0):
        """Run with --json, and give the printed objects."""
        assert main([*map(str, arguments), "--json"]) == status, self._capsys.readouterr().err
        return [json.loads(line) for line in self._capsys.readouterr().out.splitlines()]

    def refusal(self, *arguments):
        """Run, expecting status 2 and one line, and give that line."""
        assert main(list(map(str, arguments))) == 2
        printed = self._capsys.readouterr()
        [line] = printed.err.splitlines()
        assert not printed.out
        return line


@pytest.fixture
def phaseface(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Command(capsys)


@pytest.fixture(scope="session")
def badges(tmp_path_factory):
    return made_up.badges(tmp_path_factory.mktemp("badges"))


@pytest.fixture(scope="session")
def portraits(tmp_path_factory):
    return made_up.portraits(tmp_path_factory.mktemp("portraits"))


@pytest.fixture
def cluster():
    """Two workers on loopback, which talk over real sockets."""
    from distributed import LocalCluster

    with LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        processes=False,
        protocol="tcp",
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard_address": "127.0.0.1:0", "dashboard": False},
    ) as running:
        yield running
