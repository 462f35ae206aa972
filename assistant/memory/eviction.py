"""Past the store's capacity, the least salient memories are archived. Nothing is deleted."""

from assistant.domain.memories import Kind
from assistant.memory.memories import Memories
from assistant.memory.state import DAY, STATUS

HALF_LIFE_DAYS: dict[Kind, int] = {"event": 60, "fact": 365, "preference": 730}
_GRACE_DAYS = 7  # a new memory has had no chance to be used, so for this long it goes last, and oldest first
_STALE_HALVINGS = 20  # what no longer holds goes before nearly anything that does

_HALF_LIFE = "CASE m.kind " + " ".join(f"WHEN '{kind}' THEN {days * DAY}" for kind, days in HALF_LIFE_DAYS.items())
_RENEWED = "max(m.confirmed_at, coalesce(m.used_at, 0), coalesce(m.happened_at, 0), coalesce(m.valid_until, 0))"
_REPEATS = "(SELECT count(*) FROM mentions WHERE memory_id = m.id)"
# The logarithm of (1 + uses + repeats), halved for each half-life since the memory was last said, used or due.
_SALIENCE = f"""log2(1 + m.uses + {_REPEATS}) - max(0, :now - {_RENEWED}) / ({_HALF_LIFE} END * (1 + 9 * m.lasting))
    - {_STALE_HALVINGS} * ({STATUS} = 'stale')"""
_IS_NEW = f"m.confirmed_at > :now - {_GRACE_DAYS * DAY} AND {STATUS} != 'stale'"
_EXCESS = "(SELECT count(*) FROM memories) - (SELECT count(*) FROM memories WHERE archived) - :capacity"


def evict(memories: Memories, capacity: int) -> list[int]:
    """Archive the weakest until at most `capacity` are left, and return their ids. Pinned memories and rules stay."""
    values = {"capacity": capacity, "now": memories.clock.now().timestamp()}
    if memories.store.db.execute(f"SELECT {_EXCESS}", values).get <= 0:
        return []
    with memories.store.write() as db:
        archived = db.execute(
            f"""UPDATE memories SET archived = 1 WHERE id IN (
                SELECT m.id FROM memories AS m WHERE NOT m.archived AND NOT m.pinned AND m.kind != 'rule'
                ORDER BY iif({_IS_NEW}, m.id, 0), {_SALIENCE}, m.id LIMIT max(0, {_EXCESS})
            ) RETURNING id""",
            values,
        )
        return [id for (id,) in archived]
