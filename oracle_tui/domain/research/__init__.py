"""Research that the user steers, from an option or a request for proposals to a strategy.

records      the research itself: its subject, steering, rounds, gates and reports
results      what it yields: findings, the matrix, the forecast, approaches, the positioning
extraction   what code reads out of a document with no model
events       what can happen to it
gates        the choices at each gate, and what follows from them
agenda       what is owed next, and how far each stage has come
costs        the estimate beforehand, and the cost so far
basis        what it rests on, and whether it is stale
scoring      the likely score, and what arithmetic holds against a bid
trials       approaches tried on branches, and merging one back
summary      all of it as JSON
"""
