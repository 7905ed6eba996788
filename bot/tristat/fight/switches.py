"""The optional rules that act in a fight."""

from bot.game.markup import code
from bot.game.people import ENEMY_CHOICES, Setting
from bot.game.records import Draft
from bot.game.reply import Refusal

ORDER = Setting("order", ("round", "once"), "once keeps the first Initiative roll for the fight")
EXTRA_ATTACKS = Setting(
    "actions", ("spread", "together"), "together puts Extra Attacks on one count"
)
DAMAGE = Setting("damage", ("rolled", "fixed"), "fixed deals Maximum Damage with every hit")
DEFENCE = Setting("defence", ("plain", "margin"), "margin lets half past a narrower defence")
SHOCK = Setting("shock", ("off", "on"), "on can stun whoever loses more than their Shock Value")
INJURIES = Setting("injuries", ("off", "on"), "on makes such a wound bleed, if it breaks the skin")
KNOCKBACK = Setting("knockback", ("off", "on"), "on lets blunt attacks throw their target")
ENERGY = Setting("energy", ("off", "on"), "on uses Energy Points")
DEATH = Setting("death", ("possible", "consent"), "consent makes no wound mortal by itself")
HEALING = Setting("healing", ("daily", "hourly"), "hourly heals a day's Health in an hour")
EFFECTS = Setting("effects", ("level", "damage"), "damage scales special effects by each 10 rolled")
PENETRATION = Setting(
    "penetration", ("all", "attributes"), "attributes exempts worn armour from Low Penetration"
)
SETTINGS = (
    *(ENEMY_CHOICES, ORDER, EXTRA_ATTACKS, DAMAGE, DEFENCE, SHOCK, INJURIES),
    *(KNOCKBACK, ENERGY, DEATH, HEALING, EFFECTS, PENETRATION),
)


def switched(table: Draft, setting: Setting) -> bool:
    """Whether the table has left the default rule for the optional one."""
    return setting.of(table) != setting.values[0]


def require(table: Draft, setting: Setting) -> None:
    if not switched(table, setting):
        command = code(f"table set {setting.name} {setting.values[1]}")
        raise Refusal(f"This table does not use that rule. The Host can {command}.")
