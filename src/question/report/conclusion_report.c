/* The reports that end a question: its pattern, the verdict on its claim, and its total. */
#include "question/report/report.h"

#include <string.h>

static const char *keep_text(Report *report, Text *text) {
  const char *kept = REPORT_TEXT(report, "%s", text_string(text));
  VECTOR_FREE(report->context, text);
  return kept;
}

static Status claim_status(const Conclusion *conclusion) {
  const Verdict *claim = &conclusion->claim;
  if (claim->by_law == CLAIM_FOLLOWS || (claim->by_law == CLAIM_MEANS_THE_LAW && claim->checked))
    return conclusion->status;
  return claim->checked ? STATUS_OBSERVED : STATUS_NONE;
}

static const char *rows_word(uint64_t count) { return count == 1 ? "row" : "rows"; }

static void add_extent(Context *context, const Conclusion *conclusion, Text *text) {
  const Question *question = conclusion->question;
  if (!has_checked_to(conclusion))
    text_print(context, text, "in these %" PRIu64 " %s", conclusion->rows, rows_word(conclusion->rows));
  else if (question->ranges.count > 1)
    text_print(context, text, "for open variables up to %" PRId64, conclusion->checked_to);
  else
    text_print(context, text, "up to %s = %" PRId64,
               question->variables.items[question->ranges.items[0]].name, conclusion->checked_to);
}

static void add_ground(Context *context, const Conclusion *conclusion, Text *text) {
  const Question *question = conclusion->question;
  text_put(context, text, status_name(conclusion->status));
  if (conclusion->pattern.period)
    text_print(context, text, ", for %s from %" PRId64 " on",
               question->variables.items[question->ranges.items[0]].name, conclusion->pattern.start);
  else if (conclusion->status == STATUS_PROVED)
    text_put(context, text, ", for the whole range");
  if (conclusion->status == STATUS_THEOREM)
    text_print(context, text, ": %s", conclusion->found.law.theorem->name);
}

const char *say_pattern(Report *report, const Conclusion *conclusion) {
  Context *context = report->context;
  Text sentence = {0}, *text = &sentence;
  const Status status = conclusion->status;
  text_print(context, text, "%s %s", text_string(&conclusion->text),
             status == STATUS_NONE       ? ""
             : status == STATUS_OBSERVED ? "(observed "
                                         : "(");
  (status > STATUS_OBSERVED ? add_ground : add_extent)(context, conclusion, text);
  if (status != STATUS_NONE)
    text_put(context, text,
             status == STATUS_OBSERVED && conclusion->question->has_open_range ? "; not proved)" : ")");
  /* A period has its own words for them. */
  const uint64_t draws = conclusion->wins[SOLVE_DRAW];
  if (draws && draws < conclusion->rows && !conclusion->pattern.period)
    text_print(context, text, "; the game is a draw at %s", text_string(&conclusion->draws));
  if (draws > MOST_DRAWS_NAMED && draws < conclusion->rows && !conclusion->pattern.period)
    text_print(context, text, " and %" PRIu64 " more", draws - MOST_DRAWS_NAMED);
  return keep_text(report, text);
}

static void add_refutation(Context *context, const Answer *example, Text *text) {
  const Question *question = example->question;
  text_put(context, text, question->ranges.count ? "false at " : "false");
  describe_row(context, question, example->slots, text);
  text_print(context, text, ": the %s", say_winner(example->winner));
  if (example->moves.moves.count) text_print(context, text, ", by %s", example->moves.moves.items[0].name);
  if (question->uses[OUTCOME_VALUE]) text_print(context, text, ", and the value is %" PRIu64, example->value);
  if (example->if_other_starts)
    text_print(context, text, ", and the outcome is %s", answer_outcome_class(example));
  if (question->uses[OUTCOME_SCORE]) text_print(context, text, ", and the score is %" PRId64, example->score);
  if (question->uses[OUTCOME_REMOTENESS] && example->has_remoteness)
    text_print(context, text, ", and the remoteness is %" PRIu64, example->remoteness);
}

static const char *say_claim(Report *report, const Conclusion *conclusion) {
  Context *context = report->context;
  Text sentence = {0}, *text = &sentence;
  const uint64_t checked = conclusion->claim.checked;
  if (is_refuted(conclusion))
    add_refutation(context, &conclusion->claim.counterexample, text);
  else if (!conclusion->is_complete)
    text_print(context, text, "unknown, after %" PRIu64 " %s with no counterexample", checked,
               rows_word(checked));
  else if (conclusion->question->has_open_range && claim_status(conclusion) > STATUS_OBSERVED) {
    text_put(context, text, "true (");
    add_ground(context, conclusion, text);
    text_put(context, text, ")");
  } else if (checked == 0) {
    const bool may_keep_later =
        conclusion->question->has_open_range && conclusion->claim.by_law != CLAIM_IS_IDLE;
    text_print(context, text, "not tested, as --where keeps no row%s", may_keep_later ? " " : "");
    if (may_keep_later) add_extent(context, conclusion, text);
  } else if (conclusion->question->ranges.count == 0)
    text_put(context, text, "true");
  else if (!conclusion->question->has_open_range)
    text_print(context, text, "true in %s%" PRIu64 " %s", checked > 1 ? "all " : "", checked,
               rows_word(checked));
  else {
    text_put(context, text, "observed ");
    add_extent(context, conclusion, text);
    text_put(context, text, ", but not proved");
  }
  const char *where = conclusion->question->options.given[OPTION_WHERE];
  if (where && conclusion->is_complete && !is_refuted(conclusion) && claim_status(conclusion))
    text_print(context, text, ", where %s", where);
  return keep_text(report, text);
}

