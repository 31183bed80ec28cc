"""Spending Dream points, and getting them back."""
