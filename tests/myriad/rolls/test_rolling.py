import random

import pytest


def verdict(roll):
    return roll["outcome"], roll["successes"]


@pytest.mark.parametrize(
    ("roll", "faces", "expected"),
    [
        ("2d6", (1, 1), ("botch", 0)),
        ("2d6", (2, 1), ("failure", 0)),
        ("2d6", (3, 2), ("tie", 0)),
        ("4d6", (4, 3, 3, 3), ("success", 1)),
        ("2d6", (6, 5), ("success", 2)),
        ("2d6 vs 5", (6, 5), ("success", 1)),
        ("2d6 -d12", (4, 3, 2), ("success", 1)),
        ("2d6 -d12", (4, 3, 4), ("tie", 0)),
        ("2d6 -d12", (6, 6, 7), ("failure", 0)),
        ("2d6 need 2", (6, 3), ("failure", 1)),
        ("2d6 need 2", (6, 4), ("success", 2)),
        ("d10 d8 d4 rote", (), ("success", 1)),
        ("d10 rote", (), ("failure", 0)),
        ("d10 d8 d4 d4 rote -d6", (4,), ("success", 1)),
        ("d6 d10 favor", (1, 1, 9), ("success", 1)),
        ("d6 d10 favor", (1, 1, 1), ("botch", 0)),
        ("d6 d10 favor", (2, 2), ("failure", 0)),
    ],
)
async def test_a_test_is_read_against_its_target(table, roll, faces, expected):
    assert verdict((await table.say(f"roll {roll}", *faces)).roll("test")) == expected


@pytest.mark.parametrize(
    ("roll", "faces", "mine", "theirs"),
    [
        ("4d12 vs 4d6", (11, 7, 6, 2, 5, 4, 4, 1), ("success", 3), ("failure", 0)),
        ("3d6 vs 3d6", (5, 5, 4, 5, 3, 1), ("tie", 2), ("tie", 1)),
        ("2d6 vs d6", (2, 1, 1), ("success", 2), ("botch", 0)),
        ("d6 vs d6", (1, 1), ("botch", 0), ("botch", 0)),
        ("d6 -d8 vs d6", (5, 2, 7), ("failure", 0), ("success", 1)),
    ],
)
async def test_a_contest_is_read_from_both_sides(table, roll, faces, mine, theirs):
    assert [*map(verdict, (await table.say(f"roll {roll}", *faces)).rolls)] == [mine, theirs]


@pytest.mark.parametrize(
    ("roll", "sides"),
    [
        ("body athletics +d12", [12, 8, 6]),
        ("tactics", [12, 6, 6, 4]),  # Seven Marks, Career and Legacy
        ("speed psyche", [10]),
        ("dodge", [10, 4]),
        ("soak", [8]),
        ("initiative", [10, 6]),
        ("d10 d4 limit d8", [8, 4]),
        ("increase d12", [12, 4]),
        ("increase increase d12", [12, 6]),
        ("increase " * 6 + "d12", [12, 12, 4]),
        ("d6 d4 decrease", [4]),
        ("increase body athletics", [10, 6]),
        ("body athletics increase", [10, 8]),
        ("d10 increase limit d8", [8]),
    ],
)
async def test_the_pool_has_the_dice_that_were_named(table, roll, sides):
    assert (await table.say(f"@ann roll {roll}", then=2)).sides() == sides


def stepped(sides, steps):
    dice = [sides]
    for _ in range(steps):
        dice = [*dice, 4] if dice[-1] == 12 else [*dice[:-1], dice[-1] + 2]
    return dice if steps >= 0 else [sides - 2] * (sides > 4)


def score(faces, target):
    if set(faces) == {1}:
        return "botch", 0
    beaten = sum(face > target for face in faces)
    return ("success" if beaten else "tie" if target in faces else "failure"), beaten


def contest(mine, theirs):
    outcome, successes = score(mine, max(theirs))
    if outcome == "tie":
        return outcome, mine.count(max(theirs))
    return outcome, successes + (outcome == "success" and set(theirs) == {1})


