"""What must hold for any game at all."""

from collections import Counter
from copy import deepcopy

from hypothesis import given
from hypothesis import strategies as st

from operation.config.deck import Deck, Operation
from operation.games import every_game, game_named
from operation.rules import Dice, Game
from operation.storage.save_files import decode, encode
from operation.storage.saves import from_save, to_save
from operation.words import en

GAMES = [game.name for game in every_game()]
results = st.lists(st.booleans(), max_size=80)


@st.composite
def tables(draw, names=GAMES):
    fees = draw(st.lists(st.integers(0, 1000), min_size=1, max_size=24))
    operations = [
        Operation(f"Part {n}", "Title", "remove", fee, 3 * fee, "part") for n, fee in enumerate(fees)
    ]
    deck = Deck(operations, [("left arm", fee) for fee in fees], "$", en)
    kind = game_named(draw(st.sampled_from(names)))
    players = draw(st.sampled_from(kind.seats))
    table = kind(deck, players, draw(st.integers(0, players - 1)), kind.limits_s[0])
    table.rules.deal(Dice(draw(st.integers())))
    return table


def tries(game, successes):
    """Yields before each try, and then plays it."""
    for success in successes:
        if game.is_over():
            return
        yield success
        game.finish(success, 700)


@given(tables(("classic", "virus")), results)
def test_money_and_cards_are_conserved(table, successes):
    game, holders = table.rules, deepcopy(vars(table.rules).get("holders"))
    earned, won = Counter(), []
    for success in tries(game, successes):
        if success:
            operation = table.deck.operations[game.card()]
            earned[game.player()] += operation.specialist_fee if game.by_specialist else operation.doctor_fee
            won.append(game.card())
    assert game.scores == [earned[player] for player in range(len(game.scores))]
    assert sorted(won + game.pile) == list(range(len(table.names)))
    assert vars(game).get("holders") == holders


@given(tables(), results)
def test_every_game_can_end(table, successes):
    list(tries(table.rules, successes + [True] * len(table.names)))
    assert table.rules.is_over() and table.rules.winners()


@given(tables(), results, st.booleans())
def test_undo_restores_all_but_the_time_that_a_challenge_try_used(table, successes, mistake):
    game = table.rules
    for _ in tries(game, successes):
        before = deepcopy(vars(game)) | {"before": None, "by_specialist": game.by_specialist}
        if "left_ms" in before:
            if before["left_ms"] <= 900:
                return  # that try would end the go
            before["left_ms"] -= 900
        game.finish(mistake, 900)
        assert game.undo()
        assert {"by_specialist": False} | vars(game) == before


@given(tables(), results)
def test_a_save_brings_back_the_whole_game(table, successes):
    list(tries(table.rules, successes))
    assert vars(from_save(table.deck, [type(table)], decode(encode(to_save(table)))).rules) == vars(
        table.rules
    )


def test_the_shuffle_is_unbiased_even_for_neighbouring_seeds():
    orders = Counter(tuple(Dice(seed).shuffled(4)) for seed in range(24000))
    chi_square = sum((count - 1000) ** 2 / 1000 for count in orders.values())
    assert len(orders) == 24
    assert 7 < chi_square < 50  # 23 degrees of freedom: a fair shuffle falls outside once in 700 times


def test_undo_and_the_save_keep_a_state_with_lists_inside_it():
    class Hands(Game):
        STATE = Game.STATE + ("hands",)

        def move_on(self, success, took_ms):
            self.hands["won"][self.turn].append(success)

    game = Hands([1, 2], 2, 0)
    game.hands = {"won": [[], []]}
    saved = game.snapshot()
    game.finish(True)
    assert game.snapshot()["hands"] != saved["hands"]
    assert game.undo() and game.hands == {"won": [[], []]}
