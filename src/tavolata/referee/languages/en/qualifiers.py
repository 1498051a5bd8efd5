"""English qualifiers that leave a thing what it is: a `green pepper` is a pepper, and a `hot dog` no dog."""

# Tables of words read better as text than as one string a line.
# ruff: noqa: SIM905

from collections.abc import Callable, Iterator

from tavolata.referee.matching.language import Reading

FOLLOW_THE_NOUN = False
# A `German shepherd` has no job.
SET_PHRASES = """
    red admiral, white admiral, german shepherd, australian shepherd, swiss shepherd, yellow jacket, cotton wool,
    arctic monkeys, green day, green bay, green lantern, red bull, big dipper, big apple, swiss roll, sweet pea,
    sweet tooth, black hole, long jump, dark side, dark horse
"""
# People and films come from everywhere, so some of these are foreign.
EPITHETS = {"jr", "junior", "sr", "senior", "magno", "grande", "great"}
SEQUEL_WORDS = {"part", "parte", "capitolo", "chapter", "vol", "vol.", "volume"}

_MOST_ADJECTIVES = 2
_ADJECTIVES = frozenset(
    """
    white black red yellow green blue grey gray brown purple pink orange golden light dark pale bright deep
    big small little giant dwarf baby long short common wild domestic male female spotted striped
    african american asian australian european arctic tropical british english irish scottish welsh french german
    italian spanish swiss greek russian chinese japanese indian mexican siberian
    fresh dried raw cooked fried boiled baked roast roasted grilled smoked steamed stuffed mashed frozen spicy sweet
    electric acoustic classical wooden leather cotton woollen left right upper lower
    """.split()
)


def cuts(said: Reading, is_listed: Callable[[Reading], object]) -> Iterator[tuple[Reading, Reading | None]]:
    for cut in range(1, min(len(said), _MOST_ADJECTIVES + 1)):
        head, noun = said[:cut], said[cut:]
        yield said[cut - 1 :], noun if _ADJECTIVES.issuperset(head) else None
