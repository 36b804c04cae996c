/* The two tasks that play needs. Each is about one position, with the moves so far as its --after, so nothing
 * is kept between them but the memo. */
#include "question/library.h"

enum { MOST_WEIGHED = 500 };

/* A step that runs out is left out, and the next has its own time. */
static Budget begin_step(Context *context, const Question *question, uint64_t work) {
  context->deadline = 0;
  return budget_begin(context, (Limit){work, in_seconds(question->options.timeout), .is_optional = true});
}

static void find_outcome(Answer *answer) {
  const Budget budget = begin_step(answer->sum->context, answer->question, ANY_WORK);
  answer_outcome(answer);
  budget_end(answer->sum->context, budget);
}

static bool find_moves(Answer *answer, MoveFilter filter, size_t most) {
  const Budget budget = begin_step(answer->sum->context, answer->question, ANY_WORK);
  engine_moves(answer->engine, answer->sum, answer->query, filter, most, &answer->moves);
  return budget_end(answer->sum->context, budget);
}

static void report_term(Report *report, const Answer *answer, size_t index) {
  const Question *question = answer->question;
  Picture picture = {0};
  Text text = {0};
  sum_draw(answer->sum, index, question->summands.items[index].arguments,
           (Scene){.played = question->options.after.items, question->options.after.count}, &picture);
  sum_describe(answer->sum, index, &text);
  report_open(report, NULL, SOLVE_OBJECT);
  report_string(report, "name", question->summands.items[index].game->base.name);
  report_string(report, "text", REPORT_TEXT(report, "%s", text_string(&text)));
  if (context_ok(answer->sum->context)) report_picture(report, &picture);
  report_close(report);
  picture_free(answer->sum->context, &picture);
  VECTOR_FREE(answer->sum->context, &text);
}

static const char *say_rules(Report *report, const Answer *answer) {
  const solve_game *game = &answer->question->summands.items[0].game->base;
  const char *end = !answer->traits.has_misere ? ""
                    : answer->query.misere     ? "Whoever has no move wins. "
                                               : "Whoever has no move loses. ";
  if (answer->traits.has_sides)
    end = REPORT_TEXT(report, "%s moves first. %s", player_name(answer->mover), end);
  if (!end) return NULL;
  if (answer->sum->terms.count > 1)
    return REPORT_TEXT(report, "Move in any one game, and write its number first, as in 2:b3.\n%s", end);
  const bool has_rules = game->rules && answer->sum->terms.items[0].instance->declared.count == 0;
  return REPORT_TEXT(report, "%s%sA move is written as %s\n%s", has_rules ? game->rules : "",
                     has_rules ? "\n" : "", game->notation ? game->notation : "the numbers that it leaves",
                     end);
}

/* It solves nothing, but for --winner or a game that is over. */
static void show(solve_solver *solver, Answer *answer) {
  Report *report = &solver->report;
  const bool is_listed = find_moves(answer, LEGAL_MOVES, answer->question->options.max_moves);
  const bool is_over = is_listed && answer->moves.moves.count == 0;
  answer->moves.truncated |= !is_listed;
  if (is_over || question_has(answer->question, OPTION_WINNER)) find_outcome(answer);

  report_begin(report, "position", NULL);
  report_string(report, "rules", say_rules(report, answer));
  report_open(report, "games", SOLVE_ARRAY);
  for (size_t i = 0; i < answer->sum->terms.count; i++) report_term(report, answer, i);
  report_close(report);
  report_moves(report, "moves", &answer->moves, false);
  report_boolean(report, "over", is_over);
  report_mover(report, answer);
  report_boolean(report, "turned", answer->sum->turned);
  report_integer(report, "lead", answer->traits.has_score, answer->sum->lead);
  report_string(report, "winner", winner_name(answer->winner));
}

static double length_after(Answer *answer, Sum *after, bool by_remoteness) {
  if (by_remoteness)
    return (double)engine_solve(answer->engine, after, query_for(answer->query, WANT_REMOTENESS)).number;
  double size = 0;
  for (size_t i = 0; i < after->parts.count; i++)
    size += (double)position_effort(after->parts.items[i].owner->game, parts_at(&after->parts, i));
  return size;
}

/* Of the listed moves: by its remoteness or, where that is too hard to find, by the size of what it leaves.
 */
static const char *slowest(Answer *answer, bool by_remoteness) {
  Sum after = {.context = answer->sum->context};
  const char *best = NULL;
  double longest = -1;
  const Budget budget = begin_step(after.context, answer->question, WORK_OF_STALLING);
  for (size_t i = 0; i < answer->moves.moves.count && sum_copy(&after, answer->sum) &&
                     sum_play(&after, answer->moves.moves.items[i].name);
       i++) {
    const double length = length_after(answer, &after, by_remoteness);
    best = length > longest ? answer->moves.moves.items[i].name : best;
    longest = length > longest ? length : longest;
  }
  sum_free(&after);
  return budget_end(after.context, budget) || !by_remoteness ? best : NULL;
}

/* A move that wins, or holds the draw or the score. Otherwise the one that stalls longest. */
static void choose(solve_solver *solver, Answer *answer) {
  Report *report = &solver->report;
  find_outcome(answer);
  const bool is_lost = answer->winner == SOLVE_SECOND && !answer->traits.has_score;
  if (answer->winner && !is_lost) find_moves(answer, ONE_WINNING_MOVE, 1);
  const bool is_best = answer->moves.moves.count > 0;
  if (!is_best) find_moves(answer, LEGAL_MOVES, MOST_WEIGHED);
  const char *move = is_lost ? slowest(answer, true) : NULL;
  if (!move && !is_best) move = slowest(answer, false);
  if (!move && answer->moves.moves.count) move = answer->moves.moves.items[0].name;
  report_begin(report, "choice", NULL);
  report_string(report, "winner", winner_name(answer->winner));
  report_integer(report, "score", answer->winner && answer->traits.has_score, answer->score);
  report_string(report, "move", move);
  report_boolean(report, "perfect", is_best || is_lost);
}

static solve_status run_step(solve_solver *solver, const Strings *words,
                             void (*step)(solve_solver *solver, Answer *answer)) {
  Context *context = &solver->context;
  Question question;
  Rows rows;
  library_begin(solver, &question, NULL);
  question.options.timeout = SECONDS_OF_A_MOVE;
  if (library_prepare(solver, &question, words) && question.ranges.count)
    context_fail(context, FAULT_INPUT, "play needs one position; give a number in place of each range");
  if (question_has(&question, OPTION_CHECKPOINT))
    context_fail(context, FAULT_INPUT, "play keeps no checkpoint; leave out --checkpoint");
  library_announce(solver, &question, words);
  if (rows_begin(&rows, &question) && rows_next(&rows) && rows_build(&rows) &&
      count_deals(&question, &rows.sum))
    context_fail(context, FAULT_INPUT, "play needs one deal; give it, as in: solve play %s",
                 question.summands.items[0].game->base.example);
  Answer answer = answer_begin(&rows, solver->engine);
  if (context_ok(context)) {
    answer_prepare(&answer);
    library_send_doubts(solver, &question, &rows.sum);
    step(solver, &answer);
  }
  if (context_ok(context)) library_send(solver);
  answer_free(context, &answer);
  rows_end(&rows);
  return library_finish(solver, &question, SOLVE_ANSWERED);
}

solve_status run_position(solve_solver *solver, const Strings *words) {
  return run_step(solver, words, show);
}
solve_status run_choose(solve_solver *solver, const Strings *words) {
  return run_step(solver, words, choose);
}
