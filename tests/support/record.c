#include "record.h"

#include <string.h>

static uint64_t hash_of(const char *name) {
  uint64_t hash = 1;
  for (; *name; name++) hash = (hash ^ hash >> 29 ^ (unsigned char)*name) * UINT64_C(0xD6E8FEB86659FD93);
  return hash;
}

static void keep(const solve_answer *answer, void *user) {
  Record *result = user;
  assert_true(result->count < MOST_RECORDED);
  Row *row = &result->rows[result->count++];
  const solve_field *moves = solve_find((const solve_field *)answer, "moves"),
                    *options = solve_find((const solve_field *)answer, "options");
  *row = (Row){solve_answer_winner(answer), -1, -1, -1,
               .has_all_moves =
                   result->wants_all_moves && moves && moves->type == SOLVE_ARRAY && !moves->number};
  (void)solve_answer_number(answer, "value", &row->value);
  const solve_field *game = solve_find((const solve_field *)answer, "game");
  result->is_partisan = solve_find((const solve_field *)answer, "mover");
  row->form = game && game->text ? hash_of(game->text) : 0;
  (void)solve_answer_number(answer, "remoteness", &row->remoteness);
  row->has_score = solve_answer_number(answer, "score", &row->score);
  const char *move = NULL;
  for (size_t i = 0; (move = solve_answer_move(answer, i)); i++) {
    row->moves += hash_of(move);
    if (i == 0) (void)snprintf(row->move, sizeof row->move, "%s", move);
  }
  int64_t seen = 0;
  for (const solve_field *each = options ? options->first : NULL; each; each = each->next)
    if (random_between(0, seen++) == 0)
      (void)snprintf(row->legal, sizeof row->legal, "%s", solve_find(each, "move")->text);
}

void record(solve_solver *solver, const char *question, Record *result) {
  result->count = 0;
  result->wants_all_moves = strstr(question, "--all-moves");
  result->status = solve_ask(solver, question, keep, result);
}

static bool may_be(int64_t number, int64_t truth) { return number == -1 || truth == -1 || number == truth; }

bool is_faithful(const Record *result, const Record *truth) {
  /* A claim stays false though later rows run out. */
  const bool ran_out = result->status == SOLVE_UNKNOWN ||
                       (result->status == SOLVE_CLAIM_FALSE && truth->status == SOLVE_CLAIM_FALSE);
  bool is_true = ran_out || (result->status == truth->status && result->count == truth->count);
  for (size_t i = 0; is_true && i < result->count; i++) {
    const Row *a = &result->rows[i], *b = i < truth->count ? &truth->rows[i] : &(Row){0};
    is_true = (a->winner == b->winner || (ran_out && !a->winner)) && may_be(a->value, b->value) &&
              (!a->form || !b->form || a->form == b->form) && may_be(a->remoteness, b->remoteness) &&
              (!a->winner || a->score == b->score) &&
              (!a->has_all_moves || !b->has_all_moves || a->moves == b->moves);
  }
  return is_true;
}

typedef struct {
  uint64_t rows, hash;
} Digest;

static void digest(const solve_answer *answer, void *user) {
  Digest *sum = user;
  int64_t value = 0;
  (void)solve_answer_number(answer, "value", &value);
  sum->rows++;
  sum->hash = sum->hash * 1000003 + (uint64_t)value * 4 + solve_answer_winner(answer);
}

uint64_t digest_of(const char *question, const char *options, bool may_be_wide) {
  solve_solver *solver = solve_open();
  Digest sum = {0};
  solver->context.is_wide &= may_be_wide;
  if (solve_ask(solver, format("%s --winner --timeout 0 %s", question, options), digest, &sum) !=
      SOLVE_ANSWERED)
    fail_msg("%s %s: %s", question, options, solve_message(solver));
  assert_true(sum.rows > 0);
  solve_close(solver);
  return sum.hash;
}
