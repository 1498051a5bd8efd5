"""How often the referee is right about answers that were written without sight of its lists (docs/referee.md)."""

import argparse
import json
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from tavolata import referee
from tavolata.referee import Judgement, Language

_SAMPLES = Path(__file__).parent / "samples"
# The core lists. An answer of one field is unrelated to the lists of the others.
_FIELDS = (
    "animals mammals birds fish insects",
    "foods fruit vegetables cheeses pasta flowers trees plants",
    "clothes furniture tools vehicles instruments",
    "body-parts",
    "colours",
    "jobs",
    "sports",
    "countries capitals cities",
    "first-names",
    "elements",
    "films",
)
_FIELD_OF = {list_id: field for field in _FIELDS for list_id in field.split()}


class Case(NamedTuple):
    """`tag` is `first` for a first thought, `letter` for an answer forced by a card, `bluff` or `unrelated`."""

    list_id: str
    tag: str
    answer: str


def read_sample(path: Path) -> Iterator[Case]:
    for line in path.read_text(encoding="utf-8").splitlines():
        if not line.startswith("#"):
            list_id, tag, answers = line.split("\t")
            yield from (Case(list_id, tag, answer.strip()) for answer in answers.split(" ; ") if answer.strip())


def with_unrelated(cases: Sequence[Case]) -> Iterator[Case]:
    yield from cases
    for source, tag, answer in cases:
        if tag != "bluff" and source in _FIELD_OF:
            others = [list_id for list_id, field in _FIELD_OF.items() if field != _FIELD_OF[source]]
            yield from (Case(list_id, "unrelated", answer) for list_id in others)


def outcome(judgement: Judgement) -> str:
    return "doubtful" if judgement.reason == "doubtful" else judgement.verdict


def _row(case: Case, kind: str) -> str:
    if case.tag in ("bluff", "unrelated"):
        return case.tag
    lists = "core" if case.list_id in _FIELD_OF else "subjective" if kind == "subjective" else "other"
    return f"{case.tag}, {lists} lists"


def _score(lang: Language, path: Path) -> dict[str, dict[str, float]]:
    rows: dict[str, Counter[str]] = {}
    for case in with_unrelated(list(read_sample(path))):
        words = referee.load_list(lang, case.list_id)
        rows.setdefault(_row(case, words.kind), Counter())[outcome(words.judge(case.answer))] += 1
    return {
        row: {"answers": counts.total()}
        | {name: round(100 * counts[name] / counts.total(), 2) for name in ("valid", "unknown", "doubtful", "invalid")}
        for row, counts in sorted(rows.items())
    }


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="scripts/bench verdicts", description=__doc__)
    parser.add_argument("--samples", type=Path, default=_SAMPLES, help="a folder with it.tsv and en.tsv")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    arguments = parser.parse_args(argv)
    scores = {lang: _score(lang, arguments.samples / f"{lang}.tsv") for lang in referee.LANGUAGES}
    if arguments.json:
        print(json.dumps(scores))
        return 0
    for lang, rows in scores.items():
        print(f"{lang:<27}answers  valid unknown doubtful invalid")
        for row, shares in rows.items():
            figures = "{answers:>7} {valid:>5.1f}% {unknown:>6.1f}% {doubtful:>7.1f}% {invalid:>6.2f}%".format(**shares)
            print(f"  {row:<25}{figures}")
    return 0
