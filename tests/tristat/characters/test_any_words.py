"""Whatever is typed, a sheet can still be shown and priced."""

import random

from bot.tristat.characters.making import catalogue_words

VERBS = ("char add", "char add", "char set", "char remove", "buy", "activate", "deactivate")
GLUE = ("1", "2", "0", "100", ",", '"Rex"', "named", "in Rex", "on Rex", "cost 3", "(a b)", "(")


async def test_no_run_of_words_breaks_a_sheet(table, kira):
    await kira('item of power 2 "Rex"')
    chance, names, carried_out = random.Random(1), catalogue_words(), 0
    for _ in range(600):
        words = [chance.choice(names)]
        words += [chance.choice(chance.choice((GLUE, GLUE, names))) for _ in range(3)]
        line = f"@ann {chance.choice(VERBS)} {' '.join(words[: chance.randint(1, 4)])}"
        carried_out += (await table.attempt(line)).ok
    assert carried_out > 50
    for page in ("", "attributes", "skills", "points", "gear"):
        await table.say(f"@ann sheet {page}")
