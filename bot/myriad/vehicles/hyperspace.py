"""The steps of a jump through hyperspace."""

from msgspec.structs import replace

from bot.dice.die import Die, Outcome
from bot.game.call import Call
from bot.game.command import Commands
from bot.game.markup import bold, code, counted
from bot.game.names import Names
from bot.game.reply import Refusal, Reply
from bot.myriad.attack.flow import hazard
from bot.myriad.attack.state import Blow
from bot.myriad.catalogue.gear import Damage, Effect, Tag
from bot.myriad.crowd import named_characters
from bot.myriad.host.presets import add_gifts
from bot.myriad.host.tracks import TRACKS
from bot.myriad.rolls.attempt import Attempt
from bot.myriad.rolls.line import Asked
from bot.myriad.rolls.rolling import roll_as_asked
from bot.myriad.rolls.telling import consequence_of, tell
from bot.myriad.scene import Scene
from bot.myriad.sheet.sheet import CAST
from bot.myriad.terms import Purpose
from bot.myriad.vehicles.rolling import wish_for
from bot.myriad.vehicles.voyage import (
    LORE,
    VOYAGE,
    Mishap,
    Step,
    Voyage,
    break_the_rondo,
    close_claims,
    go_on,
    is_broken,
    repairs,
    under_way,
)

commands: Commands[Call] = Commands("Hyperspace")
MOST_CAPACITORS, WIDEST_PLANET, SAFE_DIAMETERS = 100, 10_000, 100

_SIGNALS = Names((name, name) for name in LORE.signals)
_GRADES = Names((name, name) for name in LORE.grades)
_MISHAPS = Names((mishap.value, mishap) for mishap in Mishap)
_DISCHARGE = Effect(0, flat=True, kinds=(Damage.PENETRATING,), tags=(Tag.EMP, Tag.WARP))
_TROUBLE = {
    Mishap.CAPACITORS: "half of the capacitors burst",
    Mishap.RONDO: "the rondo fails",
    Mishap.MISJUMP: "a misjump, to wherever the Host likes",
    Mishap.FIRE: "a fire aboard, which eats the air",
    Mishap.PROXIMITY: "the ship is about to hit something",
    Mishap.DISCHARGE: "a discharge runs through the ship",
}


def _stock(voyage: Voyage) -> str:
    return counted(voyage.capacitors, f"{voyage.grade} capacitor")


def _summary(voyage: Voyage) -> str:
    needs = LORE.signals[voyage.signal]
    title = bold(f"A jump to a {voyage.signal} signal")
    return f"{title} ({needs} successes), on {_stock(voyage)}."


@commands.add("hyperspace", look=True)
def hyperspace(call: Call) -> Reply:
    """Show the jump that is under way, with the buttons for its next step."""
    scene, voyage = Scene(call), under_way(call)
    scene.say(_summary(voyage))
    go_on(scene, voyage)
    return scene.reply()


@commands.add(
    "hyperspace new",
    "[strong|weak|lost] [N GRADE] [diameter N]",
    "hyperspace new weak 20 commercial diameter 12",
    "hyperspace new",
    aliases=["hyperspace start"],
    host=True,
    completes=lambda _: [*LORE.signals, *LORE.grades, "diameter"],
)
def new_voyage(call: Call) -> Reply:
    """Begin a jump, in place of any other. Buttons lead through its steps.

    Capacitors are `disposable`, `commercial`, `cavalcade` or `imperial`, and carry over from the
    last jump. The planet's diameter, in megametres, gives the safe distance.
    """
    scene, words, last = Scene(call), call.words, call.table.get(VOYAGE) or Voyage()
    close_claims(call, last)
    voyage = Voyage(capacitors=last.capacitors, grade=last.grade)
    while words:
        if (count := words.number("The capacitors", 1, MOST_CAPACITORS)) is not None:
            voyage = replace(voyage, capacitors=count)
        elif words.keyword("diameter"):
            far = SAFE_DIAMETERS * words.take_number("the megametres", 1, WIDEST_PLANET)
            scene.lines = [f"It is safe to jump from {far:,} megametres out."]
        elif not words.keyword("capacitors", "signal"):
            word = words.take("a signal or a grade of capacitor", _SIGNALS, _GRADES)
            voyage = replace(voyage, **{"signal" if word in LORE.signals else "grade": word})
    scene.lead(_summary(voyage))
    go_on(scene, voyage)
    return scene.reply()


