"""A database backend for Django, which looks for it in a module named `base`."""
