import pytest


async def test_a_presets_options_are_ready_for_a_table(evening):
    anna, _ = await evening.lobby(2)
    presets = (await evening.http.get("/api/presets?game=cracklist&lang=it")).json()
    assert [preset["id"] for preset in presets] == ["classic", "quick", "family", "children", "experts", "learners"]
    for preset in presets:
        await anna.ask("set_options", game="cracklist", options=preset["options"])
        assert (anna.room["options"]["cracklist"], anna.room["problem"]) == (preset["options"], None)
        assert preset["minutes"]["2"] < preset["minutes"]["8"]


@pytest.mark.parametrize(
    ("query", "status", "cause"), [("game=chess", 404, "cracklist, gnammotti"), ("lang=fr", 400, "languages are")]
)
async def test_an_unknown_game_or_language_is_told_the_choices(evening, query, status, cause):
    response = await evening.http.get(f"/api/presets?{query}")
    assert response.status_code == status
    assert cause in response.json()["message"]
