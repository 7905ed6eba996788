"""Characters with nothing that a scene does not name, so that its dice are few and known."""


async def bare(table, name, player=None, *, gifts=(), gear=(), figures=""):
    """Make a character of `player`, or of the Host `hal`, who joins the fight if there is one.

    Every Trait is a d8 unless `figures` (as for `char set`) says otherwise. There are no Marks,
    and no dice in Athletics, Evasion, Fighting or Shooting. A human's Legacy is a Tactics die.
    An outfit is worn, and the first item of `gear` is in hand if it is a weapon.
    """
    if player:
        await table.say(f'@{player} char new "{name}" human laborer')
    else:
        await table.say(f'@hal spawn typical human laborer named "{name}"')
    sheet, edit = await table.sheet(name), f'@hal as "{name}" char'
    for gift in sheet["gifts"]:
        await table.say(f'{edit} gift remove "{gift.partition(" (")[0]}"')
    while items := (await table.sheet(name))["items"]:
        await table.say(f'{edit} item remove 999 "{items[0]}"')
    traits = "body d8 speed d8 mind d8 will d8 legacy d8 career d8"
    marks = " ".join(f"{skill} 0" for skill in sheet["marks"])
    await table.say(f"{edit} set {traits} {marks} {figures}")
    for gift in gifts:
        await table.say(f"{edit} gift add {gift}")
    for item in gear:
        await table.say(f"{edit} item add {item}")
    if gear:
        await table.say(f"{edit} item set {gear[0].lstrip('0123456789 ')} in hand")
    if player:
        await table.attempt(f"@{player} join")
