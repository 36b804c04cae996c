/* The fields of an answer that come from its canonical form. In a range, those that were insisted on are
 * columns. */
#include "question/report/report.h"

#include <string.h>

static const char *say_number(Report *report, Dyadic number) {
  return REPORT_TEXT(report, "%s", dyadic_text(number, (char[DYADIC_SIZE]){0}));
}

static const char *say_nimber(Report *report, uint64_t value) {
  return value < 2 ? (value ? "*" : "0") : REPORT_TEXT(report, "*%" PRIu64, value);
}

void report_form(Report *report, const Answer *answer) {
  const Text *printed = &answer->portrait.printed;
  const bool is_column = answer->traits.has_sides && answer->question->ranges.count &&
                         question_has(answer->question, OPTION_VALUE);
  report_string(report, "game",
                answer->has_value ? say_nimber(report, answer->value)
                : printed->count  ? printed->items
                                  : NULL)
      ->label = is_column ? "Value" : NULL;
}

static void report_walls(Report *report, const Portrait *portrait) {
  for (Player player = SOLVE_LEFT; player <= SOLVE_RIGHT; player++) {
    report_open(report, player == SOLVE_LEFT ? "left" : "right", SOLVE_ARRAY);
    for (const Corner *corner = portrait->walls[player].items; corner < VECTOR_END(&portrait->walls[player]);
         corner++) {
      report_open(report, NULL, SOLVE_ARRAY);
      report_string(report, NULL, say_number(report, corner->temperature));
      report_string(report, NULL, say_number(report, corner->at));
      report_close(report);
    }
    report_close(report);
  }
}

void report_temperature(Report *report, const Answer *answer) {
  const Portrait *portrait = &answer->portrait;
  const Corner *foot = has_thermograph(portrait) ? &VECTOR_LAST(&portrait->walls[SOLVE_RIGHT]) : NULL;
  const bool is_column = answer->question->ranges.count;
  report_open(report, "stops", foot ? SOLVE_ARRAY : SOLVE_NULL);
  for (size_t side = 0; foot && side < 2; side++)
    report_string(report, NULL, say_number(report, portrait->stops[side]));
  report_close(report);
  for (size_t side = 0; side < 2; side++)
    report_add(report, (solve_field){side ? "right_stop" : "left_stop", foot ? SOLVE_STRING : SOLVE_NULL,
                                     .text = foot ? say_number(report, portrait->stops[side]) : NULL,
                                     .label = is_column ? "Stop" : NULL});
  report_string(report, "mean", foot ? say_number(report, foot->at) : NULL)->label =
      is_column ? "Mean" : NULL;
  report_string(report, "temperature", foot ? say_number(report, foot->temperature) : NULL)->label =
      is_column ? "Temperature" : NULL;
  report_open(report, "thermograph", foot ? SOLVE_OBJECT : SOLVE_NULL);
  if (foot) report_walls(report, portrait);
  report_close(report);
}

void tell_outcome_and_form(Report *report, const Answer *answer) {
  static const char CLASSES[] = "LRNP";
  static const char *const MEANINGS[][2] = {{"Left wins, whoever starts", "greater than"},
                                            {"Right wins, whoever starts", "less than"},
                                            {"whoever starts wins", "confused with"},
                                            {"whoever starts loses", "equal to"}};
  const Question *question = answer->question;
  const Portrait *portrait = &answer->portrait;
  const char *outcome = answer_outcome_class(answer);
  const char *const *meaning = outcome ? MEANINGS[strchr(CLASSES, *outcome) - CLASSES] : NULL;
  if (answer->traits.has_sides)
    REPORT_LINE(report, "Outcome", "%s%s%s", outcome ? outcome : "unknown", outcome ? ": " : "",
                meaning ? meaning[0] : "");
  if (answer->query.misere) return;
  if (meaning && question->summands.count == 2 && question->summands.items[1].is_subtracted &&
      question->options.after.count == 0)
    REPORT_LINE(report, "Comparison", "the first game is %s the second", meaning[1]);
  if (!answer->traits.has_sides) return;
  if (portrait->printed.count)
    REPORT_LINE(report, "Value", "%s%s%s", portrait->printed.items, portrait->nickname.count ? ", or " : "",
                text_string(&portrait->nickname));
  else
    REPORT_LINE(report, "Value",
                question_has(question, OPTION_VALUE) ? "unknown"
                                                     : "not worked out, or long; --value asks for it");
}

void tell_temperature(Report *report, const Portrait *portrait) {
  if (!has_thermograph(portrait)) {
    REPORT_LINE(report, "Temperature", "unknown");
    return;
  }
  const Corner foot = VECTOR_LAST(&portrait->walls[SOLVE_RIGHT]);
  REPORT_LINE(report, "Stops", "%s if Left starts, %s if Right does",
              dyadic_text(portrait->stops[SOLVE_LEFT], (char[DYADIC_SIZE]){0}),
              dyadic_text(portrait->stops[SOLVE_RIGHT], (char[DYADIC_SIZE]){0}));
  REPORT_LINE(report, "Mean", "%s", dyadic_text(foot.at, (char[DYADIC_SIZE]){0}));
  REPORT_LINE(report, "Temperature", "%s", dyadic_text(foot.temperature, (char[DYADIC_SIZE]){0}));
}
