"""Multipliers, units of time, rates and the calendar."""

from oracle_tui.domain.reading.lexicon import Lexicon, Phrases, word_set
from oracle_tui.domain.values import DAYS_PER_MONTH

DAY = 1 / DAYS_PER_MONTH
WEEK = 7 * DAY
WEEKDAY = WEEK / 5
MONTH = 1.0
YEAR = 12.0

LANGUAGES = ("en", "de", "es", "fr", "pt", "it", "nl")
NOT_NUMBERS = word_set("millions o oh due cent cents elf nought ne unos unas")
NUMBER_JOINERS = word_set("and y et e")
ONE = word_set("a an ein eine einem einen einer eines un una une uno um uma een")
IBERIAN = word_set("""
    tengo tenemos ahorros ahorrados ahorrado unos mes meses al gasto gastos necesito quiero pesos
    euros reais dolares soles tenho temos guardado guardados por preciso quero uns de para en em
""")
"""Beside these, "mil" is a thousand; in English it is a million."""
COUPLE = Phrases("a? couple of?")
A_FEW = Phrases("a? few, several, some, many, tens|hundreds of, ein paar, quelques, algunos|alguns")
AND_A_HALF = Phrases("and a? half, ½, 1 / 2, y medio, et demi, e meio")
FRACTIONS = Lexicon(
    {
        0.5: "a? half of? a|an?, ein|einem? halbes|halben, medio, meio, ½",
        0.25: "a? quarter of a, quarter million|mil",
        0.75: "three quarters of a|an",
        1.5: "anderthalb, eineinhalb",
    }
)
MULTIPLIERS = Lexicon(
    {
        12.0: "dozen",
        1e2: "hundred",
        1e3: "k, thousand, thousands, thou, grand, tsd, tausend, mille, mila, 千",
        1e4: "万, 萬, 만",
        1e5: "lakh, lakhs, lac, lacs, lpa",
        1e6: "million, millions, mn, mm, mio, mill, millionen, millon, millones, milhao, milhoes"
        ", juta, mln, milioni, milione, miljoen",
        1e7: "crore, crores, cr",
        1e8: "億, 亿, 억",
        1e9: "billion, bn, bln, mld, mrd",
    }
)
JOINED_MULTIPLIERS = {"m": 1e6, "b": 1e9, "l": 1e5, "g": 1e3}

_DAY = "day|tag|dia|jour"
_WEEK = "week|weak|woche|semana|semaine|settimana"
_MONTH = "month|mo|monat|mes|mois|mese|maand"
_YEAR = "year|jahr|ano|an|annum|anno|jaar"
DURATIONS = Lexicon(
    {
        DAY: f"{_DAY}|days|tage|tagen|dias|jours|evenings|mornings|afternoons|nights",
        WEEK: f"{_WEEK}|weeks|w|wochen|semanas|semaines|settimane|weken",
        2 * WEEK: "fortnight|fortnights",
        MONTH: f"{_MONTH}|months|monate|monaten|meses|mesi|maanden",
        3.0: "quarter|quarters|trimestres",
        10 * YEAR: "decade|decades",
        YEAR: "year|years|y|jahr|jahre|jahren|jahres|ano|anos|an|ans|annee|annees|anno|anni|jaar",
    }
)
IDIOMS = Lexicon(
    {
        1.5 * YEAR: "year and a? half",
        1.5 * MONTH: "month and a? half",
        YEAR: "this time next year, in|within|over the next year, within|inside the year",
        WEEK: "next week",
        DAY: "tomorrow",
    }
)
BEFORE_UNIT = word_set(
    "- ish odd more full whole good solid extra spare free focused further short"
)
HOURS = Phrases("hour, hours, h, stunden, stunde, std, horas, hora, heures, heure, ore, uur, hpw")
MINUTES = Phrases("minutes, mins")
PERCENT = Phrases("%, percent, per cent, pct")

