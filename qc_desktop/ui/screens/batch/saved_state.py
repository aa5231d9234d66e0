"""Per-workspace state of the batches screen, saved on this computer across restarts."""

import os
from dataclasses import dataclass
from urllib.parse import quote

from qc_desktop.services.context import Actor
from qc_desktop.ui.shell.preferences import get_preferences

# In the order of the fields of `LeftOff`.
_KEYS = "shown", "inspecting", "watching", "hot_folder"


@dataclass(frozen=True)
class SavedState:
    """Batch names and the hot folder path, empty if unset. The field names are QSettings keys."""

    shown: str = ""
    inspecting: str = ""
    watching: str = ""
    hot_folder: str = ""


def load_saved_state(actor: Actor) -> SavedState:
    settings = get_preferences()
    return SavedState(*(str(settings.value(_build_key(actor, key), "")) for key in _KEYS))


def update_saved_state(
    actor: Actor,
    *,
    shown: str | None = None,
    inspecting: str | None = None,
    watching: str | None = None,
    hot_folder: str | None = None,
) -> None:
    settings = get_preferences()
    for key, value in zip(_KEYS, (shown, inspecting, watching, hot_folder), strict=True):
        if value is not None:
            settings.setValue(_build_key(actor, key), value)


def _build_key(actor: Actor, name: str) -> str:
    return f"batches/{quote(os.fsencode(actor.workspace.root.resolve()), safe='')}/{name}"
