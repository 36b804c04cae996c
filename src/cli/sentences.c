#include "cli/printer.h"
#include "question/rows.h"

static Text *new_sentence(Printer *printer) {
  printer->text.count = 0;
  return &printer->text;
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
  if (conclusion->status == STATUS_THEOREM)
    text_print(context, text, ": %s", conclusion->found.law.theorem->name);
}

const char *say_pattern(Printer *printer, const Conclusion *conclusion) {
  Context *context = &printer->context;
  Text *text = new_sentence(printer);
  const Status status = conclusion->status;
  text_print(context, text, "%s %s", text_string(&conclusion->text),
             status == STATUS_NONE       ? ""
             : status == STATUS_OBSERVED ? "(observed "
                                         : "(");
  (status > STATUS_OBSERVED ? add_ground : add_extent)(context, conclusion, text);
  if (status != STATUS_NONE)
    text_put(context, text,
             status == STATUS_OBSERVED && conclusion->question->has_open_range ? "; not proved)" : ")");
  return text_string(text);
}

static void add_refutation(Context *context, const Answer *example, Text *text) {
  const Question *question = example->question;
  text_put(context, text, question->ranges.count ? "false at " : "false");
  describe_row(context, question, example->slots, text);
  text_print(context, text, ": the %s", say_winner(example->winner));
  if (example->moves.moves.count) text_print(context, text, ", by %s", example->moves.moves.items[0].name);
  if (question->uses[OUTCOME_VALUE]) text_print(context, text, ", and the value is %" PRIu64, example->value);
  if (question->uses[OUTCOME_SCORE]) text_print(context, text, ", and the score is %" PRId64, example->score);
  if (question->uses[OUTCOME_REMOTENESS] && example->has_remoteness)
    text_print(context, text, ", and the remoteness is %" PRIu64, example->remoteness);
}

const char *say_claim(Printer *printer, const Conclusion *conclusion) {
  Context *context = &printer->context;
  Text *text = new_sentence(printer);
  const uint64_t checked = conclusion->claim.checked;
  if (is_refuted(conclusion))
    add_refutation(context, &conclusion->claim.counterexample, text);
  else if (!conclusion->is_complete)
    text_print(context, text, "unknown, after %" PRIu64 " %s with no counterexample", checked,
               rows_word(checked));
  else if (conclusion->question->has_open_range &&
           (conclusion->claim.by_law == CLAIM_FOLLOWS ? conclusion->status : STATUS_OBSERVED) >
               STATUS_OBSERVED) {
    text_put(context, text, "true (");
    add_ground(context, conclusion, text);
    text_put(context, text, ")");
  } else if (checked == 0)
    text_put(context, text, "not tested, as --where keeps no row");
  else if (conclusion->question->ranges.count == 0)
    text_put(context, text, "true");
  else if (!conclusion->question->has_open_range)
    text_print(context, text, "true in %s%" PRIu64 " %s", checked > 1 ? "all " : "", checked,
               rows_word(checked));
  else {
    text_put(context, text, "observed ");
    add_extent(context, conclusion, text);
    text_put(context, text, ", but not proved");
  }
  return text_string(text);
}

const char *say_total(Printer *printer, const Conclusion *conclusion) {
  Text *text = new_sentence(printer);
  if (!conclusion->is_complete) return "unknown";
  text_print(&printer->context, text, "%" PRId64 ", over %" PRIu64 " %s", conclusion->total, conclusion->kept,
             rows_word(conclusion->kept));
  return text_string(text);
}
