"""Reading limits out of answers as people type them. When unsure, it asks rather than guesses.

`answers` runs the pipeline:

    parsing
      tokens       plain words: no case, accents, contractions or common slips
      quantities   sums, times, dates and hours (`numerals`, `currencies`, `dates`, `rates`,
                   `ranges`, `multiples`)
      clauses      the words that belong with each quantity
    rules
      assignment   what each quantity claims, less denials and corrections: `times`, or `sums`,
                   which asks `roles` what a sum is for and hands it to `lumps` or `flows`,
                   unless it is one of the `bygones`
      resolution   one figure for each limit, or a doubt; none stands if the user is `wavering`
      risk         a level, by name, by turn of phrase or from `scores`
    weighing       what the rules found against every other reading, scored by a small network

`stances` reads the same clauses for refusals and strengths. `arithmetic` adds and subtracts
quantities for both the rules and the weighing. Words live in `vocabulary`.
"""

from oracle_tui.domain.reading.alternatives import changes_nothing, named_alternatives
from oracle_tui.domain.reading.answers import read_answer, read_problem, warm_up
from oracle_tui.domain.reading.currencies import currency_in, dollar_meant
from oracle_tui.domain.reading.fields import read_estimate, read_limit
from oracle_tui.domain.reading.figures import figures_in
from oracle_tui.domain.reading.replies import read_reply
from oracle_tui.domain.reading.suppositions import as_fact

__all__ = [
    "as_fact",
    "changes_nothing",
    "currency_in",
    "dollar_meant",
    "figures_in",
    "named_alternatives",
    "read_answer",
    "read_estimate",
    "read_limit",
    "read_problem",
    "read_reply",
    "warm_up",
]
