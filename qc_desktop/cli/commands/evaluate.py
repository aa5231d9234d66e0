"""The `evaluate` command."""

from pathlib import Path
from typing import Annotated

import typer

from engine.evaluation.report import DetectionCount, DetectionMetrics, EvaluationReport
from engine.results import Side
from engine.settings import SupportSelection
from qc_desktop.cli.output import (
    JsonFlag,
    print_json,
    print_lines,
    print_stderr,
    print_table,
    run_job,
)
from qc_desktop.cli.session import DesignName, with_sign_in
from qc_desktop.formats.evaluation import EVALUATION_FORMAT
from qc_desktop.services.context import Actor
from qc_desktop.services.recipes.evaluation import evaluate_design


@with_sign_in
def evaluate(
    actor: Actor,
    design: DesignName,
    set_directory: Annotated[
        Path, typer.Argument(metavar="SET_DIR", help="A set in MVTec layout.")
    ],
    plot: Annotated[
        Path | None,
        typer.Option(
            "--plot", metavar="FILE.pdf", help="The ROC plot. By default, in the workspace."
        ),
    ] = None,
    all_views: Annotated[
        bool,
        typer.Option("--all-views", help="Also train the bite detector's other views. Slow."),
    ] = False,
    side: Annotated[
        Side, typer.Option("--side", help="The side that the images show.")
    ] = Side.FRONT,
    as_json: JsonFlag = False,
) -> None:
    """Measure how well a design's recipe does on labelled images."""
    plot = plot or actor.workspace.root / "roc.pdf"
    report = run_job(
        evaluate_design(actor, design, set_directory, plot, side=side, all_views=all_views)
    )
    if as_json:
        details = EVALUATION_FORMAT.encode(report)
        print_json(details.pop("whole") | details | {"plot": str(plot)})
    else:
        _print_detection_metrics(report)
        _print_bite_metrics(report)
        print_lines("", f"ROC plot: {plot}")
    if report.maskless_count:
        print_stderr(
            f"{report.maskless_count} defective images have no mask, so any finding is a hit."
        )


def _print_detection_metrics(report: EvaluationReport) -> None:
    names = ["whole", *report.by_detector]
    columns = [
        _build_metrics_column(metrics)
        for metrics in (report.combined, *report.by_detector.values())
    ]
    print_table(["", *names], [[row, *(column[row] for column in columns)] for row in columns[0]])
    print_lines(
        "", "For the whole, a hit must lie on the defect. A detector is judged by its score alone."
    )
    for title, files in (
        ("Missed", report.missed_paths),
        ("False alarm", report.false_alarm_paths),
        ("Uninspectable, so flagged but not a hit", report.uninspectable_paths),
    ):
        print_lines(*(f"{title}: {file}" for file in files))


def _build_metrics_column(metrics: DetectionMetrics) -> dict[str, object]:
    counts = metrics.at_threshold
    groups: dict[str, DetectionCount] = metrics.by_kind | metrics.by_size
    return {
        "AUROC": f"{metrics.auroc:.3f}",
        "Recall at 2% false alarms": f"{metrics.recall_at_2_percent:.2f}",
        "At the threshold: recall": f"{counts.recall:.2f}",
        "  good units flagged": f"{counts.false_alarm_rate:.1%}",
        "  F1": f"{counts.f1:.2f}",
        "  defective, found": counts.true_positives,
        "  defective, missed": counts.false_negatives,
        "  good, flagged": counts.false_positives,
        "  good, passed": counts.true_negatives,
    } | {
        f"Found: {name}": f"{group.detected_count}/{group.total_count}"
        for name, group in groups.items()
    }


def _print_bite_metrics(report: EvaluationReport) -> None:
    print_lines(
        "", f"Bite against other kinds, among found defects: F1 {report.bite_confusion.f1:.2f}"
    )
    for kind, predictions in report.kind_confusion.items():
        print_lines(
            f"  {kind} was called: "
            + ", ".join(f"{name} {count}" for name, count in predictions.items())
        )
    print_lines("", "Siamese detector, units with a bite against all others (F1 / recall):")
    rows = [
        [
            view,
            *(
                f"{row[selection].f1:.2f} / {row[selection].recall:.2f}"
                for selection in SupportSelection
            ),
        ]
        for view, row in report.siamese_confusion.items()
    ]
    print_table(["view", *SupportSelection], rows)
