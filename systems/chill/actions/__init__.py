"""What players and the GM do, by chapter: params, messages, waiting rolls and their decisions."""
