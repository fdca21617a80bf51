"""The conversation about a session, and what is remembered from it and from documents.

records      messages, specialists' reports, facts
events       what can happen to a conversation
actions      what the user can ask for
memory       which facts stand, which were superseded, and which contradict each other
topics       the kinds of fact that code can find, and the words that announce them
statements   finding those facts in a sentence
arithmetic   the sums that a model may ask for
wording      a proposal, a source and a document in words
summary      all of it as JSON
"""
