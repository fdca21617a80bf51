"""Research as lines of text, for its pane and for the command.

progress   the heading, the stages and who is at work
gates      what the user is asked, with what they need to answer
reading    what code found in the documents, and the matrix
results    findings, the forecast, approaches and the positioning
"""
