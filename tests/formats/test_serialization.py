from dataclasses import dataclass

import pytest

from engine.errors import EngineError
from engine.serialization import (
    JsonFormat,
    OptionalKey,
    add_format_version,
    check_format_version,
    declare_schema,
)


@dataclass(frozen=True)
class Point:
    x_px: int = 0
    label: str = "none"


@dataclass(frozen=True)
class Polyline:
    points: tuple[Point, ...]
    anchors: dict[str, Point | None]


POINT_SCHEMA = declare_schema(Point, x_px="x", label=OptionalKey("name"))
POLYLINE_SCHEMA = declare_schema(Polyline, points="path", anchors="pins")
FORMAT = JsonFormat(POINT_SCHEMA, POLYLINE_SCHEMA)
DECODERS = [POINT_SCHEMA.from_mapping, lambda stored: FORMAT.decode(Point, stored)]


def test_nested_records_round_trip_under_their_stored_keys():
    polyline = Polyline((Point(1, "a"),), {"start": Point(2, "b"), "end": None})
    stored = {
        "path": [{"x": 1, "name": "a"}],
        "pins": {"start": {"x": 2, "name": "b"}, "end": None},
    }
    assert FORMAT.encode(polyline) == stored
    assert FORMAT.decode(Polyline, stored) == polyline


@pytest.mark.parametrize("decode", DECODERS)
@pytest.mark.parametrize("stored", [{"name": "a"}, {"x_px": 1, "name": "a"}])
def test_missing_key_is_an_error_even_if_the_field_has_a_default(decode, stored):
    with pytest.raises(ValueError, match=r"\bx\b"):
        decode(stored)


@pytest.mark.parametrize("decode", DECODERS)
def test_missing_optional_key_gives_the_default(decode):
    assert decode({"x": 1}) == Point(1, "none")


def test_unstored_field_is_omitted_and_supplied_by_the_reader():
    schema = declare_schema(Point, x_px=None, label="name")
    assert schema.to_mapping(Point(1, "a")) == {"name": "a"}
    assert schema.from_mapping({"name": "a"}, 7) == Point(7, "a")


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"x_px": "x"}, "label"),
        ({"x_px": "x", "label": "name", "y_px": "y"}, "y_px"),
        ({"x_px": "x", "label": "x"}, "repeats"),
    ],
)
def test_schema_must_give_each_field_one_key(keys, cause):
    with pytest.raises(TypeError, match=cause):
        declare_schema(Point, **keys)


def test_nested_dataclass_without_a_schema_is_an_error():
    with pytest.raises(TypeError, match="Point"):
        JsonFormat(POLYLINE_SCHEMA).encode(Polyline((), {}))


def test_only_a_newer_format_version_is_rejected():
    for document in ({}, add_format_version({}, 2)):
        check_format_version(document, 2, "report")
    with pytest.raises(EngineError, match="report has format version 3"):
        check_format_version(add_format_version({}, 3), 2, "report")
