"""The keys of `evaluate --json`."""

from engine.evaluation.metrics import ConfusionMatrix
from engine.evaluation.report import DetectionCount, DetectionMetrics, EvaluationReport
from engine.serialization import JsonFormat, declare_schema

EVALUATION_FORMAT = JsonFormat(
    declare_schema(
        EvaluationReport,
        combined="whole",
        by_detector="detectors",
        uninspectable_paths="uninspectable",
        missed_paths="missed",
        false_alarm_paths="false_alarms",
        maskless_count="without_mask",
        bite_confusion="bite_among_found",
        kind_confusion="named",
        siamese_confusion="siamese",
    ),
    declare_schema(
        DetectionMetrics,
        auroc="auroc",
        recall_at_2_percent="recall_at_2_percent",
        at_threshold="at_threshold",
        by_kind="by_kind",
        by_size="by_size",
        roc="roc",
    ),
    declare_schema(
        ConfusionMatrix,
        true_positives="true_positives",
        false_negatives="false_negatives",
        false_positives="false_positives",
        true_negatives="true_negatives",
        recall="recall",
        false_alarm_rate="false_alarms",
        f1="f1",
    ),
    declare_schema(DetectionCount, detected_count="found", total_count="of"),
)
