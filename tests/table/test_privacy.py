"""A person gets their data, and has it erased."""

import json
from itertools import count

import pytest
from msgspec.structs import replace

from bot.game.people import Member
from bot.store import retention
from bot.store.opening import open_store
from bot.store.rows import AlreadyDone
from bot.table.privacy import dossier
from bot.table.request import Place
from bot.table.service import OPEN
from bot.terminal.door import PLACE, request
from tests.myriad import test_random_fights as myriad
from tests.scenes import Table
from tests.table.evenings import ELSEWHERE, a_full_evening, exported, say_at, state, told
from tests.tristat.fight import test_random_tri_stat_fights as tristat

DM = Place("dmann", "dm")
OF_ANN = (b'"ann"', b"\x06ann\x07", b"u0006ann", b"dmann", b":ann", b"Vex", b"Kira", b"ferryman")


@pytest.fixture(autouse=True)
def small_windows(monkeypatch):
    monkeypatch.setattr(retention, "WINDOW", 7)


def found(folder, texts):
    stored = b"".join(file.read_bytes() for file in folder.glob("rondo.db*") if file.is_file())
    return [text for text in texts if text in stored]


async def lines_of(table, who, part=""):
    reply = (await say_at(table, PLACE, f"@{who} privacy export {part}")).said[0].reply
    assert reply.secret
    return [json.loads(line) for file in reply.files for line in file.image.splitlines()]


async def test_an_export_has_ones_own_data_from_everywhere_and_nobody_elses(table):
    await a_full_evening(table)
    await told(table, "@ann roll d4 # at home", place=DM)
    lines = await lines_of(table, "ann")
    assert {e["record"]["name"] for e in lines if e["kind"] == "character"} == {"Vex", "Kira"}
    assert {each["table"] for each in lines} == {"terminal/table", "dmann/dm"}
    text = json.dumps(lines)
    assert all(word in text for word in ("for the ferryman", "at home", "sneak"))
    assert not any(word in text for word in ("bob's own", "Mercenary"))
    assert await lines_of(table, "eve") == []


async def test_a_former_host_does_not_get_the_tables_secret_sheets(table):
    await table.play("@hal host\n@hal spawn typical human mercenary\n@hal host add @eve")
    assert "character" in {each["kind"] for each in await lines_of(table, "hal")}
    await table.say("@eve host remove @hal")
    assert "character" not in {each["kind"] for each in await lines_of(table, "hal")}


async def test_a_large_export_comes_in_parts(table, monkeypatch):
    await a_full_evening(table)
    whole = await lines_of(table, "ann")
    monkeypatch.setattr(dossier, "LARGEST_PART", 1500)
    parts = [await lines_of(table, "ann", part) for part in range(1, 12)]
    assert parts[1]
    assert [line for part in parts for line in part] == whole


async def test_erasure_asks_first_and_no_other_button_answers(table):
    await a_full_evening(table)
    before = await state(table)
    asked = await table.say("@ann privacy erase")
    assert not (await table.press("bob", asked, "Erase")).ok
    await table.press("hal", await table.say("@bob ask privacy erase for good"), "Allow it")
    assert await state(table) == before


async def test_no_byte_is_left_and_the_fight_goes_on(table, tmp_path):
    await a_full_evening(table)
    await told(table, "@ann char new Homebody human soldier", place=DM)
    for line in ("char new Oldname human soldier", "char rename Newname", "roll body # psst"):
        await told(table, f"@ann {line}", place=ELSEWHERE)
    await told(table, "@bob roll d6 vs Newname body # Oldname again", place=ELSEWHERE)
    await told(table, "@bob roll d6 # Oldname again", place=ELSEWHERE)
    await told(table, "@ann char delete Newname for good", place=ELSEWHERE)
    await table.say("@hal log 50")
    await exported(table)
    await lines_of(table, "ann")
    texts = (*OF_ANN, b"Homebody", b"Oldname", b"Newname", b"psst")
    assert len(found(tmp_path, texts)) >= len(texts) - 1
    revision, _ = await table.store.load(PLACE.own_table)
    assert "is erased" in (await told(table, "@ann privacy erase for good", place=DM)).text
    assert found(tmp_path, texts) == []
    assert (await table.store.load(PLACE.own_table))[0] > revision
    await table.refuse("@hal undo")
    assert set((await table.say("@hal tracker")).data["combatants"]) == {
        *("Kess", "Mercenary 1", "Mercenary 2")
    }
    log = (await table.say("@bob log 50")).text
    assert "bob's own" in log
    assert "[erased]" in log
    await table.say("@hal allow as Kess attack Mercenary 1", then=3)


