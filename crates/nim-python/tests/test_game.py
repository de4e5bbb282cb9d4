import doctest
import json
from functools import cache
from itertools import product

import nim_solver
import numpy as np
import pytest
from nim_solver import Game, LimitError


def kayles(n):
    for take in (1, 2):
        for left in range(n - take + 1):
            yield left, n - take - left


def kayles_on_a_board(rows):
    for index, n in enumerate(rows):
        for parts in kayles(n):
            yield sorted(filter(None, rows[:index] + parts + rows[index + 1 :]))


def kayles_on_strings(pins):
    return [["I" * a, "I" * b] for a, b in kayles(len(pins))]


@pytest.mark.parametrize("misere", [False, True])
def test_every_way_to_state_kayles_agrees_with_a_plain_search(misere):
    @cache
    def wins(rows):
        moves = [tuple(left) for left in kayles_on_a_board(rows)]
        return not all(map(wins, moves)) if moves else misere

    named = Game("kayles", misere=misere)
    stated = [
        Game(row=kayles, misere=misere),
        Game(board=kayles_on_a_board, misere=misere),
    ]
    parts = Game(part=kayles_on_strings, misere=misere)
    for rows in product(range(1, 5), range(10)):
        answers = [game.analyze(rows) for game in [named, *stated]]
        answers.append(parts.analyze(["I" * n for n in rows]))
        assert {(it.wins, it.value) for it in answers} == {
            (wins(rows), answers[0].value)
        }


@pytest.mark.parametrize(
    ("arguments", "flags"),
    [
        ({}, ""),
        ({"max_take": 3, "misere": True}, "--max-take 3 --misere"),
        ({"name": "nim", "max_take": "half"}, "--max-take half"),
        ({"takes": range(2, 5)}, "--takes 2-4"),
        ({"takes": "squares"}, "--takes squares"),
        ({"name": "0.137"}, "--game 0.137"),
        ({"name": "The Queen"}, "--game queen"),
        ({"name": "marbles"}, "--game marbles"),
        ({"name": "moore:2"}, "--game moore:2"),
    ],
)
def test_answers_are_the_programs(program, arguments, flags):
    game = Game(**arguments)
    answer = game.analyze([9, 7])
    assert f"{answer}\n" == program(f"analyze 9,7 {flags}").stdout
    line = json.loads(program(f"analyze 9,7 --json {flags}").stdout)
    assert (answer.wins, answer.value) == (line["outcome"] == "win", line["nim_sum"])
    lost = [left for left in game.moves([9, 7]) if not game.analyze(left).wins]
    assert sorted(answer.winning_moves) == sorted(lost)


def test_numpy_goes_in_and_comes_out():
    game = Game(row=np.arange)
    assert np.asarray(game.values(np.int64(4))).tolist() == [0, 1, 2, 3, 4]
    assert game.analyze(np.array([1, 2])).winning_moves == [(1, 1)]


def test_a_game_keeps_what_it_has_found():
    asked = []
    game = Game(row=lambda n: asked.append(n) or range(n))
    game.analyze([30, 7])
    asked.clear()
    assert game.values(30)[-1] == 30
    assert game.analyze([7, 30]).winning_moves == [(7, 7)]
    assert asked == []


def test_a_board_that_a_move_leaves_can_be_asked_about():
    game = Game(part=lambda word: [[], *([word[1:]] for _ in word[:1])])
    assert game.moves(["ab"]) == [(), ("b",)]
    assert not game.analyze(()).wins
    assert "The moves from 'ab' reach these values" in str(game.analyze(["ab"]))


def test_reprs_are_readable():
    assert repr(Game("kayles", misere=True)) == "Game('kayles', misere=True)"
    assert repr(Game(row=kayles)) == "Game(row=kayles)"
    assert repr(Game("4.0").analyze([10**18])).endswith(
        "(10, 999999999999999990), ...])"
    )


@pytest.mark.parametrize("module", [nim_solver, nim_solver._game])
def test_the_docstrings_are_true(module):
    assert tuple(doctest.testmod(module)) == (0, 2)


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda: Game("kales"), ValueError, "the games are"),
        (lambda: Game(0.137), TypeError, "a name is a string"),
        (lambda: Game(kayles), TypeError, "row="),
        (lambda: Game(row=kayles(3)), TypeError, "no brackets"),
        (lambda: Game("kayles", max_take=2), ValueError, "do not go together"),
        (lambda: Game(row=kayles, board=kayles), ValueError, "do not go together"),
        (lambda: Game(max_take=0), ValueError, "0 is not a take"),
        (lambda: Game(takes=3), TypeError, "a list"),
        (lambda: Game(takes=[10**7]), LimitError, "past the limit"),
        (lambda: Game(misere="no"), TypeError, "True or False"),
        (lambda: Game().analyze(5), TypeError, "a list of rows"),
        (lambda: Game().analyze("3,4"), TypeError, "a list of rows"),
        (lambda: Game().analyze([]), ValueError, "at least one row"),
        (lambda: Game().analyze([-1]), ValueError, "negative"),
        (lambda: Game().analyze([1.0]), TypeError, "whole number"),
        (lambda: Game().analyze([2**64]), LimitError, "past the limit"),
        (lambda: Game().moves([10**9]), LimitError, "past the limit"),
        (lambda: Game().values(10**8), LimitError, "past the limit"),
        (lambda: Game("rook").analyze([1, 2, 3]), ValueError, "two rows"),
        (lambda: Game("chomp").moves([2, 5]), ValueError, "longest first"),
        (lambda: Game("chomp").values(5), ValueError, "no value for each size"),
        (lambda: Game("chomp").analyze([40] * 40), LimitError, "out of reach"),
        (lambda: Game("4.0").analyze([10**18]).winning_moves, LimitError, "in a list"),
        (lambda: Game("kayles").grade(print), ValueError, "Nim"),
        (
            lambda: Game(part=kayles_on_strings).analyze("III"),
            TypeError,
            "list of parts",
        ),
    ],
)
def test_a_bad_argument_names_its_cause(call, error, cause):
    with pytest.raises(error, match=cause) as raised:
        call()
    assert raised.type is error


def test_a_perfect_player_gets_full_marks_and_may_ask_the_game():
    game = Game(misere=True)

    def choose(rows):
        left = game.analyze(rows).winning_moves[0]
        return next((at, a - b) for at, (a, b) in enumerate(zip(rows, left)) if a != b)

    grade = game.grade(choose, rows_from=0)
    assert (grade.mark, grade.right, grade.failures) == (100, grade.positions, [])
    assert game.grade(choose).mark < 50


def test_failures_count_rows_as_the_player_does():
    grade = Game().grade(lambda rows: (0, 1), up_to=[2, 1], rows_from=0)
    assert (grade.right, grade.positions, grade.mark) == (1, 2, 50)
    assert grade.failures == [nim_solver.Failure((2, 0), (0, 1), [(0, 2)], None)]
    assert "None is not a row" in Game().grade(lambda rows: None).failures[0].fault
    with pytest.raises(ZeroDivisionError):
        Game().grade(lambda rows: 1 / 0)
