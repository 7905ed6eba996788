"""`table export`, `table import` and `table delete`."""

import base64
import json
import random
import zlib
from pathlib import Path

import msgspec
import pytest
from msgspec import inspect

from bot.game import document
from bot.game.records import Shelf
from bot.games import GAMES
from bot.store.rows import Commit, LogEntry
from bot.table.request import LARGEST_UPLOAD, Place
from bot.terminal.door import PLACE
from tests.myriad import test_random_fights as myriad
from tests.table.evenings import ELSEWHERE, a_full_evening, exported, imported, state, told
from tests.tristat.fight import test_random_tri_stat_fights as tristat

RELEASED = (Path(__file__).parent / "samples" / "format-1.rondo.json").read_bytes()


def records(file):
    """In an order of their own, since a set is written in any."""

    def ordered(value):
        if isinstance(value, dict):
            return {key: ordered(each) for key, each in value.items()}
        return sorted(map(ordered, value), key=repr) if isinstance(value, list) else value

    return {(shelf, key): ordered(record) for shelf, key, record in json.loads(file)["records"]}


def edited(change):
    file = json.loads(RELEASED)
    first = {shelf: record for shelf, _, record in reversed(file["records"])}
    change(file, first)
    return json.dumps(file).encode()


def test_every_shelf_of_a_game_says_how_it_is_kept():
    for game in GAMES:
        shelves = {name for name in Shelf.named if name.startswith(f"{game.id}.")}
        assert shelves == game.archive.shelves.keys()


QUANTITIES = {
    "myriad": """absorbed aimed_reach allowance aloft bands burdens capacitors controlled copy count
        damage decay defence detox dismantles dodged done drag experience extras floor free_up_to
        goal healing held hourly idle index invulnerability kilos least longest maneuvers mishaps
        mods most noted_from options page passengers pieces points push quality rabies round
        senseless shots shrouded speed spent step steps strike successes supply threat times trials
        up myriad.wants""",
    "tristat": """abilities against aimed_in at_most cost count counts defences dice disabilities
        guard held hits initiative levels margin options parts pmvs prepared radius ranks rating
        ratings round shots shots_used stance_from step to_defend to_hit toughness using was
        tristat.attribute-price tristat.die tristat.points tristat.skill-price""",
}


def whole_numbers(kind, field, seen):
    """The names under which a type can hold one."""
    if isinstance(kind, inspect.IntType):
        yield field
    elif isinstance(kind, inspect.StructType):
        if kind.cls not in seen:
            seen.add(kind.cls)
            for each in kind.fields:
                yield from whole_numbers(each.type, each.name, seen)
    elif isinstance(kind, inspect.DictType):
        yield from whole_numbers(kind.key_type, "key", seen)
        yield from whole_numbers(kind.value_type, field, seen)
    elif isinstance(kind, msgspec.Struct | tuple):
        for each in kind if isinstance(kind, tuple) else msgspec.structs.astuple(kind):
            yield from whole_numbers(each, field, seen)


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_every_stored_number_is_known_as_an_id_or_a_quantity(game):
    """An id must join the archive's `references`, or a table that holds it would not import."""
    archive, seen = game.archive, set()
    stored = {
        field
        for name, kept in archive.shelves.items()
        if kept.travels
        for field in whole_numbers(
            inspect.type_info(Shelf.named[name].decode.__self__.type), name, seen
        )
    }
    unplaced = stored - {*archive.references, *archive.numbers}
    assert unplaced == set(QUANTITIES[game.id].split())


async def test_a_table_from_the_terminal_arrives_however_many_characters_the_host_inherits(table):
    await table.say("@hal host")
    for number in range(26):
        await table.say(f"@p{number % 2} char new Hero{'s' * number} human soldier")
    file = (await exported(table)).replace(b'"p0"', b'"0"').replace(b'"p1"', b'"00"')
    assert "26 characters" in (await imported(table, file)).text


async def test_a_table_arrives_whole_and_its_fight_goes_on(table):
    await a_full_evening(table)
    file = await exported(table)
    assert (await imported(table, file)).ok
    assert records(await exported(table, ELSEWHERE)) == records(file)
    assert {"myriad.exchange", "tristat.fight", "myriad.homebrew"} <= {s for s, _ in records(file)}
    assert (await told(table, "@ann pass", place=ELSEWHERE)).roll("soak", "Vex")
    assert (await told(table, "@ann roll sneak", place=ELSEWHERE)).ok


async def test_a_file_of_the_first_format_opens_whole(table):
    assert (await imported(table, RELEASED)).ok
    assert records(await exported(table, ELSEWHERE)) == records(RELEASED)
    assert "for the ferryman" in (await told(table, "@bob log 50", place=ELSEWHERE)).text


async def test_an_export_is_the_hosts_alone_and_holds_only_what_they_may_read(table):
    await a_full_evening(table)
    await table.refuse("@ann table export")
    await table.say("@hal host add @eve")
    assert (await table.say("@eve table export")).answer.said[0].reply.secret
    assert b"bob's own" in await exported(table)
    assert b"bob's own" not in await exported(table, host="eve")


