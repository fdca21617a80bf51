"""Outside text on its way into a file: nothing in it may break the file or lead off the web."""

import re
from urllib.parse import quote

from oracle_tui.domain import words

_NOT_XML = re.compile("[\ufffe\uffff]")
_WEB = re.compile(r"https?://[^\s/?#\\]+\S*", re.IGNORECASE)


def clean(text: str) -> str:
    """On one line, and with only characters that XML allows."""
    return _NOT_XML.sub("", words.literal(text)).replace("\n", " ")


def web_link(source: str) -> str:
    """Empty unless `source` is an http or https address."""
    return quote(source, safe="%/:=&?~#+!$,;@*") if _WEB.fullmatch(source) else ""
