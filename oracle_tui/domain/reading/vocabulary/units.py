"""Multipliers, units of time, rates and the calendar."""

from oracle_tui.domain.reading.lexicon import Lexicon, Phrases, word_set
from oracle_tui.domain.values import DAYS_PER_MONTH

DAY = 1 / DAYS_PER_MONTH
WEEK = 7 * DAY
WEEKDAY = WEEK / 5
MONTH = 1.0
YEAR = 12.0

LANGUAGES = ("en", "de", "es", "fr", "pt", "it", "nl")
NOT_NUMBERS = word_set("millions miles o oh due cent cents elf nought ne unos unas")
NUMBER_JOINERS = word_set("and y et e")
ONE = word_set("a an ein eine einem einen einer eines un una une uno um uma een")
IBERIAN = word_set("""
    tengo tenemos ahorros ahorrados ahorrado unos mes meses al gasto gastos necesito quiero pesos
    euros reais dolares soles tenho temos guardado guardados por preciso quero uns de para en em
""")
"""Beside these, "mil" is a thousand; in English it is a million."""
COUPLE = Phrases("a? couple of?, a pair of")
A_FEW = Phrases("a? few, several, some, many, tens|hundreds of, ein paar, quelques, algunos|alguns")
AND_A_BIT = Lexicon(
    {
        0.5: "and a? half, and? ½, and? 1 / 2, y medio, et demi, e meio",
        0.25: "and a quarter",
        0.75: "and three quarters",
    }
)
COUNTING_FROM_ONE = word_set("a about another the my our extra other first last")
"""After one of these, "hundred" is one hundred."""
RANKS = Lexicon(
    dict(
        enumerate(
            """
            first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth
            thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth
            """.split(),  # noqa: SIM905
            start=1,
        )
    )
)
FRACTIONS = Lexicon(
    {
        0.5: "a? half of? a|an?, ein|einem? halbes|halben, medio, meio, ½",
        0.25: "a? quarter of a, a? quarter million|mil",
        0.75: "three quarters of a|an",
        1.5: "anderthalb, eineinhalb",
    }
)
MULTIPLES = Lexicon(
    {
        0.1: "a tenth of that|it",
        0.2: "a fifth of that|it",
        0.25: "a quarter of that|it",
        1 / 3: "a third of that|it",
        0.5: "half that, half as long|much, half of that|it|which, halved it|that",
        2.0: "double|twice that, twice as long|much, doubled it|that",
        3.0: "triple|treble that, three times that, tripled it|that",
    }
)
"""Of the quantity before."""
_PARTS = {3: "third", 5: "fifth", 6: "sixth", 8: "eighth", 10: "tenth"}
SHARES = Lexicon(
    {
        **{100 / parts: f"a|an|one -? {part} part?" for parts, part in _PARTS.items()},
        25.0: "a|one -? quarter of",
        40.0: "two -? fifths",
        50.0: "half, one -? half",
        60.0: "three -? fifths",
        200 / 3: "two -? thirds",
        75.0: "three -? quarters of",
    }
)
"""In per cent."""
AFTER_A_SHARE = word_set("""
    of from the my our his her their what goes go is will would can could only for into on in to at
    i we tops max back stays must
""")
"""Before other words, it is no share of a sum: "half a million", "a third party"."""
BEFORE_A_WHOLE = word_set("of from the my our his her their")
NAMES_FOR_A_SUM = word_set("it that this which those them money savings cash sum amount pot total")
BEFORE_A_PRICE = word_set("for at is was came comes got fetched worth , . ; :")
OF_THAT = Phrases("out? of it|that|this|those|them|which, thereof")
OF_WHICH = Phrases("of which about?, out of that")
OUT_OF = Phrases("of a|my|our|the|those")
PARTNERS = Phrases("of us, co? founders, cofounders")
SITTINGS = word_set("days evenings nights mornings afternoons blocks sessions slots stints clinics")
MULTIPLIERS = Lexicon(
    {
        12.0: "dozen",
        1e2: "hundred",
        1e3: "k, thousand, thousands, thou, grand, tsd, tys, tausend, mille, mila, 千"
        ", hazar|hazaar, ribu, tis, tisic, tysiecy, ezer, tusen, duizend",
        1e4: "万, 萬, 만",
        1e5: "lakh, lakhs, lac, lacs, lpa",
        1e6: "million, millions, mn, mm, mio, mill, millionen, millon, millones, milhao, milhoes"
        ", juta, jt, trieu, milyon, mln, milioni, milione, miljoen, millio, milion",
        1e7: "crore, crores, cr",
        1e8: "億, 亿, 억",
        1e9: "billion, bn, bln, mld, mrd, miliar|milyar, milliard|milliarden",
    }
)
LOCAL_MULTIPLIERS = Lexicon(
    {1e3: "bin tl|lira|₺|euro|euros|dolar", 1e4: "man yen|en|won|jpy, wan|w yuan|rmb|cny"}
)
"""Each is a multiplier only before its currency."""
JOINED_MULTIPLIERS = {"m": 1e6, "b": 1e9, "l": 1e5, "g": 1e3}

