"""The dialogs and sheets of heroes, armies and units."""
