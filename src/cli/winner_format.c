/* One word for each answer, for shell scripts. A line of a batch never goes without one. */
#include "cli/printer.h"

static void print_line(Printer *printer, const char *text) {
  if (printer->question->label) {
    put_plain(printer->out, printer->question->label);
    put(printer->out, ": ");
  }
  put_plain(printer->out, text);
  put(printer->out, "\n");
  printer->rows++;
}

static void winner_answer(Reporter *self, const Answer *answer) {
  if (!answer->question->has_open_range)
    print_line((Printer *)self, answer->winner ? winner_name(answer->winner) : "unknown");
  if (answer->explanation.count)
    put_prose(((Printer *)self)->session->console->err, answer->explanation.items);
}

static void winner_conclude(Reporter *self, const Conclusion *conclusion) {
  Printer *printer = (Printer *)self;
  const Question *question = conclusion->question;
  FILE *err = printer->session->console->err;
  if (question->has_open_range || (question->ranges.count && question_has(question, OPTION_SUMMARY)))
    print_line(printer, conclusion->is_complete ? say_pattern(printer, conclusion) : "unknown");
  if (conclusion->explanation.count) put_prose(err, conclusion->explanation.items);
  if (question->total) print(err, "Total: %s\n", say_total(printer, conclusion));
  if (question->claim && (is_refuted(conclusion) || question->has_open_range)) {
    put(err, "Claim: ");
    put_plain(err, say_claim(printer, conclusion));
    put(err, "\n");
  }
}

static void winner_finish(Printer *printer, solve_status status, const char *message) {
  (void)message;
  if (status == SOLVE_BAD_INPUT && printer->session->defaults) print_line(printer, "error");
}

const Format WINNER_FORMAT = {{winner_answer, winner_conclude, .shows_extras = false}, winner_finish};
