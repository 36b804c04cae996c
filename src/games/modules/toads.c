/* A position is a word for each cell. */
#include "games/sink.h"

#include <ctype.h>
#include <string.h>

enum { FROG, GAP, TOAD };

static const char LETTERS[] = "F.T";

static const solve_parameter PARAMETERS[] = {
    {"strip", "T for a toad, F for a frog and . for an empty cell", SOLVE_WORD, SOLVE_POSITIONAL, 0, 0}, {0}};

static void start(Sink *sink) {
  const char *strip = solve_word(sink, 0);
  const size_t length = strlen(strip);
  if (!length || length > MOST_CELLS || strip[strspn(strip, "TFtf.")])
    solve_refuse(
        sink, "'%.*s' is not a strip; write up to 65,536 cells as T, F and . for an empty one, as in TT..FF",
        QUOTED, strip);
  int64_t *cells = context_ok(sink->context) ? solve_part(sink, NULL, length) : NULL;
  for (size_t i = 0; cells && i < length; i++) cells[i] = strchr(LETTERS, toupper(strip[i])) - LETTERS;
}

static int64_t cell_of(Position strip, int64_t at) {
  return (uint64_t)at < strip.length ? strip.words[at] : -1;
}

static void moves(Position strip, Sink *sink) {
  const int64_t step = sign_of(solve_to_move(sink));
  for (int64_t from = 0; from < (int64_t)strip.length; from++) {
    const int64_t to = from + step * (cell_of(strip, from + step) == GAP - step ? 2 : 1);
    if (strip.words[from] != GAP + step || cell_of(strip, to) != GAP) continue;
    int64_t *cells = solve_part(sink, strip.words, strip.length);
    if (!cells) return;
    cells[from] = GAP;
    cells[to] = GAP + step;
    if (!solve_move(sink, (const int64_t[]){from, to})) return;
  }
}

static void describe(Position strip, Sink *sink) {
  for (size_t i = 0; sink->name && i < strip.length; i++)
    text_add(sink->context, sink->name, &LETTERS[strip.words[i]], 1);
}

static void write(const Parts *left, Sink *sink) { describe(words_view(&left->words), sink); }

static void name_move(Position from, const int64_t *cells, Sink *sink) {
  solve_says(sink, "move the %s from %s to %s", from.words[*cells] == TOAD ? "toad" : "frog",
             square_name((Square){cells[0], 0}).text, square_name((Square){cells[1], 0}).text);
}

/* Frogs at the left end, and toads at the right, can neither move nor be jumped. To read the rest backwards,
 * with toads for frogs, negates it. */
static void add_stretch(const int64_t *first, const int64_t *end, Sink *sink) {
  while (first < end && *first == FROG) first++;
  while (first < end && end[-1] == TOAD) end--;
  const size_t length = (size_t)(end - first);
  size_t same = 0;
  while (same < length && first[same] == TOAD - first[length - 1 - same]) same++;
  const bool negates =
      same < length ? first[same] > TOAD - first[length - 1 - same] : sink->instance->is_negated;
  int64_t *cells = length ? solve_part(sink, first, length) : NULL;
  for (size_t i = 0; cells && negates && i < length; i++) cells[i] = TOAD - first[length - 1 - i];
  if (cells && negates) solve_negate(sink);
}

/* Two toads that face two frogs are a wall for ever. */
static void canonical(Position strip, Sink *sink) {
  static const int64_t WALL[] = {TOAD, TOAD, FROG, FROG};
  size_t first = 0;
  for (size_t i = 0; i + COUNT_OF(WALL) <= strip.length; i++)
    if (!memcmp(strip.words + i, WALL, sizeof WALL)) {
      add_stretch(strip.words + first, strip.words + i, sink);
      first = i + COUNT_OF(WALL);
    }
  add_stretch(strip.words + first, strip.words + strip.length, sink);
}

/* The steps that are left, if nothing were in the way. */
static int64_t effort(Position strip) {
  int64_t steps = 0;
  for (size_t i = 0; i < strip.length; i++)
    steps += (int64_t)(strip.words[i] == TOAD ? strip.length - 1 - i : strip.words[i] == FROG ? i : 0);
  return steps;
}

static void draw(const Scene *scene, Sink *sink, Picture *picture) {
  if (!picture_begin(sink->context, picture, 1, (int64_t)scene->now.length, TILE_FREE)) return;
  for (size_t i = 0; i < scene->now.length; i++) {
    const int64_t cell = scene->after.words[i];
    picture->tiles.items[i] = (Tile){cell == scene->now.words[i] ? TILE_FREE : TILE_MOVED,
                                     .mark = (char)(cell == GAP ? 0 : LETTERS[cell])};
  }
  picture->moved = "changed by the move, which has been made";
}

const Game TOADS_AND_FROGS = {
    .base = {.size = sizeof(solve_game),
             .name = "toads-and-frogs",
             .alias = "toads",
             .rules = "Left moves a toad to the right, and Right a frog to the left: to the next cell, or "
                      "over one enemy, onto an empty cell.",
             .notation = "the strip that is left: T.TFF",
             .example = "toads-and-frogs TT.FF",
             .parameters = PARAMETERS,
             .start = start,
             .moves = moves,
             .name_move = name_move,
             .canonical = canonical,
             .flags = SOLVE_PARTISAN},
    .hints.effort = effort,
    .display = {.describe = describe, .write = write, .draw = draw},
};
