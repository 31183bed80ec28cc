"""The log as its readers get it: entries, the cards that gather them, their stars and the recap."""
