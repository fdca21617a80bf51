"""Chat: a supervisor, the specialists that it may consult, and what is done without a model.

graph         the entry for every chat action, and the answer that a question is owed
context       the pipeline that builds each request
briefing      the session, as the supervisor and the specialists are told it
supervisor    the loop of turns and tool calls
tools         what the supervisor may call
consulting    one consultation: its context, its cache, its report
specialists   the three that read; `analyst` is the one that calculates
vetting       the checks on an answer's quotes, citations and figures
unaided       search results, sums and proposals by code alone
facts         noting and correcting facts
"""
