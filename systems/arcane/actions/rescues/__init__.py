"""Making up for a partner's failed test."""
