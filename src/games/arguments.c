#include "games/arguments.h"

const Theorem PAIRING = {
    "pairing: each move is answered by its mirror image",
    "Let a symmetry that is its own inverse carry the position onto itself, so that no move rules out its "
    "own "
    "image. Then the player who moves second answers each move with its image. That is always legal and "
    "restores the symmetry, so this player never runs out of moves, and wins. Two congruent groups of cells "
    "are paired with each other in the same way.\n",
    false};

const Theorem LARGEST_MATCHING = {"a largest matching: each move is answered within its pair",
                                  "Pair off as many vertices as can be, each with a neighbour. The player to "
                                  "move loses exactly where some such "
                                  "pairing leaves out the token's vertex or, with no token yet, leaves out "
                                  "none (Fraenkel, Scheinerman and Ullman).\n",
                                  false};

const Theorem DISJOINT_PAIRS = {"pairs of cells, one inside each copy of a tile",
                                "Let disjoint pairs of cells be such that every copy of a tile holds both "
                                "cells of some pair. The breaker "
                                "answers a claim of one cell of a pair by claiming the other, and otherwise "
                                "plays anywhere. So the builder "
                                "never owns a pair, and so never a copy.\n",
                                false};

const Theorem SMALLER_BOARD = {
    "a win on a small part of the board, as extra cells never hurt the builder",
    "A builder who wins on a part of the board wins on all of it: a claim outside that part only gives the "
    "builder an extra move, and an extra cell never hurts.\n",
    false};
