"""Exported documents: the PDF conformity report, the ROC plot and CSV tables."""
