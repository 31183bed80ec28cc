"""What a character is rated in: characteristics, skills, reputations and arcanes."""
