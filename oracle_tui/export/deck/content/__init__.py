"""What code writes on each kind of slide. A title states a finding, and a gap is named as one.

framing      thesis, cover and summary
pitch        for someone who might put money in
approval     for someone who must say yes
outlook      cash, odds, risks and evidence, for either
sale         for someone who might buy the business
phrases      wording that they share
sources      the notes under a slide
"""
