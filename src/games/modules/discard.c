/* A position says who holds each card, from 1 to 2N, after the total discarded modulo 2N+1 and who moves. */
#include "games/sink.h"

enum { N, HAND };
enum { TOTAL, MOVER, CARDS_HELD };
enum { GONE, BEGINNER, OTHER };

static const solve_parameter PARAMETERS[] = {
    {"n", "the cards in each hand", SOLVE_NUMBER, 0, 1, 0},
    {"hand", "the first player's cards out of 1..2N (default: every deal)", SOLVE_LIST, SOLVE_OPTIONAL, 1, 0},
    {0}};

/* 2N choose N. */
static int64_t count_deals(const Sink *sink) {
  const int64_t n = solve_number(sink, N);
  if (solve_given(sink, HAND)) return 0;
  int64_t count = 1;
  for (int64_t k = 1; k <= n; k++) {
    const int64_t shared = (int64_t)greatest_common_divisor((uint64_t)count, (uint64_t)k);
    if (!checked_multiply(count / shared, (4 * k - 2) / (k / shared), &count)) return -1;
  }
  return count;
}

static bool deal(Position hand, Sink *sink) {
  const int64_t cards = 2 * (int64_t)hand.length;
  int64_t *words = solve_part(sink, NULL, CARDS_HELD + (size_t)cards);
  if (!words) return false;
  words[MOVER] = BEGINNER;
  for (int64_t i = 0; i < cards; i++) words[CARDS_HELD + i] = OTHER;
  for (size_t i = 0; i < hand.length; i++)
    if (hand.words[i] > cards || words[CARDS_HELD + hand.words[i] - 1] == BEGINNER)
      solve_no_position(sink, "--hand cannot hold %" PRId64 "%s; give different cards from 1 to %" PRId64,
                        hand.words[i], hand.words[i] > cards ? "" : " twice", cards);
    else
      words[CARDS_HELD + hand.words[i] - 1] = BEGINNER;
  return context_ok(sink->context);
}

static void start(Sink *sink) {
  const int64_t n = solve_number(sink, N);
  const Position hand = solve_numbers(sink, HAND);
  if (!solve_given(sink, HAND)) return;
  if (hand.length != (uint64_t)n)
    solve_no_position(sink, "--hand needs %" PRId64 " cards, and has %zu", n, hand.length);
  else
    deal(hand, sink);
}

static void each_deal(Sink *sink) {
  const int64_t n = solve_number(sink, N);
  Words *hand = &sink->scratch;
  hand->count = 0;
  for (int64_t card = 1;;) {
    while ((int64_t)hand->count < n)
      if (!context_work(sink->context, 1) || !VECTOR_PUSH(sink->context, hand, card++)) return;
    if (!deal(words_view(hand), sink) || !solve_move(sink, NULL)) return;
    while (hand->count && VECTOR_LAST(hand) == n + (int64_t)hand->count) hand->count--;
    if (hand->count == 0) return;
    card = hand->items[--hand->count] + 1;
  }
}

static bool is_over(Position position) {
  bool has_begun = false;
  for (size_t i = CARDS_HELD; i < position.length; i++) has_begun |= position.words[i] == GONE;
  return position.words[TOTAL] == 0 && has_begun;
}

/* All the cards add up to a multiple of 2N+1, so the last one wins if none before it has. */
static void moves(Position position, Sink *sink) {
  const int64_t cards = (int64_t)position.length - CARDS_HELD;
  if (is_over(position)) {
    solve_says(sink, "that player's card made the total a multiple of %" PRId64, cards + 1);
    return;
  }
  for (int64_t card = 1; card <= cards; card++) {
    if (position.words[CARDS_HELD + card - 1] != position.words[MOVER]) continue;
    int64_t *next = solve_part(sink, position.words, position.length);
    if (!next) return;
    next[TOTAL] = (next[TOTAL] + card) % (cards + 1);
    next[MOVER] = BEGINNER + OTHER - next[MOVER];
    next[CARDS_HELD + card - 1] = GONE;
    if (!solve_move(sink, &card)) return;
  }
}

static void name_move(Position from, const int64_t *card, Sink *sink) {
  (void)from;
  solve_name(sink, "%" PRId64, *card);
  solve_says(sink, "discard the %" PRId64, *card);
}

/* THEOREM has the proof. */
static Facts known(Position position, Sink *sink) {
  (void)sink;

  const int64_t total = position.words[TOTAL];
  const bool wins = position.words[MOVER] == OTHER ||
                    (total > 0 && position.words[position.length - (size_t)total] == BEGINNER);
  return exactly(from_payoff(wins && !is_over(position) ? WIN : LOSS));
}

static void describe(Position position, Sink *sink) {
  solve_name(sink, "total=%" PRId64, position.words[TOTAL]);
  for (int64_t hand = 0; hand < 2; hand++) {
    solve_name(sink, hand ? ";other=" : ";mover=");
    for (size_t i = CARDS_HELD, shown = 0; i < position.length; i++)
      if (position.words[i] != GONE && (position.words[i] != position.words[MOVER]) == hand)
        solve_name(sink, "%s%zu", shown++ ? "," : "", i - CARDS_HELD + 1);
  }
}

static const Theorem THEOREM = {
    "the second player always has a safe card",
    "Whenever the player who did not begin is to move, they hold one card more than the beginner. Their "
    "cards lead to different totals modulo 2N+1, and each of the beginner's cards wins from just one total. "
    "So some card is safe: after it the beginner cannot win at once.\n"
    "\n"
    "The beginner cannot win with the first card either, since it is below 2N+1. So the other player "
    "discards a safe card each time. All the cards add up to N(2N+1), so the last card, which is theirs, "
    "wins if none has before. In any position, then, the beginner wins only with a card that wins at once.\n",
    false};

static const Formula FORMULAS[] = {{&THEOREM, .says = "the first player wins no deal", .second = "n >= 1"},
                                   {0}};

const Game DISCARD = {
    .base = {.size = sizeof(solve_game),
             .name = "discard",
             .rules = "Each player holds N of the cards 1..2N, in full view. Discard one of yours. Whoever "
                      "makes the total discarded a multiple of 2N+1 wins.",
             .notation = "the card: 5",
             .example = "discard --n 4 --hand 1,2,5,7",
             .parameters = PARAMETERS,
             .start = start,
             .moves = moves,
             .name_move = name_move},
    .display.describe = describe,
    .structure = {.kind = GAME_GOAL, .why_no_value = "a goal decides it, and not the last move"},
    .theory.known = known,
    .theory.theorem = &THEOREM,
    .theory.formulas = FORMULAS,
    .deals = {count_deals, each_deal, &THEOREM},
};
