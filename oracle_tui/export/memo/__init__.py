"""The memo. It is composed once, as blocks, and then set in four formats.

blocks     what a memo is made of
composing  the order of its sections
decision   the first page
case       limits, map, closed doors and branches
money      the cash chart and the estimates
scrutiny   objections, open questions and sources
research   findings, positioning and compliance
markdown, html, word, pdf   the formats
fonts      those that a PDF needs
"""
