"""Words that tell what a length of time, a date or a number of hours is."""

from enum import Enum, auto

from oracle_tui.domain.limits import DeadlineMeaning
from oracle_tui.domain.reading.lexicon import Lexicon, Phrases, word_set
from oracle_tui.domain.reading.vocabulary import verbs


class Cue(Enum):
    UNRELATED = auto()
    RUNWAY = auto()
    DEADLINE = auto()
    EVENT = auto()
    """Something that will happen then, which is the deadline only if no other is given."""


_MONEY_ENDS = (
    "savings|money|cash|severance|redundancy|unemployment|funding|stipend pay|benefit|benefits?"
    " is|are? end|ends|stop|stops|finish|finishes|finished|over"
)
CUES = Lexicon(
    {
        Cue.UNRELATED: """
            # ago, # old, # of? _? _? experience, experience, been, # already, already # in|into
            # so far, aged, for|over|in last|past #, sales cycle|cycles, payment terms
            to pay invoices
            @ from working|teaching|saving|driving|serving|trading _? _? for|over #
            # brings|pays|earns|gives me? @, from # of|at|in|on, pay|pays|paid # late
            # till|until|to retirement|pension, visa|passport|licence has #
            # contract|contracts|lease|leases|notice|course|loan|term|warranty|veteran
            lease|contract|loan has #, borrow|lend|lending|use _? _? _? for #, in # i|we get, notice
            # left on my? mortgage|loan, mortgage, spent|sank|sunk|lost|tried for? #
            worked, ran, taught, took, since, # as
            # in industry|business|sales|practice|trade|field|corporate, doing this for #
            # of|in _ _? i have|had|am, did # at|in|as|with, wasted #
            # of saving|scrimping|work|working|contacts|knowledge|know|overtime|tips, # off, holiday
            vacation, away for #, erfahrung, seit, experiencia, hace #, depuis
            after # in|at|as|with, started, saved for|over #, saving for #
            contract|lease|course|project runs|lasts|is for? #, # non compete, takes #
            not|nothing before|until|till #, not sooner|earlier than #
            not start|begin|quit|leave _? _? before|until|till|for #, # _? _? _? at? earliest
            permits|approvals|licences|licenses|builds|works|things|they|these take #
        """,
        Cue.RUNWAY: f"""
            runway, lasts, lasting, to|will|would|can|could|should|it|that|savings|money last
            last me|us, cover, covers, covered, covering, enough, live on|off|for, to live, survive
            run|runs|running out, runs dry, get by, tide, keep|keeps me|us going|afloat, float
            carry, can|could {verbs.LASTS} for? #, tread water, # at _? _? burn|spend|spending
            # of? my? living? savings|expenses|costs|cash|money|salary|pay|rent|bills|severance|burn
            # of living|life|spending|outgoings, # _? before rent|money|bills
            # worth, # saved, buffer, cushion
            without any? income|pay|salary|earning|paycheck|revenue, with no|zero income|pay|salary
            unpaid, buys|gives|gets me|us #, hold out, good for #, support|sustain|fund myself|us|me
            go|going broke, savings for #, funded, money|cash|savings is|are? gone, reicht
            reichen, rucklagen
            uberbrucken, aguantar, alcanza, vivir, colchon, tenir, vivre, tresorerie, reserva, viver
            aguento, see me|us through, stretch|stretches over|across|for, stretches
            until|till|til|before i|we am|are broke|skint, breathing room|space, afford|take # off
            dries|dry up, keep going, good for another #, bills|rent are|is paid for
            hold|hang on for, grant|funding|severance runs, keep lights on
            money|savings give me|us #, scrape by, stay afloat, before i|we need|run|have
            ok|fine|good for money, hit zero, before i|we need job|income|salary|paycheck
            am|are ok|okay|fine|set for #, cash|money|funds|funding|capital for #
            can|could fund|finance|bankroll it|this? for? #, # of? that|it? saved, ahorros para #
            economies|epargne pour #, {_MONEY_ENDS}
        """,
        Cue.DEADLINE: """
            deadline, within|inside of? #, by #, by end of #, # from now|today, # away|out
            is|that # off, no later than, latest, launch, launched, launching, live in|by|before
            go live, ready, open, opening, ship, shipped, working in|by, due, up and running, mvp
            profitable, break|breaking even?, breakeven, timeline, timeframe
            first _? income|revenue|sale|sales|client|clients|customer|customers|money|invoice
            give|giving it|myself|this|ourselves #, # to get|make|hit|reach|prove|see|find|build|be
            need|needs|want|has|must|have _? _? _? _? _? _? in|within|by|before|inside #, earning
            making money, paying, innerhalb, spatestens, bis #, dentro de #, plazo, ici #, prazo
            expects|expect|wants|requires|demands _? _? _? in|within|by #
            been given|agreed|allowed|set|thinking|told|decided, if it takes #
            # as max|maximum|limit|i|we|that, # trial
            # off from now, closes, results, this one|time gets|has #, # this time
        """,
        Cue.EVENT: """
            ends, end, ending, expires, finishes, is up, starts, start, begins, retire, retiring
            baby, quit, quitting, leave, leaving, last day, graduate, graduating, moving, renewal
            visa|permit|lease|contract|patience|clock|time|leave|offer|licence run|runs|running out
        """,
    }
)
MEANINGS: Lexicon[DeadlineMeaning] = Lexicon(
    {
        "first_income": """
            income, revenue, earning, earn, paying, paid, pay, money, profit, profitable, sale
            sales, client, clients, customer, customers, break even?, breakeven, invoice, ingresos
            pays, earns, breaks|breaking
            revenus, einnahmen, umsatz, renda
        """,
        "ready": """
            ready, launch, launched, launching, live, open, opening, working, ship, shipped, built
            mvp, prototype, beta, running, done, finished, delivered, deliver, in place|production
            rolled out, rollout, operational, deployed, release, released, submit, submitted, due
            fertig, starten, eroffnen, listo, lanzar, abrir, lancer, ouvrir, pret, pronto, lancar
        """,
        "goal": "goal, target",
    }
)
WANTED = Phrases("need, needs, want, wants, must, has|have to, hope, hoping, would like, aim, goal")
STRETCH = Phrases("""
    can|could|will|should|would _? _? _? _? #, for|until|till|through #, me|us to? #
    @ is|or|equals|gives|means|lasting|buys? #, hit @ in #
    # is|or|at|on|with? @, # left
    # before|until|till|without|if
""")
"""Under the question about resources, a time in these words is how long the money lasts."""
COUNTED_OUT = Phrases(
    "# from|away|off|out|left, # to go, means #, # is what, that|it is in? #, gives|leaves me|us #"
)
KEPT_BACK = Phrases("""
    keep|leave|hold|retain back? at? least? # of? my? living? expenses|costs|rent|bills|spending
""")
"""So many months of spending is money that must stay, not how long the rest lasts."""
BY_THEN = Phrases("""
    must|need _? _? before, by|before then|that, by that point|time|date
    that is my|our? window|deadline
""")
BY_THE_TIME = Phrases("by time, before my|our? savings|money|cash|severance|funding")
RUNNING_OUT = Phrases(f"""
    run|runs|running out|dry, dries, gone, broke, runway, savings, saved, out of cash|money
    {_MONEY_ENDS}
""")
AFTER_WAITING = Phrases(
    """
    # after i|we get|pass|finish|close|move|find|sign|sell|receive|graduate|qualify
    # after|from _? _? _? approves|approved|approval|permit|permits|licence|license|arrives
    """,
    unless="# after i|we get going|started",
)
"""The time is counted from something that the user has not dated."""
BUDGET_PERIOD = Phrases("""
    @ _? _? for|over|across|per next|first|coming? #, # budget, budget for|over next|first? #
""")
BUDGET_YEAR = Phrases("for|in|this this|next? financial|fiscal|budget year, for year, this fy")
NO_DEADLINE = Phrases("""
    no real|hard|fixed|set|particular|specific|firm|strict? deadline|deadlines|rush|hurry|timeline
    no time limit|pressure|frame, not in any? rush|hurry, not urgent, not mind, open ended, whenever
    long as it takes, not have real|hard|fixed? deadline|timeline, keine eile, sin prisa, sem pressa
    pas presse
""")
SOON = Phrases("""
    asap, soon, soonish, quickly, fast, urgent, urgently, immediately, yesterday, right away, sooner
    straight away, months, weeks, easter, ramadan, diwali, thanksgiving, birthday, season, depends
    shortly, quick, promptly, rapidly, swiftly, pronto, imminently, near future|term, short term
    not too? long, straight off, semester|semesters, harvest|harvests
    before, by, tomorrow, financial|fiscal|tax year, eventually, while, this weekend, right now
""")
AFTER_AN_EVENT = Phrases("when, once, after, until, till, in time for")
"""A clause that opens so ties the deadline to something with no date."""

