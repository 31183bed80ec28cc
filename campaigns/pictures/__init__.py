"""Pictures: taking them in, keeping them, and who may see each."""
