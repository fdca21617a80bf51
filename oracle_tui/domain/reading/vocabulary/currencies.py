"""Currencies by sign, code, name and slang."""

from oracle_tui.domain.reading.lexicon import Lexicon, Phrases, word_set

DOLLAR = "dollar"
"""Stands for whichever currency the user writes with `$`."""
PESO = "peso"
UNNAMED = "unnamed"
"""Plainly money, but several countries use the word."""

CODES = word_set("""
    AED AFN AMD AOA ARS AUD AZN BAM BBD BDT BGN BHD BIF BMD BND BOB BRL BSD BTN BWP BYN BZD CAD CDF
    CHF CLP CNY COP CRC CUP CVE CZK DJF DKK DOP DZD EGP ETB EUR FJD GBP GEL GHS GMD GNF GTQ GYD HKD
    HNL HTG HUF IDR ILS INR IQD IRR ISK JMD JOD JPY KES KGS KHR KRW KWD KYD KZT LAK LBP LKR LRD LSL
    LYD MAD MDL MGA MKD MMK MNT MOP MUR MVR MWK MXN MYR MZN NAD NGN NIO NOK NPR NZD OMR PAB PEN PGK
    PHP PKR PLN PYG QAR RON RSD RUB RWF SAR SCR SDG SEK SGD SOS SRD SYP THB TJS TND TRY TTD TWD TZS
    UAH UGX USD UYU UZS VES VND XAF XCD XOF XPF YER ZAR ZMW
""")
CODES_THAT_ARE_WORDS = word_set("AMD BAM BOB COP CUP GEL MAD MGA MOP PEN RON RUB SOS TRY YER MNT")
"""These count only in capitals."""
WRITTEN_WITH_DOLLAR_SIGN = word_set(
    "USD CAD AUD NZD SGD HKD TWD JMD TTD BBD BSD BZD FJD NAD XCD MXN ARS CLP COP UYU DOP"
)
PESOS = word_set("MXN ARS CLP COP UYU DOP PHP")
SOUTHERN = word_set("AUD NZD ARS CLP UYU FJD NAD")

