#include "question/tasks/parting.h"

#include <string.h>

static const OptionId ALLOWED[] = {OPTION_MISERE,  OPTION_NORMAL, OPTION_VALUE, OPTION_MOVE,   OPTION_METHOD,
                                   OPTION_WINNER,  OPTION_JSON,   OPTION_STATS, OPTION_MEMORY, OPTION_TIMEOUT,
                                   OPTION_THREADS, OPTION_LEFT,   OPTION_RIGHT};

static void take_depth(Parting *self, const Strings *words, Strings *rest) {
  static const char FLAG[] = "--depth";
  Context *context = &self->solver->context;
  int64_t depth = 1;
  for (size_t i = 0; i < words->count; i++) {
    const char *word = words->items[i];
    const size_t length = strcspn(word, "=");
    if (!text_equals(word, length, FLAG)) {
      (void)VECTOR_PUSH(context, rest, word);
      continue;
    }
    const char *text = word[length] ? word + length + 1 : ++i < words->count ? words->items[i] : "";
    if (!read_number(&text, &depth) || *text || depth == 0)
      context_fail(context, FAULT_INPUT, "--depth takes a number of moves, from 1, in digits");
  }
  self->depth = (size_t)minimum(depth, INT32_MAX);
}

static void check_question(const Question *question) {
  Context *context = question->scope.context;
  if (question->ranges.count)
    context_fail(context, FAULT_INPUT,
                 "only one position can be split; give a number in place of each range");
  for (OptionId id = 0; id < OPTION_COUNT; id++) {
    bool is_allowed = !question_has(question, id);
    for (size_t i = 0; i < COUNT_OF(ALLOWED); i++) is_allowed |= ALLOWED[i] == id;
    if (!is_allowed)
      context_fail(context, FAULT_INPUT,
                   "parts give the winner, a move, and the value or score; leave out --%s", OPTIONS[id].name);
  }
}

bool parting_begin(Parting *self, solve_solver *solver, const Strings *words, const char *batch) {
  Context *context = &solver->context;
  Strings rest = {0};
  *self = (Parting){.solver = solver};
  take_depth(self, words, &rest);
  library_begin(solver, &self->question, NULL);
  self->question.batch = batch;
  if (library_prepare(solver, &self->question, &rest)) check_question(&self->question);
  library_announce(solver, &self->question, words);
  VECTOR_FREE(context, &rest);
  self->has_rows = context_ok(context);
  if (self->has_rows && rows_begin(&self->rows, &self->question) && rows_next(&self->rows) &&
      rows_build(&self->rows) && count_deals(&self->question, &self->rows.sum))
    context_fail(context, FAULT_INPUT, "only one deal can be split; give it");
  if (context_ok(context) && self->rows.sum.has_sides && question_has(&self->question, OPTION_VALUE))
    context_fail(context, FAULT_INPUT, "parts give only the winner of a partisan game; leave out --value");
  if (context_ok(context)) library_send_doubts(solver, &self->question, &self->rows.sum);
  return context_ok(context);
}

typedef struct {
  Parting *parting;
  Context *context;
  Query query;
  Sum here, there;
  Table seen; /* The number of each fork, by its key. */
  Words key;
  Text text;
} Growth;

static bool go_to(Growth *self, size_t index) {
  const Parting *parting = self->parting;
  self->key.count = 0;
  for (; index; index = parting->forks.items[index].parent)
    (void)VECTOR_PUSH(self->context, &self->key, (int64_t)parting->forks.items[index].way_in);
  sum_copy(&self->here, &parting->rows.sum);
  while (self->key.count && context_ok(self->context))
    sum_play(&self->here, parting->branches.items[self->key.items[--self->key.count]].move.name);
  return context_ok(self->context);
}

/* Adds a fork for `there`, whose subject is in `text`. */
static bool add_fork(Growth *self, size_t depth, size_t parent) {
  Parting *parting = self->parting;
  const char *subject = arena_string(self->context, &parting->arena, self->text.items, self->text.count);
  return subject &&
         VECTOR_PUSH(self->context, &parting->forks,
                     (Fork){subject, depth, parent, parting->branches.count, .turned = self->there.turned});
}

