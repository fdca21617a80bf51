"""LangSmith, for those who have turned it on."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

from langsmith import trace, tracing_context

from oracle_tui.services.models.interface import Request
from oracle_tui.services.models.providers import Provider
from oracle_tui.store.settings import Settings


def tracing(settings: Settings) -> AbstractContextManager[None]:
    """Around a run of the graph, which would otherwise heed several variables of its own."""
    return tracing_context(enabled=settings.tracing)


@contextmanager
def traced(task: str, provider: Provider, request: Request) -> Iterator[dict[str, str]]:
    """LangGraph traces its nodes, and cannot see the model calls in them."""
    outputs: dict[str, str] = {}
    if not provider.settings.tracing:
        yield outputs
        return
    messages = [{"role": "system", "content": request.system}]
    messages += [{"role": each.role, "content": each.text} for each in request.messages]
    model = {"ls_provider": provider.settings.provider, "ls_model_name": provider.name}
    with trace(task, "llm", inputs={"messages": messages}, metadata=model) as span:
        yield outputs
        span.end(outputs=outputs)
