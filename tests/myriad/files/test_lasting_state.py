"""What gifts and blows leave on a sheet comes back from its file."""

from pathlib import Path

import pytest
from msgspec.structs import replace

from bot.game.reply import Refusal
from bot.myriad.files.reading import read_character
from bot.myriad.files.writing import FLAGS, written
from bot.myriad.sheet.items import Item, Where
from bot.myriad.sheet.parts import Bond, OwnedGift, Source, Stake
from bot.myriad.terms import Recharge, Status

TEXT = (Path(__file__).parent / "samples/vex.rondo.txt").read_text(encoding="utf-8")
VEX = read_character(TEXT)
MEMORIES = (OwnedGift("luck", Source.LENT), OwnedGift("increased-trait", Source.LENT, "body"))
EATEN = OwnedGift("luck", exhausted=True, stake=Stake("Mog 2's brain", MEMORIES))
CHANGES = {
    "stake": {"gifts": (*VEX.gifts, EATEN)},
    "due": {"gifts": (*VEX.gifts, OwnedGift("luck", exhausted=True, due=Recharge.REST))},
    "stripped": {"items": (Item("aramid", where=Where.WORN, stripped=True),)},
    "polarized": {"items": (Item("raygun-pistol", polarized=True),)},
    "oath": {"story": replace(VEX.story, oath="Find the Conductor: #1, alive")},
    "shutdown": {"statuses": frozenset({Status.UNCONSCIOUS}), "shutdown": Status.DEAD},
    "skill dice": {"skills": {"athletics": (8, 6, 6), "fighting": (12,)}},
    **{flag: {flag: True} for flag in FLAGS},
}


@pytest.mark.parametrize("what", CHANGES)
def test_it_comes_back(what):
    sheet = replace(VEX, **CHANGES[what])
    assert read_character(written(sheet)) == sheet


def test_ties_to_others_at_the_table_stay_behind():
    tied = replace(VEX, bond=Bond(7, "ally"), company=frozenset({"ally"}), advice="luck")
    assert read_character(written(tied)) == VEX


async def test_a_gift_that_was_recalled_for_one_turn_fades_on_arrival(table, send):
    recalled = OwnedGift("bodyguard", Source.LENT)
    gifts = (*VEX.gifts, replace(EATEN, borrowed=recalled), recalled)
    assert (await send(written(replace(VEX, gifts=gifts)))).ok
    assert "Bodyguard" not in (await table.say("@ann sheet")).text


def test_a_memory_needs_a_stake_to_be_in():
    with pytest.raises(Refusal, match="no stake"):
        read_character(f"{TEXT}\nGift: Luck, in the stake")
