"""Reads and writes recipe.json and recipe.safetensors. Importing this does not load torch."""

import json
from abc import abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import Any, Protocol, Self

import numpy as np
from safetensors import SafetensorError
from safetensors.numpy import load, save_file

from engine.errors import EngineError
from engine.imaging.arrays import Array
from engine.imaging.frame import Frame
from engine.recipe.compression import compress_arrays, expand_arrays
from engine.serialization import JsonFormat, OptionalKey, declare_schema
from i18n import Message

FORMAT_VERSION = 2
_MANIFEST_FILE, _TENSORS_FILE = "recipe.json", "recipe.safetensors"
FRAME_FORMAT = JsonFormat(
    declare_schema(
        Frame,
        size="size",
        outline="outline",
        px_per_mm="px_per_mm",
        downscale="shrink",
        die=OptionalKey("die"),
    )
)

type ArrayGroups = dict[str, dict[str, Array]]


@dataclass(frozen=True)
class ComponentState:
    arrays: ArrayGroups = field(default_factory=dict)
    """Group names are unique in a recipe and contain no dot or colon. float16 loads as float32."""
    parameters: dict[str, Any] = field(default_factory=dict)
    """JSON values."""


class Component(Protocol):
    """A detector or check, which stores its own state in the recipe."""

    @abstractmethod
    def save_state(self) -> ComponentState: ...

    @classmethod
    @abstractmethod
    def load_state(cls, state: ComponentState) -> Self:
        """`state.arrays` also has the recipe's other groups."""


def write_recipe(
    directory: Path, manifest: dict[str, Any], groups: ArrayGroups, *, format_version: int
) -> None:
    arrays = {
        f"{group}.{name}": np.array(array, order="C")
        for group, members in groups.items()
        for name, array in members.items()
    }
    if format_version > 1:
        arrays = compress_arrays(arrays)
    directory.mkdir(parents=True, exist_ok=True)
    try:
        save_file(arrays, directory / _TENSORS_FILE)  # Unlike `save`, it releases the GIL.
    except SafetensorError as error:
        raise EngineError(
            Message("The recipe cannot be written ({error}). Free some space.", error=error)
        ) from error
    versioned = {"format_version": format_version} | manifest
    (directory / _MANIFEST_FILE).write_text(json.dumps(versioned, indent=1), encoding="utf-8")


@contextmanager
def open_recipe(directory: Traversable) -> Iterator[tuple[dict[str, Any], ArrayGroups]]:
    """Yield the manifest and arrays (float16 as float32); invalid data raises `EngineError`."""
    try:
        manifest = json.loads((directory / _MANIFEST_FILE).read_bytes())
        if manifest["format_version"] > FORMAT_VERSION:
            raise EngineError(
                Message("The recipe was taught by a newer QC Desktop. Upgrade this one.")
            )
        groups: ArrayGroups = {}
        for key, array in expand_arrays(load((directory / _TENSORS_FILE).read_bytes())).items():
            group, name = key.split(".", 1)
            groups.setdefault(group, {})[name] = array
        yield manifest, groups
    except (OSError, ValueError, KeyError, TypeError, RuntimeError, SafetensorError) as error:
        raise EngineError(
            Message(
                "The recipe in {directory} is missing or damaged. Restore it or teach again.",
                directory=directory,
            )
        ) from error
