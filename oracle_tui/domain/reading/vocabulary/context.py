"""Words around a sum that confirm or overrule its cue in `money`."""

from oracle_tui.domain.reading.lexicon import Phrases, word_set
from oracle_tui.domain.reading.vocabulary import verbs
from oracle_tui.domain.reading.vocabulary.money import KIN

SPENT = Phrases(
    f"""
    i|we|have|already {verbs.SPENT} out|up|in|through|over|away? nearly|over|another? #
    {verbs.SPENT} through|away|for? # on|in|into|for|already
    i|we lent|loaned|gave|paid my _ #
    already used|put|committed|invested up|in? #, have used up? #
    # _? _? went|gone on|into|to|in|towards, # _? has|have|is|was|got already? been? {verbs.SPENT}
    # already {verbs.SPENT}|used, # _? vanished|disappeared|evaporated, # down drain
    put|invested # in|into it|this? already|last|so|before, am|are # down|behind, # in hole|arrears
    """,
    unless="paid # in|into my? account|bank|savings",
)
NOT_YET = Phrases("""
    will|should _? have|get|receive|inherit #, due|stand|set to have|get|receive|inherit #
""")
OTHERS_HAVE = Phrases("""
    parents|dad|mum|mom|father|mother|brother|sister|uncle|aunt|friend|friends|boss|ex has|have #
    he|she|they has|have got? #
""")
FIRM_FLOOR = Phrases("""
    not, never, no, must, untouched, untouchable, off limits, sacred, least, below, under, floor
    minimum, need|have|want to, stay|stays|remain|remains, refuse, emergency|emergencies
    keep # in reserve, always keep
""")
"""Without one of these, a cushion that is the only sum named may be what the user offers."""
PRICED = Phrases("i|we want|like|found|saw is|was|are #, alone is|are #, they want|ask #")
SOURCED = Phrases(
    "# _? in|from|on|at|with|via|through|of|off _, has|puts|adds _? #",
    unless="# at|in worst|best|most|least|push|pinch|theory|practice|reality, # on paper",
)
CAPPED = Phrases("""
    cap|capped|limit|limited|approved|authorised|authorized|max|maximum _? spend|spending
    spend|spending limit|cap|ceiling|money|power, whole thing|project, one off|time
    startup|setup|project|launch|initial cost|costs|spend, start|set up cost|costs
    can|could|will _ out|up|through #, spend no|not more than #, spend at? most|max|maximum #
    spend up to #
""")
AVAILABLE = Phrases(
    """
    i|we hold #, i|we keep # in|for|liquid|available|handy|ready|spare
    # _? _? _? for this|business|project, to|can|could draw|dip|tap|raid
    prepared|willing|happy|ready to use|spend|risk|invest
    # _? is all|what, would|will|can|could use|spend it|that, stay|stays|be|anything|it below #
    """,
    unless="""
    i|we hold|keep # in|for reserve|emergencies|rainy|emergency|safety|back
    not _? _? stay|be|it below #, not use|spend it|that, i|we hold # back|aside
    not|never _? to? draw|dip|tap|raid, not prepared|willing|happy|ready to use|spend|risk|invest
    """,
)
HANDS_OFF = Phrases(
    "not _? _? touch|touching|touched, never touch, untouched, untouchable, off limits",
    unless="have|has not touched, not touched yet|since",
)
WITHHELD = Phrases("""
    locked, tied up, owe|owed|owing, debt|debts, retirement, 401k, pension, promised, spoken for
""")
"""Said of a smaller sum after "but", these take it out of the larger."""
DRAWN = Phrases(f"out of, lump sum, # from my? {KIN}")
HOUSEKEEPING = Phrases("household, family, at home, living, to live, personal, groceries")
RECEIVED = Phrases("""
    collect|collects|receive|receives|earn|get # _? rent, rent from, pays out #, pays me|us
""")
WOULD_BE = Phrases("would|will be|cost #")
SUPPOSED = Phrases("""
    if|once|when i|we|it, have|get to, what i|we, # would, # net|clear of, # after, # to cover|pay
""")
"""Under the question about time, these make a sum something to reach."""
SPENT_NOW = Phrases("""
    spend|spends|spending, burn|burning|burns, expenses, cost|costs, outgoings, overhead|overheads
    nut, i|we live on|off, go|get|going through, ausgaben, kosten, gasto|gastos, depenses, despesas
    rent|mortgage|bills is|are #, i|we pay, am|are paying
""")
AS_THINGS_STAND = Phrases("""
    i|we pay|made|earned #, i|we am|are paying #, shop|business|store|company does|takes|turns #
""")
CHARGED = Phrases("""
    charge|charges|charging, price|priced|prices, fee|fees, each, at|paying|x #, cost|costs, quote
    # contract|contracts|deal|deals, owe, payment|payments|repayment|repayments
""")
EARNED_NOW = Phrases(f"""
    {KIN}, pension|rental|lodger|tenant|benefits _? is|pays|gives|brings|covers, i|we have|got
    job _? pays|is|gives|brings, at|from|in my? _? job, now, currently, current, already, today
    at work|moment, employer, my|our _? salary|wage|pay
    i|we _? earn|make|get|bring|clear|take|receive|invoice|bill|earning|making|paid|on
    my old|last|previous _ _? _? #, i|we made|earned|cleared, used to
    my|our income, gehalt, verdiene, sueldo, gano, salaire, gagne, ganho
""")
AT_WORK = Phrases("at work, team, department, employer, manage|managing, my company #, responsible")
RIVALS = Phrases("rival|rivals|competitor|competitors|competition|others|everyone")
SAME_PERIOD = Phrases("fine|happy|ok|okay|content with #, settle for #, rest is|comes to? #")
PURPOSE = Phrases(
    "# total|max|tops|altogether|left|only? to|for",
    unless="# to go|win|chase|lose|pay|repay|clear, # for sale",
)
OFFERING = Phrases("can|could _ up|together|to? #, came|comes|amounts|amounted to #, out with #")
SPOKEN_FOR = Phrases("""
    tax|taxes|vat|irs|hmrc|wedding|school|college|tuition|university|kids|children|baby|holiday
    vacation|house|home|car|surgery|medical|retirement|family|daughter|son|else|personal
""")
"""Money kept for one of these is not there for the venture."""
HAVING = word_set("have has got with habe haben tengo tenemos ai avons tenho temos ho heb sitting")
NEEDING = word_set("need needs needed require requires necesito besoin preciso")
WANTING = word_set("want wants would hope hoping aim looking aiming quiero quero veux mochte will")
AIMING = word_set("goal target aim aiming ziel objetivo objectif meta")
PERIODS = word_set("day week weeks fortnight quarter term semester year years")
SALARY = word_set("salary job package income ctc")
LEAVING = Phrases(
    """
    leaving, leave, quit, quitting, resign, resigned, resigning, laid off, redundant, giving|give up
    walking away, lose my, losing my, ends, ending, stops, last day, notice, until, left my, fired
    """,
    unless="not _? _? leaving|leave|quit|quitting|giving",
)
KEEPING_WORK = Phrases("i|we will|am|are? keep|keeping my|our _? _? job|work|client|clients|shifts")
SAME_AGAIN = Phrases(
    """
    match|replace|matching|replacing|equal|beat that|it|this|my, same, need _? _? that, cover that
    """,
    unless="need _? half|double|twice|third|most|part of? that",
)
OWNED = Phrases("""
    on my|our side|end, only? got|have #
    i|we only? have|got got|saved|only? up? _? #, i|we have|got budget|savings of #, i|we saved #
    my|our _? budget|savings|capital|limit|cap|ceiling, can only? spend|invest|put #
    i|we have? set|put aside|by|away #, i|we have? earmarked|budgeted|allocated #
    i|we can|could _? _? _? _? #, # saved, tengo|tenho #, habe #
""")
TOTAL_SPEND = Phrases("total|overall monthly? spend|outlay, we lose, are losing")
YIELDING = Phrases("""
    throw|throwing off #, to add up? to? #, to start _ #, it|this has|needs to be? put|putting #
""")
"""Said of the venture, verbs that otherwise put money in."""
PUTTING_BY = Phrases(
    """
    i|we|am|are|can|could save|saving|spare #, put|set aside|away|by #, put|set # aside|away|by
    # spare, # left over, can|could go in|into|towards, can|could _ # in|into|towards it|this
"""
)
WINDFALL = Phrases("payout|severance|package|inheritance|bonus|grant|gift|settlement @? was")
SHARES = Phrases("""
    is matching|doubling, will match|double it|that
    # each, each _? _? _? #, # per founder|partner, apiece
    half|third|quarter|part|most of it|that|#, half|third|quarter|part|most|some of? my|our #
    use|using|risk|risking|spend|spending|invest|put|only|keep half|third|quarter|part, half is
    half that
    same as, double|twice|triple _, # more|less than, @ of my|our? #, minus, whatever is left
""")
"""The budget is some part or multiple of the figure, or of one that is not given."""
TURNED_DOWN = Phrases(
    """
    i|we will|would|do|did not want to? take|use|touch|accept? it|that, i|we said no
    i|we will|would not take|use|touch|accept it|that, i|we turned it down, i|we declined|refused
    turned down, turned me|us down, rejected, denied, declined, refused, fell through
    i|we? would? rather|prefer not, i|we do not want to|it|that, i|we hate|refuse to
    """,
    unless="never|not been? turned|rejected|denied|declined|refused down?",
)
MONTHLY_AT_MOST = 15_000
"""In dollars, pounds or euros, a household figure above this may as well be for a year."""
LIKE_THE_DOLLAR = frozenset({None, "USD", "EUR", "GBP", "CHF", "CAD", "AUD", "NZD", "SGD"})
