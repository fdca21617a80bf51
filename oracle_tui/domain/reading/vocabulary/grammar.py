"""The small words that hold an answer together.

Except where they cut clauses, phrases here and in the other vocabularies leave out `FILLERS`.
"""

from oracle_tui.domain.reading.lexicon import Phrases, word_set
from oracle_tui.domain.reading.vocabulary import verbs

SENTENCE_ENDS = frozenset({".", "!", "?", ";", "\n"})
PAUSES = word_set(", ( ) — ... + | •")
PLUS = word_set("plus +")
JOINERS = word_set("""
    and n but plus so though although because cos cuz since while whereas otherwise however which
    und aber y pero et mais e mas
""")
UNBROKEN = Phrases("""
    or so, of which, so far, slow and steady, evenings|nights and weekends, up and running
    anything but, friends and family, family and friends, not so, tried and tested, safe and steady
    e commerce, on and off, off and on, half and half, sales and marketing, marketing and sales
    health and safety, food and drink|beverage, research and development, bed and breakfast
    hair and beauty, oil and gas, bricks|brick and mortar
""")
FILLERS = word_set("""
    a an the about maybe perhaps probably prob just roughly ish really honestly basically
    literally also still even say nearly almost approximately tbh lol kinda
    realistically comfortably easily definitely absolutely personally please pls ca etwa ungefahr
    unos unas environ uns cerca aproximadamente
    somewhere something ballpark
""")
HESITATIONS = word_set("hmm hm hmmm er erm err um umm uh ah")
HEDGES = word_set("like some")
"""Fillers only when a figure follows."""
EMPTY_WORDS = word_set("""
    i we it that is am are would will be have has got only max maximum tops most at up to total in
    all or so think guess suppose reckon give take less more than under over least no not ok okay
    fine now right currently of for this lets let us call good do can could should there left
    altogether me my our ideally hopefully well yeah yes within possibly between thereabouts
    actually sorry wait make mean meant rather latest pinch push stretch minimum min exactly
    like range region neighbourhood neighborhood ballpark very absolute hard limit cap from on my
    own going need want inside next out
    until till then beyond nothing truth reality honest realistic exact precise precisely anywhere
    number figure answer looking
""")
"""A clause of only these and a figure says nothing of what the figure is."""
AFTER_AN_AMOUNT = EMPTY_WORDS | word_set("""
    from on by into as if after before when with plus euros savings expenses costs bills funds was
    saved cash spare available set put budget then bucks gross net outgoings
    income remains covers works suffices pays keeps goes comes sounds seems feels means leaves does
    buys gives lasts gets sits stays lets takes brings makes stretches represents equals
    back aside myself each ish odd depending depends once unless sometimes usually
""")
"""Any other word after a plain number is the thing that it counts."""
OBJECTS = word_set("me us my our it everything")
"""Before one of these, a word that ends in "s" is a verb."""
GROUPS = Phrases("list|audience|following|network|town|city|population|community|team|crew of #")
COUNTED = word_set("""
    people staff population folks children women men strong member subscriber follower person email
    instagram insta tiktok youtube linkedin twitter newsletter paying active monthly sq sqft square
    clients contacts followers subscribers users customers members books acres miles units items
    emails km mile ft x am pm employee user customer th st nd rd fte mailing following audience
    founders cofounders partners directors employees kids dependants dependents friends
""")

