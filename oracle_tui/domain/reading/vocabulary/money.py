"""Words that tell what a sum of money is."""

from enum import Enum, auto

from oracle_tui.domain.limits import LimitName
from oracle_tui.domain.reading.lexicon import Lexicon, Phrases
from oracle_tui.domain.reading.vocabulary import verbs


class Cue(Enum):
    FLOOR = auto()
    UNRELATED = auto()
    """A debt, a price, an asset or money that is gone."""
    PRICE = auto()
    """ "It costs 5k" is a price, where "costs 2k a month" is what the user spends."""
    CREDIT = auto()
    STAKE = auto()
    """What the user will put in, which may be less than they have."""
    SAVINGS = auto()
    COSTS = auto()
    ONE_COST = auto()
    """One line of the monthly costs, such as rent."""
    INCOME = auto()
    """Income that goes on whatever the user does."""
    WAGE = auto()
    """The user's own pay, which may be about to stop."""
    AT_PRESENT = auto()
    """Where income stands today, as against the goal."""
    GOAL = auto()
    LOSS = auto()


KIN = (
    "partner|partners|wife|wifes|husband|husbands|spouse|spouses|girlfriend|boyfriend|gf|bf|fiance"
    "|fiancee|she|he|her|his|frau|mann|partnerin|esposa|esposo|marido|mujer|pareja|femme|mari"
    "|conjoint|conjointe|missus|hubby"
)
_EARNS = f"{verbs.EARNS}|salary|income|wage|wages|pay|paycheck|job|covers|on"
_SINKS = "drop|drops|dip|dips|go|goes|fall|falls|get|gets|sink|sinks"
_CAN = "can|could|will|would"
_PUT = verbs.PUTS

