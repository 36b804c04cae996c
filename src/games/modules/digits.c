#include "games/sink.h"

enum { LENGTH, ALLOWED, MODULUS };

/* The words of a position. */
enum { TO_WRITE, REMAINDER, BEGINNER_MOVES, WORDS };

static const solve_parameter PARAMETERS[] = {
    {"length", "how many digits are written", SOLVE_NUMBER, 0, 1, 0},
    {"digits", "the digits allowed: 1..5", SOLVE_LIST, SOLVE_RULE, 0, 0},
    {"modulus", "the player who began wins if this divides the number", SOLVE_NUMBER, SOLVE_RULE, 1, 0},
    {0}};

static void start(Sink *sink) {
  const Position digits = solve_numbers(sink, ALLOWED);
  for (size_t i = 0; i < digits.length; i++)
    if (digits.words[i] > 9)
      solve_no_position(sink, "--digits holds %" PRId64 "; give digits from 0 to 9", digits.words[i]);
  if (digits.length == 0) solve_no_position(sink, "--digits is empty; give some, as in 1..5");
  solve_part(sink, (const int64_t[]){solve_number(sink, LENGTH), 0, true}, WORDS);
}

static void moves(Position position, Sink *sink) {
  const int64_t *now = position.words;
  const Position digits = solve_numbers(sink, ALLOWED);
  if (now[TO_WRITE] == 0) sink_end(sink, (now[REMAINDER] == 0) == now[BEGINNER_MOVES] ? WIN : LOSS);
  if (now[TO_WRITE] == 0 && sink->says)
    solve_says(sink, "%" PRId64 " %s the number", solve_number(sink, MODULUS),
               now[REMAINDER] ? "does not divide" : "divides");
  for (size_t i = 0; now[TO_WRITE] > 0 && i < digits.length; i++) {
    /* Below 10^19, which fits without the sign. */
    const uint64_t number = (uint64_t)now[REMAINDER] * 10 + (uint64_t)digits.words[i];
    const int64_t next[] = {now[TO_WRITE] - 1, (int64_t)(number % (uint64_t)solve_number(sink, MODULUS)),
                            !now[BEGINNER_MOVES]};
    if (!solve_part(sink, next, WORDS) || !solve_move(sink, &digits.words[i])) return;
  }
}

static void name_move(Position from, const int64_t *digit, Sink *sink) {
  (void)from;
  solve_name(sink, "%" PRId64, *digit);
  solve_says(sink, "write the digit %" PRId64, *digit);
}

static void describe(Position position, Sink *sink) {
  solve_name(sink, "to-write=%" PRId64 ";remainder=%" PRId64 ";turn=%d", position.words[TO_WRITE],
             position.words[REMAINDER], position.words[BEGINNER_MOVES] ? 1 : 2);
}

const Game DIGITS = {
    .base = {.size = sizeof(solve_game),
             .name = "digits",
             .alias = "digit",
             .rules = "Write the next digit of a number, from left to right. The player who began wins "
                      "exactly when the modulus divides it.",
             .notation = "the digit: 3",
             .example = "digits --length 7 --digits 1..5 --modulus 9",
             .parameters = PARAMETERS,
             .start = start,
             .moves = moves,
             .name_move = name_move},
    .display.describe = describe,
    .structure = {.kind = GAME_GOAL, .why_no_value = "a goal decides it, and not the last move"},
};