FIRST_PERSON = word_set("i we my our me us ich wir tengo tenemos j je nous tenho temos")
_CUSTOMERS = (
    "clients|customers|companies|firms|businesses|people|users|parents|owners|shops|families"
    "|households|couples|students|startups|buyers"
)
UNSPOKEN_I = Phrases("""
    hoping|aiming|planning|looking for|to, need|want|have|got|hope to make|earn|clear|launch|be|hit
    goal|target|aim|deadline is, it has|needs to, it must
    have|got @ to|for, can|could only? give|spare|commit|put|invest|spend
    only? got|have @ to spend|invest
""")
"""These open a clause about the user who leaves out the "I"."""
THIRD_PARTY = Phrases(f"""
    they, their, them to, who, whose, each, typically, competitors, competitor, everyone says
    people say, {_CUSTOMERS} _? spend|pay|have|earn|make|with|lose|waste|budget|need|want
    {_CUSTOMERS} _? spending|paying|earning|making|doing
""")
PAST = Phrases(
    """
    used to, was, were, had, ago, previously, formerly, originally, initially, back in|when, managed
    ran, led, for my old|last|previous, oversaw, handled, grew, at|in my old|last|previous
    started|began _? with #, my old|last|previous _, last time, took _? _? #, spent #
    """,
    unless="have had, was|were thinking|hoping|given|left|approved|awarded|allocated|granted"
    ", managed to, was|were # left, my last #, deadline was, took # out"
    ", from my old|last|previous _",
)
_PEERS = "friend|friends|mate|colleague|boss|neighbour|neighbor|brother|sister|cousin|competitor"
HEARSAY = Phrases(f"""
    i|we told my _, people|they say it takes
    {_PEERS} started|needed|began|launched|opened|spent|took
    people|they|everyone|experts|friends|books|others say|says|said|reckon|tell|tells|told, average
    course|book|guide|blog|article|video|guru|internet|google said|says|suggests|recommends
    people|everyone|friends|you would|might? {verbs.SUPPOSES}, people|others take|need|spend
    apparently, supposedly, typical, typically, normally takes, usually takes, i|have heard
""")
BYGONE = Phrases("last year|time|attempt|business, previous year|attempt|business, gone")
SUBORDINATORS = word_set("depending once when after assuming unless")
"""What follows one of these is a circumstance, and does not say what an earlier figure is."""
LATER = word_set("then after once when if until till til before")
NEGATORS = word_set(
    "not no never nor neither without hardly nothing none nicht kein keine pas nao sin sem ni"
)
REFUSING = NEGATORS | word_set("refuse avoid against than")
DENIED = Phrases(
    """
    not|never|nicht|pas|nao #, nowhere near #, instead of #, rather than #, no way _? _? _? #
    not|never|no have|got|do|manage|afford|spend|need|want|commit|give|put|invest|raise|risk _? #
    not|never wait _? #
    not|never|no last|work|tengo|tenho|make|earn|expect|expecting|take|find|quite|borrow _? #
    turned down #, declined #, refused #, not taking|borrowing|promise|guarantee _? #
    was going to #, i said|thought|wrote|typed #
    hoped for #, not care _? #, forget #, would like|love to #, want to #, people|they think _? _? #
    not have|need to _ _? in|within|by #, not _? _? to _ #, wish i had #, if i had #
    would love to have #, # is|would not be? possible|realistic|happening|doable|enough|option|going
    # is|would be? too|impossible|unrealistic|out, not plan|count|bank on #
    # would wreck|kill|break|ruin|finish me|us
    """,
    unless="no make that|it #",
)
BOUNDED = Phrases("""
    more|longer|later|less|lower than #, over|above|beyond|past|below|under|exceed|exceeding #
    mas|plus|mais de #, mehr als #
""")
"""After a negation these state a limit rather than deny one: "no more than 5k"."""
CORRECTIONS = Phrases(
    """
    actually, sorry, no wait, wait no, oh wait, hang on, i mean|meant, make that|it, correction
    oops, scratch|scrap|strike that, call it, more #, closer to #, or rather
    second thought|thoughts, typo, edit, nope, let us #, nein, perdon, mejor dicho, enfin
    on reflection, hold on, my bad|mistake, i lied, come to think, no that|it is, who am i kidding
    in reality|truth|fact
    let us be|play|stay|keep _ _?, to be safe, on safe side, let us go|stick with, better make
    plutot, quer dizer, thinking it, now i think, on balance, i take that back, change that
    """
)
RETRACTIONS = word_set("no wait nah well ok or")
"""These correct the figure before them when they are all of a clause, or open a bare one."""
TAKING_BACK = Phrases("""
    ok|okay|well|oh|actually|or|ugh|eh|argh|agh|ach? no|nah|wait no|wait?
    be|being realistic|honest, i tell? lie
""")
ADDITIONS = Phrases("""
    rest is|comes, plus, another, extra, additional, on top, as well, too, further, other, separate
    separately, apart from, aside from, not counting|including, excluding, weitere, otros, mas
""")
TOTALS = Phrases(
    """
    total, altogether, all in, in all, all up|together|told, combined, overall, makes #, making #
    between us, for|on everything, including, leaves|leaving me|us? #, insgesamt
    """,
    unless="for|on everything else",
)
PRECISELY = Phrases("exact, exactly, precise, precisely, accurate")
REMAINDERS = Phrases(
    "# of? it|that? is? left|remaining|remains, down to #, # now|today, now _? _? #",
    unless="# left from|over",
)
REFERS_BACK = Phrases("then, after that, that is, this is, it is, is my|our|all")
PARTS = Phrases("# of which|that|it|this, of which|that|it #, including|includes|incl #, davon")
HARD = Phrases("""
    max, maximum, at most|latest, tops, limit, hard, cap, no later|longer|more than, absolute, must
    ceiling, worst case, outside
""")
WISHED = Phrases("""
    ideally, hopefully, preferably, would be nice|great|lovely|amazing|ideal, would love, dream
    eventually, long term, someday, one day, stretch goal, best case, perfect world
""")
UNCERTAIN = Phrases("""
    might, may, if, hoping, hope, applied, applying, pending, waiting, possibly, expecting, promised
    not confirmed|approved|sure|certain|guaranteed, trying to, asked for, asking for
""")
WAVERING = Phrases("""
    or is|was this|that|it, do you mean, does that mean, not sure which|if|whether, can not remember
    is this|that question|per, what do you mean, depends, do|did you want|need, or what|do|should
    should|do i count|include, does|do _ _? _? count
""")
AT_A_LOSS = Phrases("""
    not know|sure|remember|recall|certain|understand, no idea|clue, unsure, confused
    have|need to check|look
""")
UNITS_IN_WORDS = Phrases(
    "monthly, yearly, weekly, annual, per, total, thousands, currency",
    unless="monthly costs|expenses|bills|income",
)
OTHER_WORRIES = Phrases("""
    enough, ok, okay, realistic, reasonable, doable, possible, too, right, why, where, who, anyone
    anybody, anything, how long|far|to, what to
""")
"""A doubt in these words is not about the figure: "10k, not sure where to start"."""
UNSURE_OF_QUESTION = Phrases("""
    if|whether|do|did|what you mean|meant, are you asking, which you mean
    or was|is it|that, depending how you, i forget, i forgot which, in or out
    not remember|recall if|whether|which|how
    not sure|know _? _? currency, if|whether it|that is|was monthly|weekly|yearly|per|total
    what|which unit|units, different units, if|whether it|that|this is|was _ _? _? or
    is that|this|it per|monthly|weekly|yearly|total|in
    total|overall or a|per|every|each|monthly, month|monthly or in? total|overall|altogether
""")
"""These put a figure in doubt even without a question mark."""
VARYING = Phrases("varies, depends, depending, give or take, or so, more, less, sometimes, usually")
POSSESSING = Phrases("i|we only|now|currently? have|got got? only?, i|we have only got")
IN_HAND = Phrases("# of|in? savings|saved|runway, # set|put aside, # to invest")
DESCRIBING = word_set("with who whose that")
DECLINES = Phrases("""
    skip _? _?, pass, next, na, n, none of your business, no comment, no idea|clue yet?, unsure
    i? do not know yet?, i? have no idea|clue yet?, i? am? not sure yet?, tbd, tbc, unknown
    who knows, i? would? rather|prefer not to? answer?, i? have not decided yet?
    i? can|could not tell? you?, undecided, no answer, not telling you? that?
    i? have? not|never thought it|that? yet?, i? have not worked|added it|that out|up yet?
    keine ahnung, weiss nicht
    ich weiss es? nicht, no lo? se, ni idea, je ne? sais pas, aucune idee, nao sei
""")
APOLOGIES = word_set("sorry well oh ok okay mate offhand")
