from tavolata.games.gnammotti import RULES, Deck, Shield
from tests.games.gnammotti.table import bite_of, dealt, refused


def test_each_opponent_with_a_head_eats_the_one_they_choose():
    game = dealt("HBF", "HBF HB H", "BF")
    game.match("head")
    assert (game.awaited.seats, game.offered(1)) == ((1,), ["HBF-H", "HB-H", "H-H"])
    game.bite(1, "HB-H")
    assert game.plates == ["HBF", "HBF B H", "BF"]


def test_each_opponent_with_feet_eats_the_ones_they_choose():
    game = dealt("HBF", "HBF BF F", "HB")
    game.match("feet")
    assert (game.awaited.seats, game.offered(1)) == ((1,), ["HBF-F", "BF-F", "F-F"])
    game.bite(1, "F-F")
    assert game.plates == ["HBF", "HBF BF", "HB"]


def test_only_the_body_goes_from_a_figure_that_lacks_an_end():
    game = dealt("HBF", "HB", "BF", "B H")
    game.match("body")
    assert game.plates == ["HBF", "H", "F", "H"]


def test_a_whole_figure_is_eaten_to_its_body_from_the_end_its_owner_chooses():
    game = dealt("HBF", "HBF", "HBF")
    game.match("body")
    with refused("bad_bite"):
        game.play(1, bite_of(game, 1, 0, "B"))
    game.bite(1, "HBF-HB")
    game.bite(2, "HBF-BF")
    assert game.plates == ["HBF", "F", "H"]


def test_an_opponent_with_no_body_eats_nothing():
    game = dealt("HBF", "H F")
    game.match("body")
    assert (game.plates, game.board.turn) == (["HBF", "H F"], 1)


def test_each_opponent_eats_an_intact_figure_or_their_most_complete():
    game = dealt("HBF", "HB HBF", "H BF")
    game.match("whole")
    assert game.plates == ["HBF", "HB", "H"]


def test_a_matched_wolf_waits_on_the_table():
    game = dealt("HBF", "HBF")
    game.match("wolf")
    game.pick("head", matching=False)
    assert game.board.wolves == 1
    assert "wolf" not in game.state.discards


def test_the_wolf_fires_by_itself_on_the_next_eat_card_only():
    game = dealt("HBF", "H H H F F")
    game.match("wolf")
    game.match("head")
    assert (game.plates[1], game.board.wolves) == ("H F F", 0)
    game.match("feet")
    assert game.plates[1] == "H F"


def test_the_wolf_doubles_what_each_opponent_eats():
    game = dealt("HBF", "HBF HBF HBF", "F F F")
    game.match("wolf")
    game.match("feet")
    assert game.plates == ["HBF", "HB HB HBF", "F"]


def test_an_opponent_cannot_decline_to_eat_a_figure():
    game = dealt("HBF", "HB BF")
    game.match("whole")
    assert game.legal(1) == [bite_of(game, 1, 0, "HB"), bite_of(game, 1, 1, "BF")]
    with refused("bad_bite"):
        game.play(1, bite_of(game, 1, 0, ""))
    with refused("no_shield"):
        game.play(1, Shield())


def test_eaters_choose_in_any_order_and_in_secret_and_only_if_it_matters():
    game = dealt("HBF", "HBF H", "HBF HB", "HBF HBF")
    game.match("head")
    decision = game.awaited.decision
    assert game.awaited.seats == (1, 2)
    assert [RULES.announce(event) for event in game.bite(2, "HB-H")] == [None]
    assert (game.awaited.decision, game.plates) == (decision, ["HBF", "HBF H", "HBF HB", "HBF HBF"])
    game.bite(1, "H-H")
    assert game.plates == ["HBF", "HBF", "HBF B", "BF HBF"]


def test_an_opened_body_is_eaten_before_a_whole_figure_is_opened():
    game = dealt("HBF", "HBF HB B")
    game.match("body")
    assert game.offered(1) == ["HB-B", "B-B"]


def test_a_loose_head_does_not_excuse_opening_a_whole_figure():
    game = dealt("HBF", "HBF H")
    game.match("body")
    assert game.offered(1) == ["HBF-HB", "HBF-BF"]


def test_the_end_left_by_a_body_keeps_its_owner_in_and_joins_nothing():
    game = dealt("HBF", "HB", "HB H F")
    game.match("body")
    assert (game.plates, game.outcome) == (["HBF", "H", "H H F"], None)


def test_most_complete_is_most_parts_and_the_eater_breaks_ties():
    game = dealt("HBF", "HB BF H", "H F")
    game.match("whole")
    assert (game.offered(1), game.offered(2)) == (["HB-HB", "BF-BF"], ["H-H", "F-F"])


def test_the_wolf_spares_the_active_player_not_whoever_matched_it():
    game = dealt("H H F", "H H F")
    game.match("wolf", by=0)
    game.match("head", by=1)
    assert game.plates == ["F", "H H F"]


def test_a_doubled_card_is_eaten_twice_over_with_no_substitutes():
    game = dealt("HBF", "HB HBF", "B F")
    game.match("wolf")
    game.match("body")
    assert game.offered(1) == ["HB-B"]
    game.bite(1, "HB-B")
    game.bite(1, "HBF-HB")
    assert game.plates == ["HBF", "H F", "F"]


def test_the_wolf_is_discarded_even_if_nobody_ate():
    game = dealt("HBF", "F")
    game.match("wolf")
    game.match("head")
    assert (game.board.wolves, game.state.discards.count("wolf")) == (0, 2)


def test_two_waiting_wolves_make_four_helpings_and_match_nothing():
    game = dealt("HBF", "H H H H H", deck=Deck(wolf=5))
    game.match("wolf")
    game.match("wolf")
    assert not game.pick("wolf", matching=False)[0].matched
    assert game.board.helpings == 4
    game.match("head")
    assert (game.plates[1], game.board.wolves) == ("H", 0)


def test_the_second_helping_is_not_asked_for_when_it_leaves_no_choice():
    game = dealt("HBF", "HBF HB HB")
    game.match("wolf")
    game.match("head")
    game.bite(1, "HBF-H")
    assert game.plates[1] == "BF B HB"


def test_nobody_bites_another_players_figure():
    game = dealt("HBF", "HBF H")
    game.match("head")
    with refused("bad_bite"):
        game.play(1, bite_of(game, 0, 0, "H"))
