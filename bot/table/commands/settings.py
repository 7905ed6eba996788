"""A table's game, its settings, and the channels that play at it."""

from bot.game.command import Commands
from bot.game.markup import bold, code, listed, mention
from bot.game.names import Names
from bot.game.people import HOSTS, PACE, SETTINGS, Setting
from bot.game.records import Draft
from bot.game.reply import Privacy, Refusal, Reply
from bot.table.cache import LINK
from bot.table.call import SYSTEM, TableCall

commands: Commands[TableCall] = Commands("Table")


def _settings(call: TableCall) -> list[Setting]:
    return [PACE, *call.game.settings]


@commands.add("table", slash=True, look=True)
def table(call: TableCall) -> Reply:
    """Show this table's game, Hosts and settings."""
    hosts = listed([*map(mention, call.table.all(HOSTS))]) or f"nobody yet ({code('host')})"
    lines = [f"{call.game.title(call.table)}, hosted by {hosts}"]
    lines += [_described(call, setting) for setting in _settings(call) if not setting.variant]
    chosen = [
        f"{setting.name} {bold(value)}"
        for setting in _settings(call)
        if setting.variant and (value := setting.of(call.table)) != setting.values[0]
    ]
    if any(setting.variant for setting in _settings(call)):
        lines.append(f"Variant rules: {', '.join(chosen) or 'none'}. See {code('table variants')}.")
    return Reply("\n".join(lines), privacy=Privacy.QUIET)


def _described(call: TableCall, setting: Setting) -> str:
    value = setting.of(call.table)
    others = listed([other for other in setting.values if other != value], "or")
    return f"{setting.name}: {bold(value)} (or {others}). {setting.summary}"


@commands.add("table variants", look=True)
def variants(call: TableCall) -> Reply:
    """Show the game's variant rules, and which of them this table plays by."""
    rules = [_described(call, setting) for setting in _settings(call) if setting.variant]
    if not rules:
        return table(call)
    heading = f"{bold('Variant rules')}. The Host chooses with {code('table set')}."
    return Reply("\n".join([heading, *rules]), privacy=Privacy.QUIET)


@commands.add(
    "table set",
    "SETTING VALUE",
    "table set pace post",
    host=True,
    completes=lambda call: [f"{s.name} {value}" for s in _settings(call) for value in s.values],
)
def set_setting(call: TableCall) -> Reply:
    """Change a setting. `table` and `table variants` list them."""
    settings = _settings(call)
    names = listed([*(s.name for s in settings if not s.variant), "a variant rule"], "or")
    setting = call.words.take(f"a setting: {names}", Names((s.name, s) for s in settings))
    values = Names((value, value) for value in setting.values)
    value = call.words.take(listed(setting.values, "or"), values)
    call.table.put(SETTINGS, setting.name, value)
    kind = "rule" if "on" in setting.values else "setting"
    return Reply(f"This table's “{setting.name}” {kind} is {bold(value)}.")


@commands.add(
    "table system",
    "GAME [OPTIONS]",
    "table system myriad",
    "table system tristat d6",
    host=True,
    completes=lambda call: [
        name for game in call.library.games.values() for name in (game.id, *game.editions)
    ],
)
def system(call: TableCall) -> Reply:
    """Choose the game. Characters of another game are kept for when it is played again."""
    games = call.library.games
    names = Names(((game.name, game) for game in games.values()), games.items())
    game = call.words.take(f"a game that I know: {listed([*games], 'or')}", names)
    call.table.put(SETTINGS, SYSTEM, game.id)
    game.set_up(call)
    return Reply(f"This table plays {game.title(call.table)}.")


@commands.add("table split", aliases=["table unlink"], host=True, look=True)
async def split(call: TableCall) -> Reply:
    """Make this thread, or this linked channel, a table of its own, with you as its Host."""
    own = call.request.place.own_table
    if own == call.key:
        raise Refusal("This is already a table of its own.")
    call.go_to(own, await call.cache.records(own))
    call.table.put(LINK, 0, own)
    call.table.put(HOSTS, call.speaker.id, call.speaker.id)
    return Reply(f"This is now a table of its own, hosted by {mention(call.speaker.id)}.")


@commands.add("table link", "#CHANNEL", "table link #battle-map", look=True)
async def link(call: TableCall) -> Reply:
    """Play one game in two channels.

    The Host gives this in either channel and names the other, which must have no game of its own.
    """
    other = call.place(call.rest())
    there, records = await call.cache.locate(other)
    if there == call.key:
        raise Refusal("Those channels already play at one table.")
    hosts_there = Draft(records).get(HOSTS, call.speaker.id)
    if call.is_host and not _is_taken(call, Draft(records)):
        game, joining = call.key, other
    elif hosts_there and not _is_taken(call, call.table):
        game, joining = there, call.request.place
    elif call.is_host or hosts_there:
        raise Refusal("The other table has its own Host or characters, so it cannot be linked.")
    else:
        raise Refusal("Only the Host can link a channel to a table.")
    call.go_to(joining.own_table, await call.cache.records(joining.own_table))
    call.table.put(LINK, 0, game)
    return Reply(f"Both channels now play at one table. {code('table split')} parts them.")


def _is_taken(call: TableCall, table: Draft) -> bool:
    strangers = any(host != call.speaker.id for host in table.all(HOSTS))
    return strangers or any(game.cast.all(table) for game in call.library.games.values())
