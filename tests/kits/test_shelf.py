from tavolata.kits import Shelf
from tavolata.referee import OwnList


def ruling(shelf, list_id, answer, letter=None):
    judgement = shelf.judge(list_id, answer, letter)
    return judgement.verdict, judgement.reason


def test_a_shelf_judges_in_its_own_language():
    assert Shelf("it").judge("countries", "Germania").verdict == "valid"
    assert Shelf("en").judge("countries", "Germany").verdict == "valid"
    assert Shelf("en").judge("countries", "Svizzera").verdict == "invalid"


def test_the_hosts_own_list_is_open_to_answers_that_it_lacks():
    shelf = Shelf(own=[OwnList("Zii", ("Pino",))])
    assert ruling(shelf, "own:Zii", "pino") == ("valid", "listed")
    assert ruling(shelf, "own:Zii", "Carla") == ("unknown", "unlisted")


def test_a_list_that_no_longer_exists_leaves_every_answer_to_the_players():
    for list_id in ("long-gone", "own:Zii"):
        assert ruling(Shelf(), list_id, "gatto", "G") == ("unknown", "unlisted")


def test_an_answer_voted_in_is_valid_from_then_on_for_that_list_at_that_table():
    shelf = Shelf()
    shelf.remember("animals", "tavolo")
    assert ruling(shelf, "animals", "Tavoli", "T") == ("valid", "voted_in")
    assert ruling(shelf, "fruit", "tavolo", "T") == ("unknown", "unlisted")
    assert ruling(Shelf(), "animals", "tavolo", "T") == ("unknown", "unlisted")


def test_a_vote_outweighs_a_closed_list_but_never_the_initial():
    shelf = Shelf()
    shelf.remember("countries", "Atlantide")
    assert ruling(shelf, "countries", "Atlantide", "A") == ("valid", "voted_in")
    assert ruling(shelf, "countries", "Atlantide", "B") == ("invalid", "wrong_initial")


def test_a_list_of_the_deck_is_warmed_once_for_all_tables_and_a_hosts_own_is_not():
    own = [OwnList("Zii", ("Pino",))]
    for list_id in ("regions", "own:Zii"):
        Shelf("it", own).warm(list_id)
    assert Shelf("it").is_warm("regions")
    assert not Shelf("en").is_warm("regions")
    assert not Shelf("it", own).is_warm("own:Zii")