async def test_random_rolls_agree_with_a_second_reading_of_the_rules(table):
    pick, sizes = random.Random(7), (4, 6, 8, 10, 12)
    for _ in range(500):
        typed = [pick.choice(sizes[1:]), *pick.choices(sizes, k=pick.randrange(4))]
        penalty = pick.choices(sizes, k=pick.choice((0, 0, 1, 2)))
        foe = pick.choices(sizes, k=pick.choice((0, 0, 1, 3)))
        steps, limit = pick.choice((0, 0, -1, 1, 2)), pick.choice(sizes)
        target, favor = pick.randint(1, 8), pick.random() < 0.5
        line = [
            *(f"d{sides}" for sides in typed),
            *(f"-d{sides}" for sides in penalty),
            f"limit d{limit} {'favor' * favor} {'increase ' * steps} {'decrease' * -steps} vs",
            *([f"d{sides}" for sides in foe] or [str(target)]),
        ]

        def faces_of(dice):
            return [pick.choice((1, pick.randint(1, sides))) for sides in dice]

        pool = [min(limit, die) for sides in typed for die in stepped(sides, steps)]
        mine, others = faces_of(pool), faces_of(foe + penalty)
        script = list(mine)
        if favor and 1 in mine:
            at = max(range(len(pool)), key=lambda at: pool[at] * (mine[at] == 1))
            mine[at] = pick.randint(1, pool[at])
            script.append(mine[at])
        rolls = (await table.say(f"roll {' '.join(line)}", *script, *others)).rolls
        shown = [(die["sides"], die["face"]) for die in rolls[0]["dice"]]
        assert shown == list(zip(pool, mine, strict=True))
        if foe:
            assert [*map(verdict, rolls)] == [contest(mine, others), contest(others, mine)]
        else:
            assert verdict(rolls[0]) == score(mine, max([target, *others]))


async def test_a_named_foe_rolls_the_same_names_unless_told_otherwise(table):
    assert (await table.say("@ann roll will presence vs Grix", then=2)).sides(who="Grix") == [8, 8]
    told = await table.say("@ann roll will presence vs Grix mind questioning", then=2)
    assert told.sides(who="Grix") == [12, 6]
    assert "Say what Grix rolls" in (await table.refuse("@ann roll d8 vs Grix")).text


async def test_a_trait_without_a_character_gets_the_command_that_makes_one(table):
    assert "char new" in (await table.refuse("@cy roll body")).text


async def test_the_host_allows_a_rote_in_a_contest_for_whoever_asked(table):
    asking = await table.press("ann", await table.refuse("@ann roll body rote vs d6"), "Ask")
    assert not (await table.press("ann", asking, "Allow")).ok
    assert (await table.press("hal", asking, "Allow", 2)).sides(who="Vex") == [8]
    refusal = await table.refuse("@hal as Grix roll body rote vs d6")
    assert (await table.press("hal", refusal, "Allow", 2)).sides(who="Grix") == [6]


async def test_progress_builds_up_to_100_and_a_botch_ruins_it(table):
    first = await table.say("@ann roll mind craft progress 85%", 4, 9)
    assert "85% → 95%" in first.text
    last = await table.press("ann", first, "Roll again", 6, 6)
    assert ("95% → 100%" in last.text, last.choices) == (True, [])
    assert "40% → 0%" in (await table.say("@ann roll mind craft progress 40", 1, 1)).text


async def test_a_saved_roll_takes_more_words_and_belongs_to_one_person(table):
    await table.say("@ann save sneak speed evasion vs d6")
    spoken = await table.say("@ann roll sneak d12", then=2)
    assert (spoken.sides(who="Vex"), spoken.sides()) == ([12, 10, 4], [6])
    for line in ("@bob roll sneak", "@ann save body d8", "@ann save x", "@ann save x favor"):
        await table.refuse(line)
    await table.say("@ann unsave sneak")
    await table.refuse("@ann roll sneak")


async def test_each_player_answers_a_call_once_with_their_own_dice(table):
    await table.refuse("@ann call mind")
    call = await table.say("@hal call mind observation")
    assert (await table.press("ann", call, "Roll", 4)).sides() == [6]
    assert (await table.press("bob", call, "Roll", 4)).sides() == [12]
    assert not (await table.press("ann", call, "Roll")).ok
    named = await table.say("@hal call Vex body")
    assert not (await table.press("bob", named, "Roll for Vex")).ok


async def test_a_character_named_like_a_trait_is_asked_about(table):
    await table.say("@bob char rename Will")
    doubt = await table.refuse("@hal call will presence")
    assert (await table.press("hal", doubt, "The character")).choices == ['as "Will" roll presence']
    doubt = await table.refuse("@hal challenge Vex will presence vs d6")
    assert (await table.press("hal", doubt, "Part", then=2)).sides(who="Vex") == [8, 4]


async def test_a_challenge_compares_successes(table):
    won = await table.say("@ann challenge Vex, Grix body athletics", 8, 1, 4, 4)
    assert won.text.startswith("Grix wins")
    tied = await table.say("@ann challenge speed vs Grix mind vs 2d6", 4, 12, 2, 2)
    assert tied.text.startswith("Vex and Grix tie")
    await table.refuse("@ann challenge Vex body")
    await table.refuse("@ann challenge Vex Grix body progress")


async def test_an_assist_gives_one_d8_to_the_next_roll(table):
    await table.say("@bob assist Vex mind craft", 9, 9)
    assert (await table.say("@ann roll mind", then=2)).sides() == [8, 6]
    assert "ruins" in (await table.say("@bob assist Vex mind craft", 1, 1)).text
    assert (await table.say("@ann roll mind", then=2)).sides() == [6]
