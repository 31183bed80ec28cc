"""The dialogs and sheets of a siege and its zones."""
