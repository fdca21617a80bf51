"""Words that set out a choice. These are regular expressions over the text as typed."""

from oracle_tui.domain.reading.lexicon import word_set

OR = "or|oder|ou"
_BETTER = "better|best|smarter|wiser|safer|cheaper|more sense"
OPENINGS = (
    "(?:should|shall) (?:i|we|my \\w+|our \\w+|the \\w+)|whether(?: to| (?:i|we) should)?|either"
    "|^do (?:i|we)|(?<=[:,] )do (?:i|we)|if (?:i|we) should|(?:i|we) could(?! (?:lose|fail|be) )"
    f"|(?:{_BETTER}) (?:to|off)"
    f"|(?:what|which)\\S* (?:\\w+ ){{0,2}}(?:{_BETTER})(?: \\w+){{0,2}}[,:]"
    "|(?:decide|deciding|choose|debating)(?: to|:)|soll(?:en)? (?:ich|wir)|dois-je|devo"
)
MUSING = "considering|contemplating|weighing(?: up)?|thinking (?:of|about)|looking at"
WISHING = "(?:i|we)(?: (?:(?:want|plan|hope|would like) to|might|may)|['’]d like to)"
CHOOSING = "torn|choose|choosing|choice|decide|deciding|decision|pick|picking|stuck|debating|split"
ANNOUNCEMENTS = (
    f"options?|choices|alternatives|should|which|could|either|whether|paths|routes|ways|{CHOOSING}"
)
LEADS = (
    "or|either|to|just|maybe|perhaps|simply|instead|rather|else|whether|be"
    "|(?:should|shall|do|could) (?:i|we)|(?:i|we) (?:could|should|can)"
    "|(?:is it|would it be|am i|are we) (?:better|smarter|wiser)(?: off)?"
)
TAILS = (
    "and (?:how|what|when|if|why)|but|given|since|which|what|i|we|so|considering|not sure"
    "|(?:my|our) \\w+ (?:thinks?|says?|reckons?|wants?)"
)
NOT_AN_ALTERNATIVE = "so|more|less|two|three|\\d+ (?:days|weeks|months|years|people)"
SET_PHRASES = (
    "with or without|yes or no|sooner or later|one way or another|rain or shine|make or break"
    "|\\d+%? or [$£€]?\\d+"
)
"""The "or" in these offers nothing to choose."""
OTHERS = "customers?|clients?|users?|people|they|buyers?|visitors?|students?|parents|who|that"
STATEMENTS = "is|are|was|were|fell|rose|grew|dropped|compares?|comparing|that|who"
NAMING = "(?:options|choices|alternatives)(?: are:?|:)"
ONE_BY_ONE = (
    "(?:one|another|the other|(?:the |a )?(?:first|second|third))"
    "(?: (?:option|idea|choice|route|path|possibility))? (?:is|would be)"
    "|(?:plan|option) [a-d1-4] is"
)
AN_OPTION = "options?|ideas?|choices?|routes?|paths?|possibility|plan"
NON_ANSWERS = frozenset(
    {"", "something else"}
    | word_set("not no what both neither something nicht how limited few slim unclear")
)
NOT_A_CHOICE = word_set("""
    how what who where when why which is are can could would will does did has have i we any
""")
MOVES = word_set("""
    build buy outsource rent lease hire make sell keep stay go leave quit expand close franchise
    partner license bootstrap raise borrow bid pass skip wait renew move repair replace open start
    go get take join find focus try do use launch run work carry stick become offer pay
    bring add grow scale cut drop switch invest apply continue teach write consult freelance
""")
AS_NOW = (
    "do(?:ing)? nothing|(?:the )?status quo|no change|leave (?:it|things)(?: as .*| alone)"
    "|(?:stay|remain)(?:ing)?(?: put| employed| solo| small| on| (?:at|in|with|where|as) .*)?"
    "|stick(?:ing)? (?:with|to) .*|keep(?:ing)? (?:my|our|the|it|things|\\w+ing)\\b.*"
    "|(?:carry(?:ing)? on|continue)(?: (?:as|with|at|in|\\w+ing)\\b.*)?"
)
A_CHANGE = "and|but|while|then|until|plus|part[- ]time|better|less|fewer|more|new|only|as an?"
"""With one of these, staying is no longer staying as things are."""
ASIDES = "with|at \\d+|given|as an?|after|now that|if|since|honestly|so|realistically"
RELATIVES = word_set("that who which where whose")
STARTS_AFRESH = MOVES | word_set("a an the my our for on by about to in at just should")
