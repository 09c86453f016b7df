"""From the end of speech to the first meaningful audio, at the client: Juno beside Pipecat, on the same clips.

    python -m benchmarks.speed [--only juno stock tuned] [--clips N] [--rounds N] [--verbose]

Each system in turn holds one call in real time. A reply is meaningful if its first sentence names what the patient
reported, so "I have that" is not. A cut-off is any sound before the patient has finished. Turns that were cut off or
never named are counted, and left out of the delays. The first run installs Pipecat, in an environment of its own.
"""

import argparse
import asyncio
import sys
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager

from benchmarks.speed import report, systems
from benchmarks.speed.clips import PAUSED, PLAIN, WARM_UP, Clip, recorded
from benchmarks.speed.turns import Result, take_turn
from tests.caller import Caller

Calling = Callable[[], AbstractAsyncContextManager[Caller]]
SYSTEMS: dict[str, Calling] = {"juno": systems.juno, "stock": systems.stock_pipecat, "tuned": systems.tuned_pipecat}


async def measure(name: str, speech: dict[Clip, bytes], clips: list[Clip], *, verbose: bool) -> list[Result]:
    print(f"Calling {report.NAMES[name]}…", file=sys.stderr)
    results = []
    async with SYSTEMS[name]() as caller:
        await take_turn(caller, WARM_UP, speech[WARM_UP])
        for clip in clips:
            results.append(await take_turn(caller, clip, speech[clip]))
            if verbose:
                print(report.line_for(results[-1]), file=sys.stderr)
    return results


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return int(text)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--only", nargs="+", choices=SYSTEMS, default=list(SYSTEMS))
    parser.add_argument("--clips", type=positive, help="of each kind; default: all")
    parser.add_argument("--rounds", type=positive, default=1)
    parser.add_argument("--verbose", action="store_true", help="show each turn")
    options = parser.parse_args()

    if set(options.only) != {"juno"}:
        systems.install_pipecat()
    clips = [*PLAIN[: options.clips], *PAUSED[: options.clips]]
    speech = recorded([WARM_UP, *clips])
    results = {
        name: asyncio.run(measure(name, speech, clips * options.rounds, verbose=options.verbose))
        for name in options.only
    }
    targets = report.targets(results)
    print(report.delays(results), report.stages(results), sep="\n\n", end="\n\n")
    for name in results:
        print(f"{report.NAMES[name]}: {SYSTEMS[name].__doc__}")
    for target, met in targets.items():
        print("Met:   " if met else "MISSED:", target)
    return 0 if all(targets.values()) else 1


if __name__ == "__main__":
    sys.exit(main())