async def test_the_sole_hosts_game_stays_for_the_next_host(table, tmp_path):
    await a_full_evening(table)
    await told(table, "@hal privacy erase for good")
    assert found(tmp_path, (b'"hal"', b"\x06hal\x07", b"u0006hal")) == []
    await table.say("@bob host")
    assert (await table.say("@ann pass", then=3)).roll("soak", "Vex")
    assert (await table.sheet("Mercenary 1", "bob"))["name"] == "Mercenary 1"


async def test_a_table_that_nobody_else_has_used_goes_whole(table, tmp_path):
    await table.play("@hal host\n@hal char new Nemesis human soldier")
    await told(table, "@hal privacy erase for good")
    assert await state(table) == {}
    assert found(tmp_path, [b"Nemesis"]) == []


async def test_a_name_is_struck_only_where_it_can_be_theirs(table):
    await table.say("@bob roll d6 # Vex is a fine name", 3)
    await table.play("@ann char new Vex human soldier\n@bob char new Vex Tarrow human soldier")
    await table.say("@bob roll d6 # Vex and Vexing", 3)
    await told(table, "@ann privacy erase for good")
    log = (await table.say("@bob log")).text
    assert all(t in log for t in ("Vex is a fine name", "Vex Tarrow", "[erased] and Vexing"))


async def rows_of_others(table):
    return [*await table.store.run("SELECT * FROM log WHERE author NOT IN ('', 'eve')")]


@pytest.mark.parametrize("name", ["Body", "the", "Reeling", "Soak 2", "d8"])
async def test_a_name_that_is_a_word_of_the_game_is_struck_from_nothing(table, name):
    eve = Member("eve", name)
    await table.say("@hal host")
    table._otherwise = 3
    await table.tables.say(replace(request("@eve roll d6"), speaker=eve))
    await table.attempt(f'@eve char new "{name}" human soldier')
    await a_full_evening(table)
    await table.say("@ann pass # the Body is Reeling, Soak 2, d8", then=3)
    await table.say("@hal as Mercenary 2 roll body # the Body", then=3)
    before = await rows_of_others(table)
    await table.tables.say(replace(request("@eve privacy erase for good"), speaker=eve))
    await table.tables.office.chores.finish()
    assert await rows_of_others(table) == before


async def test_a_name_is_struck_only_from_when_it_was_taken(table):
    await table.say("@eve char new Evie human soldier")
    await table.say("@bob roll d6 # first for Charon and Evie", 3)
    await table.say("@eve char rename Charon")
    await table.say("@bob roll d6 # then for Charon", 3)
    await told(table, "@eve privacy erase for good")
    log = (await table.say("@bob log")).text
    assert "first for Charon and [erased]" in log
    assert "then for [erased]" in log


@pytest.mark.parametrize(("rolls", "left"), [(True, "[erased]"), (False, "Evelyn")])
async def test_a_display_name_is_struck_where_rondo_has_shown_it(table, rolls, left):
    eve, table._otherwise = Member("eve", "Evelyn"), 3
    await table.tables.say(replace(request("@eve roll d6" if rolls else "@eve away"), speaker=eve))
    await table.say("@bob roll d6 # after Evelyn", 3)
    await table.tables.say(replace(request("@eve privacy erase for good"), speaker=eve))
    await table.tables.office.chores.finish()
    assert f"after {left}" in (await table.say("@bob log")).text


async def test_former_names_are_found_in_the_log_once_undo_has_forgotten_them(table, tmp_path):
    """This fails if the replies of `char rename` and `char delete` are reworded."""
    await table.play("""@hal host
        @hal table system tristat
        @ann char new Oldname
        @ann char set servant 1 "Quillon"
        @ann summon Quillon""")
    await table.say("@bob roll vs 7 # Oldname and Quillon", then=3)
    await table.say("@ann char rename Newname")
    await table.say("@bob roll vs 7 # Newname", then=3)
    assert "are deleted" in (await table.say("@ann char delete Newname for good")).text
    await table.play("@ann char new Lastname\n@ann char delete Lastname for good")
    await table.say("@bob roll vs 7 # Lastname", then=3)
    await retention.Retention(table.store).clear(PLACE.own_table)
    await told(table, "@ann privacy erase for good")
    assert found(tmp_path, [b"Oldname", b"Newname", b"Quillon", b"Lastname"]) == []


