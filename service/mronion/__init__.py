"""The referee for Cripple Mr Onion."""

__version__ = "1.0.0"
