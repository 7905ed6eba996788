from fractions import Fraction

import pytest

from bot.dice.odds import Handful
from bot.game.reply import Privacy
from bot.myriad.attack.declaring import attack
from bot.myriad.sheet.sheet import CAST
from tests.myriad.bare import bare
from tests.myriad.gifts.bouts import arrange, bout, struck, with_a_turn
from tests.odds.every_way import calls, every_way, fractions, labels

SMALL = "char set body d4 speed d4"
WOUNDS = ["Overkilled", "Dead", "Dying", "Injured", "Panicked", "Hurt"]


async def small_bout(table, *, setup="", **options):
    await bout(table, setup=f"as Vex {SMALL}; as Grix {SMALL}; {setup}", **options)
    await with_a_turn(table, "Vex")


async def really(table, words, victim):
    """What becomes of somebody, over every way that Vex's real attack can go."""
    call_with = await calls(table, "ann", words)

    def play(cup):
        call = call_with(cup)
        text = attack(call).text.replace("\x03", "")
        sheet = next(each for each in CAST.all(call.table) if each.name == victim)
        wounds = [each for each in WOUNDS if each in {status.label for status in sheet.statuses}]
        return wounds[0] if wounds else "no wound" if f"{victim} is hit" in text else "miss"

    return every_way(play)


@pytest.mark.parametrize(
    ("words", "options"),
    [
        ("", {"gear": ["shiv"], "setup": "status Grix +unconscious"}),
        ("favor", {"gear": ["magnum pistol"], "setup": "cover Grix soft"}),
        ("", {"gear": ["zip pistol"]}),
        ("", {"gear": ["magnum pistol"], "foe_gear": ["shiv", "hazmat"]}),
    ],
)
async def test_a_dodged_attack_matches_every_way_that_it_can_go(table, words, options):
    await small_bout(table, **options)
    await arrange(table, "auto Grix dodge")
    words += " limit d4"
    spreads = (await table.say(f"@hal as Vex odds attack Grix {words}")).data["defences"]
    odds = spreads.get("Grix dodges") or spreads["Grix cannot defend"]
    assert fractions(odds) == await really(table, f"Grix {words}", "Grix")


@pytest.mark.parametrize(
    ("spread", "victim", "gear", "foe_gear"),
    [
        ("Grix counters with Shiv", "Grix", ["magnum pistol"], ["shiv"]),
        ("Grix's Magnum Pistol on Vex", "Vex", ["cut pipe"], ["magnum pistol"]),
    ],
)
async def test_so_does_a_counter_with_weapons_that_glitch(table, spread, victim, gear, foe_gear):
    await small_bout(table, gear=gear, foe_gear=foe_gear, setup="auto Grix counter")
    odds = (await table.say("@hal as Vex odds attack Grix limit d4")).data["defences"][spread]
    assert fractions(odds) == await really(table, "Grix limit d4", victim)


@pytest.mark.parametrize("favor", [False, True])
def test_a_backfire_die_that_is_rolled_again(favor):
    def play(cup):
        faces = [cup.face(4), cup.face(6)]
        if favor and faces[1] == 1:
            return "glitch"
        if favor and faces[0] == 1:
            faces[0] = cup.face(4)
        faces[1] = cup.face(6) if faces[1] == 1 else faces[1]
        return "glitch" if faces[1] == 1 else max(faces) <= 3

    dice = Handful([4, 6], favor=favor, fragile=[1], mended=[1])
    assert Fraction(dice.count(3, 3), dice.ways) == every_way(play)[True]


async def test_odds_of_an_attack_change_nothing_and_name_the_claims_left_out(table):
    await bout(table, "luck", gear=["magnum pistol"], foe=["toughness"])
    await with_a_turn(table, "Vex")
    before = [(await table.say(f"@hal {line}")).data for line in ("tracker", "sheet Vex")]
    odds = await table.say("@hal as Vex odds attack Grix")
    assert "Leaves out claims: Luck and Toughness." in odds.text
    assert before == [(await table.say(f"@hal {line}")).data for line in ("tracker", "sheet Vex")]


