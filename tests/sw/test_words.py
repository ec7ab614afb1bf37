import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from phaseface.words import Field, Word, bits_for

fields = st.builds(Field, st.just("field"), st.integers(1, 40), st.booleans())


@given(st.lists(fields, min_size=1, max_size=9), st.data())
def test_packing_agrees_with_python_integers(chosen, data):
    word = Word(tuple(chosen))
    values = [data.draw(st.integers(field.low, field.high)) for field in chosen]
    number = 0
    for field, value in zip(chosen[::-1], values[::-1], strict=True):
        number = number << field.width | value % 2**field.width
    packed = word.pack(np.array(values)[:, None])
    assert packed.tobytes() == number.to_bytes(word.bytes, "little")
    assert word.unpack(packed)[:, 0].tolist() == values


def test_bits_for():
    ranges = [(0, 0), (0, 255), (0, 256), (-128, 127), (-129, 0), (-1, 128), (-1, -1)]
    assert [bits_for(*each) for each in ranges] == [1, 8, 9, 8, 9, 9, 1]
