"""Ornaments as paths in millimetres, each (n, 2) x, y."""

import numpy as np

from engine.imaging.arrays import Array
from engine.specimen.canvas import to_cartesian

_ANGLES = np.linspace(0, 2 * np.pi, 1441)


def make_rosette(
    inner_mm: float, outer_mm: float, lobe_count: int, modulation: float, curve_count: int
) -> list[Array]:
    """Return `curve_count` phase-shifted sinusoids between two lobed circles."""
    inner = inner_mm * (1 - modulation * np.cos(lobe_count * _ANGLES))
    outer = outer_mm * (1 - modulation + modulation * np.cos(lobe_count * _ANGLES))
    blends = [(1 + np.sin(lobe_count * _ANGLES + phase)) / 2 for phase in _make_phases(curve_count)]
    return [to_cartesian(inner + (outer - inner) * blend, _ANGLES) for blend in blends]


def make_braid(
    length_mm: float, height_mm: float, period_mm: float, curve_count: int
) -> list[Array]:
    x_mm = np.linspace(-length_mm / 2, length_mm / 2, 2000)
    angle = 2 * np.pi * x_mm / period_mm
    amplitude_mm = height_mm / 2 * (0.78 + 0.22 * np.cos(angle))
    return [
        np.column_stack([x_mm, amplitude_mm * np.sin(angle + phase)])
        for phase in _make_phases(curve_count)
    ]


def make_emblem(radius_mm: float, point_count: int, inner_ratio: float) -> Array:
    """Return the outline of a star with `point_count` points and concave sides."""
    profile = 1 - abs(np.sin(point_count * _ANGLES[::4] / 2)) ** 0.7
    return to_cartesian(
        radius_mm * (inner_ratio + (1 - inner_ratio) * profile), _ANGLES[::4] - np.pi / 2
    )


def make_signature(rng: np.random.Generator, width_mm: float, height_mm: float) -> Array:
    """Return a random looping path from left to right, with a large initial."""
    time = np.linspace(0, 1, 500)
    phase = 2 * np.pi * rng.uniform(6, 9) * time + rng.uniform(0, 6)
    amplitude = np.interp(
        time, np.linspace(0, 1, 12), [1, 1, *rng.uniform(0.1, 0.85, 9) ** 1.5, 0.1]
    )
    y = amplitude * np.sin(phase)
    x = 0.85 * (time - 0.5) + 0.07 * amplitude * np.cos(phase) - 0.05 * y
    return np.column_stack([width_mm * x, height_mm / 2 * y])


def _make_phases(curve_count: int) -> Array:
    return np.linspace(0, 2 * np.pi, curve_count, endpoint=False)
