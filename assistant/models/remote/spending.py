"""What hosted models have cost, month by month, and the user's cap on it."""

import json

import filelock

from assistant.config.paths import Home
from assistant.domain.clock import Clock
from assistant.domain.errors import ModelError


class Spending:
    def __init__(self, home: Home, clock: Clock, cap: float | None) -> None:
        self._path = home.root / "spending.json"
        self._home = home
        self._clock = clock
        self._cap = cap

    def this_month(self) -> float:
        return self._read().get(self._month(), 0.0)

    def allow(self, model: str, at_most: float | None) -> None:
        """Raise unless a call that may cost so much stays within the cap."""
        if self._cap is None or at_most == 0:
            return
        if at_most is None:
            raise ModelError(
                f"The price of {model} is not known, so the spending cap cannot be kept. "
                "Choose another model, or remove privacy.monthly_cap_usd."
            )
        if (spent := self.this_month()) + at_most > self._cap:
            raise ModelError(
                f"Nothing was sent: ${spent:.2f} of this month's ${self._cap:.2f} cap is spent, and this could "
                "pass it. Raise privacy.monthly_cap_usd, or run `heed models use local`."
            )

    def add(self, cost: float) -> None:
        if not cost:
            return
        with filelock.FileLock(self._home.folder("run") / "spending.lock"):
            months = self._read()
            months[self._month()] = months.get(self._month(), 0.0) + cost
            draft = self._path.with_suffix(".new")
            draft.write_text(json.dumps(months), encoding="utf-8")
            draft.replace(self._path)

    def _month(self) -> str:
        return f"{self._clock.now():%Y-%m}"

    def _read(self) -> dict[str, float]:
        try:
            return {month: float(cost) for month, cost in json.loads(self._path.read_bytes()).items()}
        except FileNotFoundError:
            return {}
        except (ValueError, TypeError, AttributeError) as error:
            raise ModelError(f"{self._path} is damaged. Delete it to count spending afresh.") from error