CUES = Lexicon(
    {
        Cue.FLOOR: f"""
            untouched, untouchable, off limits, not _? _? touch|touching|touched, never touch
            keep|keeping|leave|hold|retain|maintain at? least? back? #, emergency money?
            emergencies, rainy day, safety net, buffer, cushion, in reserve, as reserve, below #
            floor, not _? _? dip|drop|go|fall under #, must|to stay|remain, # stays
            # remains untouched|put, notgroschen, reserved, intocables, colchon, minimum balance
            refuse to touch, {_SINKS} under #, {_SINKS}|be lower than #, end up with less than #
            not be touched, not {_SINKS} below|under #
            sacred, # is|are? ring fenced, # is|are? ringfenced, not for spending
            need|want|have|must|like to? hang|hold on|onto to? #
            stop _? when _ _ _? _? #
            left with less than #, always _? _? at? least? #, want|need at? least? # left
        """,
        Cue.UNRELATED: """
            debt, debts, owe, owes, owed, owing, student loan|loans, car loan, credit card debt
            paying|pay|paid off #, left on|to my? mortgage|loan|pay, # on my? credit? card|cards
            spent|lost|sunk|wasted|blew|burned|burnt|invested _? #, paid for|off|them? #
            already put|spent|invested
            worth #, valued, valuation, equity, price, priced, prices, charge|charges|charging
            quoted, quote, going rate, day|hourly rate, sells|sell|selling for|at, asks|asking #
            equipment|kit|machine|van|stock runs|is #, after selling _? for #, fee
            goes|go|going|retails for #, # outstanding, turnover, turn|turned|turns|turning over
            costs|cost me? # to, would|will cost, # of|in? stock|inventory|equipment|tools|gear|kit
            # worth of, # van|car|house|machine, locked, tied up, 401k, retirement, pension pot
            in my? pension|super|ira, market size
            # contract|contracts|deal|deals|project|projects|order|orders, schulden, deuda|deudas
            dette|dettes, divida|dividas, says|say|said|told _? _? need #
            clients|customers|users|members|students|subscribers at|paying|x #
            card|mortgage|loan|overdraft balance, overdrawn, in red, # _? bill, # gone, # short
            cleared # of debt, gave my _ #, credit score|rating, make|earn|win|get back, recoup
            pay back, penalty|penalties, fine|fines|fined me|us|of #, tuition, damages
        """,
        Cue.PRICE: "costs|cost me|us? #",
        Cue.CREDIT: """
            credit, line of credit, credit line|card|cards|limit|facility, overdraft, heloc, loc
            # limit|available on my? _? visa|mastercard|amex|card|cards, card limit
            borrow|borrowing|loan|credit _? _? _? # from, # loan from
            card|cards|overdraft has|have # available|left|free, card with # limit
            pre approved, preapproved, bank _? approved|offered, qualify for
            approved? facility, undrawn, microloan, bank will|would|can|could _ me|us? #
            can|could put # on my? credit? card|cards
            borrow, lend, lends, loan, loans, # on my? credit card|cards available, kredit, dispo
            kreditlinie, credito, prestamo, pret, emprestimo
        """,
        Cue.STAKE: f"""
            budget, budgeted, to invest|spend|start|play|put|burn|commit|risk|use|throw
            stay|stays|keep|remain it? within|inside #
            to work with, green light|lit, go ahead for #, cleared to spend
            to get started|going, {_CAN}|to only? {_PUT} _? _? _? #, {_CAN} only? {_PUT}
            not {_PUT}|go _? _? _? #, put|putting|investing # in|into|towards|toward, earmarked
            # for this|it|business|project|venture|pilot|startup|idea|start, upfront, up front
            approved, signed off, allocated, for this|business|project, only use|using #
            presupuesto, orcamento, investieren, invertir, investir, startkapital, set aside for
            # of it|that goes to|into|on business|venture|project|this
            # of it|that is available|usable, # that? i|we can|could actually {_PUT}
            not exceed #, ceiling, my|our limit|cap|max, capped, not going above|over|past|beyond #
            no way _? _? _? above|over|past|beyond #
            released, granted, authorised|authorized, total|overall|maximum|max spend|outlay
            let|lets|allowed me|us? to? spend up? to? #
            no circumstances _? _? #, stretch over|across
            will|can|could fund _? _? #, pot, happy|willing|prepared to risk
        """,
        Cue.SAVINGS: """
            savings, saving, saved, save, cash, capital, funds, funding, in my? bank|account, liquid
            put by|aside|away, set aside, stashed, tucked away, nest egg, on|in hand, # left
            down to #, spare, available, inheritance, inherited, severance, redundancy, payout
            grant, gift, bonus, raised, seed, war chest, to my name, isa, checking
            scrape|scraped together, money
            from my? dad|mum|mom|father|mother|parents|family|uncle|aunt|brother|sister|selling
            giving|give|gave|gifted me|us, putting|puts|chipping|chips in, runway, gespart
            paid|pays out #, erspartes, ersparnisse, eigenkapital, rucklagen, ahorros
            ahorrado|ahorrados, epargne, economies, de cote, economise|economises
            guardado|guardados, poupanca, economias, risparmi, spaargeld
            left me|us #, refund, settlement, deposit|deposits, piggy bank, to play with
            sold my _ for #, konto, coming, it|that|all comes|adds up? to #
            debt|mortgage|rent free, lump sum, # round, my last #, living off #, balance, treasury
            kitty, coffers, reserves, account|bank _? shows|says|holds|has|is #, # remains|remaining
            left|remains|remaining is #, cashed|cashing in|out, proceeds, sold _? _? _? cleared #
            cleared #, dispose of #, at my|our disposal, pooled, possess|posess #, limited to #
            grand total, gifting, prize, winnings, crowdfunding|kickstarter _? _? #
            managed to hang|hold on to #, # is all|what i|we|there have|got|is
            hands on #, am|are looking at #, # in? stocks|shares|crypto|bitcoin|bonds|etfs|gold
        """,
        Cue.COSTS: f"""
            spend, spends, spending, burn, burning, burns, expenses, expense, costs, outgoings
            overhead, overheads, cost of living, living, live on|off, to live|survive, get by, life
            {verbs.CONSUMES} through, {verbs.SPENDS} out|up, sets me|us back
            goes|going out, my charges, outflow, nut, run me|us, run|runs at?
            monthly|weekly|yearly|annual|personal|family|total costs #, my|our # expenses|outgoings
            ausgaben, kosten, fixkosten, lebenshaltungskosten, gebe, geben, brauche, gasto, gastos
            gastamos, depense, depenses, depensons, charges fixes, despesas, custos, spese, vivir
            vivre, living|my|our|fixed|household|running|life costs|cost me|us? #
            runway|@ at #, @ of cash|runway|savings at #, kids|children cost #, burn rate
            leaves my|our account, keep lights on, kharcha, # to keep me|us afloat|going|alive
            my|our monthly? number is #, everything #, bills come|add up? to #
            costs|cost me|us? # to live|survive|keep|run|exist|stay|get|feed|support|breathe
        """,
        Cue.ONE_COST: """
            rent, mortgage, bills, food, groceries, childcare, daycare, utilities, insurance
            payroll, everything else, rest is|comes, other stuff, miete, alquiler, loyer, aluguel
        """,
        Cue.INCOME: f"""
            {KIN} _? {_EARNS} _? _? #, {KIN} {_EARNS}, from my? {KIN}, pension, benefits, dividends
            rental, rent|renting|let|letting out, tenant|tenants|lodger, from rent|renting
            in rent from
            stipend, unemployment, disability, social security, universal credit, annuity, alimony
            allowance, child support, royalties, passive, other|side income, part time, side job|gig
            retainer, rente, arbeitslosengeld, chomage, paro, aposentadoria, retraite
        """,
        Cue.WAGE: """
            salary, wage, wages, paycheck, job, i|we currently? earn|make|get|bring|clear, paid
            currently|already|now|am|are making|earning, brings|bring|bringing in, pays, makes
            earns, take|takes|bring|brings home
            my|our income is|of, gives|nets|gets me|us #, i|we receive|invoice|bill, gehalt
            verdiene, sueldo, salario, gano, salaire, gagne, ganho
        """,
        Cue.AT_PRESENT: """
            currently|already|now|am|are at|doing|on #, # now|today|currently, # right now
            # at moment, current, grow|go|get|scale|increase|raise|up|it|revenue|income from #
            from # to @
        """,
        Cue.GOAL: """
            goal, target, targeting, aim, aiming, hit, hitting, reach, reaching, replace, replacing
            match, get|getting|grow|scale to #, to be? make|making|earn|earning|clear|clearing
            to be? bring|bringing|generate|generating|pay|paying
            to be? take|taking|net|netting|pull|pulling
            to be at, ziel, verdienen, objetivo, meta, ganar, objectif, gagner, ganhar, faturar
        """,
        Cue.LOSS: "lose, losing, perder, perdre, verlieren",
    }
)
LIMITS_BY_CUE: dict[Cue, tuple[LimitName, ...]] = {
    Cue.FLOOR: ("cash_floor",),
    Cue.UNRELATED: (),
    Cue.PRICE: ("monthly_costs",),
    Cue.CREDIT: ("credit",),
    Cue.STAKE: ("budget", "monthly_costs"),
    Cue.SAVINGS: ("budget", "cash_floor"),
    Cue.COSTS: ("monthly_costs",),
    Cue.ONE_COST: ("monthly_costs",),
    Cue.INCOME: ("other_income",),
    Cue.WAGE: ("other_income",),
    Cue.GOAL: ("income_goal",),
    Cue.LOSS: ("budget",),
}
"""The fields in which a sum with each cue is at home."""
AT_HOME: dict[LimitName, Phrases] = {
    "budget": Phrases("# from|for"),
    "credit": Phrases("# from|on|available"),
    "cash_floor": Phrases("# for, # to cover|pay|live"),
    "monthly_costs": Phrases("# from|of my? savings"),
    "other_income": Phrases("# in|of rent, # coming in"),
    "income_goal": Phrases("# for|salary|turnover, # take home, # to cover|pay|live, # coming in"),
}
"""In its own field, a source or a purpose does not make a sum into another limit."""
