"""Thompson sampling: an arm's share of the calls is its chance of being the best. No Django."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from voice.studies.experiments.bandit.evidence import Evidence, Values, same_dice

FLOOR = 0.05
KNOWN_AFTER = 10  # patients with results
RETIRABLE_AFTER = 30
HOPELESS = 0.001  # chance of being better than the leader. Strict, because it is asked again and again


@dataclass(frozen=True)
class Contender:
    evidence: Evidence
    is_control: bool = False
    starts_small: bool = False


@dataclass(frozen=True)
class Plan:
    shares: dict[int, float]
    retired: frozenset[int] = frozenset()


def plan(arms: Mapping[int, Contender]) -> Plan:
    """A newcomer has a fixed share. Its prior alone could win it every call for as long as its results are late."""
    random = same_dice()
    draws = {key: arm.evidence.plausible_means(random) for key, arm in arms.items() if _is_known(arm)}
    retired = _clear_losers(arms, draws)
    staying = {key: arm for key, arm in arms.items() if key not in retired}
    small = {key: FLOOR for key, arm in staying.items() if arm.starts_small and not _is_known(arm)}
    even = (1 - sum(small.values())) / (len(staying) - len(small))
    shares = {key: small.get(key, even) for key in staying}
    if known := [key for key in staying if key in draws]:
        wins = np.bincount(np.argmax([draws[key] for key in known], axis=0), minlength=len(known))
        to_win = (even - FLOOR) * len(known)
        shares |= {key: FLOOR + to_win * float(won / wins.sum()) for key, won in zip(known, wins, strict=True)}
    return Plan(shares, retired)


def _is_known(arm: Contender) -> bool:
    return arm.evidence.patients >= KNOWN_AFTER


def _clear_losers(arms: Mapping[int, Contender], draws: Mapping[int, Values]) -> frozenset[int]:
    """The control stays, since the guardrails measure against it."""
    tried = [key for key in draws if arms[key].evidence.patients >= RETIRABLE_AFTER]
    if not tried:
        return frozenset()
    leader = max(tried, key=lambda key: draws[key].mean())
    return frozenset(
        key for key in tried if not arms[key].is_control and (draws[key] >= draws[leader]).mean() < HOPELESS
    )
