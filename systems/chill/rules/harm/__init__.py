"""Harm: injuries, traumas and death."""
