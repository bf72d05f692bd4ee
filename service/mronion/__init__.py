"""The referee for Cripple Mr Onion.

>>> evaluate("3C 3S 4S JS AH 7H QH AD 4D 6D").summary
'Double Onion, five-card onion, a six'

The names here are the library. The modules beneath them may change with any release.
"""

from mronion.game.cards import Card
from mronion.game.check import Check, check
from mronion.game.draw import Draw, draw
from mronion.game.effects import Effect
from mronion.game.errors import Fault, InputError
from mronion.game.hands import encode, evaluate, score_many
from mronion.game.laid import Claim
from mronion.game.odds import Odds, odds
from mronion.game.plays import Declaration, Play, Ruling
from mronion.game.round.actions import Action
from mronion.game.round.replay import play_round
from mronion.game.round.terms import Betting
from mronion.game.round.view import Round
from mronion.game.rules import Modifier, Rules
from mronion.game.rulings import Rulings, rulings
from mronion.game.showdown import Showdown, showdown
from mronion.game.split import Group, How, Kind, PlayedCard, Split
from mronion.game.table import Player

__version__ = "1.0.0"

__all__ = [
    "Action",
    "Betting",
    "Card",
    "Check",
    "Claim",
    "Declaration",
    "Draw",
    "Effect",
    "Fault",
    "Group",
    "How",
    "InputError",
    "Kind",
    "Modifier",
    "Odds",
    "Play",
    "PlayedCard",
    "Player",
    "Round",
    "Rules",
    "Ruling",
    "Rulings",
    "Showdown",
    "Split",
    "check",
    "draw",
    "encode",
    "evaluate",
    "odds",
    "play_round",
    "rulings",
    "score_many",
    "showdown",
]
