"""Other services that a campaign talks to."""
