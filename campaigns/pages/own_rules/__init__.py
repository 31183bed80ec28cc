"""The pages of the rules that a table writes itself: their list, the gallery and the editor."""
