"""Rest and care. Neither gives back any Animus."""
