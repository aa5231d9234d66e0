"""The normal equations of a Gauss-Newton step on a unit's bend, plate offsets and strengths.

Each column of the Jacobian is a smooth basis function times one of a few derivatives. The matrix
takes the basis as constant within a cell of points, which is far cheaper. The gradient is exact,
so the steps converge to the same solution.
"""

import numpy as np

from engine import kernels
from engine.imaging.arrays import Array
from engine.imaging.pose import BEND_DEGREES, BEND_TERM_COUNT

# The terms 1, x and y of the bend basis.
_AFFINE_TERMS = 0, BEND_DEGREES[1] + 1, 1


class NormalEquations:
    def __init__(self, basis: Array, cell_starts: Array, plate_count: int) -> None:
        """`basis` is (BEND_TERM_COUNT, points), whose cells start at `cell_starts`, then end."""
        self._basis, self._cell_starts = basis, cell_starts
        self._derivative_count = -(-3 * plate_count // 4) * 4
        # Each unknown's basis term and derivative, in the order of `compute_derivatives`.
        unknowns = [(term, axis) for axis in (0, 1) for term in range(BEND_TERM_COUNT)]
        for plate in range(1, plate_count):
            unknowns += [(term, 3 * plate + axis) for axis in (0, 1) for term in _AFFINE_TERMS]
        unknowns += [(0, 3 * plate + 2) for plate in range(plate_count)]
        self._unknowns = np.array(unknowns, np.int64)
        self._lower = np.tril_indices(len(unknowns))
        self._selections = np.column_stack(
            [
                self._index_pairs(self._unknowns[:, 0], BEND_TERM_COUNT),
                self._index_pairs(self._unknowns[:, 1], self._derivative_count),
            ]
        )
        self._basis_products = self._sum_products(basis.T)
        self._basis_products /= np.diff(cell_starts)

    def build_system(
        self, samples: Array, gains: Array, weights: Array, residual: Array
    ) -> tuple[Array, Array]:
        """Return the matrix and the gradient. The arguments are as for `compute_derivatives`."""
        derivatives = np.zeros((len(weights), self._derivative_count), np.float32)
        slopes = np.empty((3 * len(samples), len(weights)), np.float32)
        kernels.compute_derivatives(samples, gains, weights, residual, derivatives, slopes)
        products, matrix = self._sum_products(derivatives), np.empty((len(self._unknowns),) * 2)
        entries = _multiply_rows(self._basis_products, products, self._selections)
        matrix[self._lower] = matrix.T[self._lower] = entries
        return matrix, _multiply_rows(self._basis, slopes, self._unknowns)

    def _sum_products(self, values: Array) -> Array:
        products = np.zeros((values.shape[1] ** 2, len(self._cell_starts) - 1), np.float32)
        kernels.sum_cell_products(values, self._cell_starts, products)
        return products

    def _index_pairs(self, indices: Array, count: int) -> Array:
        """Return the row of `_sum_products` for each entry of the matrix's lower triangle."""
        first, second = (indices[side] for side in self._lower)
        return np.asarray(np.maximum(first, second) * count + np.minimum(first, second))


def _multiply_rows(first: Array, second: Array, selections: Array) -> Array:
    products = np.empty(len(selections), np.float32)
    kernels.multiply_selected_rows(first, second, selections, products)
    return products
