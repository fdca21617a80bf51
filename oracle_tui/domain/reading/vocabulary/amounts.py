"""Words that give an amount of money without a figure: none, or some."""

from oracle_tui.domain.reading.lexicon import Phrases, word_set

NOT_VAGUE = Phrases("""
    money|cash|budget is no|not object|problem|issue|constraint|concern|worry
    nothing fancy|special|else
""")
NOTHING = Phrases(
    """
    no|zero|nil real? savings|money|budget|cash|capital|funds, nothing saved|spare
    penniless, pockets|coffers|cupboard|account|pot is|are empty|bare, pennies to rub
    not put any money
    nothing to invest|spend, nothing|zilch|nada|nil in bank|savings, nothing put|set aside|by|away
    i am broke|skint, flat|completely broke, nothing in pot|kitty|account
    savings|money are|is? gone
    not have|got? single? penny|cent|dime|bean, not put|spare|contribute anything
    not have|got any savings|money|budget|cash|capital|funds, not have savings|money|budget|penny
    not spend|invest|put any money, not spend|invest anything
    savings|budget is|are? none|nil|nothing, kein geld|budget|kapital, keine ersparnisse
    sin ahorros|dinero, no tengo ahorros|dinero, pas d|de argent|economies|epargne|budget
    sem dinheiro, nao tenho dinheiro
    """,
    unless="no budget|money|cash limit|limits|cap|constraint|constraints|worries|problems|issues"
    ", until|till|before i am broke|skint, until|till|before my? savings|money are|is? gone"
    ", no budget line? yet",
)
NOTHING_ALONE = Phrases("""
    i? have? got? none|nothing|nil|nada|zilch|zip|zero|broke|skint|free|nichts|rien at? all?
    no money|cost|costs|income|credit?, not penny|cent|dime, pretty much nothing|zero
""")
_NIL = "none|nil|nothing|zero|zilch|nada"
NO_INCOME = Phrases(f"""
    i|we? have? got? no|nil other|outside|side? income|earnings|salary|wage right? now?
    my|our? other? income|earnings|salary is|are? {_NIL} right? now?
    i|we? have? nothing else? coming in right? now?
""")
NO_COSTS = Phrases(f"""
    i|we? have? no|zero living|monthly costs|expenses, i|we? have? no|zero outgoings
    my|our? living|monthly? costs|expenses|outgoings is|are? {_NIL}
""")
"""Each of these two must be all of a clause: "10 months with no income" is a runway."""
NOTHING_BECAUSE = Phrases("""
    none|nothing|nil|zero|nada|zilch at? all? extra|needed|yet|now|more? i|we|my|our|it|as|that
    none|nothing|nil|zero extra|needed|yet|required, none|nothing|nil|zero for|right now
    none|nothing|nil|zero at moment, i|we do not need|have|spend any|anything
""")
EXCEPTIONS = Phrases("""
    except, apart|aside from, other than, besides, beyond, unless, only, not sure|know, no idea
""")
VAGUE = Phrases("""
    not much|lot|lots, bit saved, savings, shoestring, tight, enough, hundreds, thousands, money
    budget, cash, funds, capital, nothing, is|are empty, zero, amount, sum, nest egg, saved, bitcoin
    crypto, big ones, whatever it takes
""")
SIZES = word_set("little bit decent plenty small limited modest some")
"""These are vague about money only when they describe nothing else, such as a decent camera."""
IN_PART = Phrases(
    "each, apiece, of us, plus _, on top",
    unless="each week|month|year, between _? _? of us, both|all of us, for the? _? of us",
)
"""With one of these, a lone figure is not yet the total."""
FURTHER = Phrases("another, extra, additional, further, more", unless="more than|like|or, or more")
"""With one of these, it adds to a figure given before, if there was one."""
