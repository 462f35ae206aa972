"""Switches for the parts of heed, so that the auditor can measure each one by turning it off."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Mechanisms:
    recall: bool = True
    hop: bool = True
    staleness: bool = True
    binding: bool = True
    guard: bool = True
    lessons: bool = True
