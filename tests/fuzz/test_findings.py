"""What fuzzing has found, each with its right answer."""


async def test_a_minus_before_a_target_is_refused(table):
    await table.play("@hal host\n@ann char new Vex human soldier\n@bob char new Kess human outlaw")
    refused = await table.refuse("@ann attack -Kess")
    assert refused.text.startswith("A minus sign means nothing before Kess.")
