"""A field's value as one line of text, such as "Shooting 3, Dodge 2": for a cell, a dialog and the API alike."""
