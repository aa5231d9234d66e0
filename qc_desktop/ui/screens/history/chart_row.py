from PySide6.QtWidgets import QWidget

from qc_desktop.ui.screens.history.charts import DefectMapChart, ParetoChart, TrendChart
from qc_desktop.ui.screens.history.statistics import HistoryStatistics
from qc_desktop.ui.widgets.factories import make_row


class ChartRow(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.trend, self.pareto, self.defect_map = TrendChart(), ParetoChart(), DefectMapChart()
        self.setLayout(layout := make_row(self.trend, self.pareto, self.defect_map, spacing=12))
        for index, stretch in enumerate((9, 7, 7)):
            layout.setStretch(index, stretch)

    def show_statistics(self, statistics: HistoryStatistics) -> None:
        for chart in (self.trend, self.pareto, self.defect_map):
            chart.show_statistics(statistics)
