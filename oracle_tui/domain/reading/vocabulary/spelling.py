"""Contractions, shorthand and slips of the finger."""

from oracle_tui.domain.reading.lexicon import word_set

_NEGATED = word_set("do does did is are was were have has had would could should must need")
_SPELLINGS = {
    "can not": "can't cant cannot",
    "will not": "won't wont",
    "not": "ain't aint",
    "i am": "i'm im",
    "i have": "i've ive",
    "i would": "i'd id",
    "i will": "i'll ill",
    "we are": "we're",
    "we have": "we've weve",
    "we would": "we'd",
    "we will": "we'll",
    "they are": "they're theyre",
    "they have": "they've theyve",
    "they would": "they'd theyd",
    "it is": "it's its",
    "there is": "there's theres",
    "let us": "let's lets",
    "want to": "wanna",
    "going to": "gonna",
    "have to": "gotta",
    "do not know": "dunno idk",
    "about": "abt bout approx approximately aprox ~ ≈ circa roughly around arond arnd aroud abuot",
    "that is": "that's thats i.e i.e. ie",
    "and": "&",
    "before": "b4",
    "quarters": "qtrs",
    "hundred": "hundo hundy",
    "k kr": "tkr",
    "±": "+/- +-",
    "-": "– ‒ − ‑ 〜",
    "—": "--",
    ".": "。",
    "...": "..",
    "months": "mnths mnts mths mos monts monhts munths mounths",
    "monthly": "mnthly mthly",
    "month": "mnth mth mounth",
    "weeks": "wks weks",
    "weekly": "wkly",
    "week": "wk wek weeek",
    "years": "yrs yeras yaers",
    "year": "yr yaer yera",
    "hours": "hrs hs hors",
    "hour": "hr",
    "medium": "med meduim medum",
    "moderate": "mod",
    "high": "hihg hgih hig hgh heigh",
    "low": "lwo loww",
    "averse": "adverse",
    "have": "hav ahve hvae",
    "expenses": "expences",
    "budget": "budjet",
    "actually": "actualy acutally actully",
    "eight": "eigth eihgt",
    "january": "janurary",
    "july": "jully",
    "a week": "aweek",
    "a month": "amonth",
    "forty": "fourty",
    "ninety": "ninty nintey",
    "k usd": "kusd",
    "k eur": "keur teur",
    "k gbp": "kgbp",
    "k sek": "ksek tsek",
    "k nok": "knok tnok",
    "k dkk": "kdkk tdkk",
    "million eur": "meur",
    "million usd": "musd",
    "million sek": "msek",
    "million nok": "mnok",
    "million dkk": "mdkk",
    "days": "dyas",
    "k chf": "kchf tchf",
}
REWRITES = {
    **{verb + ending: f"{verb} not" for verb in _NEGATED for ending in ("n't", "nt")},
    **{typed: meant for meant, spellings in _SPELLINGS.items() for typed in spellings.split()},
}
KEPT_AS_TYPED = word_set("½ ₨ 만 억 원")

KEY_WORDS = tuple(
    sorted(
        word_set("""
        month months monthly weeks weekly years yearly hours saved savings budget runway expenses
        spend spending thousand hundred million dollars euros pounds within income salary invest
        moderate cautious aggressive conservative experience pension mortgage deadline launch
        available outgoings household inheritance severance redundancy overdraft untouched quarter
        careful minimal balanced tolerance appetite profitable fortnight annually capital eleven
        thirty fourteen sixteen august revenue twelve fifteen twenty eighteen january february
        september october november december
        """)
    )
)
REAL_WORDS = word_set("moth moths sped send sending lunch ponds eros yeas houris mullion")
ABBREVIATIONS = word_set("approx ca fr mio tsd tys rs ksh kshs incl mtl std")
UNITS = ("months", "weeks", "years", "hours", "thousand", "dollars")
BEFORE_A_UNIT = word_set("two three four five six seven eight nine ten eleven twelve twenty few")
NOT_UNIT_SLIPS = word_set("month week year hour dollar thousands mouths weeds yearn horas")
