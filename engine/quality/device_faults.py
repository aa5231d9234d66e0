"""Rejects a unit whose image the scanner or camera has corrupted, so the press is not blamed."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from engine.errors import UninspectableError
from engine.imaging.arrays import Array
from engine.imaging.frame import Frame
from engine.imaging.pose import Pose
from engine.quality.backing import UnitArea
from engine.quality.distortion import diagnose_distortion
from engine.quality.dust_lines import BorderStrips
from engine.quality.lost_rows import ZeroRun, find_zero_runs
from engine.reference.expected_print import ImagePair
from engine.results import Finding

# A line also disturbs the detectors within this distance.
_DUST_MARGIN_MM = 2.0
_MIN_DISTORTED_LENGTH_MM = 8.0


@dataclass(frozen=True)
class DeviceFaults:
    """The candidates in one page. They hold no view of its pixels, so the page can be freed."""

    borders: Sequence[BorderStrips]
    zero_runs: Sequence[ZeroRun]

    @classmethod
    def from_pixels(cls, pixels: Array, px_per_mm: float) -> Self:
        borders = [BorderStrips(pixels, axis, px_per_mm) for axis in (0, 1)]
        return cls(borders, find_zero_runs(pixels))

    def check_lost_rows(self, area: UnitArea) -> None:
        for run in self.zero_runs:
            if run.is_lost_data_in(area):
                raise UninspectableError(run.reason)

    def check_findings(
        self, findings: Sequence[Finding], area: UnitArea, frame: Frame, pose: Pose, pair: ImagePair
    ) -> None:
        """Raise if a dust line or a distortion may have caused one of `findings`.

        A mark away from every dust line is on the paper. It keeps the unit suspect, since an
        uninspectable unit has no findings, and could be judged good by eye.
        """
        boxes = [finding.box for finding in findings]
        lines = [line for strips in self.borders for line in strips.find_causes(boxes, area)]
        margin_px = _DUST_MARGIN_MM * area.px_per_mm
        if lines and all(
            finding.reason or any(line.touches_box(finding.box, margin_px) for line in lines)
            for finding in findings
        ):
            raise UninspectableError(lines[0].reason)
        # A distorted band crosses the whole unit, so it cannot explain a few small marks.
        length_mm = sum(finding.length_mm for finding in findings)
        if length_mm > _MIN_DISTORTED_LENGTH_MM and (
            reason := diagnose_distortion(frame, pose, pair)
        ):
            raise UninspectableError(reason)
