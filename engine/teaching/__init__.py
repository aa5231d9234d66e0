"""Builds a recipe from good samples; `workflow.teach_recipe` is the entry point."""
