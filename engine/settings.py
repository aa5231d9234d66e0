"""Teaching options. Importing this does not load torch."""

from dataclasses import dataclass
from enum import StrEnum


class SiameseView(StrEnum):
    """The Siamese detector's input region. All except `PATCH` are from Boria et al."""

    PATCH = "patch"
    WHOLE_HIGH = "whole-high"
    WHOLE_MEDIUM = "whole-medium"
    WHOLE_LOW = "whole-low"
    ZONE = "zone"


class SupportSelection(StrEnum):
    """How the Siamese detector chooses the supports of each class."""

    SSIM_1 = "ssim-1"
    SSIM_0 = "ssim-0"
    SSIM_K = "ssim-k"
    RND_1 = "rnd-1"


class Sensitivity(StrEnum):
    """Shifts the comparator and RIAD thresholds. Measurement tolerances are unaffected."""

    LOWEST = "lowest"
    LOW = "low"
    NORMAL = "normal"
    HIGH = "high"
    HIGHEST = "highest"

    @property
    def false_alarm_factor(self) -> float:
        """The false alarm rate relative to `NORMAL`; each level multiplies it by 3."""
        order = list(Sensitivity)
        return 3.0 ** (order.index(self) - order.index(Sensitivity.NORMAL))


@dataclass(frozen=True)
class RiadSettings:
    """The thesis has width 64, a square image and cells of 2, 4, 8 and 16."""

    width: int = 8
    side_px: int = 64
    cell_sizes_px: tuple[int, ...] = (4,)


@dataclass(frozen=True)
class TeachSettings:
    effort: float = 1.0
    """Multiplier for the training step counts of all three networks."""
    view: SiameseView = SiameseView.PATCH
    selection: SupportSelection = SupportSelection.SSIM_1
    riad: RiadSettings = RiadSettings()

    def scale_steps(self, base_steps: int) -> int:
        return max(20, round(base_steps * self.effort))
