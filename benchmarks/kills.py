"""SIGKILL at random moments, while twelve people in four servers play both games flat out.

    python -m benchmarks.kills [--count N] [--seed N] [--folder PATH]

After each kill the database is audited against a ledger of what was sent and what was answered.
The first command that is lost, repeated or half applied ends the run with an error.
"""

import argparse
import asyncio
import tempfile
from pathlib import Path

from tests.discord.killing import Killings
from tests.imitation import Imitation


async def main(count, seed, folder):
    async with Imitation(checks=False, deadline=30, patience=30) as fake:
        killings = Killings(fake, folder, seed)
        await killings.set_up()
        for _ in range(count):
            fake.session_starts["remaining"] = 1000  # Or Rondo would begin to ration its logins.
            await killings.kill()
    totals = ", ".join(f"{number:,} {name}" for name, number in killings.totals().items())
    print(f"{count} kills, each audit passed. Commands: {totals}.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--count", type=int, default=200, help="kills")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--folder", help="where the database goes")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory(dir=options.folder) as scratch:
        asyncio.run(main(options.count, options.seed, Path(scratch).resolve()))
