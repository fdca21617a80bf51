"""A deck of slides, built stage by stage.

records      the user's choices, and the drafts that code or a model wrote
visuals      tables, key figures and charts, as data
topics       what a slide can be about, what each rests on, and the three outlines
business     what is for sale, and which facts a buyer may see
case         the part of a session that slides are made from
slides       drafts with the user's edits laid over them
staleness    which slides are out of date, and why
stages       the order in which things are approved
editing      what each of the user's actions does to the deck
summary      all of it as JSON

`export.deck` writes the drafts, and `workflows.deck` has a model reword them.
"""