_DAY = "day|tag|dia|jour"
_WEEK = "week|weak|woche|semana|semaine|settimana"
_MONTH = "month|mo|monat|mes|mois|mese|maand|bulan"
_YEAR = "year|jahr|ano|an|annum|anno|jaar"
DURATIONS = Lexicon(
    {
        DAY: f"{_DAY}|days|tage|tagen|dias|jours|evenings|mornings|afternoons|nights",
        WEEK: f"{_WEEK}|weeks|w|wochen|semanas|semaines|settimane|weken",
        2 * WEEK: "fortnight|fortnights",
        MONTH: f"{_MONTH}|months|monate|monaten|meses|mesi|maanden",
        3.0: "quarter|quarters|trimestres",
        10 * YEAR: "decade|decades",
        YEAR: "year|years|y|jahr|jahre|jahren|jahres|ano|anos|an|ans|annee|annees|anno|anni|jaar"
        ", twelvemonth",
    }
)
IDIOMS = Lexicon(
    {
        1.5 * YEAR: "year and a? half",
        1.25 * YEAR: "year and a quarter",
        1.5 * MONTH: "month and a? half",
        YEAR: "this time next year, in|within|over the next year, within|inside the year"
        ", a single year",
        MONTH: "in|within|over the next|coming month, within|inside the month",
        WEEK: "next week, in|within|over the next|coming week, within|inside the week",
        DAY: "tomorrow",
    }
)
NOT_A_DAY = Phrases("call|calling|called it a day, not a day")
BEFORE_UNIT = word_set("""
    - ish odd more full whole good solid extra spare free focused further short calendar lean clear
    plus fiscal financial
""")
HOURS = Phrases("hour, hours, h, stunden, stunde, std, horas, hora, heures, heure, ore, uur, hpw")
MINUTES = Phrases("minutes, mins")
LABELS = Phrases("""
    cost centre|center|code, ref|reference|nr .|:?, iso, postcode, zip code?
    award|grant|decision|resolution|order|invoice|contract|tender|ticket no|number .?
""")
"""A number after one of these names something, and measures nothing."""
PERCENT = Phrases("%, percent, per cent, pct")

_PER = "a|per|/|each|every|p|pro|im|am|die|al|por|par|ao|cada"
RATES = Lexicon(
    {
        0.0: f"{_PER}|an hour|h|head|person|visit|session|seat|user|unit|job|project|client"
        "|customer|lesson|class|order|sale|night|piece|item|cake|shoot, apiece, hourly",
        DAY: f"{_PER} single? {_DAY}|evening|morning|d, daily, taglich, diarias",
        WEEKDAY: f"{_PER} weekday|workday|weeknight, {_PER} working day",
        WEEK: f"{_PER} single? {_WEEK}, / w, p /? w, pw, hpw, weekly, wochentlich"
        ", semanal|semanales"
        ", semanais, a la semana, in der woche, most weeks, in a normal|typical|good week",
        2 * WEEK: f"{_PER} fortnight, fortnightly, biweekly, bi weekly, every other week",
        MONTH: f"{_PER} {_MONTH}, / m, p /? m, p . m, pm, pcm, monthly, mrr, per calendar|one month"
        ", every single month"
        ", monatlich|monatliche|mtl, mensual|mensuales|mensal|mensais|mensuel|mensuels|mensuelles",
        3.0: f"{_PER} quarter|qtr|quartal|trimestre, quarterly",
        6.0: f"{_PER} half year, semiannually, semi annually, half yearly, twice a year",
        YEAR: f"{_PER} {_YEAR}, / y, p /? a, p . a, pa, lpa, arr, yearly, annual, annually"
        ", jahrlich, anual|anuales|anuais|annuel",
    }
)
"""Months in the period. Zero marks a price: so much an hour or a visit."""
CLOSING_RATES = Lexicon(
    {WEEK: "by|at|for|in|the week", MONTH: "by|at|for|in month", YEAR: "for|in year"}
)
"""Rates only at the end of a clause, where "by month 6" is a deadline."""
SPENDING = word_set("spend spends spending burn burns expenses outgoings")
WITHIN_PERIODS = Lexicon({WEEK: "in a week", MONTH: "in a month", YEAR: "in a year"})
"""Rates only after `SPENDING` or "days", where "50k in a year" may otherwise be a deadline."""
AMOUNTING = Phrases("is, are, total|totals, come|comes|amount|amounts|run|runs to|at")
NEW_SUBJECT = word_set("i we it there but so plus with which while")
EVERY_DAY = Phrases(
    "every single? day|evening|morning|night, weekends included, including weekends"
)
EXCEPTIONS = Phrases("except, apart|aside from, bar, not|never on? sunday|sundays|weekends, off")
WEEKDAYS = Phrases("weekdays, weeknights, mon|monday to|through|-? fri|friday")
BEFORE_A_DURATION = word_set("""
    in within for about me us is last lasts than under over maybe like of after to cover covers
    and or least say only just have got with from nearly almost probably inside en em dans
""")
"""After these, "a year" is a length of time and not a rate."""
BEFORE_ONE = word_set("in within ideally preferably hopefully")
"""After these, a closing "one" is a number: "two years, ideally one"."""
BEFORE_MONTHS = word_set("in within next last lasts runway")
AFTER_MONTHS = Phrases("of? runway|expenses|living|costs|buffer")
RANGE_WORDS = Phrases(
    "-, —, to, up to, until|till|til, or, or maybe, maybe, /, bis, a, o, ou, ate, hasta, oder"
)
BEFORE_NO_RANGE = Phrases("of, i was|am, age, aged")
"""After these, a number and a comma start no range: "mum of 3, 4 hours a day"."""
AT_LEAST = Phrases("at least, minimum of?, min, no less|sooner|earlier than")
AT_MOST = Phrases("at most, maximum of?, max, up to, no|not more|later|longer than")
_CHANGES = (
    "cut|cuts|went|gone|dropped|fell|fallen|rose|risen|grew|grown|doubled|halved|extended|reduced"
    "|increased|raised|lowered|moved|pushed|pulled|slipped|shrank|shrunk|jumped|changed|revised"
    "|bumped|trimmed|slashed|shortened|upped|climbed|brought"
)
NOT_A_RANGE = Phrases(f"""
    am, aged, age, grow|go|get|scale|increase|raise|up|down|it|revenue|income from
    {_CHANGES}|took _? _? _? _? from
""")
RANGING = Phrases("range|ranges|ranging|vary|varies|anywhere|anything|run|runs from")
RESTATING = Phrases("i mean|meant, sorry, apologies, oops, no wait|no, make that, correction, *")
"""Before a unit that stands alone, these put it in place of the one before."""
BETWEEN = word_set("between btw entre zwischen")
AND = word_set("and y et e und")