_PER = "a|per|/|each|every|p|pro|im|am|die|al|por|par|ao|cada"
RATES = Lexicon(
    {
        0.0: f"{_PER}|an hour|h|head|person|visit|session|seat|user|unit|job|project|client"
        "|customer|lesson|class|order|sale|night|piece|item|cake|shoot, apiece, hourly",
        DAY: f"{_PER} {_DAY}|evening|morning|d, daily, taglich, diarias",
        WEEKDAY: f"{_PER} weekday|workday|weeknight, {_PER} working day",
        WEEK: f"{_PER} {_WEEK}, / w, p /? w, pw, hpw, weekly, wochentlich, semanal|semanales"
        ", semanais, a la semana, in der woche, most weeks, in a normal|typical|good week",
        2 * WEEK: f"{_PER} fortnight, fortnightly, biweekly, bi weekly, every other week",
        MONTH: f"{_PER} {_MONTH}, / m, p /? m, p . m, pm, pcm, monthly, mrr, per calendar month"
        ", monatlich|monatliche|mtl, mensual|mensuales|mensal|mensais|mensuel|mensuels|mensuelles",
        3.0: f"{_PER} quarter|qtr|quartal|trimestre, quarterly",
        YEAR: f"{_PER} {_YEAR}, / y, p /? a, p . a, pa, lpa, arr, yearly, annual, annually"
        ", jahrlich, anual|anuales|anuais|annuel",
    }
)
"""Months in the period. Zero marks a price: so much an hour or a visit."""
CLOSING_RATES = Lexicon({WEEK: "by|at week", MONTH: "by|at month"})
"""Rates only at the end of a clause, where "by month 6" is a deadline."""
EVERY_DAY = Phrases(
    "every single? day|evening|morning|night, weekends included, including weekends"
)
WEEKDAYS = Phrases("weekdays, weeknights, mon|monday to|through|-? fri|friday")
BEFORE_A_DURATION = word_set("""
    in within for about me us is last lasts than under over maybe like of after to cover covers
    and or least say only just have got with nearly almost probably en em dans
""")
"""After these, "a year" is a length of time and not a rate."""
BEFORE_MONTHS = word_set("in within next last lasts runway")
AFTER_MONTHS = Phrases("of? runway|expenses|living|costs|buffer")
RANGE_WORDS = Phrases("-, —, to, up to, or, or maybe, maybe, /, bis, a, o, ou, ate, hasta, oder")
AT_LEAST = Phrases("at least, minimum of?, min, no less|sooner|earlier than")
AT_MOST = Phrases("at most, maximum of?, max, up to, no|not more|later|longer than")
NOT_A_RANGE = Phrases("am, aged, age, grow|go|get|scale|increase|raise|up|it|revenue|income from")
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
        (1, 6): "h1",
        (7, 12): "h2",
    }
)
SEASONS = Lexicon(
    {
        3: "spring, fruhling, fruhjahr, primavera, printemps",
        6: "summer, sommer, verano, ete, verao",
        9: "autumn, fall, herbst, otono, automne, outono",
        12: "winter, invierno, hiver, inverno",
    }
)
"""The month in which each begins, north of the equator."""
FEASTS = Lexicon(
    {
        (12, 25): "christmas, xmas, weihnachten, navidad, noel, natal",
        (12, 31): "year end, eoy, jahresende, new year|years eve",
        (1, 1): "new year|years",
        (10, 31): "halloween",
    }
)
CALENDAR_UNITS = Lexicon({1: "month", 3: "quarter", 12: "year, jahres, ano, annee"})
EDGES = Lexicon(
    {
        "start": "start|beginning of, early, before, anfang, debut, principios de",
        "middle": "mid -?, middle of, mitte, mediados de",
        "end": "end of?, late, ende des?, fin|final|finales|fim de|del|do? l?",
    }
)
NEXT = word_set("next nachsten nachstes proximo prochain")
BEFORE_A_DATE = word_set("""
    by in before until till til for from since is on of this next last the : bis im ab para en
    antes de ici avant ate em deadline about
""")
ORDINALS = word_set("st nd rd th")
