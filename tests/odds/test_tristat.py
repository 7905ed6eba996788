from fractions import Fraction

import pytest

from bot.tristat.attack.declaring import attack
from bot.tristat.sheet import CAST
from tests.odds.every_way import calls, every_way, fractions, labels


@pytest.fixture
async def brawl(table):
    await table.play(
        """
        @hal host
        @hal table system tristat d4
        @ann char new Kira
        @ann char set body 6 mind 5 soul 5
        @bob char new Rook
        @bob char set body 6 mind 6 soul 6
        @hal spawn Grix
    """.replace("        ", "")
    )
    return table


async def test_damage_matches_every_way_that_the_real_attack_can_go(brawl):
    await brawl.play("@ann char add massive damage 1\n@bob auto dodge")
    call_with = await calls(brawl, "ann", "Rook")

    def play(cup):
        call = call_with(cup)
        text = attack(call).text
        lost = next(each for each in CAST.all(call.table) if each.name == "Rook").wounds
        return f"{lost} damage" if lost else "avoided" if "dodged" in text else "miss"

    odds = await brawl.say("@ann odds attack Rook")
    assert fractions(odds.data["odds"]) == every_way(play)
    assert len(odds.data["odds"]) > 4


async def test_any_hit_drops_somebody_on_their_last_point(brawl):
    await brawl.say("@hal damage Rook 59", then=1)
    data = (await brawl.say("@ann odds attack Rook")).data
    spared = Fraction(data["odds"]["miss"]) + Fraction(data["odds"]["avoided"])
    assert Fraction(data["drops"]["Rook dodges"]) == 1 - spared > 0


async def test_a_player_learns_only_the_chance_of_their_own_check_on_the_hosts_character(brawl):
    before = await brawl.say("@ann odds attack Grix")
    await brawl.play("@hal as Grix char set body 8 mind 8\n@hal as Grix char add armour 2")
    after = await brawl.say("@ann odds attack Grix")
    assert (after.text, after.data) == (before.text, before.data)
    assert after.data["odds"] == {"miss": "3/8", "on target": "5/8"}


async def test_a_defence_button_shows_the_chance_of_passing(brawl):
    assert labels(await brawl.say("@ann attack Rook", 1, 2))[0] == "Dodge (4) 38%"
