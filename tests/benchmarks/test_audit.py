"""A count of 0 means something only if the audit can count higher. These tamper with the log of a real game."""

import asyncio
import sqlite3
from contextlib import closing
from copy import deepcopy

import pytest
from msgspec import json, structs

from benchmarks.load import driver, faults, processes
from benchmarks.load.auditor import Auditor
from benchmarks.load.phone import Notice
from benchmarks.load.players import Players
from benchmarks.load.table_client import TableClient
from tavolata.table.history.events import Entry

MOVES = 12
REQUESTS = MOVES + 6
"""Four people join, and the host sets the options and starts."""


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    database, auditor = str(tmp_path_factory.mktemp("audit") / "audit.db"), Auditor()

    async def play():
        async with (
            processes.started(processes.tavolata(database)) as server,
            driver.open_tables(lambda: TableClient([server], Players(3), auditor), 1) as clients,
        ):
            await driver.play_until(clients, lambda client: client.moves == MOVES)
        return await auditor.read_logs(database)

    ((code, log),) = asyncio.run(play()).items()
    return auditor, code, log


def faults_in(auditor, code, log):
    counts = auditor.audit({code: log})
    return counts["lost"], counts["duplicated"]


def entry(body):
    return json.decode(body, type=Entry)


def altered(body, **fields):
    return json.encode(structs.replace(entry(body), **fields))


def test_a_whole_log_has_nothing_lost_and_nothing_twice(played):
    auditor, code, log = played
    counts = auditor.audit({code: log})
    assert (counts["acknowledged"], counts["lost"], counts["duplicated"]) == (REQUESTS, 0, 0)


def test_each_entry_cut_from_the_end_is_lost(played):
    auditor, code, log = played
    assert faults_in(auditor, code, log[:-2]) == (2, 0)


def test_all_of_a_table_that_has_vanished_is_lost(played):
    counts = played[0].audit({})
    assert counts["lost"] == counts["shown"] >= REQUESTS


def test_a_move_is_lost_even_if_only_an_opponent_saw_it_and_it_was_never_acknowledged(played):
    auditor, code, log = deepcopy(played)
    auditor.note(code, Notice("update", seq=len(log) + 1))
    assert faults_in(auditor, code, log) == (1, 0)


def test_a_move_is_lost_if_the_log_leads_to_another_board_than_was_shown(played):
    auditor, code, log = played
    other = altered(log[-1], events=[{"type": "played", "events": [{"type": "round_ended", "winner": None}]}])
    assert faults_in(auditor, code, [*log[:-1], other]) == (1, 0)


def test_a_move_is_lost_if_it_was_stored_only_after_it_was_shown(played):
    auditor, code, log = played
    assert faults_in(auditor, code, [*log[:-1], altered(log[-1], at=entry(log[-1]).at + 3600)]) == (1, 0)


def test_a_move_is_lost_if_another_request_is_stored_in_its_place(played):
    auditor, code, log = played
    assert faults_in(auditor, code, [*log[:-1], altered(log[-1], id="another")]) == (1, 0)


def test_a_request_stored_twice_is_duplicated(played):
    auditor, code, log = played
    assert faults_in(auditor, code, [*log, log[-1]]) == (0, 1)


def test_a_stored_request_whose_resend_is_judged_again_is_duplicated(played):
    auditor, code, log = deepcopy(played)
    auditor.note(code, Notice("error", id=entry(log[-1]).id, code="stale"))
    assert faults_in(auditor, code, log) == (0, 1)


async def test_a_database_that_forgets_in_a_crash_fails_the_benchmark_though_play_goes_on(database):
    async def crash_and_forget(clients):
        await faults.recovery(clients)
        await server.kill()
        with closing(sqlite3.connect(database)) as connection, connection:
            connection.execute("DELETE FROM entries WHERE seq > (SELECT max(seq) - 3 FROM entries)")
        await server.start()
        await faults.recovery(clients)
        return {"kills": 1}

    async with processes.started(processes.tavolata(database)) as server:
        figures = await faults.play_through(crash_and_forget, [server], database, 1, Players(3))
    # The last of the three may have been saved and not yet shown.
    assert figures["lost"] in (2, 3)
    assert faults.exit_code(figures) == 1


def test_a_duplicate_fails_the_benchmark():
    assert faults.exit_code({"lost": 0, "duplicated": 1}) == 1
