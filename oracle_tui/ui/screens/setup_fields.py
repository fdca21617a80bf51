"""What the set-up asks for each provider, and how the answers become settings."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass

from oracle_tui.store.api_keys import KEY_VARIABLES, KeyName
from oracle_tui.store.config import VARIABLES
from oracle_tui.store.saving import Changes, Keys
from oracle_tui.store.settings import OF_THE_PROVIDER, Settings
from oracle_tui.workflows.doctor import DEFAULT_MODEL
from oracle_tui.workflows.downloading import SUGGESTED

TITLES = {
    "provider": "Provider",
    "anthropic": "API key",
    "base_url": "Address",
    "openai": "API key",
    "region": "Region",
    "project": "Project",
    "model": "Model",
    "fallback_model": "Fallback model",
    "context": "Context",
    "max_cost": "Cap in $",
    "search": "Search",
    "tavily": "Tavily key",
}
"""In the order of the screen. A field is named as its setting is, or as its key is."""

SEARCHES = {"": "Ask first", "tavily": "Tavily", "off": "Off"}
TAVILY_HINT = "optional: without one, Tavily's keyless mode"


@dataclass(frozen=True)
class Offer:
    title: str
    about: str
    hints: Mapping[str, str]
    """Its fields, with what each shows while it is empty."""


_CLAUDE = {
    "model": DEFAULT_MODEL,
    "fallback_model": "optional, such as claude-haiku-5-5",
    "max_cost": "2.00 a session; ORACLE asks before passing it",
}
_ELSEWHERE = {"base_url": "optional: a gateway in place of the usual address"}
_CONTEXT = {"context": "4096 tokens"}

OFFERS = {
    "playbook": Offer(
        "Playbook", "No model: built-in rules of thumb, which need no key and no network.", {}
    ),
    "anthropic": Offer(
        "Claude",
        "Claude through Anthropic's API. Keys are at platform.claude.com/settings/keys.",
        {"anthropic": "paste it here"} | _ELSEWHERE | _CLAUDE,
    ),
    "vertex": Offer(
        "Vertex",
        "Claude on Google Cloud, signed in with `gcloud auth application-default login`.",
        {"region": "eu or europe-west1 for the EU, or global", "project": "that of gcloud"}
        | _ELSEWHERE
        | _CLAUDE,
    ),
    "bedrock": Offer(
        "Bedrock",
        "Claude on Amazon Bedrock, signed in as the AWS command line is.",
        {"region": "such as eu-central-1"} | _ELSEWHERE | _CLAUDE,
    ),
    "openai": Offer(
        "Server",
        "Any OpenAI-compatible server: Ollama, llama.cpp, LM Studio, vLLM.",
        {
            "base_url": "such as http://localhost:11434/v1",
            "openai": "optional",
            "model": "the server's only one",
            "fallback_model": "optional",
        }
        | _CONTEXT,
    ),
    "embedded": Offer(
        "Embedded",
        "A GGUF model run on this computer. Nothing is downloaded before you say yes.",
        {"model": "a .gguf file, or a Hugging Face name"} | _CONTEXT,
    ),
}


def first_text(name: str, provider: str, settings: Settings) -> str:
    """A model or an address belongs to its provider, but a variable will apply to any."""
    if name in KEY_VARIABLES:
        return ""
    if name in OF_THE_PROVIDER and provider != settings.provider:
        suggested = SUGGESTED if (provider, name) == ("embedded", "model") else ""
        return os.environ.get(VARIABLES[name], "").strip() or suggested
    value = getattr(settings, name)
    if value is None or (name == "max_cost" and name not in settings.sources):
        return ""
    return f"{value:g}" if isinstance(value, float) else str(value)


def key_hint(name: str, settings: Settings) -> str | None:
    """A key that is already there is never shown, not even as dots."""
    source = next((settings.key_source(key) for key in KEY_VARIABLES if key == name), None)
    return source and f"set ({source}); type to replace it"


def read(typed: Mapping[str, str], settings: Settings) -> tuple[Changes, Keys]:
    changes = {name: text for name, text in typed.items() if name in VARIABLES}
    keys: dict[KeyName, str] = {name: typed[name] for name in KEY_VARIABLES if typed.get(name)}
    moved = changes.get("base_url") != settings.base_url
    if "openai" in typed and moved and settings.saved_keys.place("openai"):
        # One server's key is not sent to another.
        keys.setdefault("openai", "")
    return changes, keys


def in_the_screens_words(cure: str, shown: Mapping[str, str]) -> str:
    """A cure names variables, which here are fields."""
    for name, variable in (*VARIABLES.items(), *KEY_VARIABLES.items()):
        if name in shown:
            cure = re.sub(rf"\b{variable}\b", f"“{TITLES[name]}”", cure)
    return cure
