"""From settings to a model. Each provider's module is imported only when it is opened."""

from dataclasses import dataclass
from pathlib import PurePath

from oracle_tui.services.models import catalog, model_files
from oracle_tui.services.models.interface import Model, ModelError
from oracle_tui.store.settings import Settings

PLAYBOOK = "playbook"
USUAL_CONTEXT = 4096

_LOCAL = ("openai", "embedded")
_CLAUDE_CONTEXT = 200_000
"""What every Claude model has at least, on every platform."""
_GIVE_UP, _GIVE_UP_LOCALLY = 45, 300


@dataclass(frozen=True)
class Provider:
    """One model as the settings describe it. Asking about it costs nothing."""

    settings: Settings
    model: str | None

    @property
    def is_local(self) -> bool:
        """Slow, free as far as is known, short of context, and able to do one thing at a time."""
        return self.settings.provider in _LOCAL

    @property
    def can_see(self) -> bool:
        return self.settings.provider not in (PLAYBOOK, "embedded")

    @property
    def name(self) -> str:
        if self.settings.provider == PLAYBOOK:
            return PLAYBOOK
        if not self.model:
            return "local model" if self.is_local else catalog.DEFAULT_MODEL
        # A journal may be shared, so it is not told the folders of this computer.
        return PurePath(self.model).stem if self.model.endswith(".gguf") else self.model

    @property
    def context(self) -> int:
        """Tokens for a prompt and its reply together."""
        if self.is_local:
            return self.settings.context or USUAL_CONTEXT
        return _CLAUDE_CONTEXT

    @property
    def give_up_after(self) -> float:
        return self.settings.give_up_after or (_GIVE_UP_LOCALLY if self.is_local else _GIVE_UP)

    def open(self) -> Model:
        """Blocks: on an import, the keyring, a cloud's sign-in, or loading the model."""
        settings = self.settings
        # The caller gives up first. The client's own limit is only there in case it does not.
        silence = self.give_up_after * 2
        match settings.provider:
            case "vertex":
                from oracle_tui.services.models.claude_clouds import on_vertex

                region, project = settings.region, settings.project
                return on_vertex(self.name, region, project, settings.base_url, silence)
            case "bedrock":
                from oracle_tui.services.models.claude_clouds import on_bedrock

                return on_bedrock(self.name, settings.region, settings.base_url, silence)
            case "openai":
                from oracle_tui.services.models.compatible import Compatible

                return Compatible(self.model, settings.key("openai"), settings.base_url, silence)
            case "embedded":
                return self._embedded(silence)
            case "anthropic":
                from oracle_tui.services.models.claude import Claude

                key = settings.key("anthropic") or ""
                return Claude(self.name, key, settings.base_url, silence)
        raise ModelError("No model is set up.", "Choose one in the set-up.", remedy="user")

    def _embedded(self, silence: float) -> Model:
        from oracle_tui.services.models.embedded import Embedded

        if file := model_files.on_disk(self.model, self.settings.models):
            return Embedded(self.name, file, self.context, silence)
        raise ModelError(
            f"{self.name} has yet to be downloaded in the set-up.",
            "Open the app and press F2, or set ORACLE_MODEL to a .gguf file.",
            remedy="fall_back",
        )