static bool add_branch(Growth *self, size_t from, NamedMove move) {
  Parting *parting = self->parting;
  Context *context = self->context;
  const Fork fork = parting->forks.items[from];
  if (!sum_copy(&self->there, &self->here) || !sum_play(&self->there, move.name)) return false;
  words_assign(context, &self->key,
               (Position){(const int64_t[]){(int64_t)fork.depth, self->there.turned, self->there.lead}, 3});
  if (!engine_key(parting->solver->engine, &self->there, self->query.method, &self->key)) return false;
  size_t to = (size_t)table_get(&self->seen, words_view(&self->key));
  if (!to) {
    to = parting->forks.count;
    self->text.count = 0;
    text_print(context, &self->text, "%s --after ", fork.subject);
    quote_word(context, &self->text, move.name);
    if (!table_put(context, &self->seen, words_view(&self->key), to) || !add_fork(self, fork.depth + 1, from))
      return false;
  }
  move.name = arena_string(context, &parting->arena, move.name, strlen(move.name));
  move.says = arena_string(context, &parting->arena, move.says, strlen(move.says));
  return context_ok(context) && VECTOR_PUSH(context, &parting->branches, (ForkBranch){move, to});
}

static void open_fork(Growth *self, size_t index) {
  Parting *parting = self->parting;
  const size_t first = parting->branches.count;
  MoveList list = {0};
  if (parting->forks.items[index].depth < parting->depth && go_to(self, index))
    engine_moves(parting->solver->engine, &self->here, self->query, LEGAL_MOVES, SIZE_MAX, &list);
  for (size_t i = 0; i < list.moves.count && context_work(self->context, 1); i++)
    add_branch(self, index, list.moves.items[i]);
  Fork *fork = &parting->forks.items[index];
  fork->first = first;
  fork->count = list.moves.count;
  if (fork->count == 0) fork->label = ++parting->parts;
  move_list_free(self->context, &list);
}

bool parting_grow(Parting *parting) {
  Context *context = &parting->solver->context;
  const Question *question = &parting->question;
  Growth self = {
      parting, context,
      (Query){question->options.method, .misere = question_is_misere(question, &parting->rows.sum)},
      .here.context = context, .there.context = context};
  write_subject(question, &self.text);
  if (sum_copy(&self.there, &parting->rows.sum)) add_fork(&self, 0, 0);
  for (size_t i = 0; i < parting->forks.count && context_work(context, 1); i++) open_fork(&self, i);
  if (parting->forks.count == 1)
    context_fail(context, FAULT_INPUT, "no move is left, so there are no parts; ask it as it is");
  sum_free(&self.here);
  sum_free(&self.there);
  table_free(context, &self.seen);
  VECTOR_FREE(context, &self.key);
  VECTOR_FREE(context, &self.text);
  return context_ok(context);
}

static const char *wanted(const Parting *self) {
  return question_has(&self->question, OPTION_VALUE) ? " --value" : "";
}

static void send_line(Parting *self, const char *line) {
  report_string(&self->solver->report, "text", line);
  not_in_json(report_string(&self->solver->report, "headline", line));
  library_send(self->solver);
}

void parting_send_heading(Parting *self) {
  Report *report = &self->solver->report;
  report_begin(report, "split", NULL);
  send_line(self, REPORT_TEXT(report, "# " SPLIT_MARK "%" PRIx64 ": %s%s --depth %zu",
                              digest_of_files(&self->question), self->forks.items[0].subject, wanted(self),
                              self->depth));
}

void parting_send_part(Parting *self, const Fork *fork) {
  Report *report = &self->solver->report;
  report_begin(report, "part", NULL);
  send_line(self, REPORT_TEXT(report, "part-%zu: %s%s", fork->label, fork->subject, wanted(self)));
}

solve_status parting_end(Parting *self) {
  Context *context = &self->solver->context;
  if (self->has_rows) rows_end(&self->rows);
  VECTOR_FREE(context, &self->forks);
  VECTOR_FREE(context, &self->branches);
  arena_free(context, &self->arena);
  return library_finish(self->solver, &self->question, SOLVE_ANSWERED);
}
