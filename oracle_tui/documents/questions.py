"""What a question asks for, once its grammar is taken away."""

import re
from itertools import pairwise

from oracle_tui.documents.terms import fold, terms

MOST_TERMS = 40

_GRAMMAR = """
a about after again all also am an and any anyone anything are as at be because been before being
but by ca can could did do does doing during each else for from get gets give go going got had has
have having he her here him his how i if in into is it its just kind know let like long many may
me might much must my no not now of often on once one only or other our out over own please really
shall she should show so some someone something soon such tell than that the their them then there
these they this those to too under until up us very want was we were what whats when where whether
which while who whom whose why will with wo would you your
according attached document documents file files happen happens mention mentioned mentions need
needed needs said say says done require requires required include includes included clause rfp
make makes made currently exactly
darf kann muss
aber auf bei das dem den der des ein eine einen es fur gibt hoch ich im ist mit nicht oder sind
und viel von wann warum welche welcher wer wie wir wird zu zum
au aux avec ce combien comment d dans de du elle en est et il je l la le les ou par pas pour qu
quand que quel quelle quelles quels qui sont sur un une
al como con cual cuales cuando cuanto cuanta del donde el hay las lo los para por quien se una y
da dos e em na o os qual quando quanto um uma che di quale het een wat hoe hoeveel
"""
STOP_WORDS = frozenset(_GRAMMAR.split())
KINDS_OF_DOCUMENT = frozenset({"lease", "contract", "agreement", "tender", "spreadsheet", "deck"})
"""A document need not call itself what its reader calls it."""

# Particles and question words. Cutting there keeps pairs from straddling two words.
_UNSPACED_GRAMMAR = re.compile(
    "什么时候|什么|什麼|多少|怎么|如何|哪里|请问|是否|可以|能否|能不能|需要|[的是吗嗎呢了]"
    "|(?:でき|し|あり)?ますか|できる|ですか|でしょうか"
    "|(?<![\u3041-\u309f])(?:について|[はがをにのでとへも])|いくら|いつ|どこ|何"
    "|เท่าไหร่|เท่าไร|อะไร|얼마\\w*|무엇\\w*|언제\\w*|[은는이가을를의](?= |$)"
)

# Users ask in everyday words, and contracts answer in their own.
_ALIKE = (
    "budget ceiling funding",
    "cost price fee charge",
    "deadline due",
    "cancel terminate break",
    "end expire terminate",
    "start begin commence",
    "pay payment paid",
    "landlord lessor",
    "tenant lessee",
    "bid proposal offer tender",
    "bidder offeror tenderer vendor",
    "supplier vendor contractor",
    "allow permit",
    "forbid prohibit",
    "staff personnel employee",
    "salary wage payroll",
    "revenue sales turnover income",
    "customer client",
    "score evaluation points weight",
    "submit send submission",
    "buy purchase",
    "owns ownership",
    "increase rise raise",
    "repair maintenance maintain fix",
    "duration term length last",
    "licence license",
    "sublet sublease",
    "subcontract subcontractor",
    "complain complaint protest",
    "change amend modify",
    "maximum limit cap exceed",
    "size square area sq",
    "return refund repay",
    "remote offsite",
    "guarantee guaranty guarantor",
    "pet animal dog",
)
_IDIOMS = {
    r"(?:get(?:ting)?|back|pull) out of|walk away|break clause|break(?= the lease)": "terminate",
    r"(?:staff|labou?r) costs?": "wages",
    r"(?:last|this) year": "",
    r"go(?:es|ing)? up": "increase",
    r"get (.{1,30}) back": r"\1 return",
    r"how (?:big|large) is(?: the \w+\W*$)?": "size",
    r"how long \w+ th\w+ (lease|contract|agreement)(?: last| run)?(?: for)?\W*$": r"\1 term",
    r"(?:most|maximum|max|highest)\b.{0,15} (?:bid|charge|quote)": "budget",
    # It names the document to look in, and not what to look for.
    r"(?:does|in|under|per|to) th\w+ (?:lease|contract|agreement|tender)\b(?=.*\w)": "",
}

_SUM = r"[$€£¥₹]\s?\d|\d\s?(?:[$€£%円元]|EUR|USD|GBP|dollars|euros)|: -?\d"
_LENGTH = r"(?:\d\)?|one|two|three|four|five|six|ten|twelve)[ -](?:\w+ )?(?:day|week|month|year)"
_DATE = r"\b(?:19|20)\d\d\b|\d[/.]\d+[/.]\d|\b(?:first|last|\d+(?:st|nd|rd|th)) day\b"
_SHAPES = {
    "who is|contact": r"(?::| is) (?-i:[A-Z][a-z]+ [A-Z][a-z]+)|@",
    "how long|notice|duration|wie lange|warranty": _LENGTH,
    "when|deadline|due|date|wann|quand|cuando": f"{_DATE}|{_LENGTH}",
    "percent|weight|share|increase": r"\d\s?(?:%|percent|points)",
    "how much|cost|price|budget|fee|rent|deposit|amount|wie hoch|wie viel|combien|cuanto": _SUM,
    "how many|how big|how large|size": r"\d",
}


def asked(question: str) -> tuple[list[str], list[tuple[str, str]]]:
    """Its terms, and the pairs of them that stand side by side."""
    folded = fold(question)
    for idiom, meaning in _IDIOMS.items():
        folded = re.sub(rf"\b(?:{idiom})", f"{meaning} ", folded)
    every = terms(_UNSPACED_GRAMMAR.sub(" ", folded))
    # "IT" and "US" are names, though "it" and "us" are grammar.
    names = [] if question.isupper() else re.findall(r"\b[A-Z]{2,}\b", question)
    named = {name.lower() for name in names} - {"and", "or", "not", "rfp"}
    kept = [term for term in dict.fromkeys(every) if term not in STOP_WORDS or term in named]
    kept = kept[:MOST_TERMS]
    pairs = [(a, b) for a, b in dict.fromkeys(pairwise(every)) if a in kept and b in kept]
    return kept, pairs[:MOST_TERMS]


def alike(term: str) -> list[str]:
    forms = {term} | {
        term.removesuffix(ending) + restored
        for ending in ("s", "es", "ed", "ing", "led", "ted")
        for restored in ("", "e")
    }
    groups = (group for group in map(str.split, _ALIKE) if forms.intersection(group))
    return [word for group in groups for word in group if word not in forms]


def answer_shape(question: str) -> re.Pattern[str] | None:
    """What an answer is likely to hold: a sum for "how much", a date for "when"."""
    folded = fold(question)
    shapes = (shape for asking, shape in _SHAPES.items() if re.search(rf"\b(?:{asking})", folded))
    return next((re.compile(shape, re.IGNORECASE) for shape in shapes), None)
