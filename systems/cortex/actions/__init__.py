"""What can be done at the table: params, messages, and the rolls that wait for a decision."""
