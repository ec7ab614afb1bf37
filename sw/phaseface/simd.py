"""``Lanes``: a row of 32-bit integers that Numba code treats as one number.

Filters whose taps come from a table defeat the loop vectoriser, which cannot keep an
accumulator in registers from one tap to the next. This type is an LLVM vector, so the models stay
plain integer arithmetic and compile to whatever SIMD instructions the processor has.
Comparisons give -1 or 0 in each lane. Nothing checks bounds: callers pad their arrays.
"""

import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import njit, types
from numba.extending import intrinsic, models, overload, register_model

from phaseface.compiling import keeping

LANES = 32
_INT = ir.IntType(32)
_VECTOR = ir.VectorType(_INT, LANES)

inlined: Any = njit(forceinline=True, error_model="numpy")


def kernel(function: Callable[..., Any]) -> Any:
    """Compile the function on first use, to run without the interpreter's lock."""
    return keeping(njit(function, nogil=True, error_model="numpy"))


def whole_lanes(number: int) -> int:
    """``number``, rounded up to a multiple of ``LANES``."""
    return -(-number // LANES) * LANES


class _Lanes(types.Type):
    def __init__(self) -> None:
        super().__init__(name="Lanes")


_lanes = _Lanes()


@register_model(_Lanes)
class _LanesModel(models.PrimitiveModel):
    def __init__(self, manager: Any, lanes: Any) -> None:
        super().__init__(manager, lanes, _VECTOR)


def _as_vector(context: Any, builder: Any, value: Any, kind: Any) -> Any:
    if kind == _lanes:
        return value
    scalar = context.cast(builder, value, kind, types.int32)
    single = builder.insert_element(_VECTOR(ir.Undefined), scalar, _INT(0))
    return builder.shuffle_vector(single, single, _VECTOR(None))


def _address(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    array = signature.args[0]
    start = context.make_array(array)(context, builder, arguments[0]).data
    vector = ir.VectorType(context.get_data_type(array.dtype), LANES)
    return builder.bitcast(builder.gep(start, [arguments[1]]), vector.as_pointer())


def _lanewise(build: Callable[..., Any]) -> Any:
    """An intrinsic of two operands; a scalar operand stands for every lane."""

    @intrinsic
    def operation(_: Any, left: Any, right: Any) -> Any:
        def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
            operands = zip(arguments, signature.args, strict=True)
            return build(builder, *(_as_vector(context, builder, *each) for each in operands))

        return _lanes(left, right), generate

    return operation


def _extend(functions: list[Any], build: Callable[..., Any]) -> None:
    operation = _lanewise(build)

    def choose(left: Any, right: Any) -> Any:
        if _lanes in (left, right):
            return lambda left, right: operation(left, right)

    for function in functions:
        overload(function, strict=False, jit_options={"forceinline": True})(choose)


def _comparison(relation: str) -> Callable[..., Any]:
    return lambda builder, a, b: builder.sext(builder.icmp_signed(relation, a, b), _VECTOR)


def _extreme(relation: str) -> Callable[..., Any]:
    return lambda builder, a, b: builder.select(builder.icmp_signed(relation, a, b), a, b)


_extend([operator.add, operator.iadd], ir.IRBuilder.add)
_extend([operator.sub, operator.isub], ir.IRBuilder.sub)
_extend([operator.mul], ir.IRBuilder.mul)
_extend([operator.and_, operator.iand], ir.IRBuilder.and_)
_extend([operator.or_, operator.ior], ir.IRBuilder.or_)
_extend([operator.xor], ir.IRBuilder.xor)
_extend([operator.lshift], ir.IRBuilder.shl)
_extend([operator.rshift], ir.IRBuilder.ashr)
_extend([operator.lt], _comparison("<"))
_extend([operator.gt], _comparison(">"))
_extend([operator.eq], _comparison("=="))
smaller = _lanewise(_extreme("<"))
larger = _lanewise(_extreme(">"))


@intrinsic
def _splat(_: Any, value: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return _as_vector(context, builder, arguments[0], signature.args[0])

    return _lanes(value), generate


@intrinsic
def _where(_: Any, mask: Any, chosen: Any, other: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        operands = zip(arguments, signature.args, strict=True)
        mask, chosen, other = (_as_vector(context, builder, *each) for each in operands)
        return builder.select(builder.icmp_signed("<", mask, _VECTOR(None)), chosen, other)

    return _lanes(mask, chosen, other), generate


@intrinsic
def _load(_: Any, array: Any, index: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        vector = builder.load(_address(context, builder, signature, arguments), align=1)
        return (builder.sext if array.dtype.signed else builder.zext)(vector, _VECTOR)

    return (_lanes(array, types.intp), generate) if array.layout == "C" else None


@intrinsic
def _store(_: Any, array: Any, index: Any, value: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        address = _address(context, builder, signature, arguments)
        vector = ir.VectorType(context.get_data_type(array.dtype), LANES)
        builder.store(builder.trunc(arguments[2], vector), address, align=1)

    return (types.void(array, types.intp, _lanes), generate) if array.layout == "C" else None


@intrinsic
def _count(_: Any, mask: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        signs = builder.icmp_signed("<", arguments[0], _VECTOR(None))
        return builder.ctpop(builder.bitcast(signs, ir.IntType(LANES)))

    return types.int32(_lanes), generate


@intrinsic
def _scaled(_: Any, values: Any, factor: Any, shift: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        operands = zip(arguments, signature.args, strict=True)
        wide = ir.VectorType(ir.IntType(64), LANES)
        values, factor, shift = (
            builder.sext(_as_vector(context, builder, *each), wide) for each in operands
        )
        # The bits that are kept are the same for either kind of shift, and this one is cheap.
        return builder.trunc(builder.lshr(builder.mul(values, factor), shift), _VECTOR)

    return _lanes(_lanes, factor, shift), generate


count: Any = _count
"""``count(mask)``: how many lanes are negative."""
scaled: Any = _scaled
"""``scaled(lanes, factor, shift)``: ``lanes * factor >> shift``, through 64 bits; shift <= 32."""
splat: Any = _splat
"""``splat(number)``: the number in every lane."""
where: Any = _where
"""``where(mask, chosen, other)``: ``chosen`` in the lanes where ``mask`` is negative."""
load: Any = _load
"""``load(array, index)``: neighbouring elements of an integer array, from a flat index."""
store: Any = _store
"""``store(array, index, lanes)``: the reverse of ``load``."""
