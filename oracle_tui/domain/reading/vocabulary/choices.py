"""Words that set out a choice. These are regular expressions over the text as typed."""

from oracle_tui.domain.reading.lexicon import word_set

OR = "or|oder|ou"
OPENINGS = (
    "(?:should|shall) (?:i|we|my \\w+|our \\w+|the \\w+)|whether(?: to| (?:i|we) should)?|either"
    "|^do (?:i|we)|(?<=[:,] )do (?:i|we)|if (?:i|we) should|(?:i|we) could|better (?:to|off)"
    "|(?:options|choices|alternatives)(?: are|:)|(?:decide|deciding|choose|debating)(?: to|:)"
    "|which is (?:better|best)[,:]|soll(?:en)? (?:ich|wir)|dois-je|devo"
)
CHOOSING = "torn|choose|choosing|choice|decide|deciding|decision|pick|picking|stuck|debating|split"
ANNOUNCEMENTS = (
    f"options?|choices|alternatives|should|which|could|either|whether|paths|routes|ways|{CHOOSING}"
)
LEADS = (
    "or|either|to|just|maybe|perhaps|simply|instead|rather|else|whether|be"
    "|(?:should|shall|do|could) (?:i|we)|(?:i|we) (?:could|should|can)"
)
TAILS = "and (?:how|what|when|if|why)|but|given|since|which|what|i|we|so|considering|not sure"
NOT_AN_ALTERNATIVE = "so|more|less|two|three|\\d+ (?:days|weeks|months|years|people)"
NON_ANSWERS = frozenset(
    {"", "not", "no", "what", "both", "neither", "something", "something else", "nicht", "how"}
)
NOT_A_CHOICE = word_set("""
    how what who where when why which is are can could would will does did has have i we any
""")
MOVES = word_set("""
    build buy outsource rent lease hire make sell keep stay go leave quit expand close franchise
    partner license bootstrap raise borrow bid pass skip wait renew move repair replace open start
    go get take join find focus try do use launch run work carry stick become offer pay
""")
ASIDES = "with|at \\d+|given|as an?|after|now that|if|since|honestly|so|realistically"
RELATIVES = word_set("that who which where whose")
