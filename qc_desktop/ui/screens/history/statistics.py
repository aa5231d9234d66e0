"""The history query and the statistics computed for it. No Qt dependency."""

from dataclasses import dataclass, replace
from datetime import date

import numpy as np
from PIL import Image

from engine.imaging.arrays import Array
from engine.imaging.codecs import decode_jpeg
from engine.results import Side
from qc_desktop.domain.units import FindingStatus
from qc_desktop.rules.defect_grid import DefectCluster, GridCell
from qc_desktop.services.context import Actor
from qc_desktop.services.inspection.evidence import read_jpeg
from qc_desktop.services.recipes.designs import get_frame_size_mm, read_design
from qc_desktop.services.reporting import history
from qc_desktop.services.reporting.history import DefectRate, HistoryFilter, ParetoBar, Period

_MAP_WIDTH_PX = 700


@dataclass(frozen=True)
class HistoryQuery:
    base_filter: HistoryFilter = HistoryFilter()  # noqa: RUF009
    """The filter bar's values."""
    period: Period = Period.WEEK
    side: Side = Side.FRONT
    selected_period: date | None = None
    selected_cell: GridCell | None = None

    @property
    def effective_filter(self) -> HistoryFilter:
        """`base_filter` restricted to `selected_period` and `selected_cell`."""
        criteria = self.base_filter
        if start := self.selected_period:
            since = max(start, criteria.since or date.min)
            until = min(self.period.get_end(start), criteria.until or date.max)
            criteria = replace(criteria, since=since, until=until)
        if self.selected_cell:
            criteria = replace(criteria, side=self.side, around=self.selected_cell)
        return criteria


@dataclass(frozen=True)
class DefectMap:
    design: str
    side: Side
    sides: list[Side]
    image: Array
    size_mm: tuple[float, float]
    locations: list[DefectCluster]


@dataclass(frozen=True)
class HistoryStatistics:
    """Chart data. Each chart's query omits its own selection, so alternatives stay visible."""

    query: HistoryQuery
    rates: list[DefectRate]
    pareto_bars: list[ParetoBar]
    defect_map: DefectMap | None
    finding_count: int
    unit_count: int
    affected_unit_count: int
    unreviewed_count: int


def read_statistics(actor: Actor, query: HistoryQuery) -> HistoryStatistics:
    criteria = query.effective_filter
    rates = history.compute_defect_rates(
        actor, replace(query, selected_period=None).effective_filter, query.period
    )
    selected_rates = [rate for rate in rates if query.selected_period in (None, rate.period)]
    bars = history.compute_pareto(actor, replace(criteria, kind=None))
    unreviewed_bars = history.compute_pareto(
        actor, replace(criteria, status=FindingStatus.UNREVIEWED, person=None)
    )
    return HistoryStatistics(
        query,
        rates,
        bars,
        _read_defect_map(actor, replace(query, selected_cell=None)),
        finding_count=sum(bar.defects for bar in bars if criteria.kind in (None, bar.kind)),
        unit_count=sum(rate.units for rate in selected_rates),
        affected_unit_count=sum(rate.defective for rate in selected_rates),
        unreviewed_count=sum(bar.defects for bar in unreviewed_bars),
    )


def _read_defect_map(actor: Actor, query: HistoryQuery) -> DefectMap | None:
    """Read the map of the filtered design, defaulting to the design with the newest match."""
    newest_designs = (
        record.design for record in history.list_findings(actor, query.effective_filter, limit=1)
    )
    if (design := query.base_filter.design or next(newest_designs, None)) is None:
        return None
    sides = read_design(actor, design).sides
    side = query.side if query.side in sides else next(iter(sides))
    image = _make_map_background(decode_jpeg(read_jpeg(actor, sides[side].image)))
    locations = history.compute_defect_map(
        actor, replace(query.effective_filter, design=design), side
    )
    return DefectMap(
        design, side, list(sides), image, get_frame_size_mm(sides[side].summary), locations
    )


def _make_map_background(pixels: Array) -> Array:
    """Downsample `pixels` and reduce their contrast so that the markers are visible."""
    downsampled = Image.fromarray(pixels).reduce(max(pixels.shape[1] // _MAP_WIDTH_PX, 1))
    return np.asarray(downsampled.point(lambda level: 110 + level // 2))
