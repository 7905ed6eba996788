"""Replies that have not reached their table yet."""

from bot.store.store import Store


async def keep(store: Store, table: str, speaker: str, at: float, parcel: str) -> None:
    await store.run("INSERT INTO outbox VALUES (NULL, ?, ?, ?, ?)", (table, speaker, at, parcel))


async def after(store: Store, number: int) -> tuple[int, str, str] | None:
    """The next one's number, table and parcel."""
    rows = await store.run(
        "SELECT id, table_key, parcel FROM outbox WHERE id > ? ORDER BY id LIMIT 1", (number,)
    )
    return next(((number, table, parcel) for number, table, parcel in rows), None)


async def drop(store: Store, number: int) -> None:
    await store.run("DELETE FROM outbox WHERE id = ?", (number,))


async def expire(store: Store, before: float) -> None:
    await store.run("DELETE FROM outbox WHERE at < ?", (before,))


async def is_outdated(store: Store, table: str, topic: str, text: str) -> bool:
    """Whether the topic has reached another stage than this."""
    rows = await store.run(
        """SELECT text != ? FROM log WHERE table_key = ? AND topic = ? AND readers IS NULL
        ORDER BY seq DESC LIMIT 1""",
        (text, table, topic),
    )
    return any(differs for (differs,) in rows)
