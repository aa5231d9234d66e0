"""The command handlers, which `command_table` imports on first use."""
