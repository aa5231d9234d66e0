"""The main window, navigation, user session and theme."""
