"""A campaign, or one character, as a file. `docs/your-data.md` describes the formats."""
