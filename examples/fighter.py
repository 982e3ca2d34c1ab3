# ringside fight "program:python3 examples/fighter.py" bot:random
import json
import sys


def choose(situation):
    if situation["incomingFireball"]:
        return ["Jump Kick"]
    if situation["opponent"]["airborne"] and situation["range"] != "far":
        return ["Megapunch"]
    if situation["range"] == "close":
        return situation["powerMoves"][-1:] or ["Medium Kick", "Sweep"]
    return ["Fireball", "Move Closer"]


for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "turn":
        print(json.dumps({"id": message["id"], "moves": choose(message["situation"])}), flush=True)
    elif message["type"] == "match-end":
        print("Result:", message["result"], file=sys.stderr)
