"""Whole classes of verb, as alternatives to build phrases from."""

SPENT = (
    "spent|lost|sunk|sank|wasted|blew|blown|burned|burnt|poured|ploughed|plowed|pumped|splashed"
    "|splurged|squandered|frittered|forked|shelled|coughed|dumped|threw|thrown|chucked|funnelled"
    "|funneled|paid|repaid|lent|loaned|donated|gambled|bought|purchased|drained|ausgegeben"
    "|verloren|gastado|gaste|perdi|perdido|depense|perdu|gastei"
)
"""Money that the subject no longer has."""
SPENDS = (
    "fork|forks|forking|shell|shells|shelling|cough|coughs|coughing|lay|laying|dish|dishing|pay"
    "|paying"
)
"""These spend when "out" or "up" follows."""
CONSUMES = "get|gets|getting|go|goes|going|run|runs|running|chew|chews|eat|eats|blow|blows|tear|rip"
"""These spend when "through" follows."""
EARNS = (
    "earns|makes|brings|gets|contributes|takes|gives|chips|pays|clears|nets|pulls|draws|rakes"
    "|grosses|receives|collects|banks|provides|earning|making|bringing|verdient|gana|gagne|ganha"
)
PUTS = (
    "put|invest|spend|commit|spare|use|afford|throw|allocate|add|risk|contribute|chip|sink|set"
    "|funnel|pour|plough|plow|pump|inject|devote|dedicate|deploy|divert|stake|front|chuck|channel"
    "|lay|fork|shell"
)
"""What one does with money that is for the venture."""
SUPPOSES = (
    "think|thinks|assume|assumes|imagine|imagines|believe|believes|suppose|guess|expect|expects"
    "|reckon|reckons|suspect|presume"
)
LASTS = (
    "live|coast|survive|manage|cope|last|exist|subsist|float|endure|function|operate|continue|eat"
)
"""What one does for as long as the money holds."""
