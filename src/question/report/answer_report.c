/* The report of one answer: its data, and for a lone position the lines that people read. */
#include "question/report/report.h"

#include <ctype.h>

void report_variables(Report *report, const char *name, const Answer *answer) {
  const Question *question = answer->question;
  report_open(report, name, SOLVE_OBJECT);
  for (size_t i = 0; i < question->variables.count; i++)
    if (question->variables.items[i].name)
      report_integer(report, question->variables.items[i].name, true, answer->slots[i]);
  report_close(report);
}

/* The list may be NULL, where it is not known. */
void report_moves(Report *report, const char *name, const MoveList *list, bool with_winners) {
  report_open(report, name, list ? SOLVE_ARRAY : SOLVE_NULL)->number = list && list->truncated;
  for (size_t i = 0; list && i < list->moves.count; i++) {
    const NamedMove *move = &list->moves.items[i];
    report_open(report, NULL, SOLVE_OBJECT);
    report_string(report, "move", move->name);
    report_string(report, "says", *move->says ? move->says : NULL);
    if (with_winners) report_string(report, "winner", winner_name(move->winner));
    report_close(report);
  }

  report_close(report);
}

void report_mover(Report *report, const Answer *answer) {
  if (answer->traits.has_sides)
    report_string(report, "mover", answer->mover == SOLVE_LEFT ? "left" : "right");
}

void report_outcome(Report *report, const Answer *answer) {
  report_string(report, "winner", winner_name(answer->winner))->in_json = !answer->deals;
  if (answer->deals) {
    report_integer(report, "deals", answer->deals > 0, answer->deals);
    report_integer(report, "first_wins", true, (int64_t)answer->first_wins);
    return;
  }
  report_mover(report, answer);
  if (answer->traits.adds && !question_has(answer->question, OPTION_WINNER))
    report_string(report, "outcome", answer_outcome_class(answer));
  report_integer(report, "value", answer->has_value, (int64_t)answer->value);
  if (answer->traits.adds && !answer->query.misere) report_form(report, answer);
  report_moves(report, "moves", answer->has_moves ? &answer->moves : NULL, false);
  if (answer->traits.has_score) report_integer(report, "score", answer->winner, answer->score);
  if (answer->has_remoteness) report_integer(report, "remoteness", true, (int64_t)answer->remoteness);
}

static const char *say_outcome(Report *report, const Answer *answer) {
  const Strings *after = &answer->question->options.after;
  if (answer->deals < 0) return "The first player wins no deal.";
  if (answer->deals)
    return REPORT_TEXT(report, "The first player wins %" PRIu64 " of the %" PRId64 " deals: probability %g.",
                       answer->first_wins, answer->deals, (double)answer->first_wins / (double)answer->deals);
  Text moves = {0};
  for (size_t i = 0; i < after->count; i++)
    text_print(report->context, &moves, "%s%s", i ? " and " : "After ", after->items[i]);
  const char *misere = answer->query.misere ? " in mis\xC3\xA8re play" : "";
  const char *sentence =
      answer->traits.has_sides && answer->winner
          ? REPORT_TEXT(report, "%s%s%s moves %s, and %s%s.", text_string(&moves), after->count ? ", " : "",
                        player_name(answer->mover), after->count ? "next" : "first",
                        answer->winner == SOLVE_FIRST ? "wins" : "loses", misere)
          : REPORT_TEXT(report, "%s%s %s%s%s.", text_string(&moves), after->count ? ", the" : "The",
                        answer->winner ? say_winner(answer->winner) : "winner is unknown", misere,
                        after->count ? " (\"first\" is whoever moves next)" : "");
  VECTOR_FREE(report->context, &moves);
  return sentence;
}

static void tell_numbers(Report *report, const Answer *answer) {
  const char *value = answer->query.misere ? "Mis\xC3\xA8re value" : "Nim value";
  if (answer->has_value)
    REPORT_LINE(report, value, "%" PRIu64, answer->value);
  else if (answer->traits.has_value)
    REPORT_LINE(report, value,
                question_has(answer->question, OPTION_VALUE) ? "unknown" : "not 0; --value asks for it");
  if (answer->traits.has_score)
    REPORT_LINE(report, "Score", "%" PRId64 ", for the player who began", answer->score);
  if (answer->has_remoteness)
    REPORT_LINE(report, "Remoteness", "%" PRIu64, answer->remoteness);
  else if (question_has(answer->question, OPTION_REMOTENESS))
    REPORT_LINE(report, "Remoteness", answer->winner == SOLVE_DRAW ? "none, as nobody wins" : "unknown");
}

