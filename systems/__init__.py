"""The rule systems, one Django app each, and the `resolver` interface that they share."""
