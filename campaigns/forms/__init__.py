"""Forms generated from declared fields, and reading what people type into them."""
