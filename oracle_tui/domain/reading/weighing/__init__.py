"""A second opinion on the rules, which know only the phrases that they were given.

Code lists the `candidates` for each limit. A small `network`, trained on labelled answers, scores
them from the `features` of the words, and what the rules found gets a head start. A limit is set
only when one candidate is far likelier than the rest together; otherwise the user is asked.
"""

from oracle_tui.domain.reading.weighing.candidates import same
from oracle_tui.domain.reading.weighing.choosing import weigh

__all__ = ["same", "weigh"]
