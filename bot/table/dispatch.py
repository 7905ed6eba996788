"""Takes a line of text to its handler, and a refusal to the reply that explains it."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.game.call import LONGEST_COMMAND
from bot.game.game import Game
from bot.game.markup import bold, code, plain, quoted
from bot.game.reader import Missing
from bot.game.reply import Choice, Privacy, Refusal, Reply, RuleRefusal
from bot.table.call import TableCall
from bot.table.commands import COMMANDS
from bot.table.commands.prefixes import PREFIXES
from bot.table.request import LARGEST_UPLOAD
from bot.table.verbs import Verb, Verbs
from grammar.parser import Misread
from grammar.words import Span

_AROUND_THE_SPOT = 30


class Dispatcher:
    def __init__(self, games: Sequence[Game]) -> None:
        """The first game is the one that a new table plays."""
        self.games = {game.id: game for game in games}
        self.verbs = {game: Verbs([*game.commands, *COMMANDS]) for game in games}

    def commands(self, game: Game) -> Sequence[Verb]:
        return self.verbs[game].commands

    async def run(self, call: TableCall) -> tuple[bool, Reply]:
        """Whether the command was carried out, and its reply."""
        start = 0
        try:
            verb, start = self._find_verb(call)
            if verb.host:
                call.require_host(f"use {code(verb.name)}")
            if not verb.look and call.game.overdue(call):
                reply = await _after_lapsing(call, verb)
            else:
                reply = await _carry_out(call, verb)
        except Misread as error:
            said = bold(call.line.text[slice(*error.span)])
            return False, _explain(call, Missing(f"I can't read {said} there.", error.span))
        except RuleRefusal as refusal:
            refusal.choices = [*refusal.choices, _appeal(call, refusal, start)]
            return False, _explain(call, refusal)
        except Refusal as refusal:
            return False, _explain(call, refusal)
        if call.line.comment:
            reply = replace(reply, text=f"{reply.text}\n“{call.line.comment}”")
        return True, reply

    def names_a_file(self, call: TableCall) -> bool:
        """Whether the command reads a file, and one comes with it or could be named after it."""
        try:
            verb, _ = self._find_verb(call)
        except (Refusal, Misread):
            return False
        return verb.uploads and (call.upload is not None or call.start < call.line.end)

    def _find_verb(self, call: TableCall) -> tuple[Verb, int]:
        """The command after any prefixes, and where it begins."""
        if len(call.request.text) > LONGEST_COMMAND:
            raise Refusal(f"A command can have at most {LONGEST_COMMAND:,} characters.")
        if call.upload and len(call.upload) > LARGEST_UPLOAD:
            raise Refusal(f"A file can be at most {LARGEST_UPLOAD // 1024} KB.")
        verbs = self.verbs[call.game]
        while True:
            start = call.start
            call.verb = verb = verbs.take(call)
            if verb not in PREFIXES:
                return verb, start
            verb.run(call)


async def _carry_out(call: TableCall, verb: Verb) -> Reply:
    if call.crowd and (verb.host or verb not in call.game.commands):
        raise Refusal(f"{code(verb.name)} is not for a crowd, or for anyone out of sight.")
    reply = call.game.together(call, verb) if call.crowd else verb.run(call)
    if not isinstance(reply, Reply):
        reply = await reply
    call.finish()
    sequels = call.game.upkeep(call)
    return replace(reply, also=(*reply.also, *sequels)) if sequels else reply


async def _after_lapsing(call: TableCall, verb: Verb) -> Reply:
    """Close overtaken prompts, then run the command.

    Lapsing rolls dice, and dice must stand whatever they show. So a command that is refused is
    refused before they are rolled, and one that only they have ruled out keeps them.
    """
    await _carry_out(call.rehearsal(), verb)
    lapsed = call.game.lapse(call)
    before = call.table.copy()
    try:
        reply = await _carry_out(call, verb)
    except Refusal as refusal:
        call.table = before
        reason = "" if refusal.secret else f" {refusal.message}"
        reply = Reply(f"An open attack was settled first, and your command no longer fits.{reason}")
    return replace(reply, also=(*lapsed, *reply.also))


def _appeal(call: TableCall, refusal: RuleRefusal, start: int) -> Choice:
    """The button that takes a rule's refusal to the Host."""
    command = call.line.text[start:].strip()
    acting = call.table.get(call.game.cast.shelf, call.acting or 0)
    if call.crowd:
        command = call.line.text.strip()
    elif actor := refusal.actor or (acting and acting.name):
        command = f"as {quoted(actor)} {command}"
    if call.is_host:
        return Choice("Allow it", f"allow {command}")
    return Choice("Ask the Host", f"ask {command}")


def _explain(call: TableCall, refusal: Refusal) -> Reply:
    lines = [refusal.message]
    if refusal.span:
        lines.append(code(_marked(call.line.text, refusal.span)))
    if call.verb and isinstance(refusal, Missing):
        lines.append(f"For example: {code(call.verb.examples[0])}")
    choices = [
        replace(
            choice,
            label=plain(choice.label),
            actor=call.request.pressed.actor if call.request.pressed else choice.actor,
            only=(call.speaker.id,),
        )
        for choice in refusal.choices
    ]
    privacy = Privacy.SPEAKER if refusal.secret else Privacy.QUIET
    return Reply("\n".join(lines), choices=choices, privacy=privacy)


def _marked(text: str, span: Span) -> str:
    before, spot, after = text[: span[0]], text[span[0] : span[1]], text[span[1] :]
    if len(before) > _AROUND_THE_SPOT:
        before = "…" + before[-_AROUND_THE_SPOT:]
    if len(after) > _AROUND_THE_SPOT:
        after = after[:_AROUND_THE_SPOT] + "…"
    return f"{before}»{spot}«{after}"
