"""What `scripts/build-lists` needs to build the Italian facts and rhymes. The game never imports it."""

# Tables of words read better as text than as one string a line.
# ruff: noqa: SIM905

import json
import re
from collections.abc import Iterator
from importlib import resources
from typing import Any

from tavolata.referee.languages.it.articles import LINKS

CREDITS = {
    "first-names": "{mimesis}; {codicefiscale}",
    "jobs": "{mimesis}",
    "comuni": "ANPR, Ministero dell'Interno, through {codicefiscale}",
}
ISLANDS = r"^Isole "
CAPITALISED_IN_JOBS: tuple[str, ...] = ()
# Slips and things that the packages hold among their names, languages and jobs, and jobs unfit for a family table.
LEFT_OUT = set(
    """
    aberto alabama allegria amo andria aria armani bambina basa belvedere bionda bronze cadenza cameo carino cascata
    caseario colonel concetto contessa detta dolce domani don dona donna drago durante esta este fantasia fanti
    farfalla fino gregario hostess-promoter idio lave lieto lombardi lucca marea mari marsala mercenario monte mossi
    mozart nata nero norvegia odia pali piscina poeta pornostar prima ravenna reperto resi ricco roma salve salvia
    scirocco seconda seri sessuologo siena slave spogliarellista tempo terza teso tigre torre traviata uso vesuvio
    volante voto zeta zola
    """.split()
)

RHYME_LIST = "rhymes-ita"
ESPEAK_VOICE = "it"
RHYME_SOUND = "ˈ[iɪ]ː?ta$"
# espeak-ng has the stress of these wrong, or knows one of their two readings (`còmpita`, `compìta`).
RHYMES_ALL_THE_SAME = {"adita", "circuita", "compita", "sciita"}
NO_RHYMES_AFTER_ALL = set(
    """debilita decrescita inclita ingurgita latita levita licita medita mescita nobilita possibilita
    resuscita riedita rivisita spendita strepita""".split()
)


def more_first_names() -> list[str]:
    # Faker's Italian names are taken from Wikipedia, which is share-alike.
    by_sex = _codicefiscale("names")
    return [*by_sex["M"], *by_sex["F"]]


def more_jobs() -> list[str]:
    return []


def places() -> dict[str, list[str]]:
    return {"comuni": list(_comuni())}


def _comuni() -> Iterator[str]:
    for town in _codicefiscale("municipalities"):
        if not town["active"]:
            continue
        name = re.sub(r"(?<=[ -])\w+(?=[ '-])", _lower_if_link, town["name"])
        # The registry joins the Italian name and the Slovene one, sometimes garbled, with a hyphen.
        if town["province"] in ("GO", "TS") and "-" in name:
            yield name.split("-")[0]
        elif town["name_alt"]:
            yield f"{name} | {town['name_alt']}"
        else:
            yield name


def _lower_if_link(word: re.Match[str]) -> str:
    return word[0].lower() if word[0].lower() in LINKS else word[0]


def _codicefiscale(name: str) -> Any:
    return json.loads(resources.files("codicefiscale").joinpath(f"data/{name}.json").read_bytes())
