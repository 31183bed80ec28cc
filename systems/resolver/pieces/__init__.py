"""What is stored: sheets, the params that name them, and what a table needs from storage."""
