/* Bounds on a Domineering position, by the principle of one hand tied: a player who keeps every domino within
 * one strip of two lines, while the opponent's all lie along single lines, does no better than before. The
 * board is then a sum of strips, whose values are easy. */
#ifndef STRIPS_H
#define STRIPS_H

#include "shapes/forms/forms.h"

enum { LONGEST_SIDE = 16, ONE_MOVE = 256 };

/* The free cells as one player sees them, whose dominoes join two lines. */
typedef struct {
  uint16_t lines[LONGEST_SIDE];
  unsigned count;
} Lines;

/* For that player, in units of which ONE_MOVE makes a move. The mean is rounded down. The heat is above the
 * temperature, but 0 for a number. */
typedef struct {
  int16_t mean, heat;
} Worth;

typedef struct {
  uint32_t cells;
  Form value;
  Worth worth;
} RecentStrip;

enum { RECENT_BITS = 17 };

/* All zeros but `forms.context` is a new one. */
typedef struct {
  Forms forms;
  Table values;
  FormList options, sides[2];
  RecentStrip *recent;
} Strips;

bool strips_open(Strips *strips);
void strips_free(Strips *strips);

/* A sum of strips that the position is worth at least. */
typedef struct {
  Worth worth;    /* Its mean, and the heat of its hottest strip. */
  unsigned pairs; /* A bit for the second line of each strip that has two. */
} Cutting;

Cutting strips_cut(Strips *strips, const Lines *board);

/* Whether the player wins that sum. The stops of a sum lie on either side of its mean, and no further from it
 * than the temperature of its hottest term. So its value is needed only where the mean is small. */
bool strips_win_by_value(Strips *strips, const Lines *board, Cutting cutting, bool moves_first);

static inline bool surely_wins(Worth worth, bool moves_first) {
  return moves_first ? worth.mean > 0 : worth.mean >= worth.heat;
}
static inline bool may_win(Worth worth, bool moves_first) {
  return moves_first ? worth.mean + worth.heat > 0 : worth.mean >= 0;
}

static inline bool strips_win(Strips *strips, const Lines *board, Cutting cutting, bool moves_first) {
  return surely_wins(cutting.worth, moves_first) ||
         (may_win(cutting.worth, moves_first) && strips_win_by_value(strips, board, cutting, moves_first));
}

#endif
