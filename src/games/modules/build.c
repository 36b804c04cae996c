/* Maker and breaker. shapes/claims.h has the position. */
#include "games/families/ground.h"
#include "shapes/claims.h"
#include "shapes/paving.h"

#include <string.h>

static const solve_parameter PARAMETERS[] = {
    BOARD_PARAMETERS,
    SHAPE_PARAMETER_WITH(SOLVE_RULE),
    TORUS_PARAMETER,
    TILE_PARAMETER("a shape to build, turned or flipped at will; repeatable", 0),
    {0}};

static Claims claims_of(Position position, const Sink *sink) {
  return claims_view(sink->instance->structure.build, position);
}

static void open_rules(Sink *sink) {
  Arena *arena = &sink->instance->arena;
  BuildRule *rule = arena_allocate(sink->context, arena, 1, sizeof *rule);
  if (!rule) return;
  rule->tiles = open_tiles(sink);
  sink->instance->structure.build = rule;
  if (!solve_given(sink, SHAPE) ||
      !grid_parse(sink->context, &sink->scratch, "--shape", solve_word(sink, SHAPE)))
    return;
  int64_t *shape = arena_allocate(sink->context, arena, sink->scratch.count, sizeof *shape);
  if (shape) rule->shape = memcpy(shape, sink->scratch.items, sink->scratch.count * sizeof *shape);
}

static void start(Sink *sink) {
  const int64_t *shape = sink->instance->structure.build->shape;
  if (board_is_given(sink))
    solve_part(sink, shape ? shape : (const int64_t[]){solve_number(sink, ROWS), solve_number(sink, COLS)},
               CLAIMS_HEADER);
}

static bool claim(Position position, Square at, Sink *sink) {
  const Claims claims = claims_of(position, sink);
  const size_t first = claims_mover(claims) == BUILDER ? 0 : claims.counts[BUILDER],
               end = first + claims.counts[claims_mover(claims)];
  size_t index = first;
  while (index < end && is_before(claimed_cell(claims, index), at)) index++;
  int64_t *words = solve_part(sink, NULL, position.length + 2);
  if (!words) return false;
  const size_t place = CLAIMS_HEADER + 2 * index;
  memcpy(words, position.words, place * sizeof *words);
  memcpy(words + place, (const int64_t[]){at.row, at.column}, 2 * sizeof *words);
  memcpy(words + place + 2, position.words + place, (position.length - place) * sizeof *words);
  return true;
}

static bool write_move(Position position, const int64_t *cell, Sink *sink) {
  return claim(position, (Square){cell[0], cell[1]}, sink) && solve_move(sink, cell);
}

static void moves(Position position, Sink *sink) {
  const Claims claims = claims_of(position, sink);
  const bool is_built = claims_are_built(claims);
  Square at = BEFORE_FIRST;
  if (is_built || !next_unclaimed(claims, &at)) {
    solve_says(sink, is_built ? "the builder owns a copy" : "the board is full, and no copy was built");
    sink_end(sink, is_built == (claims_mover(claims) == BUILDER) ? WIN : LOSS);
    return;
  }
  while (write_move(position, (const int64_t[]){at.column, at.row}, sink) && next_unclaimed(claims, &at))
    continue;
}

static void name_move(Position from, const int64_t *cell, Sink *sink) {
  (void)from;
  const SquareName name = square_name((Square){cell[0], cell[1]});
  solve_name(sink, "%s", name.text);
  solve_says(sink, "claim %s", name.text);
}

static void play(const Parts *before, const char *move, Sink *sink) {
  const Claims claims = claims_of(parts_at(before, 0), sink);
  Square at = {0};
  if (!parse_square(move, &at) || owner_of(claims, at) == NO_CELL)
    solve_refuse(sink, "a move is a square of the board, as in c3");
  else if (claims_are_built(claims) || owner_of(claims, at) != UNCLAIMED)
    solve_refuse(sink, claims_are_built(claims) ? "the game is over" : "that square is claimed already");
  else
    claim(parts_at(before, 0), at, sink);
}

static void describe(Position position, Sink *sink) {
  const Claims claims = claims_of(position, sink);
  solve_name(sink, "%" PRId64 "x%" PRId64, claims.size.row, claims.size.column);
  for (size_t i = 0; i < claims.counts[BUILDER] + claims.counts[BREAKER]; i++)
    solve_name(sink, "%s%s",
               i == 0                        ? ";X="
               : i == claims.counts[BUILDER] ? ";O="
                                             : ",",
               square_name(claimed_cell(claims, i)).text);
}

static void draw(const Scene *scene, Sink *sink, Picture *picture) {
  const Claims now = claims_of(scene->now, sink), after = claims_of(scene->after, sink);
  if (!picture_begin(sink->context, picture, now.size.row, now.size.column, TILE_ABSENT)) return;
  for (Square at = {0}; at.row < now.size.row; at.row++)
    for (at.column = 0; at.column < now.size.column; at.column++) {
      const Owner owner = owner_of(after, at);
      if (owner != NO_CELL)
        *picture_tile(picture, at) = (Tile){owner == UNCLAIMED           ? TILE_FREE
                                            : owner == owner_of(now, at) ? TILE_USED
                                                                         : TILE_MOVED,
                                            .mark = "XO"[owner]};
    }
  picture->free = "free";
  picture->used = "claimed: X by the builder, O by the breaker";
  picture->moved = "claimed by the move";
}

static void derive(Sink *sink, Formula *formula) {
  const BuildRule *rule = sink->instance->structure.build;
  Paving paving;
  if (rule->shape || rule->tiles->is_torus || !find_paving(sink->context, rule->tiles, (Square){0}, &paving))
    return;
  *formula = (Formula){&DISJOINT_PAIRS, .says = "the second player always wins", .second = "1",
                       .is_worked_out = true};
  solve_says(sink,
             "Such pairs repeat over the whole plane, every %" PRId64 " rows and %" PRId64
             " columns, and so serve on any board. --explain for one board draws them.\n",
             paving.period.row, paving.period.column);
}

static int64_t effort(Position position) {
  return (is_vast(position.words[0], position.words[1]) ? INT64_MAX : position.words[0] * position.words[1]) -
         (int64_t)position.length / 2;
}

const Game BUILD = {
    .base = {.size = sizeof(solve_game),
             .name = "build",
             .alias = "maker-breaker",
             .rules = "Claim a free cell. The player who began wins by owning all the cells of a copy of a "
                      "tile, and the other if that never happens.",
             .notation = "the square: c3",
             .example = "build --tile '##/#.' --board 3x3",
             .parameters = PARAMETERS,
             .start = start,
             .moves = moves,
             .name_move = name_move},
    .structure = {GAME_GOAL, .why_no_value = "it is won by building a tile, not by the last move"},
    .open = open_rules,
    .theory.derive = derive,
    .hints = {effort, .write = write_move},
    .display = {"X is the builder, and O the breaker.", draw, .describe = describe, .play = play},
};
