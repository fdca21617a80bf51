"""A deck drafted from a session, and its PowerPoint file.

content      what code writes on each kind of slide
drafting     drafts, each with what it rests on
rendering    the session's deck or the default one, with its warnings
fitting      how much room text takes
layout       where everything goes, and at what size
theme        master, layouts and colours
shapes       text, tables and cards
charts       native charts
file         all of it as .pptx
"""
