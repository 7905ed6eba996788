"""Whom a message notifies."""

import re

USER = re.compile(r"<@!?(\d+)>")
ROLE = re.compile(r"<@&(\d+)>")
EVERYONE = re.compile(r"@(everyone|here)")

# What holds when a request has no allowed_mentions.
CHANNEL_DEFAULT = {"parse": ["users", "roles", "everyone"], "replied_user": True}
INTERACTION_DEFAULT = {"parse": ["users"]}


def pinged(text, allowed, replied_to=None):
    """User ids, role ids and "everyone", as far as `allowed` lets them through."""
    parse = allowed.get("parse") or ()
    found = set()
    for kind, pattern in ("users", USER), ("roles", ROLE):
        named = {int(digits) for digits in pattern.findall(text)}
        found |= named if kind in parse else named & {int(i) for i in allowed.get(kind) or ()}
    if "everyone" in parse and EVERYONE.search(text):
        found.add("everyone")
    if replied_to and allowed.get("replied_user"):
        found.add(replied_to.id)
    return found
