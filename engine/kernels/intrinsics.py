"""Operations for kernels that numba lacks: contiguous rows, rounding, and vectors of floats.

The compiler vectorises loops over consecutive values. Where each pixel is at its own address, a
vector processes its channels at once. A fourth lane is read and written even for three channels.
"""

import operator
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable

from engine.kernels.compilation import compile_subroutine

LANE_COUNT, WIDE_LANE_COUNT = 4, 16


class _VectorType(types.Type):
    def __init__(self, lane_count: int) -> None:
        super().__init__(f"float32x{lane_count}")
        self.lane_count = lane_count


@register_model(_VectorType)
def _build_model(manager: Any, vector_type: _VectorType) -> Any:
    return models.PrimitiveModel(
        manager, vector_type, ir.VectorType(ir.FloatType(), vector_type.lane_count)
    )


@compile_subroutine
def round_level(value: Any) -> Any:
    """Round and clip float32 `value` to uint8."""
    return np.uint8(min(max(np.int32(value + np.float32(0.5)), np.int32(0)), np.int32(255)))


@intrinsic
def get_row(_: Any, rows: Any, index: Any, start: Any) -> Any:
    """Return `rows[index, start:]`, typed as contiguous so that loops over it are vectorised."""
    row_type = rows.copy(ndim=1, layout="C")

    def generate_code(context: Any, builder: Any, _: Any, arguments: Any) -> Any:
        source = context.make_array(rows)(context, builder, arguments[0])
        row = context.make_array(row_type)(context, builder)
        length = builder.sub(builder.extract_value(source.shape, 1), arguments[2])
        pointer = _get_pointer(context, builder, rows, *arguments)
        size = source.itemsize
        context.populate_array(
            row, data=pointer, shape=[length], strides=[size], itemsize=size, meminfo=None
        )
        return row._getvalue()

    return row_type(rows, types.int64, types.int64), generate_code


@compile_subroutine
def get_adjacent_rows(rows: Any, position: Any, start: int) -> tuple[Any, Any, Any]:
    """Return `get_row` on each side of the fractional `position`, and the second's weight."""
    above, below = get_row(rows, int(position), start), get_row(rows, int(position) + 1, start)
    return above, below, position - np.floor(position)


def _define_load(vector_type: _VectorType) -> Any:
    def load_values(_: Any, rows: Any, index: Any, start: Any) -> Any:
        """Return the vector at `rows[index, start]`. `rows` is uint8 or float32."""

        def generate_code(context: Any, builder: Any, _: Any, arguments: Any) -> Any:
            stored_type = ir.VectorType(context.get_data_type(rows.dtype), vector_type.lane_count)
            pointer = _get_pointer(context, builder, rows, *arguments)
            values = builder.load(builder.bitcast(pointer, stored_type.as_pointer()), align=1)
            is_float = rows.dtype == types.float32
            return (
                values if is_float else builder.uitofp(values, context.get_value_type(vector_type))
            )

        return vector_type(rows, types.int64, types.int64), generate_code

    return intrinsic(load_values)


load_vector = _define_load(_VectorType(LANE_COUNT))
load_wide_vector = _define_load(_VectorType(WIDE_LANE_COUNT))


@intrinsic
def store_vector(_: Any, rows: Any, index: Any, start: Any, vector: Any) -> Any:
    """Write `vector` at `rows[index, start]`. `rows` is float32."""

    def generate_code(context: Any, builder: Any, _: Any, arguments: Any) -> None:
        pointer = _get_pointer(context, builder, rows, *arguments[:3])
        builder.store(
            arguments[3], builder.bitcast(pointer, arguments[3].type.as_pointer()), align=1
        )

    return types.void(rows, types.int64, types.int64, vector), generate_code


def _get_pointer(
    context: Any, builder: Any, array_type: Any, rows: Any, index: Any, start: Any
) -> Any:
    array = context.make_array(array_type)(context, builder, rows)
    offset = builder.mul(index, builder.extract_value(array.strides, 0))
    first_byte = builder.gep(builder.bitcast(array.data, cgutils.voidptr_t), [offset])
    return builder.gep(builder.bitcast(first_byte, array.data.type), [start])


def _define_operator(function: Any, instruction: str) -> None:
    """Define `function` on two equal vectors, and on a vector and a float32 in either order."""

    def get_result_type(first: Any, second: Any) -> Any:
        vector, other = (first, second) if isinstance(first, _VectorType) else (second, first)
        is_supported = isinstance(vector, _VectorType) and other in (vector, types.float32)
        return vector if is_supported else None

    def generate_code(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        vector_type = context.get_value_type(signature.return_type)
        operands = (_broadcast_value(builder, value, vector_type) for value in arguments)
        return getattr(builder, instruction)(*operands, flags=["contract"])

    type_callable(function)(lambda _: get_result_type)
    lower_builtin(function, _VectorType, _VectorType)(generate_code)
    lower_builtin(function, _VectorType, types.float32)(generate_code)
    lower_builtin(function, types.float32, _VectorType)(generate_code)


def _broadcast_value(builder: Any, value: Any, vector_type: Any) -> Any:
    if value.type == vector_type:
        return value
    vector = vector_type(None)
    for lane in range(vector_type.count):
        vector = builder.insert_element(vector, value, ir.IntType(32)(lane))
    return vector


_define_operator(operator.add, "fadd")
_define_operator(operator.sub, "fsub")
_define_operator(operator.mul, "fmul")
