"""Vectors of eight floats for compiled code, which LLVM fits to the processor's own.

Left to itself, numba vectorises only long loops, and can't transpose. Arrays here are float32, with
two dimensions, in C order, and are not checked for bounds. After a change to this file, delete the
compiled files in __pycache__: numba notices only changes to their own source.
"""

import operator
from collections.abc import Callable
from typing import Any, TypeAlias

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, models, overload, register_model

from holdem.solver.arrays import LANES, WHOLE

_Typed: TypeAlias = tuple[Any, Callable[..., Any]]  # a signature, and what writes its LLVM code

_INT = ir.IntType(32)
_FLOATS = ir.VectorType(ir.FloatType(), LANES)
_INTS, _SHORTS = ir.VectorType(_INT, LANES), ir.VectorType(ir.IntType(16), LANES)
_ZEROS = ir.Constant(_FLOATS, None)


class _Vector(types.Type):
    pass


_VECTOR = _Vector("vector")
register_model(_Vector)(lambda manager, kind: models.PrimitiveModel(manager, kind, _FLOATS))


@intrinsic
def load(typing: Any, array: Any, row: Any, column: Any) -> _Typed:
    def write(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.load(_address(context, builder, array, *values), align=4)

    return _VECTOR(array, types.intp, types.intp), write


@intrinsic
def store(typing: Any, array: Any, row: Any, column: Any, vector: Any) -> _Typed:
    def write(context: Any, builder: Any, signature: Any, values: Any) -> None:
        builder.store(values[3], _address(context, builder, array, *values[:3]), align=4)

    return types.void(array, types.intp, types.intp, _VECTOR), write


@intrinsic
def recall(typing: Any, learnt: Any, column: Any, is_mean: Any) -> _Typed:
    """`load`, from a tuple of an array, a row, and whether its numbers are packed into 16 bits.

    A mean frequency is then in 65,535ths, and a regret is the top half of its float.
    """

    def write(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        packed, floats, shorts = _stored(context, builder, learnt, *values[:2])
        result = cgutils.alloca_once(builder, _FLOATS)
        with builder.if_else(packed) as (then, otherwise):
            with then:
                bits = builder.zext(builder.load(shorts, align=2), _INTS)
                mean = builder.fmul(builder.sitofp(bits, _FLOATS), _all(_FLOATS, 1 / WHOLE))
                regret = builder.bitcast(builder.shl(bits, _all(_INTS, 16)), _FLOATS)
                builder.store(builder.select(values[2], mean, regret), result)
            with otherwise:
                builder.store(builder.load(floats, align=4), result)
        return builder.load(result)

    return _VECTOR(learnt, types.intp, types.boolean), write


@intrinsic
def remember(typing: Any, learnt: Any, column: Any, is_mean: Any, vector: Any) -> _Typed:
    def write(context: Any, builder: Any, signature: Any, values: Any) -> None:
        packed, floats, shorts = _stored(context, builder, learnt, *values[:2])
        with builder.if_else(packed) as (then, otherwise):
            with then:
                scaled = builder.fmul(values[3], _all(_FLOATS, WHOLE))
                mean = builder.fptosi(builder.fadd(scaled, _all(_FLOATS, 0.5)), _INTS)
                rounded = builder.add(builder.bitcast(values[3], _INTS), _all(_INTS, 1 << 15))
                bits = builder.select(values[2], mean, builder.lshr(rounded, _all(_INTS, 16)))
                builder.store(builder.trunc(bits, _SHORTS), shorts, align=2)
            with otherwise:
                builder.store(values[3], floats, align=4)

    return types.void(learnt, types.intp, types.boolean, _VECTOR), write


@intrinsic
def get(typing: Any, lanes: Any, row: Any) -> _Typed:
    """`load`, from an array that is one vector wide."""

    def write(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.load(_lane_address(context, builder, lanes, *values), align=4)

    return _VECTOR(lanes, types.intp), write


@intrinsic
def put(typing: Any, lanes: Any, row: Any, vector: Any) -> _Typed:
    def write(context: Any, builder: Any, signature: Any, values: Any) -> None:
        builder.store(values[2], _lane_address(context, builder, lanes, *values[:2]), align=4)

    return types.void(lanes, types.intp, _VECTOR), write


@intrinsic
def splat(typing: Any, number: Any) -> _Typed:
    """The same number in every lane."""

    def write(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        first = builder.insert_element(_ZEROS, values[0], _INT(0))
        return _shuffle(builder, first, first, [0] * LANES)

    return _VECTOR(types.float32), write


@intrinsic
def if_positive(typing: Any, test: Any, then: Any, otherwise: Any) -> _Typed:
    def write(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.select(builder.fcmp_ordered(">", values[0], _ZEROS), *values[1:])

    return _VECTOR(_VECTOR, _VECTOR, _VECTOR), write


@intrinsic
def to_lanes(typing: Any, lanes: Any, array: Any, rows: Any, column: Any) -> _Typed:
    """lanes[column + i, j] = array[rows[j], column + i], for i and j up to eight."""

    def write(context: Any, builder: Any, signature: Any, values: Any) -> None:
        across, down = _block(context, builder, signature.args, values)
        vectors = _transposed(builder, [builder.load(each, align=4) for each in across])
        for vector, address in zip(vectors, down, strict=True):
            builder.store(vector, address, align=4)

    return types.void(lanes, array, rows, types.intp), write


@intrinsic
def from_lanes(typing: Any, lanes: Any, array: Any, rows: Any, column: Any, add: Any) -> _Typed:
    """The other way round. With `add`, a row that is named twice gets both lanes."""

    def write(context: Any, builder: Any, signature: Any, values: Any) -> None:
        across, down = _block(context, builder, signature.args, values[:4])
        vectors = _transposed(builder, [builder.load(each, align=4) for each in down])
        for vector, address in zip(vectors, across, strict=True):
            added = builder.fadd(builder.load(address, align=4), vector)
            builder.store(builder.select(values[4], added, vector), address, align=4)

    return types.void(lanes, array, rows, types.intp, types.boolean), write


def _address(context: Any, builder: Any, kind: Any, value: Any, row: Any, column: Any) -> Any:
    array = context.make_array(kind)(context, builder, value)
    index = builder.add(builder.mul(row, builder.extract_value(array.shape, 1)), column)
    return builder.bitcast(builder.gep(array.data, [index]), _FLOATS.as_pointer())


def _stored(context: Any, builder: Any, kinds: Any, learnt: Any, column: Any) -> tuple[Any, ...]:
    """Whether it is packed, the address if it is not, and the address if it is."""
    array, row, packed = cgutils.unpack_tuple(builder, learnt)
    start = _address(context, builder, kinds[0], array, row, column.type(0))
    shorts = builder.gep(builder.bitcast(start, _SHORTS.element.as_pointer()), [column])
    floats = _address(context, builder, kinds[0], array, row, column)
    return packed, floats, builder.bitcast(shorts, _SHORTS.as_pointer())


def _all(kind: Any, number: float) -> Any:
    return ir.Constant(kind, [number] * LANES)


def _lane_address(context: Any, builder: Any, kind: Any, value: Any, row: Any) -> Any:
    start = context.make_array(kind)(context, builder, value).data
    return builder.gep(builder.bitcast(start, _FLOATS.as_pointer()), [row])


def _block(context: Any, builder: Any, kinds: Any, values: Any) -> tuple[list[Any], list[Any]]:
    """The addresses of eight by eight floats: in the array's rows, and in the lanes."""
    lanes, array, rows, column = values
    numbers = context.make_array(kinds[2])(context, builder, rows).data
    across, down = [], []
    for lane in map(column.type, range(LANES)):
        row = builder.load(builder.gep(numbers, [lane]))
        across.append(_address(context, builder, kinds[1], array, row, column))
        down.append(_lane_address(context, builder, kinds[0], lanes, builder.add(column, lane)))
    return across, down


def _transposed(builder: Any, vectors: list[Any]) -> list[Any]:
    """By swapping the blocks off the diagonal: the largest first, and single floats last."""
    size = LANES
    while size := size // 2:
        upper = [i + LANES - size if i & size else i for i in range(LANES)]
        lower = [i + size for i in upper]
        vectors = [
            _shuffle(builder, vectors[i & ~size], vectors[i | size], lower if i & size else upper)
            for i in range(LANES)
        ]
    return vectors


def _shuffle(builder: Any, first: Any, second: Any, lanes: list[int]) -> Any:
    return builder.shuffle_vector(first, second, ir.Constant(_INTS, lanes))


def _define(instruction: str, *operators: Any) -> None:
    @intrinsic
    def apply(typing: Any, left: Any, right: Any) -> _Typed:
        def write(context: Any, builder: Any, signature: Any, values: Any) -> Any:
            return getattr(builder, instruction)(*values, flags=["contract"])

        return _VECTOR(_VECTOR, _VECTOR), write

    def choose(left, right):  # type: ignore[no-untyped-def]  # numba compares the signatures
        return (lambda left, right: apply(left, right)) if left == right == _VECTOR else None

    for each in operators:
        overload(each)(choose)


_define("fadd", operator.add, operator.iadd)
_define("fsub", operator.sub, operator.isub)
_define("fmul", operator.mul, operator.imul)
_define("fdiv", operator.truediv)