async def test_the_name_of_a_character_that_a_host_deleted_stays_in_the_log(table):
    await table.play("@hal host\n@hal char new Nemesis human soldier")
    await table.say("@bob roll d6 # at Nemesis", 3)
    await table.say("@hal char delete Nemesis for good")
    await told(table, "@hal privacy erase for good")
    assert "at Nemesis" in (await table.say("@bob log")).text


async def test_an_onlooker_takes_nothing_of_the_tables_with_them(table):
    await table.say("@hal host")
    await table.say("@eve roll d6", 3)
    await a_full_evening(table)
    secret = await table.say("@bob roll d6 secret # the vault", 3)
    before = await state(table)
    await told(table, "@eve privacy erase for good")
    assert (await state(table)).items() >= {
        (key, record) for key, record in before.items() if "eve" not in f"{key}{record}".lower()
    }
    opened = await table.tables.press(request("@bob "), secret.answer.said[0].prompt, OPEN)
    assert "the vault" in opened.said[0].reply.text
    await table.say("@hal undo")


async def test_an_onlooker_does_not_take_a_game_that_awaits_its_next_host(table):
    await table.play("@hal host\n@hal char new Nemesis human soldier")
    await table.say("@eve roll d6", 3)
    await told(table, "@hal privacy erase for good")
    await told(table, "@eve privacy erase for good")
    assert "Nemesis" in (await table.say("@bob char list")).text


async def test_a_host_who_seems_alone_after_a_deletion_leaves_others_saved_rolls(table):
    await table.play("@hal host\n@bob save sneak d8")
    await told(table, "@hal table delete for good")
    await told(table, "@hal privacy erase for good")
    await table.say("@bob roll sneak", 3)


@pytest.mark.parametrize("place", [PLACE, DM])
async def test_a_replayed_event_does_not_act_again(table, place):
    lines = ["@ann char new Vex human soldier", "@ann privacy erase for good"]
    for line in lines:
        await told(table, line, place=place, event=str(len(line)))
    for line in lines:
        with pytest.raises(AlreadyDone):
            await told(table, line, place=place, event=str(len(line)))


async def test_an_erasure_that_is_cut_short_is_finished_after_a_restart(tmp_path):
    for cut in count(0, 9):
        folder = tmp_path / str(cut)
        async with open_store(folder / "rondo.db") as store:
            table = Table(store)
            await table.play("@ann char new Vex human soldier\n@bob char new Bo human soldier")
            await table.say("@bob roll d6 # after Vex", 3)
            await told(table, "@ann roll d4 # for the ferryman", place=DM)
            await table.say("@ann privacy erase for good")
            was_cut = await _crashes_after(cut, table)
        async with open_store(folder / "rondo.db") as store:
            await Table(store).tables.office.chores.finish()
            assert found(folder, OF_ANN) == []
        if not was_cut:
            break
    assert cut > 20


async def _crashes_after(statements, table):
    chores, left = table.tables.office.chores, iter(range(statements))

    real = table.store.run

    async def run(*arguments):
        if next(left, None) is None:
            raise OSError
        return await real(*arguments)

    table.store.run = run
    try:
        await chores.finish()
    except OSError:
        return True
    return False


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("game", [myriad, tristat])
async def test_a_random_fight_outlives_a_player(store, tmp_path, game, seed, caplog):
    brawl = game.Brawl(store, seed)
    await brawl.set_up()
    for _ in range(40):
        await brawl.act()
    await told(brawl, "@ann privacy erase for good")
    assert found(tmp_path, OF_ANN) == []
    for _ in range(30):
        await brawl.act()
    await brawl.wind_up()
    assert not caplog.records


async def test_plain_words_reach_the_question_before_an_erasure(table):
    await table.say("@ann char new Vex human soldier")
    assert (await table.say("@ann Delete my data")).choices == ["privacy erase for good"]
    await table.say("@ann sheet")
