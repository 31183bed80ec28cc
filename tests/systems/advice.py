from config.testing.random_play import Advice

SQUARES = [f"{column}{row}" for column in "abcd" for row in range(1, 5)]
ADVICE = Advice(
    typed={"square": SQUARES, "squares": [[square] for square in SQUARES]},
    endings={"siege.end_battle", "siege.retreat", "siege.end_siege"},
    repeats={"siege.seal_plan": 8, "siege.end_turn": 8},
)