MONTHS = Lexicon(
    {
        1: "january, jan, januar, enero, janvier, janeiro",
        2: "february, feb, februar, febrero, fevrier, fevereiro",
        3: "march, mar, marz, marzo, mars, marco",
        4: "april, apr, abril, avril",
        5: "may, mai, mayo, maio",
        6: "june, jun, juni, junio, juin, junho",
        7: "july, jul, juli, julio, juillet, julho",
        8: "august, aug, agosto, aout",
        9: "september, sept, sep, septiembre, septembre, setembro",
        10: "october, oct, oktober, octubre, octobre, outubro",
        11: "november, nov, noviembre, novembre, novembro",
        12: "december, dec, dezember, diciembre, decembre, dezembro",
    }
)
PARTS_OF_YEAR = Lexicon(
    {
        (1, 3): "q1, first quarter",
        (4, 6): "q2, second quarter",
        (7, 9): "q3, third quarter",
        (10, 12): "q4, fourth|last quarter of",
        (1, 6): "h1, first half of",
        (7, 12): "h2, second half of",
    }
)
SEASONS = Lexicon(
    {
        3: "spring, springtime, fruhling, fruhjahr, primavera, printemps",
        6: "summer, summertime, sommer, verano, ete, verao",
        9: "autumn, fall, herbst, otono, automne, outono",
        12: "winter, invierno, hiver, inverno",
    }
)
"""The month in which each begins, north of the equator."""
FEASTS = Lexicon(
    {
        (12, 25): "christmas, xmas, weihnachten, navidad, noel, natal",
        (12, 31): "year end, eoy, jahresende, new year|years eve",
        (1, 1): "new year|years day?",
        (10, 31): "halloween",
        (2, 14): "valentine|valentines day?",
        (3, 17): "st|saint .? patrick|patricks day, st? paddy|paddys day",
        (5, 5): "cinco de mayo",
        (7, 1): "canada day",
        (11, 5): "bonfire night",
    }
)
CALENDAR_UNITS = Lexicon({1: "month", 3: "quarter", 12: "year, jahres, ano, annee"})
EDGES = Lexicon(
    {
        "start": "start|beginning of, early, before of?, antes de, avant, anfang, debut"
        ", principios de",
        "middle": "mid -|of?, middle of, mitte, mediados de",
        "end": "end of?, close of calendar?, late, ende des?, fin|final|finales|fim de|del|do? l?",
    }
)
ENDING = Phrases("is over|out|up|done|through, ends, has ended, finishes")
NEXT = word_set("next coming nachsten nachstes proximo prochain")
BEFORE_A_DATE = word_set("""
    by in before until till til for from since is on of this next last the : bis im ab para en
    antes de ici avant ate em deadline about mean meant come say through thru latest
    than beyond between starting within so
""")
DOUBTFUL_MONTHS = word_set("may mar march mai maio mayo marco mars jan julio sep")
"""These are also verbs, names or other things."""
NOT_THE_SEASON = word_set("break festival term semester")
ORDINALS = word_set("st nd rd th")
