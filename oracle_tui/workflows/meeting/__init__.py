"""The meeting (`graph`) and the roof (`roof`), with a file for each part that is played."""
