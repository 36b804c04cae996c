/* A position is the head counts of the occupied rooms, as runs. */
#include "games/sink.h"
#include "shapes/runs.h"

enum { CAP, ROOMS, GUESTS };

static const solve_parameter PARAMETERS[] = {
    {"cap", "the most guests that a room holds", SOLVE_NUMBER, SOLVE_RULE, 1, 0},
    {"rooms", "how many rooms, with one guest in each", SOLVE_NUMBER, SOLVE_OPTIONAL, 0, -1},
    {"guests", "the guests in each room, in place of --rooms: 1,1,2", SOLVE_LIST, SOLVE_OPTIONAL, 0, 0},
    {0}};

static void start(Sink *sink) {
  const Position guests = solve_numbers(sink, GUESTS);
  if (solve_given(sink, ROOMS) == solve_given(sink, GUESTS))
    solve_refuse(sink, "hotel needs either --rooms N or --guests 1,1,2, and not both");
  Words sorted = {0};
  if (words_assign(sink->context, &sorted, guests)) numbers_sort(sink->context, sorted.items, sorted.count);
  if (sorted.count && VECTOR_LAST(&sorted) > solve_number(sink, CAP))
    solve_no_position(sink, "a room with %" PRId64 " guests is over --cap %" PRId64 "; raise the capacity",
                      VECTOR_LAST(&sorted), solve_number(sink, CAP));
  sink->scratch.count = 0;
  for (size_t i = sorted.count; i-- > 0;) runs_add(sink->context, &sink->scratch, sorted.items[i], 1);
  VECTOR_FREE(sink->context, &sorted);
  if (runs_add(sink->context, &sink->scratch, 1, maximum(solve_number(sink, ROOMS), 0)))
    sink_scratch_part(sink);
}

static bool merge(Position rooms, int64_t smaller, int64_t larger, Sink *sink) {
  Words *left = &sink->scratch;
  return words_assign(sink->context, left, rooms) && runs_add(sink->context, left, smaller, -1) &&
         runs_add(sink->context, left, larger, -1) && runs_add(sink->context, left, smaller + larger, 1) &&
         sink_scratch_part(sink);
}

static void moves(Position rooms, Sink *sink) {
  const int64_t cap = solve_number(sink, CAP);
  for (size_t i = runs_count(rooms); i-- > 0;)
    for (size_t j = i + (run_times(rooms, i) > 1); j-- > 0;) {
      const int64_t pair[] = {run_size(rooms, i), run_size(rooms, j)};
      if (pair[0] + pair[1] > cap) break;
      if (!merge(rooms, pair[0], pair[1], sink) || !solve_move(sink, pair)) return;
    }
}

static void name_move(Position from, const int64_t *pair, Sink *sink) {
  (void)from;
  solve_name(sink, "%" PRId64 "+%" PRId64, pair[0], pair[1]);
  if (pair[1] == 1)
    solve_says(sink, "put two lone guests together");
  else if (pair[0] == 1)
    solve_says(sink, "move a lone guest into a room of %" PRId64, pair[1]);
  else
    solve_says(sink, "move %" PRId64 " guests into a room of %" PRId64, pair[0], pair[1]);
}

static void play(const Parts *before, const char *move, Sink *sink) {
  const Position rooms = parts_at(before, 0);
  int64_t a = 0, b = 0;
  if (!read_number(&move, &a) || *move++ != '+' || !read_number(&move, &b) || *move)
    solve_refuse(sink, "a move is the two head counts, as in 1+2");
  else if (!runs_times_of(rooms, a) || !runs_times_of(rooms, b))
    solve_refuse(sink, "no occupied room holds %" PRId64, runs_times_of(rooms, a) ? b : a);
  else if (a == b && runs_times_of(rooms, a) == 1)
    solve_refuse(sink, "only one room holds %" PRId64, a);
  else if (a + b > solve_number(sink, CAP))
    solve_refuse(sink, "a room holds at most %" PRId64, solve_number(sink, CAP));
  else
    merge(rooms, a, b, sink);
}

/* Rooms only fill up, so one that cannot take in the emptiest now never takes part in a move. */
static void canonical(Position rooms, Sink *sink) {
  if (rooms.length == 0) return;
  const int64_t room_left = solve_number(sink, CAP) - run_size(rooms, runs_count(rooms) - 1);
  while (rooms.length && run_size(rooms, 0) > room_left)
    rooms = (Position){rooms.words + 2, rooms.length - 2};
  if (runs_count(rooms) > 1 || (rooms.length && run_times(rooms, 0) > 1))
    solve_part(sink, rooms.words, rooms.length);
}

static int64_t effort(Position rooms) {
  int64_t open = 0;
  for (size_t i = 0; i < runs_count(rooms); i++) open += run_times(rooms, i);
  return open;
}

static void describe(Position rooms, Sink *sink) { runs_write(sink->context, rooms, sink->name); }

static void open_rules(Sink *sink) { sink->instance->structure.room_cap = solve_number(sink, CAP); }

const Game HOTEL = {
    .base = {.size = sizeof(solve_game),
             .name = "hotel",
             .rules = "Move all guests of one room into another occupied room, which must then be within its "
                      "capacity. The emptied room closes.",
             .notation = "the two head counts, smaller first: 1+2",
             .example = "hotel --cap 3 --rooms 17",
             .parameters = PARAMETERS,
             .start = start,
             .moves = moves,
             .name_move = name_move,
             .canonical = canonical},
    .open = open_rules,

    .display.reading =
        "A position is written as the guests in each room, with 1x5 for five rooms of one. A move a+b "
        "joins rooms of a and b guests.",
    .display.describe = describe,
    .display.play = play,
    .hints.effort = effort,
};
