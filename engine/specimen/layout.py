"""The parameters that distinguish specimen designs: inks, text and element positions."""

import colorsys
from dataclasses import dataclass

import numpy as np

from engine.imaging.arrays import Array
from engine.results import Side
from engine.specimen.records import Point

NOTE_SIZE_MM = (140.0, 77.0)
NOTE_CENTRE_MM = (70.0, 38.5)
PRINT_SIZE_MM = (132.0, 69.0)
FLAG_SIZE_MM = (22.0, 15.0)
FOIL_SIZE_MM = (9.0, 69.0)
VIGNETTE_RADIUS_MM = 22.5

_COLUMN_WIDTHS_MM = {"value": 58.0, "vignette": 53.0, "foil": 11.0, "side": 8.0}
_COLUMN_ORDERS = (
    ("value", "vignette", "foil", "side"),
    ("side", "foil", "vignette", "value"),
    ("vignette", "foil", "value", "side"),
    ("side", "value", "foil", "vignette"),
    ("side", "vignette", "value", "foil"),
)
_ISSUERS = ("VELMORA", "OSTRAVEL", "CALDRIS", "MERIDOR", "AVELLUNE", "NORVANE", "ILLMARE")
_CURRENCIES = ("LUMENS", "ORRINS", "VELAS", "QUILLS")
_DENOMINATIONS = {"20": "TWENTY", "30": "THIRTY", "40": "FORTY", "50": "FIFTY", "60": "SIXTY"}
_HUE_STEP = 0.381966


@dataclass(frozen=True)
class Palette:
    """Inks as RGB transmittances from 0 to 1."""

    engraving: Array
    main: Array
    secondary: Array
    accent: Array
    flag: Array
    serial: Array


@dataclass(frozen=True)
class Layout:
    palette: Palette
    issuer: str
    numerals: str
    value_in_words: str
    value_x_mm: float
    foil_x_mm: float
    side_x_mm: float
    vignette_mm: Point
    flag_mm: Point
    rosette_mm: Point
    signature_mm: Point
    serial_mm: Point


def choose_layout(design_seed: int, side: Side, rng: np.random.Generator) -> Layout:
    """Derive hue and column order from `design_seed`, so that consecutive seeds differ clearly."""
    order = _COLUMN_ORDERS[design_seed % len(_COLUMN_ORDERS)]
    x_mm = _compute_centres_mm(order if side is Side.FRONT else order[::-1])
    numerals = str(rng.choice(list(_DENOMINATIONS)))
    outward = 1 if x_mm["value"] > x_mm["vignette"] else -1
    return Layout(
        palette=_make_palette(0.53 + design_seed * _HUE_STEP),
        issuer=f"BANK OF {rng.choice(_ISSUERS)}",
        numerals=numerals,
        value_in_words=f"{_DENOMINATIONS[numerals]} {rng.choice(_CURRENCIES)}",
        value_x_mm=x_mm["value"],
        foil_x_mm=x_mm["foil"],
        side_x_mm=x_mm["side"],
        vignette_mm=(x_mm["vignette"], rng.uniform(37, 38)),
        flag_mm=(x_mm["value"] + outward * 16, rng.uniform(30, 32)),
        rosette_mm=(x_mm["value"] - outward * rng.uniform(9, 11), rng.uniform(39, 40.5)),
        signature_mm=(x_mm["value"] + outward * 17, 46),
        serial_mm=(x_mm["value"] + outward * 10, 61),
    )


def _compute_centres_mm(order: tuple[str, ...]) -> dict[str, float]:
    widths_mm = np.array([_COLUMN_WIDTHS_MM[name] for name in order])
    centres_mm = (NOTE_SIZE_MM[0] - widths_mm.sum() - widths_mm) / 2 + np.cumsum(widths_mm)
    return dict(zip(order, centres_mm.tolist(), strict=True))


def _make_palette(hue: float) -> Palette:
    accent_hue = 0.49 if not 0.2 <= hue % 1 <= 0.95 else 0.07
    return Palette(
        engraving=_make_ink_colour(hue + 0.04, 0.8, 0.27),
        main=_make_ink_colour(hue, 0.8, 0.62),
        secondary=_make_ink_colour(hue - 0.1, 0.62, 0.68),
        accent=_make_ink_colour(accent_hue, 0.78, 0.92 if accent_hue < 0.2 else 0.66),
        flag=_make_ink_colour(hue + 0.06, 0.78, 0.58),
        serial=_make_ink_colour(0.99, 0.85, 0.62),
    )


def _make_ink_colour(hue: float, saturation: float, brightness: float) -> Array:
    # Desaturate greens and magentas, which appear more saturated than the other hues.
    saturation *= 1 - 0.28 * np.cos(2 * np.pi * (hue - 0.33)) ** 4
    return np.array(colorsys.hsv_to_rgb(hue % 1, saturation, brightness), np.float32)