async def test_an_import_makes_no_host_and_its_history_is_the_importers_word(table):
    assert (await imported(table, RELEASED, host="eve")).ok
    assert not (await told(table, "@hal table export", place=ELSEWHERE)).ok
    rows = await table.store.run("SELECT author, text FROM log WHERE seq > 2 AND text != ''")
    assert {(author, text[:9]) for author, text in rows} == {("eve", "(imported")}
    assert "bob's own" not in (await told(table, "@ann log 50", place=ELSEWHERE)).text


async def test_a_table_that_is_only_a_log_arrives_too(table):
    await table.say("@hal host")
    await table.say("@ann roll d8 # for the ferryman", 5)
    assert "undo" not in (await imported(table, await exported(table))).text
    assert "for the ferryman" in (await told(table, "@bob log", place=ELSEWHERE)).text


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_a_rehearsal_gives_only_commands_that_exist(table, game):
    names = {
        n for verb in table.tables.dispatcher.commands(game) for n in (verb.name, *verb.aliases)
    }
    lines = {*game.archive.drill, *game.archive.finale}
    assert {line for line in lines if not line.startswith("roll ")} - names == set()


async def test_later_ids_are_above_every_imported_one(table):
    await imported(table, edited(lambda file, _: file.update(revision=5000)))
    await told(table, "@bob char new Newcomer human soldier", place=ELSEWHERE)
    (new,) = [k for (_, k), text in (await state(table, ELSEWHERE)).items() if "Newcomer" in text]
    assert new > 5001 * 1000


async def test_an_import_overwrites_no_game_and_can_be_undone(table):
    await table.play("@hal host\n@hal spawn typical human mercenary")
    before = await state(table)
    assert "has a game already" in (await told(table, "@hal table import", RELEASED)).text
    assert await state(table) == before
    await imported(table, RELEASED)
    await told(table, "@hal undo", place=ELSEWHERE)
    assert await state(table, ELSEWHERE) == {("host", "hal"): '"hal"'}


def _add(*record):
    return lambda file, _: file["records"].append(record)


def _set(shelf, **fields):
    return lambda _, first: first[shelf].update(fields)


@pytest.mark.parametrize(
    ("change", "why"),
    [
        (_add("host", "eve", "eve"), "cannot hold host"),
        (_add("link", 0, "other/table"), "cannot hold link"),
        (_add("chore", "ann", {"at": 0, "last": 0}), "cannot hold chore"),
        (_add("setting", "pace", "warp"), "not a setting"),
        (_add("setting", "system", "myriad"), "given twice"),
        (_add("myriad.combatant", 7, {"id": 7, "side": "Players"}), "not in the file"),
        (_add("myriad.gravity", 0, 1e300), "out of range"),
        (_add("tristat.genre", 0, "nonesuch"), ""),
        (_set("myriad.character", name="\x06ann\x07"), "does not show"),
        (_set("myriad.character", name="Kess"), "two characters"),
        (_set("myriad.character", id=1), "not its key"),
        (_set("myriad.character", legacy="nonesuch"), "would not work"),
        (_set("myriad.character", traits={"Body": 7}), "cannot be 7"),
        (_set("myriad.character", money="NaN"), "out of range"),
        (_set("myriad.character", wings=2), "knows no “wings”"),
        (_set("myriad.character", story={"notes": "x" * 15_001}), "at most 15,000"),
        (_set("myriad.character", healing=10**9), "cannot be 1000000000"),
        (_set("myriad.fight", round="one"), "Expected `int`"),
        (lambda file, _: file.update(revision=1), "no key for it"),
        (lambda file, _: file.update(rondo_table=2), "format 2"),
    ],
)
async def test_a_doctored_file_is_refused(table, change, why):
    refused = await imported(table, edited(change))
    assert not refused.ok
    assert why in refused.text
    assert await state(table, ELSEWHERE) == {("host", "hal"): '"hal"'}


@pytest.mark.parametrize(
    "file",
    [
        b"",
        b"[]",
        RELEASED[:-9],
        b'{"rondo_table": 1, "records": ' + b"[" * 100_000,
        b'{"rondo_table": 1, "packed": "%s"}' % base64.b64encode(zlib.compress(b" " * 2**24)),
    ],
    ids=["empty", "other", "cut", "deep", "bomb"],
)
async def test_what_is_no_table_is_refused(table, file):
    assert "Nothing is imported" in (await imported(table, file)).text


async def test_a_sheet_of_very_many_lines_travels_alone_and_with_its_table(table):
    await table.play("@hal host\n@hal table system tristat")
    sheet = "Rondo character 1\nName: Kira\nStats: Body 6, Mind 5, Soul 7\n" + "".join(
        f'Earmark: 1 for "tough" at Level {level}\n' for level in range(200_000, 201_200)
    )
    assert (await told(table, "@ann char import", sheet.encode())).ok
    file = (await table.say("@ann char export")).answer.said[0].reply.files[0].text
    assert file.count("Earmark") == 1200
    assert (await told(table, "@bob char import", file.replace("Kira", "Twin").encode())).ok
    assert (await imported(table, await exported(table))).ok


