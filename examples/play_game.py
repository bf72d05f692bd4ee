"""Three careless players play a game over HTTP, knowing nothing but `legal_actions`.

python examples/play_game.py [URL] [--rounds N] [--seed TEXT]
"""

import argparse
import json
import secrets
from random import Random
from typing import Any
from urllib.request import Request, urlopen

PLAYERS = ["Esme", "Gytha", "Magrat"]
Json = dict[str, Any]


def ask(url: str, log: Json) -> Json:
    """The service keeps nothing, so every request carries the whole log."""
    headers = {"Content-Type": "application/json"}
    with urlopen(Request(f"{url}/v1/round", json.dumps(log).encode(), headers)) as response:
        answer: Json = json.load(response)
    return answer


def decide(view: Json, random: Random) -> Json:
    """Take any legal action, though seldom a fold, and keep the amounts small."""
    options = view["legal_actions"]
    (legal,) = random.choices(options, [0.1 if o["action"] == "fold" else 1 for o in options])
    action = {"player": view["to_act"], "action": legal["action"]}
    if field := legal["field"]:
        size = random.randint(legal["min"], min(legal["max"], legal["min"] + 3))
        action[field] = random.sample(legal["cards"], size) if field == "cards" else size
    elif legal["plays"]:
        action["play"] = random.choice(legal["plays"])
    elif legal["cards"]:
        action["card"] = random.choice(legal["cards"])
    return action


def play_round(url: str, log: Json, random: Random) -> Json:
    while to_act := (state := ask(url, log))["to_act"]:
        # An app sends each player their view. The log, with its seed, stays on the app's server.
        view = ask(url, log | {"viewer": to_act})
        log["actions"].append(decide(view, random))
    return state


def play_game(url: str, rounds: int, seed: str) -> None:
    random = Random(seed)
    winnings = dict.fromkeys(PLAYERS, 0)
    start: Json = {"dealer": PLAYERS[0], "eights_wild": False, "carried_pot": 0}
    for number in range(1, rounds + 1):
        log = {
            "version": 1,
            "players": PLAYERS,
            "dealer": start["dealer"],
            "eights_wild": start["eights_wild"],
            "betting": {"stake": 1, "max_raise": 10, "carried_pot": start["carried_pot"]},
            "seed": f"{seed}/{number}",
            "actions": [],
        }
        state = play_round(url, log, random)
        print(f"Round {number}", *state["narration"], sep="\n  ")
        for player in state["players"]:
            winnings[player["name"]] -= player["paid"]
        if winner := state["result"]["winner"]:
            winnings[winner] += state["result"]["pot"]
        start = state["next_round"]
    standings = ", ".join(f"{name} {tokens:+}" for name, tokens in winnings.items())
    print(f"Winnings: {standings}; left in the pot: {start['carried_pot']}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("url", nargs="?", default="http://localhost:8000")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--seed", default=secrets.token_hex(32), help="to play a game again")
    args = parser.parse_args()
    play_game(args.url, args.rounds, args.seed)
