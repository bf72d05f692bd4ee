"""The HTTP interface. Its operations need no Flask, so the command line runs them too."""
