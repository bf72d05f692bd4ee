"""The referee for Cripple Mr Onion."""
