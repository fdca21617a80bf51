"""The words that the reader knows, in the notation of `lexicon`. No logic lives here.

Entries are written as `tokens` leaves them: lower case, no accents, no contractions.
"""
