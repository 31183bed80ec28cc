"""The standard test, and the parts that every other roll is made of."""
