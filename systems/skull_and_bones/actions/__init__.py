"""What can be done at the table: params, messages, waiting rolls and their decisions, by chapter."""
