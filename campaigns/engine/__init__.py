"""The one way to change a campaign: check the caller, run the rule, commit the event, and undo it."""
