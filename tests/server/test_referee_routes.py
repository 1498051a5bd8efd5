"""Verdicts, examples and the list of the day, with no table."""

import asyncio
import json
import subprocess
import sys
import threading

import pytest

from tavolata import referee
from tavolata.server import limits

DOG = {"lang": "it", "list": "animals", "answer": "cane"}


async def judge(evening, **question):
    return await evening.http.post("/api/judge", json=DOG | question)


@pytest.mark.parametrize("letter", [None, "g"])
async def test_a_verdict_is_what_the_command_prints(evening, letter):
    answers = ["Gatti", "elefnte", "Totti", "xkcdqq", "", "perù"]
    flags = ["--letter", letter] if letter else []
    command = [sys.executable, "-m", "tavolata", "judge", "animals", *answers, "--json", *flags]
    printed = (await asyncio.to_thread(subprocess.check_output, command)).splitlines()
    served = [(await judge(evening, answer=answer, letter=letter)).json() for answer in answers]
    assert served == [json.loads(line) for line in printed]
    assert served[0]["verdict"] == "valid"
    assert "known_as" in served[2]


async def test_said_takes_the_canonicals_of_earlier_verdicts(evening):
    dog = (await judge(evening)).json()["canonical"]
    assert (await judge(evening, answer="cane nero")).json()["canonical"] == dog
    assert (await judge(evening, answer="cane nero", said=[dog])).json()["verdict"] == "unknown"


@pytest.mark.parametrize("others", [0, 2000])
async def test_a_list_of_ones_own_comes_with_the_question(evening, others):
    own = {"list": "Zii", "answers": ["Pina | Giuseppina", *(f"zio {number}" for number in range(others))]}
    verdicts = [(await judge(evening, answer=answer, **own)).json()["verdict"] for answer in ("giuseppina", "cane")]
    assert verdicts == ["valid", "unknown"]


@pytest.mark.parametrize(
    ("question", "status", "cause"),
    [
        ({"list": "animal"}, 404, "Did you mean 'animals'"),
        ({"lang": "fr"}, 400, "languages are"),
        ({"letter": "AB"}, 400, "letter"),
        ({"answer": "a" * 201}, 400, "answer"),
        ({"said": ["a"] * 201}, 400, "said"),
        ({"answers": ["a"] * 5001}, 400, "more than 5000 answers"),
        ({"answers": ["a" * 81]}, 400, "longer than 80"),
        ({"answers": ["a" * limits.MAX_MESSAGE_BYTES]}, 413, "1024 KiB"),
    ],
)
async def test_a_bad_question_is_told_its_fault(evening, question, status, cause):
    response = await judge(evening, **question)
    assert (response.status_code, cause in response.json()["message"]) == (status, True)


@pytest.mark.parametrize(
    ("path", "status", "cause"),
    [
        ("lists/nothing/examples?letter=A", 404, "no list 'nothing'"),
        ("lists/animals/examples?letter=1", 400, "A to Z"),
        ("lists/animals/examples", 400, "A to Z"),
        ("lists/animals/examples?letter=A&lang=fr", 400, "languages are"),
        ("daily?date=2027-02-30", 400, "2027-01-06"),
        ("daily?date=20270106", 400, "2027-01-06"),
        ("daily", 400, "2027-01-06"),
        ("daily?date=2027-01-06&lang=fr", 400, "languages are"),
    ],
)
async def test_a_bad_address_is_told_its_fault(evening, path, status, cause):
    response = await evening.http.get(f"/api/{path}")
    assert (response.status_code, cause in response.json()["message"]) == (status, True)


async def test_the_examples_of_a_days_letters_are_verified_answers(evening):
    day = (await evening.http.get("/api/daily?lang=en&date=2027-01-06")).json()
    assert (list(day), day["date"], len(day["letters"])) == (["date", "list", "title", "letters"], "2027-01-06", 8)
    for letter in day["letters"]:
        examples = (await evening.http.get(f"/api/lists/{day['list']}/examples?lang=en&letter={letter}")).json()
        assert 1 <= len(examples) <= 5
        verdict = await judge(evening, lang="en", list=day["list"], answer=examples[0], letter=letter)
        assert verdict.json()["verdict"] == "valid"


async def test_lists_are_loaded_off_the_event_loop(evening, monkeypatch):
    threads, load = [], referee.load_list
    monkeypatch.setattr(referee, "load_list", lambda *which: threads.append(threading.current_thread()) or load(*which))
    await judge(evening)
    await evening.http.get("/api/lists/animals/examples?letter=A")
    await evening.http.get("/api/daily?date=2027-01-06")
    assert len(threads) == 3
    assert threading.current_thread() not in threads


async def test_a_family_of_six_fits_the_limit_of_one_address_and_a_flood_does_not(evening):
    async def player():
        return {(await judge(evening)).status_code for _ in range(50)}

    assert await asyncio.gather(*(player() for _ in range(6))) == [{200}] * 6
    for _ in range(limits._LOOKUPS_PER_MINUTE - 300):
        evening.context.limiter.admit_lookup("127.0.0.1")
    assert (await judge(evening)).json()["code"] == "rate_limited"
    await evening.wait(1)
    assert (await judge(evening)).status_code == 200
