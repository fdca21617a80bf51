"""Words that relate one figure to another. Only the weighing reads them: no rule does."""

from oracle_tui.domain.reading.lexicon import Lexicon, Phrases

RELATIONS = Lexicon(
    {
        "less": """
            less, minus, bar, subtract, subtracted, deduct, deducted, remove, moins, menos
            abzuglich, take|takes|taken|knock|knocked|come|comes|coming|shave|shaved off|away|out
            take|knock|shave # off|away, take it|that off, by #, short of
        """,
        "cut": """
            cut, cuts, trim, trimmed, reduced, slashed, shortened, shrunk, dropped, dropping, lost
            lose, clawed, brought forward, scaled back, going|gone down
        """,
        "used": """
            spent, used, burnt, burned, blew, blown, consumed, wasted, gone, went, elapsed, passed
            behind me|us, wiped, dipped, drawn, ate, eaten, eats, eat, swallow, swallows, absorb
            absorbs, take, takes, took, so far, to date
        """,
        "claimed": """
            owe, owed, owes, owing, due, repay, return, pay back|off, pays off, settle, clear
            clears, belongs, promised, pledged, committed, earmarked, allocated, restricted
            spoken for, tied up, not mine|ours, unavailable, liabilities, arrears, unpaid
        """,
        "claimant": """
            tax, taxes, taxman, vat, gst, hmrc, irs, cra, ato, sars, finanzamt, hacienda, fees
            commission, penalty, fine, payroll, invoice, bill, wedding, tuition, funeral, repairs
        """,
        "part": """
            of|from it|that|this|which|them|those|these, out of, # of my|our, in there
            including, includes, included, incl, inclusive, counting, off top
        """,
        "rest": "rest, remainder, what|whatever is? left, leftover, remains, remaining, to go",
        "net": """
            net, after #, after paying|tax|taxes|fees, already paid|taken|deducted|cleared
            excluding, not counting, separate, separately, take home, in total|all, overall
            altogether, all in|told, from now|today
        """,
        "more": """
            plus, another, extra, additional, further, more, on top, add, adds, added, adding
            topped|tops|top|bumps|bumped up, chips|chipping in, tacked on, extended, extension
            pushed, postponed, slipped, stretched, stretching, delayed, raised by
        """,
        "later": """
            then, after that|which|this, afterwards, thereafter, later, followed, following, post
            subsequent, subsequently, from there|then|that|when, # after|from, once
        """,
        "earlier": "# before|prior|earlier|sooner|ahead, beforehand, in advance",
        "approval": """
            sign off, signoff, approval, approve, authorise, authorize, threshold, tender, quotes
            signature, anything over|above, delegated
        """,
        "share": "half, halve, halved, third, quarter of, double, doubled, twice, triple, halfway",
    }
)
MATCHED = Phrases("match, matches, matched, matching, doubled, same again, the same, going halves")
A_PAIR = Phrases("me|myself and my|a|one _, my _ _? and i|me, both of us, we both")
ME_AND = Phrases("me|myself|i and|n|plus|+ my?")
