"""The settings screen: accounts, the printing works' name and logo, and backup."""
