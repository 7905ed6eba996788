"""Which servers the bot has been seen in, and for how long it has been missing from the others."""

from collections.abc import Collection

from bot.store.rows import as_json
from bot.store.store import Store

_AMONG = "(SELECT value FROM json_each(:scopes))"


async def note_present(store: Store, application: int, scopes: Collection[str]) -> None:
    await store.run(
        f"""INSERT INTO servers SELECT value, :application, NULL FROM {_AMONG} WHERE 1
        ON CONFLICT DO UPDATE SET application = :application, missing_for = NULL
        WHERE application != :application OR missing_for IS NOT NULL""",
        {"application": application, "scopes": as_json([*scopes])},
    )


async def note_missing(
    store: Store, application: int, scopes: Collection[str], seconds: float
) -> dict[str, float]:
    """Add to the absence of these servers, and return the absences.

    An application can only be missing from where it has been. A server in which none has been
    seen is taken for its own only if no other application has ever run on this database.
    """
    values = {"application": application, "scopes": as_json([*scopes]), "seconds": seconds}
    await store.run(
        f"""INSERT OR IGNORE INTO servers SELECT value, :application, NULL FROM {_AMONG}
        WHERE (SELECT group_concat(name) FROM facts WHERE name GLOB 'commands:*')
            = 'commands:' || :application""",
        values,
    )
    rows = await store.run(
        f"""UPDATE servers SET missing_for = coalesce(missing_for + :seconds, 0)
        WHERE application = :application AND scope IN {_AMONG} RETURNING scope, missing_for""",
        values,
    )
    return {scope: missing for scope, missing in rows}  # noqa: C416 - a row is not typed as a pair


async def known(store: Store) -> set[str]:
    return {scope for (scope,) in await store.run("SELECT scope FROM servers")}


async def forget(store: Store, scope: str) -> None:
    await store.run("DELETE FROM servers WHERE scope = ?", (scope,))
