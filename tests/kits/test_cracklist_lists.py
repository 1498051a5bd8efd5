from tavolata import referee
from tavolata.games.cracklist import Topic
from tavolata.games.cracklist.events import ListChosen
from tavolata.kits.cracklist_lists import WordLists
from tavolata.referee import OwnList


def ruling(lists, list_id, answer, letter=None):
    judgement = lists.judge(list_id, answer, letter)
    return judgement.verdict, judgement.reason


def test_lists_judge_in_the_tables_language():
    assert WordLists("it").judge("countries", "Germania").verdict == "valid"
    assert WordLists("en").judge("countries", "Germany").verdict == "valid"
    assert WordLists("en").judge("countries", "Svizzera").verdict == "invalid"


def test_the_hosts_own_list_is_open_to_answers_that_it_lacks():
    lists = WordLists(own=[OwnList("Zii", ("Pino",))])
    assert ruling(lists, "own:Zii", "pino") == ("valid", "listed")
    assert ruling(lists, "own:Zii", "Carla") == ("unknown", "unlisted")


def test_a_list_that_no_longer_exists_leaves_every_answer_to_the_players():
    for list_id in ("long-gone", "own:Zii"):
        assert ruling(WordLists(), list_id, "gatto", "G") == ("unknown", "unlisted")


def test_an_answer_voted_in_is_valid_from_then_on_for_that_list_at_that_table():
    lists = WordLists()
    lists.remember("animals", "tavolo")
    assert ruling(lists, "animals", "Tavoli", "T") == ("valid", "voted_in")
    assert ruling(lists, "fruit", "tavolo", "T") == ("unknown", "doubtful")
    assert ruling(WordLists(), "animals", "tavolo", "T") == ("unknown", "doubtful")


def test_a_vote_outweighs_a_closed_list_but_never_the_initial():
    lists = WordLists()
    lists.remember("countries", "Atlantide")
    assert ruling(lists, "countries", "Atlantide", "A") == ("valid", "voted_in")
    assert ruling(lists, "countries", "Atlantide", "B") == ("invalid", "wrong_initial")


def test_a_vote_outlasts_a_change_of_language_but_counts_only_in_its_own():
    italian = WordLists("it")
    italian.remember("animals", "sedia")
    english = italian.reconfigured("en", ())
    assert ruling(english, "animals", "sedia") == ("unknown", "unlisted")
    assert ruling(english.reconfigured("it", ()), "animals", "sedia") == ("valid", "voted_in")


def test_loading_leaves_no_list_or_vote_for_a_move_to_index(monkeypatch):
    italian = WordLists("it")
    italian.remember("own:Zii", "Carla")
    lists = italian.reconfigured("it", [OwnList("Zii", ("Pino",)), OwnList("Cugini")])
    assert lists.backlog
    lists.load()
    assert not lists.backlog
    monkeypatch.delattr("tavolata.referee.WordList.from_answers")
    assert ruling(lists, "own:Zii", "Carla") == ("valid", "voted_in")
    assert ruling(lists, "own:Cugini", "Carla") == ("unknown", "unlisted")


def preload_after_choosing(list_id):
    lists = WordLists("it", [OwnList("Zii", ("Pino",))])
    lists.observe([ListChosen(seat=0, topic=Topic(list_id, "Title", "easy"))])
    job = lists.next_preload()
    assert lists.next_preload() is None
    return job


def test_a_list_of_the_deck_is_preloaded_once_for_all_tables_and_a_hosts_own_is_not():
    for list_id in ("regions", "own:Zii"):
        if job := preload_after_choosing(list_id):
            job()
    assert preload_after_choosing("regions") is None
    assert preload_after_choosing("own:Zii") is not None


def test_a_preloaded_list_suggests_answers_without_judging_any(monkeypatch):
    lists = WordLists("it", [OwnList("Zii", ("Pino",))])
    lists.observe([ListChosen(seat=0, topic=Topic("own:Zii", "Zii", "own"))])
    lists.next_preload()()
    monkeypatch.delattr("tavolata.referee.WordList.judge")
    assert [known.text for known in lists.words("own:Zii").well_known("P")] == ["Pino"]


def test_until_a_table_has_chosen_a_list_each_step_reads_one_more_of_the_deck():
    lobby = WordLists("en")
    deck = [info.id for info in referee.catalogue("en")]
    for _ in deck:
        if job := lobby.next_preload():
            job()
    assert lobby.next_preload() is None
    for list_id in deck:
        lists = WordLists("en")
        lists.observe([ListChosen(seat=0, topic=Topic(list_id, "Title", "easy"))])
        assert lists.next_preload() is None
