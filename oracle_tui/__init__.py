"""ORACLE: decide about a venture in the terminal. The model proposes, code checks."""

__version__ = "0.1.0"
