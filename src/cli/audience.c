#include "cli/audience.h"

#include "base/text_file.h"
#include "cli/drawing.h"

enum { MOST_DRAWN = 250000, OPEN_PLOT = 120, OPEN_MAP = 60 * 60 };

typedef struct {
  Reporter reporter;
  Printer *printer;
  Context *context; /* The solver's. */
  Watch watch;
  Words rows;
  Text document;
} Audience;

static void draw_answer(Audience *self, const Answer *answer) {
  Svg svg = {.context = &self->printer->context};
  Text sentence = {0};
  text_print(svg.context, &sentence, "The %s", say_winner(answer->winner));
  if (answer->moves.moves.count)
    text_print(svg.context, &sentence, ", by %s", answer->moves.moves.items[0].name);
  if (answer->has_value) text_print(svg.context, &sentence, "; the value is %" PRIu64, answer->value);
  text_put(svg.context, &sentence, ".");
  svg_picture(&svg, &answer->picture);
  svg_finish(&svg, answer->question, text_string(&sentence), &self->document);
  VECTOR_FREE(svg.context, &sentence);
  VECTOR_FREE(svg.context, &svg.body);
}

static void hear_answer(Reporter *reporter, const Answer *answer) {
  Audience *self = (Audience *)reporter;
  Reporter *format = &self->printer->format.reporter;
  watch_clear(&self->watch);
  format->answer(format, answer);
  if (ferror(self->printer->out)) context_fail(self->context, FAULT_INPUT, "the output could not be written");
  if (question_has(answer->question, OPTION_SVG) && answer->question->ranges.count == 0 && answer->winner)
    draw_answer(self, answer);
}

static void hear_row(Reporter *reporter, const Answer *answer) {
  Audience *self = (Audience *)reporter;
  const Question *question = answer->question;
  const size_t count = self->rows.count / PLOT_ROW, ranges = question->ranges.count;
  if (ranges == 0 || (question->has_open_range && count == (ranges == 1 ? OPEN_PLOT : OPEN_MAP))) return;
  if (count == MOST_DRAWN)
    context_fail(self->context, FAULT_INPUT,
                 "--svg draws at most 250,000 rows; shorten the range, or keep fewer with --where");
  const int64_t row[PLOT_ROW] = {answer->slots[question->ranges.items[0]],
                                 ranges > 1 ? answer->slots[question->ranges.items[1]] : 0, answer->winner,
                                 (int64_t)answer->value};
  words_append(&self->printer->context, &self->rows, (Position){row, PLOT_ROW});
}

static void hear_conclusion(Reporter *reporter, const Conclusion *conclusion) {
  Audience *self = (Audience *)reporter;
  Reporter *format = &self->printer->format.reporter;
  Svg svg = {.context = &self->printer->context};
  watch_clear(&self->watch);
  format->conclude(format, conclusion);
  if (!self->reporter.row || conclusion->question->ranges.count == 0 || !conclusion->is_complete) return;
  svg_range(&svg, conclusion->question, words_view(&self->rows));
  svg_finish(&svg, conclusion->question,
             conclusion->status > STATUS_NONE && conclusion->text.count < 70
                 ? say_pattern(self->printer, conclusion)
                 : "",
             &self->document);
  VECTOR_FREE(svg.context, &svg.body);
}

solve_status answer_for(Printer *printer, Question *question) {
  solve_solver *solver = printer->session->solver;
  const char *file = question->options.given[OPTION_SVG];
  const Reporter format = printer->format.reporter;
  Audience self = {{hear_answer, hear_conclusion, format.shows_extras, format.shows_pictures || file,
                    file ? hear_row : NULL},
                   printer,
                   .context = &solver->context};
  watch_begin(&self.watch, self.context, printer->session->console->err);
  solve_status status = solver_answer(solver, question, &self.reporter);
  watch_end(&self.watch);
  const char *path = self.document.count && context_ok(self.context) && context_ok(&printer->context)
                         ? question_path(question, file)
                         : NULL;
  if (path && !text_file_write(self.context, path, &self.document)) status = solver_status(solver);
  VECTOR_FREE(&printer->context, &self.rows);
  VECTOR_FREE(&printer->context, &self.document);
  return status;
}
