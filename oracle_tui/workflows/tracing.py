"""LangSmith, for those who have turned it on."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

from langsmith import trace, tracing_context

from oracle_tui.services.models.interface import Conversation, Message, Request, Said, Turn
from oracle_tui.services.models.providers import Provider
from oracle_tui.store.settings import Settings


def tracing(settings: Settings) -> AbstractContextManager[None]:
    """Around a run of the graph, which would otherwise heed several variables of its own."""
    return tracing_context(enabled=settings.tracing)


@contextmanager
def traced(
    task: str, provider: Provider, prompt: Request | Conversation
) -> Iterator[dict[str, str]]:
    """LangGraph traces its nodes, and cannot see the model calls in them."""
    outputs: dict[str, str] = {}
    if not provider.settings.tracing:
        yield outputs
        return
    messages = [{"role": "system", "content": prompt.system}]
    messages += [{"role": _role(each), "content": each.text} for each in prompt.messages]
    model = {"ls_provider": provider.settings.provider, "ls_model_name": provider.name}
    with trace(task, "llm", inputs={"messages": messages}, metadata=model) as span:
        yield outputs
        span.end(outputs=outputs)


def _role(said: Said) -> str:
    if isinstance(said, Message):
        return said.role
    return "assistant" if isinstance(said, Turn) else "tool"