static void report_entries(Report *report, const char *name, const Conclusion *conclusion, size_t first,
                           size_t count) {
  const Pattern *pattern = &conclusion->pattern;
  report_open(report, name, pattern->period ? SOLVE_ARRAY : SOLVE_NULL);
  for (size_t i = first; pattern->period && i < first + count; i++)
    if (pattern->names.count)
      report_string(report, NULL, pattern->names.items[pattern->entries.items[i]]);
    else if (conclusion->guess.of_values)
      report_integer(report, NULL, true, pattern->entries.items[i]);
    else
      report_string(report, NULL, winner_name((solve_winner)pattern->entries.items[i]));
  report_close(report);
}

static void report_counts(Report *report, const Conclusion *conclusion) {
  const uint64_t *wins = conclusion->wins;
  const bool has_counts = conclusion->is_complete && !conclusion->question->has_open_range;
  for (solve_winner winner = SOLVE_FIRST; winner <= (wins[SOLVE_DRAW] ? SOLVE_DRAW : SOLVE_SECOND); winner++)
    report_integer(report, winner_name(winner), has_counts, (int64_t)wins[winner]);
  if (conclusion->question->where) report_integer(report, "kept", has_counts, (int64_t)conclusion->kept);
  if (!has_counts) return;
  Text text = {0};
  text_print(report->context, &text, "%" PRIu64 "; the first player wins %" PRIu64 ", the second %" PRIu64,
             conclusion->rows, wins[SOLVE_FIRST], wins[SOLVE_SECOND]);
  if (wins[SOLVE_DRAW]) text_print(report->context, &text, ", and neither %" PRIu64, wins[SOLVE_DRAW]);
  if (conclusion->question->where)
    text_print(report->context, &text, "; --where keeps %" PRIu64, conclusion->kept);
  REPORT_LINE(report, "Rows", "%s", text_string(&text));
  VECTOR_FREE(report->context, &text);
}

/* The largest value for every size, or -1 where no law says. */
static int64_t largest_by_law(const Conclusion *conclusion) {
  const Pattern *pattern = &conclusion->pattern;
  int64_t largest = -1;
  for (size_t i = 0; conclusion->status > STATUS_OBSERVED && pattern->period && i < pattern->entries.count;
       i++)
    largest = maximum(largest, pattern->entries.items[i]);
  return largest;
}

/* Of a closed range it is that of the rows. An open one has every size, if a law reaches them. */
static void report_largest(Report *report, const Conclusion *conclusion) {
  const int64_t by_law = conclusion->question->has_open_range ? largest_by_law(conclusion) : -1;
  report_integer(report, "max_value", conclusion->rows, by_law < 0 ? (int64_t)conclusion->max_value : by_law);
  if (by_law < 0 && has_checked_to(conclusion))
    report_integer(report, "max_value_to", true, conclusion->checked_to);
}

static void tell_largest(Report *report, const Conclusion *conclusion) {
  const int64_t by_law = largest_by_law(conclusion), seen = (int64_t)conclusion->max_value;
  Text text = {0};
  if (by_law != seen && (by_law < 0 || !conclusion->question->has_open_range)) {
    text_print(report->context, &text, "%" PRId64 ", ", seen);
    add_extent(report->context, conclusion, &text);
  }
  if (by_law >= 0)
    text_print(report->context, &text, text.count ? ", and %" PRId64 " further on" : "%" PRId64, by_law);
  REPORT_LINE(report, "Largest value", "%s", text_string(&text));
  VECTOR_FREE(report->context, &text);
}

static void report_states(Report *report, const StateTable *table) {
  report_open(report, "accepts", SOLVE_ARRAY);
  for (size_t state = 0; state < table_states(table); state++)
    report_boolean(report, NULL, table_row(table, state)[0]);
  report_close(report);
  report_open(report, "next", SOLVE_ARRAY);
  for (size_t state = 0; state < table_states(table); state++) {
    report_open(report, NULL, SOLVE_ARRAY);
    for (const int64_t *next = table_row(table, state) + 1; next <= table_row(table, state) + table->columns;
         next++)
      report_integer(report, NULL, *next >= 0, *next);
    report_close(report);
  }
  report_close(report);
}

