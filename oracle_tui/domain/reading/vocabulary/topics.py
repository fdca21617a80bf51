"""Single words that lean one way, for a figure that no phrase explains.

A phrase must stand by its figure. One of these may stand anywhere in the clause, so it counts only
when no word leans the other way.
"""

from enum import Enum, auto

from oracle_tui.domain.reading.lexicon import Lexicon, word_set


class Flow(Enum):
    IN = auto()
    OUT = auto()


class Lump(Enum):
    HELD = auto()
    ELSEWHERE = auto()
    """Paid out, lost, owed, asked as a price or someone else's."""


FLOWS = Lexicon(
    {
        Flow.IN: """
            income, revenue, profit, sales, earnings, takings, mrr, earn|earning|earns, coming
            comes|come in|from, from, freelancing|freelance, consulting, tutoring, lets|let|letting
            rented, rents, sublet, airbnb, yields|yield, generates|generate, produces, nets|netting
            receive|receives|receiving, brings|bring|bringing, send|sends|pay|pays|give|gives me|us
            benefit, interest, pulls|pulling in, sick|maternity|paternity pay, pays out
            am|are getting, i|we get #, work|job covers|gives, ei, jobseekers, centrelink, dole
            collect|collecting, throws|throw off, shifts, gig|gigs, ingresos, revenus, einkommen
        """,
        Flow.OUT: """
            payment|payments, repayment|repayments, bill, takes, household, house, home to run
            family, kids, manage|managing, survive|surviving, survival, cope, afloat, exist
            cost, breathe, essentials, basics, necessities, lifestyle, upkeep, feed, eat|eats
            leaves, goes|going, out, outgoing, bleed|bleeding, drain, fees, tuition, subscriptions
            ends meet, scrape, i|we pay, am|are paying, cheap|cheaply, frugal|frugally, commitments
            disappears|vanishes, i|we drop, fed, housed, covers everything|all|us|me, obligations
            gas, petrol, fuel, electric|electricity, heating, transport, council tax
            i|we use|consume, necessary, bare minimum, expenditure|expenditures, outlay
        """,
    }
)
LUMPS = Lexicon(
    {
        Lump.HELD: """
            thinking, bootstrap|bootstrapping|bootstrapped, draw, access, muster, manage, find
            committed, pledged, secured, allotted, assigned, sanctioned, awarded, received, won
            given, gathered, collected, accumulated, amassed, built up, squirrelled|squirreled
            corpus, ringfenced|fenced, banked, stash, fund, sitting, parked, ready, free, usable
            disposable, mine, ours, account|accounts, wallet, envelope, mattress, jar, stretch
            afford, invest|investment, start|starting|begin, working with, sale, sold, selling
            resources, contribution, walked|came away, ceiling, greenlit, okayed, wired, transferred
            reserve, front, voted, pencilled|penciled, gratuity, indemnity, windfall
        """,
        Lump.ELSEWHERE: """
            bought, buy, purchase, paid, took, stole, gave, dropped, down, short, borrowed, fetch
            run|runs to, goes|go|going for, asking, wants, quote|quotes, estimate, listed, fine
            outstanding, arrears, loss, made, found, cost, rent, tax|taxes, gone, last year
        """,
    }
)
PAST_VERBS = word_set("""
    ran led sold made built grew won took did spent brought drove wrote lost began held oversaw
    came gave thought dreamt known kept done
""")
"""The irregular ones. The rest end in "ed"."""
STILL_TRUE = word_set("""
    need saved stashed earmarked allocated approved budgeted inherited capped limited tucked
    hundred combined fixed seed
""")
"""These end in "ed" and say how things stand now."""
