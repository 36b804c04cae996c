/* Answers for people to read. */
#include "cli/drawing.h"
#include "cli/printer.h"

static void begin(Printer *printer) {
  Session *session = printer->session;
  if (printer->has_begun || !session->defaults) return;
  printer->has_begun = true;
  put(printer->out, session->has_printed ? "\n" : "");
  session->has_printed = true;
  if (printer->question->label) {
    put_plain(printer->out, printer->question->label);
    put(printer->out, ": ");
  }
  put_plain(printer->out, text_string(&printer->question->text));
  put(printer->out, "\n");
}

static void heading(FILE *out, const char *name) { print(out, "%-15s", name); }

static void field(FILE *out, const char *name, const char *text) {
  heading(out, name);
  put_plain(out, text);
  put(out, "\n");
}

static void print_winner(FILE *out, const Answer *answer) {
  const Question *question = answer->question;
  const Strings *after = &question->options.after;
  for (size_t i = 0; i < after->count; i++) {
    put(out, i ? " and " : "After ");
    put_plain(out, after->items[i]);
  }
  put(out, after->count ? ", the " : "The ");
  if (!answer->winner)
    put(out, "winner is unknown");
  else
    put(out, say_winner(answer->winner));
  put(out, answer->query.misere ? " in mis\xC3\xA8re play" : "");
  put(out, after->count ? " (\"first\" is whoever moves next).\n" : ".\n");
}

static void print_moves(FILE *out, const char *name, const MoveList *list, const Answer *answer) {
  for (size_t i = 0; i < list->moves.count; i++) {
    const NamedMove *move = &list->moves.items[i];
    heading(out, i ? "" : name);
    if (list == &answer->options)
      put(out, move->winner == SOLVE_FIRST ? "wins   " : move->winner == SOLVE_DRAW ? "draws  " : "loses  ");
    put_plain(out, move->name);
    put(out, *move->says ? " (" : "");
    put_plain(out, move->says);
    put(out, *move->says ? ")\n" : "\n");
  }
  if (list->moves.count == 0) field(out, name, "none");
  if (list->truncated)
    field(out, "",
          list->moves.count == answer->question->options.max_moves ? "and more; --max-moves lists more"
                                                                   : "and perhaps more");
}

static void print_value(FILE *out, const Answer *answer) {
  /* The accent takes two bytes, but one column. */
  put(out, answer->query.misere ? "Mis\xC3\xA8re value:  " : "Nim value:     ");
  if (answer->has_value)
    print(out, "%" PRIu64 "\n", answer->value);
  else
    put(out, question_has(answer->question, OPTION_VALUE) ? "unknown\n" : "not 0; --value asks for it\n");
}

static void print_numbers(FILE *out, const Answer *answer) {
  const Question *question = answer->question;
  if (answer->traits.has_value) print_value(out, answer);
  if (answer->traits.has_score)
    print(out, "Score:         %" PRId64 ", for the player who began\n", answer->score);
  if (answer->has_remoteness)
    print(out, "Remoteness:    %" PRIu64 "\n", answer->remoteness);
  else if (question_has(question, OPTION_REMOTENESS))
    field(out, "Remoteness:", answer->winner == SOLVE_DRAW ? "none, as nobody wins" : "unknown");
}

static void print_best_moves(FILE *out, const Answer *answer) {
  const bool wants_all = question_has(answer->question, OPTION_ALL_MOVES);
  static const char *const NAMES[][2] = {{"Winning move:", "Winning moves:"},
                                         {"Drawing move:", "Drawing moves:"},
                                         {"Best move:", "Best moves:"}};
  const char *name = NAMES[answer->traits.has_score ? 2 : answer->winner == SOLVE_DRAW][wants_all];
  if (answer->has_moves && answer->winner != SOLVE_SECOND && answer->moves.moves.count == 0)
    field(out, name, "none is needed: no move is left");
  else if (answer->has_moves)
    print_moves(out, name, &answer->moves, answer);
  else if (wants_all || question_has(answer->question, OPTION_MOVE))
    field(out, name, "unknown");
  else if (answer->theorem && answer->theorem->gives_no_move)
    print(out, "%-15s%s gives no move; --move searches for one\n", name, answer->theorem->name);
  else
    field(out, name, "not worked out; --move asks for one");
}

static void print_deals(FILE *out, const Answer *answer) {
  if (answer->deals < 0)
    put(out, "The first player wins no deal.\n");
  else
    print(out, "The first player wins %" PRIu64 " of the %" PRId64 " deals: probability %g.\n",
          answer->first_wins, answer->deals, (double)answer->first_wins / (double)answer->deals);
}

static void print_single(FILE *out, const Answer *answer) {
  put(out, style(out, STYLE_BOLD));
  (answer->deals ? print_deals : print_winner)(out, answer);
  put(out, style(out, STYLE_PLAIN));
  if (!answer->winner) return;
  print_numbers(out, answer);
  if (!answer->deals) print_best_moves(out, answer);
  if (answer->has_options) print_moves(out, "Legal moves:", &answer->options, answer);
  heading(out, "Found by:");
  print(out, "%s%s%s\n", answer_method(answer), answer->theorem ? ": " : "",
        answer->theorem ? answer->theorem->name : "");
}

static void text_answer(Reporter *self, const Answer *answer) {
  Printer *printer = (Printer *)self;
  begin(printer);
  if (answer->question->ranges.count)
    table_add(printer, answer);
  else
    print_single(printer->out, answer);
  if (fits_a_terminal(&answer->picture) && !answer->picture.is_graph)
    print_picture(printer->out, &answer->picture);
  if (answer->explanation.count) put_prose(printer->out, answer->explanation.items);
  printer->rows++;
}

static void print_counts(FILE *out, const Conclusion *conclusion) {
  print(out, "Rows:          %" PRIu64 "; the first player wins %" PRIu64 ", the second %" PRIu64,
        conclusion->rows, conclusion->wins[SOLVE_FIRST], conclusion->wins[SOLVE_SECOND]);
  if (conclusion->wins[SOLVE_DRAW]) print(out, ", and neither %" PRIu64, conclusion->wins[SOLVE_DRAW]);
  put(out, "\n");
}

static void text_conclude(Reporter *self, const Conclusion *conclusion) {
  Printer *printer = (Printer *)self;
  const Question *question = conclusion->question;
  begin(printer);
  table_end(printer);
  if (question->ranges.count && !question->has_open_range && conclusion->is_complete)
    print_counts(printer->out, conclusion);
  if (question->ranges.count && conclusion->rows)
    field(printer->out, "Pattern:", say_pattern(printer, conclusion));
  if (conclusion->as_claim.count) field(printer->out, "As a claim:", conclusion->as_claim.items);
  if (question->ranges.count && conclusion->rows && question_has(question, OPTION_VALUE))
    print(printer->out, "Largest value: %" PRIu64 "\n", conclusion->max_value);
  if (question->total) field(printer->out, "Total:", say_total(printer, conclusion));
  if (question->claim) field(printer->out, "Claim:", say_claim(printer, conclusion));
  if (conclusion->explanation.count) put_prose(printer->out, conclusion->explanation.items);
}

static void text_finish(Printer *printer, solve_status status, const char *message) {
  (void)status;
  (void)message;
  table_end(printer);
}

const Format TEXT_FORMAT = {{text_answer, text_conclude, .shows_pictures = true}, text_finish};
