"""English plurals, feminines and -ing forms, on folded words."""

# Tables of words read better as text than as one string a line.
# ruff: noqa: SIM905

import re

INFLECTS_VERBS = True


def _groups(text: str) -> list[list[str]]:
    return [group.split() for group in text.split(",")]


# Singular first. These replace each other at the end of any word.
_IRREGULAR_ENDINGS = _groups(
    "man men, mouse mice, louse lice, goose geese, foot feet, tooth teeth, child children, person people, "
    "potamus potami, knife knives, wife wives, lf lves, leaf leaves, loaf loaves, thief thieves, arf arves, hoof hooves"
)
# And these only as whole words.
_IRREGULAR_WORDS = _groups(
    "ox oxen, die dice, penny pence, cactus cacti, fungus fungi, octopus octopi, larva larvae, alga algae, "
    "vertebra vertebrae, antenna antennae, bacterium bacteria, quiz quizzes, gladiolus gladioli, radius radii, "
    "life lives"
)
_SINGULAR_OF = {many: one for one, many in _IRREGULAR_WORDS}
_OTHER_NUMBER = _SINGULAR_OF | {one: many for many, one in _SINGULAR_OF.items()}
# Feminine first.
_GENDERS = _groups(
    "woman man person, actress actor, waitress waiter, tigress tiger, lioness lion, hostess host, "
    "stewardess steward, princess prince, empress emperor, goddess god, duchess duke, heroine hero, "
    "mistress master, masseuse masseur, priestess priest, poetess poet, authoress author, sculptress sculptor, "
    "shepherdess shepherd, manageress manager, conductress conductor, comedienne comedian, sorceress sorcerer, "
    "landlady landlord, huntress hunter"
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
    if gendered:
        for other in _genders(word):
            found += [other, *_other_number(other)]
    return list(dict.fromkeys(found))


def verb_forms(word: str) -> list[str]:
    """The verb with and without -ing, then with and without -s, then with -ed."""
    return list(dict.fromkeys([*_ing_forms(word), *forms(word, gendered=False), *_past_forms(word)]))


def _past_forms(word: str) -> list[str]:
    if word.endswith("e"):
        return [word + "d"]
    # Spelling does not show which of `played` and `plaied`, or of `visited` and `visitted`, is right.
    return [word + "ed", word[:-1] + "ied" if word.endswith("y") else word + word[-1] + "ed"]


def verb_base(word: str) -> str:
    stem = root(word)
    return stem[:-1] if _ends_doubled(stem) else stem


def _genders(word: str) -> list[str]:
    found = []
    for group in _GENDERS:
        ending = next(filter(word.endswith, group), None)
        if ending is None:
            continue
        stem = word.removesuffix(ending)
        # `fireman` is a compound, and `human` is not.
        if not stem or len(stem) > 3:
            found += [stem + other for other in group]
    return found


def _ends_doubled(stem: str) -> bool:
    return stem[-2:] == stem[-1] * 2


def _ing_forms(word: str) -> list[str]:
    found = [word, word + "ing"]
    stem = word.removesuffix("ing")
    if stem != word and re.search("[aeiouy]", stem):
        found += [stem, stem + "e"]
        if _ends_doubled(stem):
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
    key = _irregular_singular(key)
    # `cookies` and `berries`, or `horses` and `buses`, cannot be told apart, so their singulars lose an ending too.
    key = re.sub(r"(?<=..)(?:ies?|y)$", "y", key)
    key = re.sub(r"(?:(?<=[sxzo])|(?<=[cs]h))e$", "", _PLURAL.sub("", key))
    key = re.sub(r"(?<=..[^s])s$", "", key)
    if gendered:
        for feminine, masculine, *_ in _GENDERS:
            if key.endswith(feminine):
                return base(key.removesuffix(feminine) + masculine, gendered=False)
    return key


def _irregular_singular(key: str) -> str:
    """The singular of an irregular plural. Any other key is returned as it is."""
    for one, many in _IRREGULAR_ENDINGS:
        if key.endswith(many):
            return key.removesuffix(many) + one
    return _SINGULAR_OF.get(key, key)


def _other_number(word: str) -> list[str]:
    if word in _NOT_PLURALS or len(word) < 2:
        return []
    found = [_OTHER_NUMBER[word]] if word in _OTHER_NUMBER else []
    for one, many in _IRREGULAR_ENDINGS:
        for ending, other in ((one, many), (many, one)):
            if word.endswith(ending):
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
