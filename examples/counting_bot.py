"""minesweeper arena --bot examples/counting_bot.py

Opens every cell that single numbers prove safe, and otherwise the first unknown cell.
"""

import json
import sys


def around(x, y):
    return {(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)}


def cells_to_open(numbers, unknown, mines):
    while True:
        safe, known = set(), len(mines)
        for cell, number in numbers.items():
            hidden = around(*cell) & unknown
            mines_left = number - len(around(*cell) & mines)
            if mines_left == 0:
                safe |= hidden
            elif mines_left == len(hidden):
                mines |= hidden
                unknown -= hidden
        if safe:
            return sorted(safe)
        if len(mines) == known:
            return [min(unknown, key=lambda cell: (cell[1], cell[0]))]


for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "start":
        unknown = {(x, y) for x in range(message["width"]) for y in range(message["height"])}
        numbers, mines, start = {}, set(), message.get("start")
    elif message["type"] == "turn":
        for x, y, number in message["opened"]:
            numbers[x, y] = number
            unknown.discard((x, y))
        cells = [start] if start and not numbers else cells_to_open(numbers, unknown, mines)
        print(json.dumps({"commands": [["open", x, y] for x, y in cells]}), flush=True)
