"""A hostile review of a plan, and the calm talk after it.

records      critics, the subject, the verdict, the meeting itself
transcript   remarks, critiques, and where each critique stands
events       what can happen to a meeting
findings     what arithmetic says of the plan before anyone speaks
returns      whether it pays
basis        the limits and estimates that a meeting rests on, and whether it is stale
agenda       who is owed a turn
consensus    support, and DeGroot averaging
verdict      go, go if, or no go
outcomes     what outlasts a meeting: objections on nodes, conditions, reviews
summary      all of it as JSON
"""