static void tell_moves(Report *report, const char *label, const MoveList *list, const Answer *answer) {
  static const char *const VERDICTS[] = {"", "wins   ", "loses  ", "draws  "};
  for (size_t i = 0; i < list->moves.count; i++) {
    const NamedMove *move = &list->moves.items[i];
    REPORT_LINE(report, i ? "" : label, "%s%s%s%s%s", VERDICTS[list == &answer->options ? move->winner : 0],
                move->name, *move->says ? " (" : "", move->says, *move->says ? ")" : "");
  }
  if (list->moves.count == 0) REPORT_LINE(report, label, "none");
  if (list->truncated)
    REPORT_LINE(report, "",
                list->moves.count == answer->question->options.max_moves ? "and more; --max-moves lists more"
                                                                         : "and perhaps more");
}

static void tell_best_moves(Report *report, const Answer *answer) {
  static const char *const LABELS[][2] = {
      {"Winning move", "Winning moves"}, {"Drawing move", "Drawing moves"}, {"Best move", "Best moves"}};
  const bool wants_all = question_has(answer->question, OPTION_ALL_MOVES);
  const char *label = LABELS[answer->traits.has_score ? 2 : answer->winner == SOLVE_DRAW][wants_all];
  if (answer->has_moves && answer->winner != SOLVE_SECOND && answer->moves.moves.count == 0)
    REPORT_LINE(report, label, "none is needed: no move is left");
  else if (answer->has_moves)
    tell_moves(report, label, &answer->moves, answer);
  else if (wants_all || question_has(answer->question, OPTION_MOVE))
    REPORT_LINE(report, label, "unknown");
  else if (answer->theorem && answer->theorem->gives_no_move)
    REPORT_LINE(report, label, "%s gives no move; --move searches for one", answer->theorem->name);
  else
    REPORT_LINE(report, label, "not worked out; --move asks for one");
}

static void tell_answer(Report *report, const Answer *answer) {
  not_in_json(report_string(report, "headline", say_outcome(report, answer)));
  if (!answer->winner) return;
  if (answer->traits.adds) tell_outcome_and_form(report, answer);
  tell_numbers(report, answer);
  if (question_has(answer->question, OPTION_TEMPERATURE)) tell_temperature(report, &answer->portrait);
  if (!answer->deals) tell_best_moves(report, answer);
  if (answer->has_options) tell_moves(report, "Legal moves", &answer->options, answer);
  REPORT_LINE(report, "Found by", "%s%s%s", answer_method(answer), answer->theorem ? ": " : "",
              answer->theorem ? answer->theorem->name : "");
}

static void report_sizes(Report *report, const Sizes *sizes) {
  for (size_t i = 0; i < sizes->count; i++) {
    const char *name = sizes->names[i];
    report_integer(report, name, true, sizes->numbers[i])->label =
        report->for_people ? REPORT_TEXT(report, "%c%s", toupper(*name), name + 1) : NULL;
  }
}

static void report_conjecture(Report *report, const Conjecture *conjecture) {
  report_open(report, "conjecture", SOLVE_OBJECT);
  report_string(report, "winner", winner_name(conjecture->winner));
  report_integer(report, "checked_to", true, conjecture->checked_to);
  report_string(report, "text", text_string(&conjecture->text));
  report_close(report);
  REPORT_LINE(report, "Conjecture", "%s", text_string(&conjecture->text));
}

void report_answer(Report *report, const Answer *answer) {
  const Question *question = answer->question;
  report_begin(report, "answer", question->label);
  report_string(report, "question", text_string(&question->text));
  report_variables(report, "vars", answer);
  report_outcome(report, answer);
  if (question_has(question, OPTION_OPTIONS))
    report_moves(report, "options", answer->has_options ? &answer->options : NULL, true);
  if (answer->moves.truncated || answer->options.truncated) report_boolean(report, "truncated", true);
  report_string(report, "method", answer->winner ? answer_method(answer) : NULL);
  if (report->for_people && question->ranges.count == 0) tell_answer(report, answer);
  if (question_has(question, OPTION_TEMPERATURE)) report_temperature(report, answer);
  if (question_has(question, OPTION_GENUS))
    report_string(report, "genus", answer->genus.count ? answer->genus.items : NULL)->label = "Genus";
  if (answer->conjecture.winner) report_conjecture(report, &answer->conjecture);
  report_sizes(report, &answer->sum->sizes);
  if (report->for_people && !answer->picture.is_graph) report_picture(report, &answer->picture);
  if (answer->explanation.count) report_string(report, "explanation", answer->explanation.items);
  if (answer->theorem) report_string(report, "theorem", answer->theorem->name);
  if (question->options.after.count && question->ranges.count == 0)
    report_string(report, "fingerprint",
                  REPORT_TEXT(report, "%016" PRIx64,
                              fingerprint_of(question, digest_of_files(question), answer->query.misere)));
}
