"""Damage that comes from no attack."""

from bot.game.call import Call
from bot.game.command import Commands
from bot.game.markup import bold, code
from bot.game.names import Names
from bot.game.reply import Refusal, Reply
from bot.myriad.attack.flow import begin
from bot.myriad.attack.notation import read_effect, with_tags
from bot.myriad.attack.state import Blow, Exchange
from bot.myriad.catalogue.notation import effect_text
from bot.myriad.catalogue.powers import Cause
from bot.myriad.crowd import subjects
from bot.myriad.scene import Scene, everyone

commands: Commands[Call] = Commands("Bookkeeping")

_CAUSES = Names((cause.value, cause) for cause in Cause)


@commands.add(
    "damage",
    "[NAMES] [fall|fire|cold|trap] EFFECT",
    "damage Vex 3",
    "damage Mercenaries penetrating flat 2 #EMP confused",
    completes=everyone,
)
def damage(call: Call) -> Reply:
    """Send a hazard through Invulnerability and Soak, in the book's notation.

    It allows no Combat Save, and causes no Reeling unless you add `reeling`.
    """
    with_tags(call)
    victims, cause = subjects(call, exactly=False), call.words.exactly(_CAUSES)
    effect = read_effect(call.words)
    if effect.damage is not None and not effect.flat:
        raise Refusal(
            f"A hazard scores no successes to add to. Give its total, like {code('flat 3')}."
        )
    if effect.escapes or effect.push_per_success:
        raise Refusal("That effect needs an attacker, and a hazard has none.")
    if effect.sweep or effect.blast or effect.splash or effect.persistent:
        raise Refusal("A hazard has no area of its own. Name everyone whom it reaches.")
    blows = tuple(
        Blow(victim.id, effect, nearby=True, hazard=True, cause=cause) for victim in victims
    )
    title = f"{bold('Hazard')}: {effect_text(effect)}"
    return begin(Scene(call), Exchange(call.table.new_id(), title, blows=blows))
