"""The critics: the shipped profiles, with the user's own laid over them."""

import tomllib
from collections.abc import Mapping, Sequence
from pathlib import Path

from pydantic import ValidationError

from oracle_tui.domain import words
from oracle_tui.domain.errors import InputError
from oracle_tui.domain.meeting.records import NAMES, Critic

MOST_CRITICS = 6

Profile = Mapping[str, object]
_CURE = f"A [[critics]] table takes {', '.join(Critic.model_fields)} and absent."


def cast(own: Sequence[Profile]) -> tuple[Critic, ...]:
    shipped = tomllib.loads(Path(__file__).with_name("critics.toml").read_text(encoding="utf-8"))
    profiles: dict[str, Profile] = {}
    for profile in (*shipped["critics"], *own):
        id_ = words.gist(str(profile.get("id") or profile.get("name") or ""))
        if not id_ or id_ in NAMES:
            raise InputError("Each critic in the config needs a name of its own.", _CURE)
        profiles[id_] = {"name": id_.title(), **profiles.get(id_, {}), **profile, "id": id_}
    critics = tuple(_critic(each) for each in profiles.values() if each.get("absent") is not True)
    if not 1 <= len(critics) <= MOST_CRITICS:
        raise InputError(f"A meeting takes 1 to {MOST_CRITICS} critics, not {len(critics)}.")
    return critics


def _critic(profile: Profile) -> Critic:
    whose = f'The critic "{profile["id"]}" in the config'
    if unknown := sorted(profile.keys() - {*Critic.model_fields, "absent"}):
        raise InputError(f'{whose} has an unknown key "{unknown[0]}".', _CURE)
    try:
        return Critic.model_validate(profile)
    except ValidationError as error:
        first = error.errors()[0]
        raise InputError(f"{whose} needs a valid {first['loc'][0]}.", f"{first['msg']}.") from None
