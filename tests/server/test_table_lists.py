"""The routes by which a host reads a file of lists, and gets the table's lists back."""

LISTS = [{"title": "Zii", "answers": ["Ugo", "Pina"]}]


async def lists_for(evening, token):
    return await evening.http.post(f"/api/tables/{evening.code}/lists", json={"token": token})


async def test_a_reading_names_its_layout_and_the_others_to_try(evening):
    guessed = await evening.http.post("/api/lists/read?name=Zii.txt", content="Ugo\nPina")
    assert guessed.json() == [{"title": "Ugo", "answers": ["Pina"]}]
    assert guessed.headers["Tavolata-Layout"] == "blocks"
    assert guessed.headers["Tavolata-Other-Layouts"] == "titles,answers"
    named = await evening.http.post("/api/lists/read?name=Zii.txt&layout=answers", content="Ugo\nPina")
    assert named.json() == LISTS
    assert "Tavolata-Other-Layouts" not in named.headers
    unknown = await evening.http.post("/api/lists/read?layout=table", content="Ugo")
    assert (unknown.status_code, unknown.json()["code"]) == (400, "lists_unknown_layout")


async def test_only_the_host_gets_the_answers_of_the_tables_lists(evening):
    anna, bruno = await evening.lobby(2)
    await anna.ask("set_lists", lists=LISTS)
    await anna.ask("start")
    assert (await lists_for(evening, anna.token)).json() == LISTS
    for token in (bruno.token, (await evening.screen()).token, ""):
        refusal = await lists_for(evening, token)
        assert (refusal.status_code, refusal.json()["code"]) == (403, "not_host")
    await anna.ask("pass_host", person=bruno.you["people"][0])
    assert (await lists_for(evening, bruno.token)).json() == LISTS
    assert (await lists_for(evening, anna.token)).status_code == 403


async def test_a_table_deals_with_as_many_lists_as_are_allowed(evening):
    anna, bruno = await evening.lobby(2)
    lists = [{"title": f"{number:è<80}", "answers": ["Ugo"]} for number in range(500)]
    await anna.ask("set_lists", lists=lists)
    await anna.ask("start")
    await evening.settle()
    assert len(bruno.room["lists"]) == 500
    assert bruno.room["phase"] == "playing"
    assert (await lists_for(evening, anna.token)).json() == lists
