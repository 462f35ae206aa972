"""Matches the user's words to the options that a tool offers."""

from assistant.domain.roles import Parameter
from assistant.rules.thesaurus import topics
from assistant.rules.words import content, holds_words, plain, tokens


def names_option(words: str, option: str, parameter: Parameter) -> bool:
    """So "the company account" names `business`. Words that fit a longer option better do not name a shorter one."""
    return _fit(words, option, parameter) > 0 and _fit(words, option, parameter) >= max(
        _fit(words, other, parameter) for other in [option, *parameter.options]
    )


def _fit(words: str, option: str, parameter: Parameter) -> float:
    own = [word for word in content(option) if word not in tokens(parameter.label)] or tokens(option)
    if own and holds_words(words, own):
        return len(own)
    if topics().concepts(plain(option)) & topics().concepts(words) & topics().within("option"):
        return 0.75
    shared = set(own) & set(content(words))
    return 0.5 * len(shared) / len(own) if shared and own[0] in shared else 0
