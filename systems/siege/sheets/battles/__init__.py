"""A battle, and the plans of deployment."""