async def test_a_trait_with_more_growth_than_its_die_travels(table):
    await table.say("@hal host")
    sheet = b"""Rondo character 1
        Name: Vex
        Legacy: Human
        Career: Soldier
        Traits: Body d4, Speed d6, Mind d6, Will d6, Legacy d6, Career d6"""
    assert (await told(table, "@ann char import", sheet + b"\nGift: Increased Trait: Body" * 3)).ok
    assert (await imported(table, await exported(table))).ok


async def test_a_sheet_that_would_not_import_again_is_not_exported(table, monkeypatch):
    await table.say("@ann char new Vex human soldier")
    monkeypatch.setattr(document, "MOST_WORDS", 20)
    assert "at most 20 words" in (await table.refuse("@ann char export")).text


async def test_a_table_larger_than_an_upload_is_packed_and_comes_back(table):
    await table.say("@hal host")
    for squad in ("Red", "Blue", "Green"):
        await table.say(f"@hal spawn 5 typical human mercenary named {squad}")
    noise = random.Random(1)
    entries = [LogEntry(100 + n, None, noise.randbytes(990).hex(), None, "") for n in range(500)]
    await table.store.commit(Commit(PLACE.own_table, 0, "hal", entries))
    file = await exported(table)
    assert b'"packed"' in file
    assert len(file) <= LARGEST_UPLOAD
    assert "15 characters" in (await imported(table, file)).text
    assert entries[-1].text in (await told(table, "@hal log 1", place=ELSEWHERE)).text


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("game", [myriad, tristat])
async def test_any_moment_of_a_random_fight_can_be_imported(store, game, seed):
    await store.commit(Commit(PLACE.own_table, 0, "", [LogEntry.blank(10**7)]))  # For large ids.
    brawl = game.Brawl(store, seed)
    await brawl.set_up()
    for step in range(60):
        await brawl.act()
        if step % 15 == 0:
            file, place = await exported(brawl), Place("elsewhere", str(step))
            assert (arrived := await imported(brawl, file, place)).ok, arrived
            assert records(await exported(brawl, place)) == records(file)


def mutated(noise):
    file = json.loads(RELEASED)
    spots, open_ones = [], [file["records"]]
    while open_ones:
        holder = open_ones.pop()
        keys = [*holder] if isinstance(holder, dict) else range(len(holder))
        spots += [(holder, key) for key in keys]
        open_ones += [holder[key] for key in keys if isinstance(holder[key], dict | list)]
    holder, key = noise.choice(spots)
    alike = [h[k] for h, k in spots if type(h[k]) is type(holder[key])]
    odd = [None, "", "nonesuch", 0, -1, 99, 10**12, [], {}, True]
    if noise.random() < 0.3:
        del holder[key]
    else:
        holder[key] = json.loads(json.dumps(noise.choice(noise.choice([alike, odd]))))
    return json.dumps(file).encode()


@pytest.mark.parametrize("seed", range(3))
async def test_a_mutated_file_is_refused_or_can_be_played(table, seed):
    noise, outcomes = random.Random(seed), set()
    for number in range(25):
        place = Place("elsewhere", str(number))
        outcomes.add(ok := (await imported(table, mutated(noise), place)).ok)
        for line in PLAY if ok else ():
            await told(table, line, place=place)
        if not ok:
            assert await state(table, place) == {("host", "hal"): '"hal"'}
    assert outcomes == {True, False}


PLAY = (
    *("@ann counter", "@ann dodge", "@ann pass", "@hal allow as Kess attack Mercenary 2"),
    *("@bob roll body athletics", "@ann roll sneak", "@hal next", "@hal tracker", "@bob board Cab"),
    *("@ann char list", "@hal fight end", "@hal table system tristat", "@ann sheet", "@hal next"),
)


async def test_deleting_a_table_asks_first_and_spares_what_is_the_players(table):
    await a_full_evening(table)
    await table.refuse("@ann table delete for good")
    file, asked = await exported(table), await table.say("@hal table delete")
    assert records(await exported(table)) == records(file)
    await table.say("@hal allow table delete for good")  # As if a player had asked for it.
    assert records(await exported(table)) == records(file)
    assert (await table.press("hal", asked, "Delete")).ok
    await table.refuse("@hal undo")
    await table.tables.office.chores.finish()
    assert {shelf for shelf, _ in await state(table)} == {
        *("host", "seat", "setting", "myriad.saved", "myriad.character", "tristat.character")
    }
    assert "Mercenary" not in (await table.say("@hal char list")).text
    assert "ferryman" not in (await table.say("@hal log 50")).text
    assert "expired" in (await table.press("hal", asked, "Delete")).text
    restored = await told(table, "@hal table import", file)
    assert "left as they are: Vex, Kess and Kira" in restored.text
    assert records(await exported(table)).keys() == records(file).keys()
