"""The notebook: pages of Markdown, and the links between them."""
