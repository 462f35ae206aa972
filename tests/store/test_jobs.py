import subprocess
import sys
from contextlib import closing

from assistant.store.jobs import IMPORT, LIVE, Jobs
from tests.remembering import say


def test_urgent_work_comes_first_then_what_was_said_first(heed):
    imported, later, earlier = (say(heed, "x", days_ago=days).id for days in (9, 1, 2))
    for id, priority in ((imported, IMPORT), (later, LIVE), (earlier, LIVE)):
        heed.jobs.add("learn", id, priority)
    assert [heed.jobs.lease("learn", LIVE).message_id for _ in range(2)] == [earlier, later]
    assert heed.jobs.lease("learn", LIVE) is None
    assert heed.jobs.lease("learn", IMPORT).message_id == imported


def test_a_living_holder_keeps_its_lease(heed):
    heed.jobs.add("learn", say(heed, "x").id, LIVE)
    with closing(Jobs(heed.store)) as other:
        job = other.lease("learn", LIVE)
        assert heed.jobs.lease("learn", LIVE) is None
        assert heed.jobs.pending("learn", LIVE) == 1
        other.release(job, attempted=False)
    job = heed.jobs.lease("learn", LIVE)
    assert job.attempts == 1
    heed.jobs.finish(job)
    assert heed.jobs.pending("learn", LIVE) == 0


def test_a_dead_process_frees_its_lease_at_once(heed):
    heed.jobs.add("learn", say(heed, "x").id, LIVE)
    crash = (
        "import os, sys, pathlib; from assistant.store.database import Store; from assistant.store.jobs import Jobs;"
        "jobs = Jobs(Store(pathlib.Path(sys.argv[1]))); assert jobs.lease('learn', 10); os._exit(0)"
    )
    subprocess.run([sys.executable, "-c", crash, str(heed.home.database)], check=True)
    assert heed.jobs.lease("learn", LIVE).attempts == 2
