import json

import pytest

from tests.remembering import keep


@pytest.fixture
def doctor(run, tmp_path, monkeypatch):
    """With an empty model cache, so that nothing is loaded or contacted."""
    monkeypatch.setattr("platformdirs.user_cache_path", lambda *args, **kwargs: tmp_path / "cache")
    monkeypatch.setenv("HEED_MODEL", str(tmp_path / "absent.gguf"))

    def doctor():
        status, output, _ = run("doctor", "--json")
        result = json.loads(output)
        assert status == (not result["ok"])
        return {check["name"]: check for check in result["checks"]}

    return doctor


def test_it_checks_the_store_the_models_and_the_tools(doctor, heed, run):
    keep(heed, "I row.")
    checks = doctor()
    assert all(checks[name]["ok"] for name in ("settings", "database", "folder", "backups", "Reminders"))
    assert not checks["chat model"]["ok"] and "heed models use" in checks["chat model"]["remedy"]
    assert "FIX   Chat model" in run("doctor")[1]


def test_one_broken_part_does_not_hide_the_others(doctor, heed):
    heed.home.root.mkdir()
    heed.home.settings_file.write_text("[model]\nnmae = 1")
    heed.home.database.write_bytes(b"junk" * 99)
    checks = doctor()
    assert "nmae" in checks["settings"]["detail"] and "set aside" in checks["database"]["detail"]
    assert "damaged-1.db" in checks["set aside"]["detail"]


def test_a_store_that_others_can_read_gets_a_remedy(doctor, heed):
    heed.store.path.chmod(0o644)
    heed.home.root.chmod(0o755)
    assert "chmod 700" in doctor()["folder"]["remedy"]
