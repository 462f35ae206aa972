"""One file for each type of requirement. A new type is a file here and a line below."""

from assistant.rules.requirements.base import Requirement
from assistant.rules.requirements.bounds import Bound
from assistant.rules.requirements.choices import Choice
from assistant.rules.requirements.features import Feature
from assistant.rules.requirements.mentions import Mention
from assistant.rules.requirements.never import Never
from assistant.rules.requirements.paths import Paths
from assistant.rules.requirements.recipients import Copy, Recipients
from assistant.rules.requirements.terms import Without
from assistant.rules.requirements.times import Times
from assistant.rules.requirements.vendors import Avoid

# The surest readers go first, and take their words away from the looser ones.
READING_ORDER: tuple[type[Requirement], ...] = (
    Paths,
    Mention,
    Copy,
    Recipients,
    Bound,
    Feature,
    Times,
    Without,
    Choice,
    Avoid,
    Never,
)
