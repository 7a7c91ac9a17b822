"""Training spends most of its time waiting for memory, and half as long if it asks ahead."""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import intrinsic


@intrinsic
def prefetch(_context: Any, record: Any) -> tuple[Any, Callable[..., None]]:
    """Have the processor fetch a record into its cache, without waiting for it."""

    def emit(_context: Any, builder: Any, _signature: Any, arguments: Any) -> None:
        pointer, word = ir.IntType(8).as_pointer(), ir.IntType(32)
        kind = ir.FunctionType(ir.VoidType(), [pointer, word, word, word])
        fetch = builder.module.declare_intrinsic("llvm.prefetch", [pointer], kind)
        for offset in (0, record.size - 1):
            address = builder.gep(builder.bitcast(arguments[0], pointer), [word(offset)])
            builder.call(fetch, [address, word(0), word(3), word(1)])  # to read, keep, and as data

    return types.void(record), emit
