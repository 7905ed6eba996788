"""What one person's command may change of what is not theirs."""

_CONTEST = {"attempt", "check"}
_HARM = {
    *("character.statuses", "character.condition", "character.wounds", "combatant.defences"),
    "exchange.new",
}
_NEXT_ATTACKER = {"exchange", "volley", "attempt.gone", "combatant.free_equip", "fight.interrupt"}
_HELD = {"combatant.held_by", "combatant.contact", "combatant.unsteady"}
_SWAYED = _CONTEST | {"character.statuses", "combatant.must_focus", "suffered", "exchange"}

_BY_THE_RULES = {
    # The other side rolls too, and that becomes the latest roll, on which it may claim.
    "challenge, chase, sneak, shadow, trail, watch, roll, steal": _CONTEST | {"challenge"},
    # These inflict or lift a status, which can leave an open attack with only one answer.
    "scare, taunt, trick, reason, rally, invoke, affect, first aid, cure, surgery": _SWAYED | _HARM,
    # The target is asked, or defends by standing orders. A counter uses up its ammunition.
    # Felling an attacker ends its own attack, and the next of its mob takes over.
    "attack, punch": _HARM | {"character.items"} | _NEXT_ATTACKER,
    "grab, snatch, bite, mind attack": _HARM | _HELD,
    "jump down, bail out": {"exchange.new"},
    "protect": {"exchange"},
    "give": {"character.items", "character.money", "character.ledger"},
    # A range has two ends.
    "range, run, dash, scramble": {"combatant.ranges"},
    # What the party shares.
    "work": {"track.done"},
    "hyperspace charge": {"voyage.step"},
    "board": {"combatant.new", "vehicle.round"},
    "smash": {"thing.hits"},
}
_ALLOWED = {verb: parts for verbs, parts in _BY_THE_RULES.items() for verb in verbs.split(", ")}
_BY_TAKING_A_TURN = {"fight.begun", "fight.latest_attack"}


def trespassed(outcome, person, table, characters):
    """The changes to this table that the person had no right to make, as `shelf.field`.

    Someone who has no characters there can change only what is kept under their own id.
    """
    user = str(person.id)
    own = {key for key, sheet in characters.items() if _owns(user, sheet)}
    allowed = _ALLOWED.get(outcome.verb, set()) | _BY_TAKING_A_TURN if own else set()
    own |= {key for (_, _, key), (old, new) in outcome.changes.items() if _made(user, old, new)}
    found = set()
    for (where, shelf, key), (old, new) in outcome.changes.items():
        shelf = shelf.rpartition(".")[2]
        if where == table and shelf != "tally" and (shelf == "host" or key not in {user, *own}):
            found |= {f"{shelf}.{part}" for part in _parts(old, new) if shelf not in allowed}
    return found - allowed


def _owns(user, sheet):
    return sheet.get("owner") == user and not sheet.get("hosted")


def _made(user, old, new):
    return old is None and isinstance(new, dict) and _owns(user, new)


def _parts(old, new):
    if isinstance(old, dict) and isinstance(new, dict):
        return {field for field in old.keys() | new.keys() if old.get(field) != new.get(field)}
    return {"new" if old is None else "gone" if new is None else "value"}
