"""Getting better: a point regained, first aid, and rest."""
