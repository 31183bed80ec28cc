"""Characters from a spreadsheet, and to one: a row for each, and a column for each declared field."""
