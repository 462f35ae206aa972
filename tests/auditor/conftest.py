import pytest

from tests.auditor.kit import FACTS, from_notes, script, write_suite


@pytest.fixture(autouse=True)
def answering(model):
    script(model, turn=from_notes, baseline_native=from_notes)


@pytest.fixture
def places(tmp_path):
    return write_suite(tmp_path / "places.yaml", tasks=[fact.task() for fact in FACTS[:3]])
