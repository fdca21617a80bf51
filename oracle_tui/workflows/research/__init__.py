"""The research subgraph. `graph` routes by what `domain.research.agenda` says is owed.

opening, subjects    starting or resuming, and on what
steering, deciding   the user's edits, and their answers at the gates
agent, sources       what every agent is told and may ask for; the documents that it reads
assessing            the orchestrator
querying, finding    the three researchers
matrix, evaluating, decoding, positioning    the analysts
handing_back         the changes that are proposed at the end
"""
