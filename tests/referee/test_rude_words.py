import pytest

from tavolata import referee
from tavolata.referee import WordList, is_rude_name, load_list
from tavolata.referee.datafiles.lists import list_paths, read_file
from tavolata.referee.datafiles.rude import load_rudeness

DODGES = "CAZZO; cazzzzooo; c4zz0; c a z z o; c.a.z.z.o; ca zzo; Merda99; $tr0nz0; sh!t; f u c k you; xXfuckXx; càzzo"
PHRASES = "testa di cazzo; figlio di troia; PorcoDio; son of a bitch; a55hole; Big Dick; n1gg3r"
INNOCENT = (
    "cazzuola; piccozza; cazzotto; Scunthorpe; assassin; cocktail; Montenegro; Niger; Negroni; finocchio; sega; "
    "pisello; scopa; Moby Dick; puttanesca; stronzio; cuculo; rinculo; inculcare; assess; shiitake; Shiite; Dickens; "
    "snigger; Cazzaniga; Figaro; who're; Matsushita; 455; R2-D2; J. K. Rowling; cavallo di Troia; blue tit; Essex"
)


@pytest.mark.parametrize("text", f"{DODGES}; {PHRASES}".split("; "))
def test_a_rude_word_is_found_however_it_is_written(text):
    assert is_rude_name(text)
    assert load_list("it", "animals").is_rude(text)


@pytest.mark.parametrize("text", INNOCENT.split("; "))
def test_an_innocent_word_is_rude_nowhere(text):
    assert not is_rude_name(text)
    assert not load_list("it", "animals").is_rude(text)


def test_a_real_name_may_sit_at_the_table():
    assert [is_rude_name(name) for name in ("Dick", "Ada Negri", "Bitch", "Troia")] == [False, False, True, True]


@pytest.mark.parametrize("word", ["cock", "ass", "tit", "bitch", "asses"])
def test_a_word_with_an_innocent_sense_is_rude_only_where_it_does_not_belong(word):
    farm = WordList.from_answers("en", "Animals", ["cock", "donkey | ass", "tit", "bitch"])
    assert (farm.judge(word).verdict, farm.is_rude(word)) == ("valid", False)
    assert load_list("en", "jobs").is_rude(word)


@pytest.mark.parametrize(
    ("lang", "list_id", "rude", "innocent"),
    [
        ("it", "double-z", "cazzo", "cazzuola"),
        ("it", "four-letters", "culo", "sega"),
        ("it", "four-letters", "fuck", "cubo"),
        ("it", "ending-one", "coglione", "cotone"),
        ("en", "five-letter-words", "bitch", "batch"),
        ("en", "ends-in-ing", "fucking", "ducking"),
    ],
)
def test_a_rude_word_is_never_verified_by_its_form(lang, list_id, rude, innocent):
    words = load_list(lang, list_id)
    assert (words.judge(rude).verdict, words.judge(innocent).verdict) == ("unknown", "valid")


@pytest.mark.parametrize("text", ["cane di merda", "cane (stronzo)", "cane, cazzo", "gatto bastardo", "fottuto cane"])
def test_a_rude_word_is_never_verified_as_a_modifier_or_a_note(text):
    assert load_list("it", "animals").judge(text).verdict != "valid"


def test_a_rude_word_is_no_typo():
    words = WordList.from_answers("en", "Things", ["bullshot"])
    assert (words.judge("bullshott").reason, words.judge("bullshit").verdict) == ("typo", "unknown")


def test_bots_and_hints_say_no_rude_word_of_a_hosts_list():
    words = WordList.from_answers("it", "Nonno dice", ["cazzo", "che stronzata", "cock", "caspita"])
    assert [known.text for known in words.well_known("C")] == ["caspita"]
    assert (words.judge("cazzo").verdict, words.is_rude("cazzo")) == ("valid", True)


@pytest.mark.parametrize("lang", referee.LANGUAGES)
def test_no_answer_of_the_deck_is_taken_for_a_rude_one(lang):
    names = {
        (list_id, name)
        for list_id in list_paths(lang)
        for entry in read_file(lang, list_id).entries
        for name in entry.names
    }
    suspects = {name for name in {name for _, name in names} if load_rudeness().find(name)}
    rude = [(list_id, name) for list_id, name in names if name in suspects and load_list(lang, list_id).is_rude(name)]
    assert rude == []
