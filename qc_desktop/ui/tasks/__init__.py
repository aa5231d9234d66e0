"""Background workers, their progress bar and database polling."""
