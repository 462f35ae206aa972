"""The temperature that a model is run at."""

from assistant.domain.calls import Json
from assistant.models.protocols import Request


def sampling(model: str, request: Request) -> Json:
    """A request at temperature 0 wants the steadiest answer, and some models loop when they are run at 0."""
    name = model.lower()
    if request.temperature:
        return {"temperature": request.temperature}
    if "gemini" in name:
        return {}  # Google advises leaving the default
    bounded = request.choices or request.grammar or request.schema is not None
    if ("qwen" in name or "qwq" in name) and not bounded:
        return {"temperature": 0.7, "top_p": 0.8}  # what Qwen's model cards give for answers without thinking
    return {"temperature": 0.0}
