"""Plays a copy of an imported table, so that one which the rules cannot run is never stored."""

import asyncio
import logging

from msgspec.structs import replace

from bot.dice.source import Cup, random_source
from bot.game.archive import parts
from bot.game.cast import Character
from bot.game.game import Game
from bot.game.markup import bold, code
from bot.game.people import SETTINGS
from bot.game.records import Draft, Records, Shelf
from bot.game.reply import Choice, Refusal
from bot.table.call import SYSTEM, TableCall

_log = logging.getLogger(__name__)


async def rehearse(call: TableCall) -> None:
    for game in call.library.games.values():
        table = call.table.copy()
        table.put(SETTINGS, SYSTEM, game.id)
        await _play(call, game, table, [(line, None) for line in game.archive.finale])
        for name in game.archive.shelves.keys() - {game.cast.shelf.name}:
            for key in table.keys(Shelf.named[name]):
                for path, each in parts(table.get(Shelf.named[name], key)):
                    if isinstance(each, Character) and len(path) < 2 and each.id:
                        game.cast.put(table, each)  # Those offstage come on for their drill.
        drills = [(line, each) for each in game.cast.all(table) for line in game.archive.drill]
        await _play(call, game, table, drills)


async def _play(
    call: TableCall, game: Game, table: Draft, lines: list[tuple[str, Character | None]]
) -> None:
    revision = max(table.records.revision, call.least_revision) + 1
    records = Records(revision, [*table.records.dump(), *table.writes()])
    dice = random_source(0)
    for line, actor in lines:
        await asyncio.sleep(0)  # Other servers play on.
        pressed = Choice("", line, actor=actor.id) if actor else None
        request = replace(call.request, text=line, pressed=pressed, upload=None)
        try:
            trial = TableCall(
                request, call.key, records, call.library, call.cache, Cup(dice), call.now
            )
            ok, _ = await call.library.run(trial)
            if actor:
                game.describe(actor)
                continue
            game.board(Draft(records))
            game.deadline(Draft(records))
            records.apply(trial.table.writes() if ok else ())
            records.revision += 1
        except Exception:  # Whatever goes wrong, it is the file that cannot be played.
            _log.info("An imported table failed its rehearsal", exc_info=True)
            whose = f" for {bold(actor.name)}" if actor else ""
            raise Refusal(f"It is damaged: {code(line)} would not work{whose}.") from None
