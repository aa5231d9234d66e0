"""Widgets, dialogs and layout helpers shared by the screens."""
