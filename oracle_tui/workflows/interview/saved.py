"""Confirming an answer from the user's saved profile, in place of asking for it again."""

from pathlib import Path

from oracle_tui.domain import words
from oracle_tui.domain.constraints import Question
from oracle_tui.domain.errors import InputError
from oracle_tui.domain.session import Session
from oracle_tui.store.profile import load_profile

_YES = {"y", "yes", "yep", "yeah", "ok", "okay", "same", "right", "correct", "true", "sure"}
_YES |= {"stilltrue", "stillright", "yesitis", "thatsright", "nochange", "ja", "oui", "sí", "si"}
_NO = {"n", "no", "nope", "notanymore", "nolonger", "nein", "non"}


def saved_question(session: Session, home: Path) -> Question | None:
    try:
        saved = load_profile(home).answers
    except InputError:
        return None  # The interview can ask instead. The profile's own form says what is wrong.
    for dimension in session.unasked:
        if answer := saved.get(dimension):
            title, shown = words.DIMENSION_TITLES[dimension], words.shorten(answer, 200)
            text = f"{title}, from your profile: “{shown}”. Still true? Say yes, or answer anew."
            return Question(text=text, dimension=dimension, saved=answer)
    return None


def is_yes(text: str) -> bool:
    return words.gist(text) in _YES


def is_no(text: str) -> bool:
    return words.gist(text) in _NO
