/* The verdict on a user's strategy. */
#include "question/report/report.h"

static void say_line(Context *context, const Judgement *judgement, Text *text) {
  enum { MOST_SHOWN = 60 };
  static const char *const ENDS[] = {
      [HAS_NO_ANSWER] = "the strategy has no move",
      [ENDS_BADLY] = "the game is over, and it has not won",
      [NEVER_ENDS] = "play has come back to an earlier position, and so can go on for ever"};
  const size_t count = judgement->line.count;
  if (judgement->ruling == IS_ON_THE_LOSING_SIDE) {
    text_put(context, text,
             "no strategy of that player's wins here. A line that beats it is too long to show");
    return;
  }
  text_put(context, text, count ? "after" : "at the start");
  for (size_t i = 0; i < count; i++)
    if (count <= MOST_SHOWN || i < MOST_SHOWN / 2 || count - i <= MOST_SHOWN / 2)
      text_print(context, text, " %s", judgement->line.items[i]);
    else if (i == MOST_SHOWN / 2)
      text_print(context, text, " and %zu more moves, then", count - MOST_SHOWN);
  text_print(context, text, ", %s", ENDS[judgement->ruling]);
}

static Status status_of(const Conclusion *conclusion) {
  const StrategyTest *test = &conclusion->strategy;
  if (is_beaten(test) || (test->holds_in_every_row && test->checked)) return STATUS_PROVED;
  if (!test->checked || (conclusion->question->ranges.count && !conclusion->is_complete)) return STATUS_NONE;
  return conclusion->question->has_open_range ? STATUS_OBSERVED : STATUS_PROVED;
}

static void say_verdict(Context *context, const Conclusion *conclusion, Text *text) {
  const Question *question = conclusion->question;
  const StrategyTest *test = &conclusion->strategy;
  const char *player = question->ranges.count ? "second" : winner_name(test->judgement.player),
             *rows = question_has(question, OPTION_KEEP) ? "that it keeps" : "that is symmetric";
  if (status_of(conclusion) == STATUS_NONE)
    text_put(context, text,
             conclusion->is_complete && !test->checked ? "not tested: in no row is it the second player's"
                                                       : "unknown");
  else if (is_beaten(test)) {
    text_print(context, text, "fails for the %s player%s", player, question->ranges.count ? " at " : "");
    describe_row(context, question, test->slots.items, text);
    text_put(context, text, ": ");
    say_line(context, &test->judgement, text);
    if (question_has(question, OPTION_MIRROR) && test->judgement.player == SOLVE_SECOND &&
        conclusion->wins[SOLVE_FIRST] && !question->ranges.count)
      text_put(context, text, ". To check the first player's, give its opening with --after");
  } else if (!question->ranges.count)
    text_print(context, text, "holds: the %s player wins by it, whatever the other does", player);
  else if (status_of(conclusion) == STATUS_PROVED)
    text_print(context, text, "holds for the second player from every start %s (proved%s)", rows,
               question->has_open_range ? ", for every size" : ", in this range");
  else
    text_print(context, text,
               "holds for the second player from each start %s, in the %" PRIu64
               " such rows so far (observed; not proved)",
               rows, test->checked);
}

void report_strategy(Report *report, const Conclusion *conclusion) {
  const Question *question = conclusion->question;
  const StrategyTest *test = &conclusion->strategy;
  const bool has_line = is_beaten(test) && test->judgement.ruling != IS_ON_THE_LOSING_SIDE;
  report_begin(report, "strategy", question->label);
  solve_field *holds = report_boolean(report, "holds", !is_beaten(test));
  if (status_of(conclusion) == STATUS_NONE) holds->type = SOLVE_NULL;
  report_string(report, "player",
                winner_name(question->ranges.count ? SOLVE_SECOND : test->judgement.player));
  report_string(report, "status", status_name(status_of(conclusion)));
  report_open(report, "line", has_line ? SOLVE_ARRAY : SOLVE_NULL);
  for (size_t i = 0; has_line && i < test->judgement.line.count; i++)
    report_string(report, NULL, test->judgement.line.items[i]);
  report_close(report);
  if (question->ranges.count) report_integer(report, "checked", true, (int64_t)test->checked);
  if (question->ranges.count && is_beaten(test))
    report_variables(report, "counterexample", &(Answer){question, .slots = test->slots.items});
  Text text = {0};
  say_verdict(report->context, conclusion, &text);
  report_string(report, "text", REPORT_TEXT(report, "%s", text_string(&text)))->label = "Strategy";
  VECTOR_FREE(report->context, &text);
}
