"""Verdicts in plain English. These modules put into words what the others have decided."""
