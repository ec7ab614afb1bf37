import pytest

from phaseface.threads import spread


def test_results_keep_their_order_and_calls_nest():
    def row(n):
        return spread(lambda k: n * k, range(20), 3)

    assert spread(row, range(20), 4) == [[n * k for k in range(20)] for n in range(20)]


def test_a_failure_on_any_thread_is_raised():
    for bad in range(8):
        with pytest.raises(ZeroDivisionError):
            spread(lambda k, bad=bad: 1 / (k - bad), range(8), 3)
