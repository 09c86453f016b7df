"""What a running Juno has used so far: CPU, memory and its database."""

import sqlite3
from collections.abc import Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path
from time import monotonic
from typing import TypeAlias

import psutil
import psycopg

from benchmarks.cluster import Cluster
from tests.server import Installation

Juno: TypeAlias = Installation | Cluster

TURNS = "SELECT count(*) FROM thread_turn WHERE speaker = 'patient'"
SQLITE_BYTES = "SELECT sum(pgsize - unused) FROM dbstat"
POSTGRESQL_BYTES = "SELECT sum(pg_total_relation_size(relid))::bigint FROM pg_stat_user_tables"


@dataclass(frozen=True)
class Reading:
    at: float
    cpu: dict[str, float]  # seconds, by kind of process
    own_cpu: float
    memory: dict[str, int]  # resident bytes, by kind of process. PostgreSQL's children are left out
    database_bytes: int
    turns: int

    @classmethod
    def of(cls, juno: Juno) -> "Reading":
        kinds = _processes(juno)
        cpu = {kind: sum(map(_cpu_seconds, processes)) for kind, processes in kinds.items()}
        memory = {kind: sum(each.memory_info().rss for each in processes) for kind, processes in kinds.items()}
        return cls(monotonic(), cpu, sum(psutil.Process().cpu_times()[:2]), memory, *_stored(juno))


def print_costs(idle: Reading, began: Reading, ended: Reading, calls: int) -> None:
    seconds, turns = ended.at - began.at, max(1, ended.turns - began.turns)
    for kind in ended.cpu:
        cpu, grown = ended.cpu[kind] - began.cpu[kind], ended.memory[kind] - idle.memory[kind]
        print(
            f"  {kind}: {cpu / seconds:.2f} cores, which is {cpu / seconds / calls * 1000:.1f} ms per call-second"
            f" or {cpu / turns * 1000:.0f} ms per turn; {idle.memory[kind] / 1e6:.0f} MB before the calls,"
            f" and {grown / calls / 1e6:+.1f} MB per call"
        )
    print(f"  This benchmark: {(ended.own_cpu - began.own_cpu) / seconds:.2f} cores")
    stored = ended.database_bytes - began.database_bytes
    print(f"  Stored: {stored / turns:,.0f} bytes per turn, over {ended.turns - began.turns} turns", flush=True)


def _processes(juno: Juno) -> dict[str, Sequence[psutil.Process]]:
    if isinstance(juno, Installation):
        return {"juno serve": [psutil.Process(juno.processes[0].pid)]}
    kinds = {"Web": juno.webs, "Worker": juno.workers, "PostgreSQL": [juno.postgres]}
    kinds["Redis and beat"] = [juno.redis, juno.beat]
    return {kind: [psutil.Process(each.process.pid) for each in kinds[kind] if each.process] for kind in kinds}


def _cpu_seconds(process: psutil.Process) -> float:
    """With its children's, living or not."""
    total: float = sum(process.cpu_times()[:4])
    for child in process.children():
        with suppress(psutil.NoSuchProcess):
            total += _cpu_seconds(child)
    return total


def _stored(juno: Juno) -> list[int]:
    if isinstance(juno, Cluster):
        with psycopg.connect(juno.database_url) as postgresql:
            return [postgresql.execute(query).fetchall()[0][0] for query in (POSTGRESQL_BYTES, TURNS)]
    with closing(sqlite3.connect(Path(juno.env["JUNO_DATA_DIR"], "juno.sqlite3"), timeout=20)) as sqlite:
        return [sqlite.execute(query).fetchall()[0][0] for query in (SQLITE_BYTES, TURNS)]
