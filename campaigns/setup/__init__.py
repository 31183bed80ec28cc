"""Making a campaign, changing its settings, and seating its members."""
