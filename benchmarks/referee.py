"""How long a verdict takes, and what the deck costs to load and to hold (docs/referee.md)."""

import argparse
import json
import sys
import time
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from random import Random
from statistics import median, quantiles
from string import ascii_lowercase

import psutil

from tavolata import referee
from tavolata.referee import Language, WordList
from tavolata.referee.deck.loading import read_with_includes

_TARGET_MS = 2.0
# The longest lists, on which a verdict is slowest, and one of each other kind.
_LISTS = ("animals", "foods", "jobs", "films", "cities", "first-names", "countries", "elements")


def _answers(words: WordList) -> list[str]:
    return [known.text for card in words.initials for known in words.well_known(card)]


def _cases(own: list[str], others: list[str], count: int, rng: Random) -> dict[str, list[str]]:
    def slip(text: str) -> str:
        place = rng.randrange(1, len(text))
        return text[:place] + rng.choice(ascii_lowercase) + text[place + 1 :]

    own = [text for text in own if len(text) > 1]
    return {
        "listed": rng.choices(own, k=count),
        "misspelt": [slip(text) for text in rng.choices(own, k=count)],
        "unrelated": rng.choices(others, k=count),
        "long": [" ".join(rng.choices(others, k=12))[:80] for _ in range(count)],
    }


def _verdicts(lang: Language, count: int) -> dict[str, dict[str, float]]:
    rng = Random(0)
    lists = [referee.load_list(lang, list_id) for list_id in _LISTS]
    times: dict[str, list[float]] = {}
    for words in lists:
        others = [text for other in lists if other is not words for text in _answers(other)]
        for case, answers in _cases(_answers(words), others, count, rng).items():
            for answer in answers:
                # Processor time: on a busy machine the slowest hundredth would measure the scheduler.
                start = time.thread_time()
                words.judge(answer)
                times.setdefault(case, []).append((time.thread_time() - start) * 1000)
    return {
        case: {"p50_ms": round(median(ms), 4), "p99_ms": round(quantiles(ms, n=100)[98], 4)}
        for case, ms in times.items()
    }


def _memory(lang: Language) -> int:
    """How much a process grows with the lexicon, the word frequencies, every list and all that bots can say."""
    before = psutil.Process().memory_info().rss
    referee.warm_up(lang)
    for info in referee.catalogue(lang):
        referee.load_list(lang, info.id).well_known("A")
    return int(psutil.Process().memory_info().rss - before)


def _loading(lang: Language) -> dict[str, float]:
    """Builds each list anew, so that the figures do not depend on what was loaded before."""
    ids = [info.id for info in referee.catalogue(lang)]
    times = []
    answers = 0
    for list_id in ids:
        start = time.perf_counter()
        answers += WordList(lang, read_with_includes(lang, list_id)).answer_count
        times.append((time.perf_counter() - start) * 1000)
    with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
        held = fresh.submit(_memory, lang).result()
    return {
        "lists": len(ids),
        "answers": answers,
        "load_p50_ms": round(median(times), 1),
        "load_max_ms": round(max(times), 1),
        "deck_mib": round(held / 1024**2, 1),
    }


def _print_figures(lang: Language, figures: dict) -> None:
    print(
        "{lang}: {lists} lists, {answers} answers, {deck_mib} MiB with all of them loaded".format(lang=lang, **figures)
    )
    print("  warm-up {warm_up_ms} ms; a list loads in {load_p50_ms} ms, at most {load_max_ms} ms".format(**figures))
    for case, ms in figures["verdicts"].items():
        print(f"  {case:<10} median {ms['p50_ms']:.4f} ms, 99th percentile {ms['p99_ms']:.4f} ms")


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="scripts/bench referee", description=__doc__)
    parser.add_argument("--answers", type=int, default=500, help="answers of each kind put to each list")
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")
    options = parser.parse_args(argv)
    if options.answers < 1:
        parser.error("--answers must be at least 1")
    figures = {}
    for lang in referee.LANGUAGES:
        start = time.perf_counter()
        referee.warm_up(lang)
        warm_up_ms = round((time.perf_counter() - start) * 1000)
        figures[lang] = {"warm_up_ms": warm_up_ms, "verdicts": _verdicts(lang, options.answers), **_loading(lang)}
    if options.json:
        print(json.dumps(figures))
    else:
        for lang, measured in figures.items():
            _print_figures(lang, measured)
    slowest = max(ms["p99_ms"] for measured in figures.values() for ms in measured["verdicts"].values())
    return 1 if slowest >= _TARGET_MS else 0


if __name__ == "__main__":
    sys.exit(main())
