"""Plays a shipped scenario at random through libsandtable, and prints the game file.

python3 random_game.py first-contact [SEED]
"""

import ctypes
import json
import random
import sys
from ctypes import c_char_p, c_size_t, c_uint64, c_void_p


class Error(ctypes.Structure):
    _fields_ = [("code", ctypes.c_int), ("line", ctypes.c_int), ("message", ctypes.c_char * 400)]


library = ctypes.CDLL("libsandtable.so.0")


def call(name: str, *arguments: object) -> c_void_p:
    """Calls a function that gives a pointer, and raises its error if it gives none."""
    function, error = getattr(library, f"sandtable_{name}"), Error()
    function.restype = c_void_p
    result = function(*arguments, ctypes.byref(error))
    if not result:
        raise ValueError(error.message.decode())
    return c_void_p(result)


def text(name: str, *arguments: object) -> str:
    pointer = call(name, *arguments)
    result = ctypes.string_at(pointer).decode()
    library.sandtable_free(pointer)
    return result


def play(name: str, seed: int) -> str:
    files = {each["name"]: each["text"].encode() for each in json.loads(text("scenarios"))}
    if name not in files:
        sys.exit(f"Name a scenario: {', '.join(files)}")
    game = call("open", c_char_p(files[name]), c_size_t(len(files[name])))
    chance = random.Random(seed)
    while (view := json.loads(text("view", game)))["toAct"]:
        if view["toAct"] == "dice":
            text("roll", game, c_uint64(chance.getrandbits(64)))
        else:
            text("play", game, chance.choice(view["actions"]).encode())
    saved = text("save", game)
    library.sandtable_close(game)
    return saved


if __name__ == "__main__":
    print(play("".join(sys.argv[1:2]), int(sys.argv[2]) if sys.argv[2:] else 1), end="")