_DOLLARS = "dollar|dollars|bucks"
NAMES = Lexicon(
    {
        DOLLAR: f"$, {_DOLLARS}, buck, dolares, dlls",
        PESO: "peso, pesos",
        UNNAMED: "kr, krona, kronor, krone, kroner, crowns, shillings, dinar|dinars, riyal|riyals"
        ", rial|rials, kwacha, som, sh, shs",
        "USD": f"us $, usd $, u $ s, us|american {_DOLLARS}",
        "CAD": f"c|ca|cad|cdn $, canadian {_DOLLARS}|funds?, {_DOLLARS}|$ canadian|canadiens, cdn",
        "AUD": f"a|au|aud $, australian|aussie|aus {_DOLLARS}?, {_DOLLARS} australian|aussie",
        "NZD": f"nz|nzd $, nz|kiwi {_DOLLARS}, new zealand {_DOLLARS}",
        "SGD": f"s|sg|sgd $, singapore|sing {_DOLLARS}",
        "HKD": f"hk $, hong kong {_DOLLARS}, hk {_DOLLARS}",
        "TWD": f"nt $, ntd, taiwan {_DOLLARS}",
        "XCD": "ec $",
        "JMD": f"j|ja $, jamaican {_DOLLARS}",
        "TTD": f"tt $, trinidad|tobago|tt {_DOLLARS}",
        "BBD": f"bds $, barbados|barbadian {_DOLLARS}",
        "BZD": f"bz $, belize {_DOLLARS}",
        "FJD": f"fj $, fiji|fijian {_DOLLARS}",
        "GYD": f"gy $, guyana|guyanese {_DOLLARS}",
        "BSD": f"bahamian {_DOLLARS}",
        "KYD": f"ci $, cayman {_DOLLARS}",
        "DOP": "rd $, dominican peso|pesos, pesos dominicanos",
        "MUR": "mauritian rupee|rupees",
        "NAD": f"n $, namibian {_DOLLARS}",
        "ZMW": "zambian kwacha",
        "MWK": "malawi|malawian kwacha",
        "BWP": "botswana? pula",
        "GMD": "gambian? dalasi|dalasis",
        "BAM": "bosnian|convertible marks",
        "BND": f"brunei {_DOLLARS}",
        "SCR": "seychelles rupee|rupees",
        "BTN": "ngultrum",
        "PGK": "kina, papua new guinea kina",
        "RWF": "rwandan franc|francs",
        "BIF": "burundi|burundian franc|francs",
        "MGA": "ariary",
        "MXN": "mx|mex|mxn $, mexican peso|pesos, pesos mexicanos",
        "COP": "col $, colombian peso|pesos, pesos colombianos",
        "ARS": "ar $, argentine|argentinian peso|pesos, pesos argentinos",
        "CLP": "chilean peso|pesos, pesos chilenos",
        "UYU": "uruguayan peso|pesos, pesos uruguayos",
        "PHP": "₱, philippine peso|pesos",
        "BRL": "r $, reais, brazilian reais|reals",
        "EUR": "€, euro, euros, eurs",
        "GBP": "£, pound|pounds sterling?, quid, squid, sterling, british pounds, libras",
        "EGP": "e £, egyptian pound|pounds, pound|pounds egyptian",
        "CHF": "swiss? francs, franken, fr, sfr",
        "INR": "₹, ₨, rs, indian? rupee|rupees",
        "PKR": "pak|pakistani rupee|rupees",
        "LKR": "sri lankan rupee|rupees",
        "NPR": "nepali|nepalese rupee|rupees",
        "JPY": "¥, jp ¥, japanese? yen, 円",
        "CNY": "cn ¥, chinese? yuan, rmb, renminbi, 元",
        "KRW": "₩, korean? won, 원",
        "NGN": "₦, nigerian? naira",
        "ZAR": "rand|rands, south african rand|rands",
        "KES": "ksh, kshs, kenya|kenyan shilling|shillings|bob",
        "UGX": "ush, uganda|ugandan shilling|shillings",
        "TZS": "tsh, tanzania|tanzanian shilling|shillings",
        "GHS": "₵, gh ₵|¢, ghana|ghanaian? cedi|cedis",
        "XOF": "f|francs cfa, cfa francs?, fcfa",
        "ETB": "ethiopian? birr",
        "BGN": "bulgarian? leva",
        "AED": "uae|emirati? dirham|dirhams, dh, dhs",
        "MAD": "moroccan dirham|dirhams",
        "SAR": "saudi riyal|riyals, riyal|riyals saudi, sr",
        "QAR": "qatari riyal|riyals, riyal|riyals qatari, qr",
        "OMR": "omani rial|rials",
        "JOD": "jordanian dinar|dinars, dinar|dinars jordanian, jd",
        "KWD": "kuwaiti dinar|dinars, dinar|dinars kuwaiti, kd",
        "BHD": "bahraini dinar|dinars, bd",
        "IQD": "iraqi dinar|dinars",
        "TND": "tunisian dinar|dinars",
        "DZD": "algerian dinar|dinars",
        "RSD": "serbian dinar|dinars, dinara",
        "LYD": "libyan dinar|dinars",
        "IRR": "iranian rial|rials",
        "YER": "yemeni rial|rials",
        "AZN": "azerbaijani? manat",
        "UZS": "uzbek som|sum",
        "MNT": "mongolian? tugrik|tugriks",
        "AMD": "armenian dram|drams",
        "HNL": "honduran? lempira|lempiras",
        "PYG": "paraguayan? guarani|guaranies",
        "ILS": "₪, israeli? shekel|shekels, nis",
        "TRY": "₺, turkish? lira|liras, tl",
        "RUB": "₽, russian? rubles|roubles",
        "UAH": "₴, ukrainian? hryvnia|hryvnias",
        "PLN": "zł, zl, polish? zloty|zlotys|złoty|złotys, złotych, zlotych",
        "CZK": "kc, czech? koruna, czech crowns",
        "HUF": "hungarian? forint|forints",
        "RON": "romanian? lei",
        "SEK": "swedish krona|kronor|crowns",
        "NOK": "norwegian krone|kroner|crowns",
        "DKK": "danish krone|kroner|crowns",
        "ISK": "icelandic krona|kronur|crowns",
        "MKD": "macedonian? denar|denars",
        "KGS": "kyrgyz som",
        "KHR": "cambodian? riel",
        "LAK": "lao? kip",
        "AOA": "kwanza|kwanzas",
        "MMK": "kyat",
        "MZN": "metical|meticais",
        "KZT": "₸, kazakh|kazakhstani? tenge",
        "GEL": "₾, georgian? lari",
        "CRC": "₡, costa rican colones, colones",
        "THB": "฿, thai? baht",
        "VND": "₫, vietnamese? dong",
        "IDR": "rp, indonesian? rupiah",
        "MYR": "rm, malaysian? ringgit",
        "BDT": "৳, bangladeshi? taka, tk",
        "GTQ": "guatemalan? quetzal|quetzales",
        "BOB": "bolivianos",
        "PEN": "s /, peruvian? soles",
    }
)
_PESO_COUNTRIES = Lexicon(
    {
        "MXN": "mexico, mexican, mxn",
        "COP": "colombia, colombian",
        "ARS": "argentina, argentine, argentinian, ars",
        "CLP": "chile, chilean, clp",
        "PHP": "philippines, philippine, php, ₱",
    }
)
_CROWN_COUNTRIES = Lexicon(
    {"SEK": "sweden, swedish, sek", "NOK": "norway, norwegian, nok", "DKK": "denmark, danish, dkk"}
)
_RUPEE_COUNTRIES = Lexicon(
    {
        "PKR": "( pakistan|pakistani ), in pakistan, lakh|lakhs|lac|lacs pakistani",
        "LKR": "( sri lanka|lankan ), in sri lanka",
        "NPR": "( nepal|nepali ), in nepal",
    }
)
SHARED_NAMES: dict[str, Lexicon[str]] = {
    **dict.fromkeys(("peso", "pesos"), _PESO_COUNTRIES),
    **dict.fromkeys(("kr", "krona", "kronor", "krone", "kroner", "crowns"), _CROWN_COUNTRIES),
    **dict.fromkeys(
        ("dirham", "dirhams", "dh", "dhs"),
        Lexicon({"MAD": "morocco, moroccan, maroc, marocain, marocains"}),
    ),
    **dict.fromkeys(("rs", "rupees"), _RUPEE_COUNTRIES),
    "fcfa": Lexicon({"XAF": "cameroon, gabon, chad, congo, xaf"}),
    "shillings": Lexicon(
        {"KES": "kenya, kenyan", "UGX": "uganda, ugandan", "TZS": "tanzania, tanzanian"}
    ),
}
"""Names that several countries use, and the words that tell which is meant."""
COUNTRIES = {"US": "USD", "NZ": "NZD", "AU": "AUD", "HK": "HKD", "TT": "TTD", "EC": "XCD"}
TAGS = {"e": "EUR", "Ft": "HUF", "bob": "KES"}
"""These are a currency only between a figure and the end of its sum."""
AFTER_A_SUM = word_set("and but plus in on from to for saved savings own is a i we")
INITIALS = {"R": "ZAR", "r": "ZAR", "N": "NGN", "P": "PHP"}
"""A letter joined to a figure: R50,000."""
NOT_ALONE = word_set("cad php us nz au hk")
"""After "in", these are a skill or a place."""
ALL_IN = Phrases("all|everything|both|figures|amounts|sums is|are? in?")
PLAIN_NAMES = word_set("dollars euro euros pounds sterling rupees naira yen reais eur gbp usd inr")
"""These name a currency even away from a figure."""
