"""What the user has chosen to carry over to new sessions. Nothing is put here unasked."""

from pathlib import Path

from oracle_tui.domain.errors import InputError, OracleError
from oracle_tui.domain.values import Dimension, Value
from oracle_tui.store.files import make_private_folder, replace_file

PROFILE = "profile.json"


class Profile(Value):
    answers: dict[Dimension, str] = {}  # noqa: RUF012 - pydantic copies defaults
    preferences: str = ""
    """How they like to be answered, in their own words."""


def load_profile(home: Path) -> Profile:
    path = home / PROFILE
    try:
        return Profile.model_validate_json(path.read_text(encoding="utf-8-sig"))
    except FileNotFoundError:
        return Profile()
    except (OSError, ValueError) as error:
        raise InputError(f"{path} cannot be read.", "Saving a profile replaces it.") from error


def save_profile(home: Path, profile: Profile) -> None:
    """An empty one leaves no file."""
    try:
        if profile == Profile():
            (home / PROFILE).unlink(missing_ok=True)
        else:
            make_private_folder(home)
            replace_file(home / PROFILE, profile.model_dump_json(indent=2).encode())
    except OSError as error:
        raise OracleError(f"The profile could not be saved: {error.strerror}.") from error
