"""A shared screen tells the table that it plays the sounds and the voice."""


async def announce(evening, device, *, sound, voice):
    await device.send({"type": "loudspeaker", "sound": sound, "voice": voice})
    await device.catch_up()
    await evening.settle()


def audible(phone):
    return [(screen.get("sound", False), screen.get("voice", False)) for screen in phone.room["screens"]]


async def test_everybody_learns_what_each_screen_plays_and_nothing_is_saved(evening):
    anna, _ = await evening.game(2)
    tv, _ = await evening.screen(), await evening.screen()
    await evening.settle()
    seq, wait = anna.seq, anna.wait
    assert audible(anna) == [(False, False), (False, False)]
    await announce(evening, tv, sound=True, voice=False)
    assert audible(anna) == [(True, False), (False, False)]
    await announce(evening, tv, sound=False, voice=True)
    assert audible(anna) == [(False, True), (False, False)]
    assert (anna.seq, anna.wait, anna.game["news"]) == (seq, wait, [])


async def test_a_screen_falls_silent_with_its_socket(evening):
    (anna,) = await evening.lobby(1)
    tv = await evening.screen()
    await announce(evening, tv, sound=True, voice=True)
    await evening.drop(tv)
    assert audible(anna) == [(False, False)]
    await evening.back(tv)
    assert audible(anna) == [(False, False)]


async def test_only_a_screen_can_quieten_the_phones(evening):
    anna, bruno = await evening.lobby(2)
    await evening.screen()
    for device in (bruno, await evening.visitor()):
        await announce(evening, device, sound=True, voice=True)
    assert audible(anna) == [(False, False)]