static void tell_automaton(Report *report, const RangeLaw *found) {
  Text lines = {0};
  if (!write_states(report->context, found->numeration, &found->automaton, "", &lines))
    REPORT_LINE(report, "Automaton", "it has %zu states; --json gives them", table_states(&found->automaton));
  else
    REPORT_LINE(report, "Automaton",
                "from state 0, a column of digits at a time; a column that is not listed rejects");
  for (const char *line = text_string(&lines); *line; line += strcspn(line, "\n") + 1)
    REPORT_LINE(report, "", "%.*s", (int)strcspn(line, "\n"), line);
  VECTOR_FREE(report->context, &lines);
}

static void report_automaton(Report *report, const Conclusion *conclusion) {
  const Question *question = conclusion->question;
  const RangeLaw *found = &conclusion->found;
  if (found->needs_automaton) tell_automaton(report, found);
  report_open(report, "automaton", SOLVE_OBJECT);
  report_integer(report, "base", found->numeration != FIBONACCI, found->numeration);
  report_open(report, "reads", SOLVE_ARRAY);
  for (size_t i = 0; i < question->ranges.count; i++)
    report_string(report, NULL, question->variables.items[question->ranges.items[i]].name);
  if (conclusion->guess.of_values) report_string(report, NULL, "value");
  report_close(report);
  report_states(report, &found->automaton);
  report_close(report);
}

void report_pattern(Report *report, const Conclusion *conclusion) {
  const Question *question = conclusion->question;
  const Pattern *pattern = &conclusion->pattern;
  report_begin(report, "pattern", question->label);
  report_string(report, "variable",
                question->ranges.count == 1 ? question->variables.items[question->ranges.items[0]].name
                                            : NULL);
  report_string(report, "status", status_name(conclusion->status));
  report_entries(report, "before", conclusion, 0, pattern->preperiod);
  report_integer(report, "from", pattern->period, pattern->start + (int64_t)pattern->preperiod);
  report_integer(report, "period", pattern->period, (int64_t)pattern->period);
  report_entries(report, "cycle", conclusion, pattern->preperiod, pattern->period);
  report_integer(report, "checked_to", has_checked_to(conclusion), conclusion->checked_to);
  not_in_json(report_boolean(report, "complete", conclusion->is_complete));
  report_counts(report, conclusion);
  if (conclusion->guess.of_values && !conclusion->has_sides) report_largest(report, conclusion);
  report_string(report, "text", say_pattern(report, conclusion))->label = conclusion->rows ? "Pattern" : NULL;
  if (conclusion->as_claim.count)
    report_string(report, "as_claim", conclusion->as_claim.items)->label = "As a claim";
  if (conclusion->found.automaton.cells.count) report_automaton(report, conclusion);
  if (conclusion->status <= STATUS_OBSERVED && conclusion->found.why_not.count)
    report_string(report, "unproved", conclusion->found.why_not.items)->label = "Not proved";
  if (conclusion->guess.of_values && conclusion->rows && !conclusion->has_sides)
    tell_largest(report, conclusion);
  if (conclusion->stop.count) report_string(report, "stopped", conclusion->stop.items)->label = "Stopped";
  if (conclusion->explanation.count) report_string(report, "explanation", conclusion->explanation.items);
}

void report_claim(Report *report, const Conclusion *conclusion) {
  report_begin(report, "claim", conclusion->question->label);
  solve_field *holds = report_boolean(report, "holds", !is_refuted(conclusion));
  if (!is_refuted(conclusion) && !conclusion->is_complete) holds->type = SOLVE_NULL;
  report_integer(report, "checked", true, (int64_t)conclusion->claim.checked);
  if (is_refuted(conclusion)) {
    report_variables(report, "counterexample", &conclusion->claim.counterexample);
    report_outcome(report, &conclusion->claim.counterexample);
  } else if (conclusion->question->has_open_range && conclusion->is_complete) {
    report_string(report, "status", status_name(claim_status(conclusion)));
    report_integer(report, "checked_to", true, conclusion->checked_to);
  }
  report_string(report, "text", say_claim(report, conclusion))->label = "Claim";
}

void report_total(Report *report, const Conclusion *conclusion) {
  report_begin(report, "total", conclusion->question->label);
  report_integer(report, "rows", conclusion->is_complete, (int64_t)conclusion->kept);
  report_integer(report, "total", conclusion->is_complete, conclusion->total);
  const char *text = conclusion->is_complete
                         ? REPORT_TEXT(report, "%" PRId64 ", over %" PRIu64 " %s", conclusion->total,
                                       conclusion->kept, rows_word(conclusion->kept))
                         : "unknown";
  report_add(report, (solve_field){"text", SOLVE_STRING, .text = text, .label = "Total"});
}