def _take_step(call: Call, step: Step) -> Voyage:
    voyage = under_way(call)
    if not call.is_host:
        CAST.actor(call)  # The ship is no onlooker's to move.
    if voyage.mishaps:
        call.forbid(f"The Host must first pick a mishap, with {code('hyperspace mishap')}.")
    if voyage.step is not step:
        call.forbid(f"The next step is {code(f'hyperspace {voyage.step}')}.")
    if step in (Step.PLOT, Step.JUMP) and is_broken(call):
        call.forbid(f"The rondo device is broken. {code('progress')} shows the repairs.")
    close_claims(call, voyage)
    return replace(voyage, mishaps=0)


@commands.add("hyperspace charge")
def charge(call: Call) -> Reply:
    """Leave the gravity well and charge the capacitors. It needs no roll."""
    scene, voyage = Scene(call), _take_step(call, Step.CHARGE)
    if not voyage.capacitors:
        call.forbid(f"No capacitors are left. The Host fits more with {code('hyperspace new 10')}.")
    scene.say(f"{bold('The capacitors are charged')}, after an hour or two.")
    go_on(scene, replace(voyage, step=Step.PLOT))
    return scene.reply()


def _roll(call: Call, step: Step, purpose: Purpose, deed: str) -> Reply:
    scene, voyage, sheet = Scene(call), _take_step(call, step), CAST.actor(call)
    if sheet.helpless:
        scene.forbid(sheet, "is helpless.")
    task, plots = LORE.rolls[step], step is Step.PLOT
    if plots and sheet.assists[1:]:  # There is room for one assistant.
        sheet = scene.put(replace(sheet, assists=(max(sheet.assists, key=lambda d: d.sides),)))
    added = dict.fromkeys(task.adds[owned.id] for owned in sheet.gifts if owned.id in task.adds)
    wish = wish_for(scene, sheet, purpose, [*task.rolls, *added])
    add_gifts(wish, task)
    wish.need = LORE.signals[voyage.signal] if plots else 1
    call.table.put(VOYAGE, 0, replace(voyage, roller=sheet.id))
    tell(scene, replace(roll_as_asked(scene, Asked(wish)), deed=deed))
    return scene.reply()


@commands.add("hyperspace plot", "[OPTIONS]", "hyperspace plot +d8")
def plot(call: Call) -> Reply:
    """Plot the course, with Mind, Academics and the gifts that help. One other may `assist`."""
    return _roll(call, Step.PLOT, Purpose.PLOT, "plots the course")


@consequence_of(Purpose.PLOT)
def _plotted(scene: Scene, attempt: Attempt, before: Attempt | None) -> None:
    result, botch = attempt.result, attempt.result.outcome is Outcome.BOTCH
    if before and not before.result.successes and (track := repairs(scene.call)):
        scene.table.put(TRACKS, track.id, None)
    if botch:
        scene.say(f"The course is set, and it is {bold('far astray')}.")
    elif result.won:
        scene.say("The course is set.")
    elif result.successes:
        scene.say(f"Try again in {'an hour' if result.successes == 1 else 'five minutes'}.")
    else:
        break_the_rondo(scene)
    step = Step.JUMP if botch or result.won else Step.PLOT
    go_on(scene, replace(under_way(scene.call), step=step, astray=botch))


@commands.add("hyperspace jump", "[OPTIONS]", "hyperspace jump")
def jump(call: Call) -> Reply:
    """Cross the bridge, with Mind and Transport. It takes two successes to have no mishap."""
    return _roll(call, Step.JUMP, Purpose.BRIDGE, "makes the jump")


