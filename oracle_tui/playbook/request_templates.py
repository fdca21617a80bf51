"""Checklists of what to ask for, for decisions that many people have faced."""

import tomllib
from functools import cache
from importlib.resources import files

from oracle_tui.domain.errors import InputError
from oracle_tui.domain.requests.records import Request, request_id
from oracle_tui.domain.values import Value


class Template(Value):
    name: str
    title: str
    requests: tuple[Request, ...]


@cache
def templates() -> tuple[Template, ...]:
    text = (files(__package__) / "data" / "requests.toml").read_text(encoding="utf-8")
    found = []
    for name, table in tomllib.loads(text).items():
        shared = {"cause": "template", "why": f"From the checklist for {table['title'].lower()}."}
        requests = (
            Request.model_validate({"id": request_id(item["text"]), **item, **shared})
            for item in table["requests"]
        )
        found.append(Template(name=name, title=table["title"], requests=tuple(requests)))
    return tuple(found)


def template(name: str) -> Template:
    if found := next((each for each in templates() if each.name == name.lower()), None):
        return found
    names = ", ".join(each.name for each in templates())
    raise InputError(f'There is no template "{name}".', f"Choose from {names}.")
