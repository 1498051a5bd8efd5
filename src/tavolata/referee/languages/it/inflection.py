"""Italian plurals and feminines, on folded words."""

import re

from tavolata.referee.matching.frequency import zipf

# Verbs are said in the infinitive.
INFLECTS_VERBS = False

Rules = tuple[tuple[re.Pattern[str], tuple[str, ...]], ...]


def _rules(*rules: tuple[str, str]) -> Rules:
    return tuple((re.compile(f"(?:{ending})$"), tuple(others.split())) for ending, others in rules)


# The first ending that fits gives the other number. Lists hold some nouns in the plural, so both ways are here.
_NUMBER = _rules(
    ("uomo", "uomini"),
    ("uomini", "uomo"),
    ("(?<=[cg])io", "i"),
    ("io", "i ii"),
    ("(?<=i)co|(?<=^por)co|(?<=^gre)co|(?<=[dnm]a)co", "ci chi"),
    ("(?<=lo)go|(?<=[rf]a)go", "gi ghi"),
    ("(?<=[cg])o", "hi"),
    ("o", "i"),
    ("(?<=[cg])ia", "e ie"),
    ("(?<=arc)a|(?<=lleg)a|(?<=duc)a|(?<=belg)a", "hi he"),
    ("(?<=[cg])a", "he"),
    ("(?<=ist)a|(?<=[eoa]t)a(?<!ata)|(?<=aut)a|(?<=atr)a|(?<=etr)a|(?<=[aeimr]m)a|(?<=^al)a|(?<=pirat)a", "e i"),
    ("a", "e"),
    ("(?<=[cg])he", "a"),
    ("(?<=[cg])e", "i ia"),
    ("(?<=[cg])ie", "ia i"),
    ("e", "i a"),
    ("(?<=[cg])hi", "o hio"),
    ("(?<=ic)i|(?<=log)i|(?<=rag)i|(?<=porc)i|(?<=[dnm]ac)i", "o e io"),
    ("(?<=[cg])i", "e io"),
    ("(?<=ist)i", "a o"),
    ("(?<=[ae]m)i|(?<=pianet)i", "a o e io"),
    ("ii", "io"),
    ("i", "o e io"),
)
_GENDER = _rules(
    ("tore", "trice tora toressa"),
    ("trice", "tore"),
    ("essa", "e o a"),
    ("(?<=ier)e|(?<=on)e|(?<=or)e", "a essa"),
    ("(?<=ier)a|(?<=on)a|(?<=or)a", "e o"),
    ("(?<=[^cg])e", "essa"),
    ("(?<=poet)a|(?<=profet)a", "essa"),
    ("(?<=avvocat)o|(?<=soldat)o|(?<=diavol)o", "a essa"),
    ("o", "a"),
    ("(?<!ist)a", "o"),
)
_IRREGULAR = (
    "uovo uova, bue buoi, dio dei, dito dita, braccio braccia, ginocchio ginocchia, labbro labbra, osso ossa, "
    "ciglio ciglia, sopracciglio sopracciglia, lenzuolo lenzuola, paio paia, corno corna, orecchio orecchie, "
    "tempio templi"
)
_IRREGULAR_GENDER = "cane cagna, gallo gallina, re regina, eroe eroina, dio dea, stregone strega"
# Each pair looks like two forms of one word, and is two words.
_DISTINCT = (
    "sale sala, latte latta, pane pana, cane cana, mare mara, sole sola, colle colla, corte corta, mente menta, "
    "sete seta, lente lenta, rame rami, rame rama, sale salo, pepe pepa, torre torra, lame lami, "
    "tasso tassa, polpo polpa, gallo galla, balena baleno, pollo polla, foca foco, mosca mosco, razza razzo, "
    "cavalletta cavalletto, pesca pesco, mora moro, lama lamo, rosa roso, panda pando, pianta pianto, "
    "porto porta, collo colla, moto moti, foto foti, radio radi, oro ora, verde verdo, orata orato, "
    "cozza cozzo, triglia triglio, spigola spigolo, gazza gazzo, lucciola lucciolo, tarlo tarla, grillo grilla, "
    "gru gre, boa boe, conte conta, conte conti, viola violo, cera cero, pero pere, cernia cernio, manta manto, "
    "camice camicia, gallette galletti, pattine pattini, calandra calandro, "
    "bombo bomba, barbo barba, squadro squadra, sterna sterno, mantella mantello, regolo regola, pagello pagella, "
    "molo mola, tetra tetro, sparo spara, suro sura, stecco stecca, pantana pantano, fregata fregato, fossa fosso, "
    "idra idro, orca orco, toro tora, verro verra, becco becca, picchio picchia, averla averlo, berta berto, "
    "sandra sandro, schia schio, platessa plata, vanessa vane, vanessa vano, vanessa vana, leccia leccio, boa boo, "
    "menta mento, panna panno, oliva olivo, nocciola nocciolo, ciliegia ciliegio, albicocca albicocco, fumo fuma, "
    "lilla lillo, caramello caramella, mostro mostra, fata fato, fauno fauna, satiro satira, anna anno, guida guido, "
    "comparsa comparso, messo messa, badessa bada, vigilessa vigila, perpetua perpetuo, stradino stradina, "
    "lori loro, danio dani, mako make, villi ville, porri porre, "
    "delfinio delfini, rapini rapine, coccoli coccole, saluti salute, audi audio, vesta veste, maki make"
)