async def test_an_attack_that_is_not_allowed_now_has_odds_and_says_so(table):
    await bout(table, at="medium")
    odds = await table.say("@ann odds attack Grix with punch")
    assert "Not allowed as things stand" in odds.text
    assert sum(fractions(odds.data["odds"]).values()) == 1


SECRETS = (
    "as Grix char set body d12 speed d12 mind d12 will d12 evasion 5 fighting 5 shooting 5; "
    "as Grix char gift add toughness; as Grix char gift add contortionist; "
    "as Grix char item add aegis; as Grix char item add shiv"
)


@pytest.mark.parametrize("words", ["attack Grix", "will presence vs Grix", "d8 vs Grix dodge"])
async def test_a_players_odds_are_the_same_whatever_is_on_the_hosts_sheet(table, words):
    await bout(table, gear=["magnum pistol"], foe_gear=["magnum pistol"])
    await with_a_turn(table, "Vex")
    before, hosts = [await table.say(f"{who} odds {words}") for who in ("@ann", "@hal as Vex")]
    await arrange(table, SECRETS)
    after, known = [await table.say(f"{who} odds {words}") for who in ("@ann", "@hal as Vex")]
    assert (after.text, after.data) == (before.text, before.data)
    assert "An estimate" in after.text
    assert known.data != hosts.data
    assert known.answer.said[0].reply.privacy is Privacy.SPEAKER


async def test_a_player_gets_no_odds_as_the_hosts_character_or_on_the_hidden(table):
    await bout(table, setup="spawn typical human mercenary named Lurk hidden")
    await table.refuse("@ann as Grix odds dodge")
    assert "not a character" in (await table.refuse("@ann odds attack Lurk")).text


async def test_public_buttons_are_the_same_whatever_is_on_the_hosts_sheet(table):
    await bout(table, gear=["magnum pistol"], foe_gear=["magnum pistol"])
    before = labels(await struck(table))
    await table.say("@hal undo")
    await arrange(table, SECRETS)
    assert labels(await struck(table, "+d12")) == before
    assert before[0].startswith("Dodge ~")


async def duel(table, *gifts):
    """Bob's Zed shoots at Ann's Vex, with 2d8."""
    await table.play("@hal host\n@hal fight start close")
    await bare(table, "Vex", "ann", gifts=gifts, gear=["magnum pistol"], figures="speed d12")
    await bare(table, "Zed", "bob", gear=["magnum pistol"])
    await with_a_turn(table, "Zed")
    return await table.say("@bob attack Vex")


async def test_a_defence_button_shows_the_chance_of_not_being_hit(table):
    # A d12 beats both d8s in 396 ways of 768.
    assert labels(await duel(table))[0] == "Dodge 52%"


async def test_a_claim_button_shows_the_chance_of_turning_the_roll(table):
    await duel(table, "personality", "luck")
    # A new d12 must beat the 6. Luck has two tries at the same, or at bringing their 6 below 5.
    asked = await table.say("@ann dodge", 6, 1, 5)
    assert {"Personality 50%", "Luck 75%"} <= set(labels(asked))


async def test_so_does_the_button_on_a_roll_that_failed(table):
    await table.say("@ann char new Vex human soldier")
    assert labels(await table.say("@ann roll d8 vs 3", 2)) == ["Personality 75%"]
    assert labels(await table.say("@ann roll d8 vs 3", 4)) == ["Personality"]


async def test_a_table_can_switch_the_chances_off(table):
    await table.play("@hal host\n@hal table set odds off")
    assert labels(await duel(table, "personality"))[0] == "Dodge"
    assert labels(await table.say("@ann dodge", 6, 1, 5)) == ["Personality", "Pass"]


@pytest.mark.parametrize(("limit", "kind"), [("d4", "counter"), ("d12", "dodge")])
async def test_the_hosts_characters_take_the_defence_with_the_best_chance(table, limit, kind):
    # Against d4s, the counter's many small dice are safer than the dodge's d12.
    setup = "as Vex char set body d12 speed d12; as Grix char set speed d6 shooting 3 evasion 5"
    await bout(table, foe_gear=["magnum pistol"], setup=setup)
    await with_a_turn(table, "Vex")
    attacked = await table.say(f"@ann attack Grix with punch limit {limit}", then=2)
    assert attacked.rolls[1]["kind"] == kind
