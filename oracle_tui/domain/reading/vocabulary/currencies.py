"""Currencies by sign, code, name and slang."""

from oracle_tui.domain.reading.lexicon import Lexicon, word_set

DOLLAR = "dollar"
"""Stands for whichever currency the user writes with `$`."""
PESO = "peso"
UNNAMED = "unnamed"
"""Plainly money, but several countries use the word."""

CODES = word_set("""
    AED AFN AMD AOA ARS AUD AZN BAM BBD BDT BGN BHD BIF BMD BND BOB BRL BSD BTN BWP BYN BZD CAD CDF
    CHF CLP CNY COP CRC CUP CVE CZK DJF DKK DOP DZD EGP ETB EUR FJD GBP GEL GHS GMD GNF GTQ GYD HKD
    HNL HTG HUF IDR ILS INR IQD IRR ISK JMD JOD JPY KES KGS KHR KRW KWD KZT LAK LBP LKR LRD LSL LYD
    MAD MDL MGA MKD MMK MNT MOP MUR MVR MWK MXN MYR MZN NAD NGN NIO NOK NPR NZD OMR PAB PEN PGK PHP
    PKR PLN PYG QAR RON RSD RUB RWF SAR SCR SDG SEK SGD SOS SRD SYP THB TJS TND TRY TTD TWD TZS UAH
    UGX USD UYU UZS VES VND XAF XCD XOF XPF YER ZAR ZMW
""")
CODES_THAT_ARE_WORDS = word_set("AMD BAM BOB COP CUP GEL MAD MOP PEN RON RUB SOS TRY YER MNT")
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
        UNNAMED: "kr, krona, kronor, krone, kroner, crowns, shillings, dinars, riyals, rials",
        "USD": f"us $, usd $, u $ s, us|american {_DOLLARS}",
        "CAD": f"c|ca|cad|cdn $, canadian {_DOLLARS}?, cdn",
        "AUD": f"a|au|aud $, australian|aussie|aus {_DOLLARS}?",
        "NZD": f"nz|nzd $, nz|kiwi {_DOLLARS}, new zealand {_DOLLARS}",
        "SGD": f"s|sg|sgd $, singapore|sing {_DOLLARS}",
        "HKD": f"hk $, hong kong {_DOLLARS}, hk {_DOLLARS}",
        "TWD": f"nt $, taiwan {_DOLLARS}",
        "XCD": "ec $",
        "MXN": "mx|mex|mxn $, mexican pesos, pesos mexicanos",
        "COP": "col $, colombian pesos, pesos colombianos",
        "ARS": "ar $, argentine|argentinian pesos, pesos argentinos",
        "CLP": "chilean pesos, pesos chilenos",
        "PHP": "₱, philippine pesos",
        "BRL": "r $, reais, brazilian reais|reals",
        "EUR": "€, euro, euros, eurs",
        "GBP": "£, pound|pounds sterling?, quid, sterling, british pounds, libras",
        "EGP": "e £, egyptian pounds",
        "CHF": "swiss? francs, franken, fr, sfr",
        "INR": "₹, ₨, rs, indian? rupee|rupees",
        "PKR": "pakistani rupees",
        "LKR": "sri lankan rupees",
        "NPR": "nepali|nepalese rupees",
        "JPY": "¥, jp ¥, japanese? yen, 円",
        "CNY": "cn ¥, yuan, rmb, renminbi, 元",
        "KRW": "₩, korean? won, 원",
        "NGN": "₦, naira",
        "ZAR": "rand, rands",
        "KES": "ksh, kshs, kenyan shillings",
        "UGX": "ush, ugandan shillings",
        "TZS": "tsh, tanzanian shillings",
        "GHS": "₵, gh ₵, cedi, cedis",
        "XOF": "f cfa, cfa, fcfa",
        "ETB": "birr",
        "AED": "dirham, dirhams, dhs",
        "MAD": "moroccan dirhams",
        "SAR": "saudi riyals",
        "QAR": "qatari riyals",
        "OMR": "omani rials",
        "JOD": "jordanian dinars",
        "KWD": "kuwaiti dinars",
        "BHD": "bahraini dinars",
        "IQD": "iraqi dinars",
        "TND": "tunisian dinars",
        "DZD": "algerian dinars",
        "RSD": "serbian dinars",
        "ILS": "₪, shekel, shekels, nis",
        "TRY": "₺, turkish? lira, tl",
        "RUB": "₽, rubles, roubles",
        "UAH": "₴, hryvnia",
        "PLN": "zł, zl, zloty, zlotys, złotych",
        "CZK": "kc, koruna, czech crowns",
        "HUF": "forint, forints",
        "RON": "lei",
        "SEK": "swedish krona|kronor|crowns",
        "NOK": "norwegian krone|kroner|crowns",
        "DKK": "danish krone|kroner|crowns",
        "KZT": "₸, tenge",
        "GEL": "₾, lari",
        "CRC": "₡",
        "THB": "฿, baht",
        "VND": "₫, dong",
        "IDR": "rp, rupiah",
        "MYR": "rm, ringgit",
        "BDT": "৳, taka, tk",
        "PEN": "s /, soles",
    }
)
COUNTRIES = {"US": "USD", "NZ": "NZD", "AU": "AUD", "HK": "HKD"}
INITIALS = {"R": "ZAR", "N": "NGN", "P": "PHP"}
"""A capital joined to a figure: R50,000."""
NOT_ALONE = word_set("cad php us nz au hk")
"""After "in", these are a skill or a place."""
PLAIN_NAMES = word_set("dollars euros pounds sterling rupees naira yen reais eur gbp usd inr")
"""These name a currency even away from a figure."""
