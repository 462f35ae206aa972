"""Switches for the parts of heed, so that the auditor can measure each one by turning it off."""

from dataclasses import dataclass
from typing import Literal

ScalingKind = Literal["parallel", "sequential", "agreement"]
MAX_ATTEMPTS = 64
TRIAL_TEMPERATURE = 0.7  # for an audit with several trials, which would otherwise be alike


@dataclass(frozen=True)
class Scaling:
    """k attempts at one request: side by side, each a second look at the last, or to ask when they differ."""

    kind: ScalingKind
    k: int = 3


@dataclass(frozen=True)
class Mechanisms:
    recall: bool = True
    hop: bool = True
    staleness: bool = True
    binding: bool = True
    guard: bool = True
    lessons: bool = True
    keeps: Literal["lessons", "successes", "trajectories", "examples"] = "lessons"  # what is taken from a turn
    contrast: bool = True  # several attempts are distilled together, not one by one
    scaling: Scaling | None = None  # in place of the setting
