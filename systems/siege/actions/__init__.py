"""What can be done at the table: params, messages and their effects."""
