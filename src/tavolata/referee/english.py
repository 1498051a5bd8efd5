"""English plurals, feminines and -ing forms, on folded words."""

# Tables of words read better as text than as one string a line.
# ruff: noqa: SIM905

import re

# Endings that replace each other, singular first. Those that start with ^ are whole words.
_IRREGULAR = tuple(
    (one.lstrip("^"), many, one.startswith("^"))
    for one, many in map(
        str.split,
        (
            "man men, mouse mice, louse lice, goose geese, foot feet, tooth teeth, child children, person people, "
            "^ox oxen, ^die dice, ^penny pence, ^cactus cacti, ^fungus fungi, ^octopus octopi, potamus potami, "
            "^larva larvae, ^alga algae, ^vertebra vertebrae, ^antenna antennae, ^bacterium bacteria, ^quiz quizzes, "
            "^gladiolus gladioli, ^radius radii, knife knives, wife wives, ^life lives, lf lves, leaf leaves, "
            "loaf loaves, thief thieves, arf arves, hoof hooves"
        ).split(","),
    )
)
_GENDERS = tuple(
    tuple(group.split())
    for group in (
        "woman man person, actress actor, waitress waiter, tigress tiger, lioness lion, hostess host, "
        "stewardess steward, princess prince, empress emperor, goddess god, duchess duke, heroine hero, "
        "mistress master, masseuse masseur, priestess priest, poetess poet, authoress author, sculptress sculptor, "
        "shepherdess shepherd, manageress manager, conductress conductor, comedienne comedian, sorceress sorcerer, "
        "landlady landlord, huntress hunter"
    ).split(",")
)
# Words whose final s is no plural, or whose plural is another thing.
_NOT_PLURALS = frozenset(
    "glasses news shorts physics goods chaps tights sunglasses draughts checkers mars ares ramses sunnies".split()
)
_PLURAL = re.compile(r"(?:(?<=[sxz])es|(?<=[cs]h)es|(?<=o)es|(?<=[^su])s)$")
_SHORT_SYLLABLE = re.compile(r"[^aeiou][aeiou][^aeiouwxy]$")


def forms(word: str, *, gendered: bool) -> list[str]:
    """The word, its other number and, if `gendered`, both numbers of its other gender."""
    found = [word, *_other_number(word)]
    for group in _GENDERS if gendered else ():
        ending = next((ending for ending in group if word.endswith(ending)), None)
        if ending and (word == ending or len(word) - len(ending) > 3):
            for other in (word.removesuffix(ending) + other for other in group):
                found += [other, *_other_number(other)]
    return list(dict.fromkeys(found))


def verb_forms(word: str) -> list[str]:
    """The verb with and without -ing."""
    found = [word, word + "ing"]
    if word.endswith("ing") and re.search("[aeiouy]", stem := word[:-3]):
        found += [stem, stem + "e"]
        if stem[-2:] == stem[-1] * 2:
            found.append(stem[:-1])
        if stem.endswith("y"):
            found.append(stem[:-1] + "ie")
    elif word.endswith("ie"):
        found.append(word[:-2] + "ying")
    elif word.endswith("e"):
        found.append(word[:-1] + "ing")
    elif _SHORT_SYLLABLE.search(word):
        found.append(word + word[-1] + "ing")
    return found


def root(word: str) -> str:
    """What all the regular forms of a word share. Different words may share it too."""
    return base(word, gendered=True).removesuffix("ing").rstrip("e") or word


def base(key: str, *, gendered: bool) -> str:
    """One spelling for all the forms of an answer that no list holds. It need not be a word."""
    if key in _NOT_PLURALS or len(key) < 3:
        return key
    for one, many, whole in _IRREGULAR:
        if key == many or (key.endswith(many) and not whole):
            key = key.removesuffix(many) + one
            break
    # `cookies` and `berries`, or `horses` and `buses`, cannot be told apart, so their singulars lose an ending too.
    key = re.sub(r"(?<=..)(?:ies?|y)$", "y", key)
    key = re.sub(r"(?:(?<=[sxzo])|(?<=[cs]h))e$", "", _PLURAL.sub("", key))
    key = re.sub(r"(?<=..[^s])s$", "", key)
    for group in _GENDERS if gendered else ():
        if key.endswith(group[0]):
            return base(key.removesuffix(group[0]) + group[1], gendered=False)
    return key


def _other_number(word: str) -> list[str]:
    if word in _NOT_PLURALS or len(word) < 2:
        return []
    found = []
    for one, many, whole in _IRREGULAR:
        for ending, other in ((one, many), (many, one)):
            if word == ending or (word.endswith(ending) and not whole):
                found.append(word.removesuffix(ending) + other)
    if word.endswith(("s", "x", "z", "ch", "sh", "o")):
        found.append(word + "es")
    if word.endswith("y") and word[-2] not in "aeiou":
        found.append(word[:-1] + "ies")
    if not word.endswith("s"):
        found.append(word + "s")
    elif not word.endswith(("ss", "us")) and len(word) > 3:
        found.append(word[:-1])
        if word.endswith("ies"):
            found.append(word[:-3] + "y")
        elif word.endswith(("ses", "xes", "zes", "ches", "shes", "oes")):
            found.append(word[:-2])
    return [form for form in found if form not in _NOT_PLURALS]