def _pairs(text: str) -> dict[str, frozenset[str]]:
    partners: dict[str, frozenset[str]] = {}
    for first, second in map(str.split, text.split(",")):
        partners[first] = partners.get(first, frozenset()) | {second}
        partners[second] = partners.get(second, frozenset()) | {first}
    return partners


_OTHER_NUMBER = _pairs(_IRREGULAR)
_OTHER_GENDER = _pairs(_IRREGULAR_GENDER)
_NOT_FORMS = _pairs(_DISTINCT)
_NOUN_ENDINGS = ("a", "e", "i", "o", "io", "ia", "ore")
_ENDING = re.compile(r"(?:(?<=t)(?:ric|oress|or)|(?<=...)ess|(?<=[cg])h)?i?[aeio]$")


def forms(word: str, *, gendered: bool) -> list[str]:
    """The word, its other number and, if `gendered`, both numbers of its other gender."""
    found = [word, *_other_number(word)]
    if gendered:
        for other in _apply(_GENDER, word, _OTHER_GENDER):
            found += [other, *_other_number(other)[:1]]
    return list(dict.fromkeys(found))


def root(word: str) -> str:
    """What all the regular forms of a word share. Different words may share it too."""
    return _ENDING.sub("", word) or word


def base(key: str, *, gendered: bool) -> str:
    """One spelling for all the forms of an answer that no list holds. It need not be a word."""
    stem = root(key)
    if not any(_zipf(stem + ending) for ending in _NOUN_ENDINGS):
        return _base_of_phrase(stem)
    if gendered:
        return stem + "o" if stem != key else key
    if key in _OTHER_NUMBER:
        return min(key, *_OTHER_NUMBER[key])
    if key.endswith("i") and len(key) > 2:
        key = _likeliest_singular(key)
    if key.endswith("e"):
        # A final e may be a singular or the plural of a final a, so the a is the form that both ways reach.
        for other in _other_number(key):
            if other.endswith("a"):
                return other
    return key


def verb_forms(word: str) -> list[str]:
    return [word]


def verb_base(word: str) -> str:
    return word


def _likeliest_singular(plural: str) -> str:
    """The commonest of the words that a plural in -i may come from."""
    singulars = _other_number(plural)
    if plural.endswith(("mi", "eti")):
        # Masculines in -a: `problemi`, `poeti`.
        singulars.append(plural[:-1] + "a")
    return max(singulars, key=_zipf, default=plural)


def _base_of_phrase(stem: str) -> str:
    """A phrase also changes its first word (`pesci luna`), which is sought in the key so that spaces do not matter."""
    for length in range(min(len(stem) - 2, 14), 3, -1):
        if stem[length - 1] in "aeio" and _zipf(stem[:length]) >= 3:
            return root(stem[:length]) + stem[length:]
    return stem


def _zipf(word: str) -> float:
    return zipf(word, "it")


def _other_number(word: str) -> list[str]:
    return _apply(_NUMBER, word, _OTHER_NUMBER)


def _apply(rules: Rules, word: str, irregular: dict[str, frozenset[str]]) -> list[str]:
    found = sorted(irregular.get(word, ()))
    if len(word) > 2:
        found += _by_first_rule(rules, word)
    return [form for form in found if form not in _NOT_FORMS.get(word, ())]


def _by_first_rule(rules: Rules, word: str) -> list[str]:
    for ending, others in rules:
        if match := ending.search(word):
            return [word[: match.start()] + other for other in others]
    return []