@consequence_of(Purpose.BRIDGE)
def _jumped(scene: Scene, attempt: Attempt, _: Attempt | None) -> None:
    voyage, won = under_way(scene.call), attempt.result.won
    mishaps = 3 if attempt.result.outcome is Outcome.BOTCH else int(won < 2)
    arrival = "arrives far off course" if voyage.astray else "arrives"
    scene.say(f"The ship {bold(arrival if won else 'stays where it is')}.")
    go_on(scene, replace(voyage, step=Step.CAPACITORS if won else Step.CHARGE, mishaps=mishaps))


@commands.add(
    "hyperspace mishap",
    "[MISHAP] [NAMES]",
    "hyperspace mishap fire",
    "hyperspace mishap discharge Vex",
    host=True,
    completes=lambda _: list(Mishap),
)
def mishap(call: Call) -> Reply:
    """Pick a mishap, or name none and I roll a d6 for it.

    They are `capacitors`, `rondo`, `misjump`, `fire`, `proximity` and `discharge`. A discharge hits
    those you name, or else every player's character.
    """
    scene, voyage = Scene(call), under_way(call)
    close_claims(call, voyage)
    face = 0 if call.words else call.cup.roll([Die(len(Mishap), "mishap")])[0].face
    kind = list(Mishap)[face - 1] if face else call.words.take("a mishap", _MISHAPS)
    scene.say(f"{bold('Mishap')}{f' (d6: {face})' if face else ''}: {_TROUBLE[kind]}.")
    if kind is Mishap.CAPACITORS:
        voyage = replace(voyage, capacitors=voyage.capacitors // 2)
        scene.say(f"That leaves {_stock(voyage)}.")
    elif kind is Mishap.RONDO:
        break_the_rondo(scene)
    elif kind is Mishap.MISJUMP:
        voyage = replace(voyage, astray=True)
    elif kind is Mishap.DISCHARGE:
        players = [each for each in CAST.all(call.table) if not (each.hosted or each.gone)]
        aboard = named_characters(call, call.words) or players
        blows = [Blow(each.id, _DISCHARGE, hazard=True) for each in aboard]
        scene.also += [hazard(call, "Discharge", blows)] if blows else []
    go_on(scene, replace(voyage, mishaps=max(0, voyage.mishaps - 1)))
    return scene.reply()


@commands.add("hyperspace capacitors")
def check_capacitors(call: Call) -> Reply:
    """After a jump, roll for each capacitor to see whether it has burst."""
    scene, voyage = Scene(call), _take_step(call, Step.CAPACITORS)
    odds, count = LORE.grades[voyage.grade], voyage.capacitors
    burst = sum(call.cup.face(odds) == 1 for _ in range(count)) if odds > 1 else count * odds
    voyage = replace(voyage, capacitors=count - burst, step=Step.ORBIT)
    how = f" (each on a 1 of a d{odds})" if odds > 1 else ""
    scene.say(f"{bold(f'{burst} of {count} burst')}{how}. That leaves {_stock(voyage)}.")
    go_on(scene, voyage)
    return scene.reply()


@commands.add("hyperspace orbit", "[rote] [OPTIONS]", "hyperspace orbit rote")
def orbit(call: Call) -> Reply:
    """Make for orbit, with Mind and Transport: a day, a week if you fail, or a month on a botch."""
    return _roll(call, Step.ORBIT, Purpose.ORBIT, "makes for orbit")


@consequence_of(Purpose.ORBIT)
def _in_orbit(scene: Scene, attempt: Attempt, _: Attempt | None) -> None:
    result, voyage = attempt.result, scene.table.get(VOYAGE)
    if voyage is None:
        raise Refusal("That jump is over.")
    time = "day" if result.won else "month" if result.outcome is Outcome.BOTCH else "week"
    scene.say(f"The ship is in orbit after about {bold(f'a {time}')}.")
    go_on(scene, replace(voyage, step=Step.OVER))
