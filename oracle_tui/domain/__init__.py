"""The rules of a decision. Pure: no files, network or screen."""
