"""The noted messages of all tables together."""

from bot.store.rows import Post
from bot.store.store import Store


async def one_for_each_table(store: Store, preferred_topic: str) -> list[Post]:
    # Beside max(), SQLite takes the other columns from the row that holds it.
    rows = await store.run(
        "SELECT max(topic = ?), * FROM posts GROUP BY table_key", (preferred_topic,)
    )
    return [Post(*row) for _, *row in rows]


async def drop_all_in(store: Store, channel: int) -> None:
    await store.run("DELETE FROM posts WHERE channel = ?", (channel,))
