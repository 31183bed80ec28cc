"""What people do at the table: params, messages, waiting rolls and their decisions."""
