"""Whether a sentence binds or only advises, and whom."""

import re

from oracle_tui.domain.research.extraction.lines import any_of

_BIDDER = (
    r"(?:sub-?)?(?:contractor|offeror|vendor|supplier|bidder|tenderer|proposer|proponent|applicant"
    r"|respondent|consultant|provider|grantee|recipient|awardee|you"
    r"|(?:selected|successful|appointed|chosen|winning) \w+)s?"
)
_BUYER = (
    r"(?:the )?(?:\w+ )?(?:state|county|city|town|council|authority|department|government|client"
    r"|buyer|customer|purchaser|principal|employer|foundation|funder|trust|university|district"
    r"|commission(?:er)?|committee|panel|(?:procurement|contracting) officer)(?: of \w+| staff)?"
)
_BINDING = any_of(
    r"(?<![\"“‘'])(?:shall|must(?:n['’]t)?)(?![\"”’'])",
    r"(?:is|are|(?<!may )(?<!not )(?<!might )be) (?:(?!not)\w+ )?(?:required|obliged|obligated) to",
)
_REFUSING = any_of(
    r"(?:is|are|will|can) ?not (?:be )?(?:permitted|allowed|accept(?:ed|able)|considered|eligible)",
    r"(?:will not|won['’]t|cannot|can['’]t|do not|don['’]t) "
    r"(?:accept|consider|fund|review|be (?:funded|reviewed|evaluated|scored|opened|read))",
    r"(?:will|may|liable to) be (?:\w+ly )?(?:rejected|disqualified|excluded|returned unopened)",
    r"will be (?:considered |deemed |treated as )?(?:non-?\w+|ineligible|invalid)",
    r"(?:result in|lead to|(?:grounds|cause) for) (?:\w+ ){0,2}(?:reject|disqualif|exclu)\w+",
    r"only .{3,120} (?:will be (?:considered|accepted|evaluated)|are eligible|(?:may|can) apply)",
    r"under no circumstances|(?:is|are) (?:ineligible|(?:\w+ly )?(?:prohibited|forbidden))",
)
_ALSO_BINDING = any_of(
    r"(?:is|are|will be) (?:\w+ly |also |an? )?(?:required|mandatory|essential|compulsory)",
    r"(?:is|are) a (?:requirement|condition|prerequisite)",
    r"may (?:\w+ )?only|(?:may not|cannot) (?:exceed|subcontract|assign|include|be used)",
    r"(?:limited to|no (?:longer|more) than|not be longer than) .{1,25} (?:pages|words|sl?ides)",
    rf"{_BIDDER} (?:will(?! (?:not )?(?:receive|get|find|be (?!responsible|expected)))|may not)",
    rf"{_BIDDER} (?:agrees?|warrants?|undertakes?|certif(?:y|ies))",
    rf"{_BIDDER} (?:is|are|remains?) (?:\w+ly )?(?:responsible|liable)",
    r"(?<!not )(?<!n't )(?<!the )(?<!no )(?<!a )(?:needs?|has|have) to",
    rf"it is (?:the {_BIDDER}['’]s?|your) (?:sole )?responsibility",
    rf"it is the (?:sole )?responsibility of (?:the|each) {_BIDDER}",
    r"we (?:require|need)|requires|at a minimum, provide",
)
_IS_TO = any_of(
    r"(?:is|are) (?:not )?to(?! be (?:awarded|confirmed|determined|announced|agreed|held|let))"
)
_AN_AIM = any_of(
    r"(?:aim|goal|purpose|objective|mission|vision|inten\w+|plan|idea|step|role|hope|priority)s?",
    r"this|it|way|option|challenge",
)
_ADVISED = any_of(
    r"(?<=[\w)] )should",
    r"(?:is|are) (?:\w+ly )?expected to(?! (?:range|start|begin|commence|last|run|be awarded))",
    r"(?:is|are|be) (?:\w+ly )?(?:encouraged|preferred|desirable|recommended|advised to)",
    r"(?:is|are|be) (?:considered )?(?:an? (?:\w+ )?(?:asset|advantage|plus|bonus)|advantageous)",
    r"we (?:\w+ly )?(?:prefer|expect(?! to)|encourage|recommend|would like)|ideally",
    r"preference will be given|nice to have|(?:requests|recommends|prefers) that",
)
_CONDITION = re.compile(r"\b(?:if|when|where|unless|whether|as|no|that|which)\b[^,;]*$", re.I)
_BUYER_MUST = re.compile(rf"(?:^|, ){_BUYER} (?:shall|must|is required)", re.IGNORECASE)
_BUYER_WILL = re.compile(
    rf"(?:{_BUYER}|we) (?:will|is responsible)\b(?! (?:not|only|require|need|expect))", re.I
)


def force_of(sentence: str) -> bool | None:
    """True if it binds, False if it advises, None if it does neither."""
    if says_must(sentence):
        return True
    if _ADVISED.search(sentence):
        return False
    if _REFUSING.search(sentence):
        return True
    subjects = [sentence[: each.start()] for each in _ALSO_BINDING.finditer(sentence)]
    if (is_to := _IS_TO.search(sentence)) and not _AN_AIM.search(sentence, 0, is_to.start()):
        subjects.append(sentence[: is_to.start()])
    return any(not _CONDITION.search(subject) for subject in subjects) or None


def says_must(sentence: str) -> bool:
    """In so many words. A "shall" in quotation marks is only being defined."""
    return bool(_BINDING.search(sentence))


def binds_buyer(sentence: str) -> bool:
    """Only if every duty in it is the buyer's."""
    if duties := len(_BINDING.findall(sentence)):
        return len(_BUYER_MUST.findall(sentence)) == duties
    return bool(_BUYER_WILL.match(sentence)) and not _REFUSING.search(sentence)