_HELPERS = "engineer|developer|dev|assistant|intern|contractor|freelancer|va|employee|designer"
_OTHERS = "cofounder|founder|partner|wife|husband|he|she|they|sister|brother|friend|son|daughter"
OTHER_HOURS = Phrases(
    f"""
    contracted, rostered, has|have|keeps me #, my shifts _? _? _? #, my _ needs #, # of care
    eat|eats|swallow|swallows|consume|consumes up? #, takes up #, # of teaching|work
    job|work|employer|shifts|course|school|uni|degree _? _? takes|is|has|runs|of _? #
    # job|role|contract|weeks, _ i|we can use #
    # at|in my? day|current|main? job|work|office|hospital|bank|company|firm|school|warehouse, # as
    work|working|works as|at|in _ _? _? on|for|doing? #
    # for my? employer|boss, # at|in my _ job, bill|billing #, work|working|works # at|in|as|for
    currently|already work|working|do|doing #, commute, commuting
    spends|waste|wastes|lose|loses|save|saves|saving #, spend # on|doing|at, open #, sleep
    # of|in|on shifts, shifts _? #, study|studying|volunteer|volunteering|train|teach|coach _? #
    look|looking after, care|caring for, # of? _? _? training|experience|flying|practice
    # _? _? behind me, under my belt, logged, employed, was|were working|doing, worked, used to
    i|we am|are at _ #, my hours are #, day job #, {_HELPERS} _? _? for #
    {_HELPERS}|{_OTHERS} can|could|has|will|does|gives|works|helps
    # of|from my? _? engineer|engineers|developer|developers|dev|assistant|intern|help
    """,
    unless="""
    can|could|will spend # on|doing|at, spend # on this|it,
    # on|during my commute, have # of work, will work # in|at
    # as i|we|my|long|that|it|things|max, spend # on my? side|business|project|idea
    i|we am|are at most|least|best #, can|could|to work # _?, work # on this|it
    """,
)
_DAYS = (
    "monday mondays mon",
    "tuesday tuesdays tue tues",
    "wednesday wednesdays wed weds",
    "thursday thursdays thu thur thurs",
    "friday fridays fri",
    "saturday saturdays sat",
    "sunday sundays sun",
)
DAYS_OF_WEEK = {name: place for place, names in enumerate(_DAYS) for name in names.split()}
NAMED_DAYS = word_set("weekend weekends").union(DAYS_OF_WEEK)
THROUGH = word_set("to through thru till until")
EACH_TIME = word_set("each time go session apiece")
ONCE_A_WEEK = Phrases("week")
_NOT_AT_WORK = """
    i am|would|think|guess|reckon|get|find|dispose _? #, i _ do #
    after|before|outside|alongside|beside|besides|top of? my? day? job
"""
AT_WORK = Phrases(
    "i _ _? #, i am working #, my job, day job",
    unless=_NOT_AT_WORK,
)
LEFT_OVER = Phrases("evenings, nights, weekends, not much|lot, little time")
FOR_THIS = Phrases("""
    can, could, spare, free, available, for|on|to|into this|it|business|project, give, commit, put
    myself, dedicate, devote, manage, have #, got #, left, only, limit, max, not take, kann, puedo
    peux, posso, this|business gets|has #
""")
AVAILABLE_IN_WORDS = Phrases(
    """
    can|could|will _? _? _? full|part time, am|are on this|it full|part time
    available full|part time, full|part time on this|it, doing this full|part time, all my time
    half|most|rest of? my time|week, fte|wte for|on|to this|it
    half|double of? what i did|do|worked
    """,
    unless="not _? _? _? _? full|part time, can|could|will _? _? _? full|part time job|role|work",
)
AVAILABLE_ALONE = Phrases("only? full|part time now?, fulltime")
