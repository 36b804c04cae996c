/* Works back from the answers to the parts of a question. The words are the batch file that `split` wrote,
 * files of answers, and options. An answer is known by its question, so their order and their labels do not
 * matter. */
#include "question/tasks/json_line.h"
#include "question/tasks/parting.h"

#include <stdlib.h>
#include <string.h>

/* What is known of a fork. Its worth is to the player who began: the score, or else 1, 0 or -1. */
typedef struct {
  int64_t least, most;
  bool has_value, is_needed;
  uint64_t value;
} Worth;

typedef struct {
  Parting parting;
  Context *context;
  Worth *worths;
  uint64_t files, fingerprint; /* The second is what the answer in hand should have. */
  Table by_subject;
  Words key;
  Text text;
} Joining;

static bool has_score(const Joining *self) { return sum_traits(&self->parting.rows.sum)->has_score; }

static bool make_key(Joining *self, const char *subject) {
  self->key.count = 0;
  return words_append_text(self->context, &self->key, subject, strlen(subject));
}

static bool list_parts(Joining *self) {
  const Parting *parting = &self->parting;
  const int64_t most = has_score(self) ? INT64_MAX : WIN;
  self->worths = allocate(self->context, parting->forks.count, sizeof(Worth));
  for (size_t i = 0; self->worths && i < parting->forks.count; i++) {
    self->worths[i] = (Worth){-most, .most = most};
    if (parting->forks.items[i].label && make_key(self, parting->forks.items[i].subject))
      table_put(self->context, &self->by_subject, words_view(&self->key), i + 1);
  }
  return self->worths && context_ok(self->context);
}

/* The number of the part that the question in `text` is about, plus 1. It is 0 for any other question. */
static size_t find_part(Joining *self) {
  Catalogue *catalogue = self->parting.question.catalogue;
  Line line = {0};
  Question question;
  question_init(&question, catalogue, NULL);
  const bool is_read =
      line_split(catalogue, text_string(&self->text), &line) && question_read(&question, &line.words, false);
  self->text.count = 0;
  if (is_read) write_subject(&question, &self->text);
  self->fingerprint = fingerprint_of(&question, self->files,
                                     question_is_misere(&self->parting.question, &self->parting.rows.sum));
  question_free(&question);
  line_free(self->context, &line);
  context_forgive(self->context, FAULT_INPUT);
  return make_key(self, text_string(&self->text))
             ? (size_t)table_get(&self->by_subject, words_view(&self->key))
             : 0;
}

static const char *member(Joining *self, const char *line, const char *name) {
  if (!json_member(self->context, line, name, &self->text))
    context_fail(self->context, FAULT_INPUT,
                 "it is no whole JSON object; remove it, or answer the parts with --json");
  return text_string(&self->text);
}

static bool read_integer(Joining *self, const char *line, const char *name, int64_t *number) {
  const char *text = member(self, line, name);
  const bool is_negative = *text == '-';
  text += is_negative;
  if (!read_number(&text, number) || *text) return false;
  *number = is_negative ? -*number : *number;
  return true;
}

static void take_answer(Joining *self, const char *line) {
  if (strchr("#", line[strspn(line, " \t")]) || strcmp(member(self, line, "kind"), "answer") != 0) return;
  member(self, line, "question");
  const size_t found = find_part(self);
  if (found && strtoull(member(self, line, "fingerprint"), NULL, 16) != self->fingerprint)
    context_fail(self->context, FAULT_INPUT,
                 "it was found with another version of a file, or with --misere or --after for the whole "
                 "batch; remove it, and ask that part again");
  const char *winner = member(self, line, "winner");
  if (!found || !*winner) return;
  int64_t worth = !strcmp(winner, "first") - !strcmp(winner, "second"), value = 0;
  if (!worth && strcmp(winner, "draw") != 0)
    context_fail(self->context, FAULT_INPUT, "its winner is not first, second or draw; remove it");
  if (self->parting.forks.items[found - 1].turned) worth = -worth;
  if (has_score(self) && !read_integer(self, line, "score", &worth)) return;
  Worth *known = &self->worths[found - 1];
  const bool has_value = read_integer(self, line, "value", &value);
  if (worth < known->least || worth > known->most ||
      (has_value && known->has_value && (uint64_t)value != known->value))
    context_fail(self->context, FAULT_INPUT,
                 "it contradicts an earlier answer; remove both, and ask that part again");
  known->least = known->most = worth;
  known->has_value |= has_value;
  if (has_value) known->value = (uint64_t)value;
}

static void read_answers(Joining *self, const char *name) {
  const solve_client *client = &self->parting.solver->client;
  TextFile file = {self->context, .stream = strcmp(name, "-") == 0 ? client->input : NULL};
  if (!file.stream && !open_file(client, name, &file)) return;
  while (context_work(self->context, 1 + file.line.count) && text_file_next(&file) &&
         context_ok(self->context))
    take_answer(self, text_string(&file.line));
  context_locate(self->context, "%.200s, line %zu: ", name, file.number);
  if (file.stream == client->input) file.stream = NULL;
  text_file_close(&file);
}

static void take_mex(Joining *self, const Fork *fork, Worth *worth) {
  bool *is_met = allocate(self->context, fork->count + 1, sizeof *is_met);
  worth->has_value = is_met;
  for (size_t i = 0; is_met && i < fork->count; i++) {
    const Worth *next = &self->worths[self->parting.branches.items[fork->first + i].to];
    worth->has_value &= next->has_value;
    if (next->value < fork->count) is_met[next->value] = true;
  }
  while (is_met && is_met[worth->value]) worth->value++;
  release(self->context, is_met);
}

static void fold(Joining *self, size_t index) {
  const Fork *fork = &self->parting.forks.items[index];
  Worth *worth = &self->worths[index];
  int64_t (*const better)(int64_t, int64_t) = fork->turned ? minimum : maximum;
  for (size_t i = 0; i < fork->count; i++) {
    const Worth *next = &self->worths[self->parting.branches.items[fork->first + i].to];
    worth->least = i ? better(worth->least, next->least) : next->least;
    worth->most = i ? better(worth->most, next->most) : next->most;
  }
  if (fork->count) take_mex(self, fork, worth);
}

static bool is_unsettled(const Joining *self, const Worth *worth) {
  return question_has(&self->parting.question, OPTION_VALUE) ? !worth->has_value : worth->least < worth->most;
}

/* A part is needed where every position on some way to it is still open. */
static void send_needed(Joining *self) {
  Parting *parting = &self->parting;
  size_t count = 0;
  self->worths[0].is_needed = true;
  parting_send_heading(parting);
  for (size_t i = 0; i < parting->forks.count; i++) {
    const Fork *fork = &parting->forks.items[i];
    if (!self->worths[i].is_needed || !is_unsettled(self, &self->worths[i])) continue;
    for (size_t j = 0; j < fork->count; j++)
      self->worths[parting->branches.items[fork->first + j].to].is_needed = true;
    if (fork->label) parting_send_part(parting, fork);
    count += fork->label > 0;
  }
  context_fail(self->context, FAULT_TIME, "%zu of the %zu parts %s still needed; answer %s, and join again",
               count, parting->parts, count == 1 ? "is" : "are", count == 1 ? "it" : "them");
}

static void send_answer(Joining *self) {
  Parting *parting = &self->parting;
  const Fork *root = parting->forks.items;
  const int64_t worth = self->worths[0].least, payoff = root->turned ? -worth : worth;
  Answer answer = answer_begin(&parting->rows, parting->solver->engine);
  answer_prepare(&answer);
  answer.winner = winner_by_payoff(payoff);
  answer.score = worth;
  answer.has_value = answer.traits.has_value && (payoff < 0 || self->worths[0].has_value);
  answer.value = payoff < 0 ? 0 : self->worths[0].value;
  answer.has_moves = true;
  for (size_t i = 0; i < root->count && answer.moves.moves.count == 0 && (payoff >= 0 || has_score(self));
       i++) {
    const ForkBranch *branch = &parting->branches.items[i];
    if ((root->turned ? self->worths[branch->to].most : self->worths[branch->to].least) == worth)
      move_list_add(self->context, &answer.moves, branch->move);
  }
  report_answer(&parting->solver->report, &answer);
  if (context_ok(self->context)) library_send(parting->solver);
  answer_free(self->context, &answer);
}

static void join(Joining *self, const char *label, const Strings *files) {
  Parting *parting = &self->parting;
  self->files = digest_of_files(&parting->question);
  text_print(self->context, &self->text, SPLIT_MARK "%" PRIx64, self->files);
  if (strcmp(label, text_string(&self->text)) != 0)
    context_fail(self->context, FAULT_INPUT,
                 "a file of the question has changed since the split; put the old one back, or split again");
  if (!context_ok(self->context) || !parting_grow(parting) || !list_parts(self)) return;
  for (size_t i = 1; i < files->count && context_ok(self->context); i++) read_answers(self, files->items[i]);
  for (size_t i = parting->forks.count; i-- > 0 && context_work(self->context, 1);) fold(self, i);
  if (context_ok(self->context)) (is_unsettled(self, self->worths) ? send_needed : send_answer)(self);
}

/* The question stands in a comment on the first line. */
static void read_heading(solve_solver *solver, const char *name, Line *line) {
  Context *context = &solver->context;
  TextFile file = {.context = context};
  if (open_file(&solver->client, name, &file) && text_file_next(&file) && *text_string(&file.line) == '#')
    line_split(&solver->catalogue, file.line.items + 1, line);
  if (!line->label || strncmp(line->label, SPLIT_MARK, strlen(SPLIT_MARK)) != 0)
    context_fail(context, FAULT_INPUT,
                 "'%.200s' does not begin as a split does; give the file that 'solve split' wrote first",
                 name);
  text_file_close(&file);
}

solve_status run_join(solve_solver *solver, const Strings *words) {
  Context *context = &solver->context;
  Joining self = {.context = context};
  Strings files = {0}, options = {0};
  Line line = {0};
  separate_files(context, words, SIZE_MAX, &files, &options);
  if (files.count >= 2)
    read_heading(solver, files.items[0], &line);
  else
    context_fail(context, FAULT_INPUT,
                 "join needs the file that 'solve split' wrote, and then files of answers");
  for (size_t i = 0; i < options.count; i++) (void)VECTOR_PUSH(context, &line.words, options.items[i]);
  if (parting_begin(&self.parting, solver, &line.words, files.count ? files.items[0] : NULL) && line.label)
    join(&self, line.label, &files);
  release(context, self.worths);
  table_free(context, &self.by_subject);
  VECTOR_FREE(context, &self.key);
  VECTOR_FREE(context, &self.text);
  const solve_status status = parting_end(&self.parting);
  VECTOR_FREE(context, &files);
  VECTOR_FREE(context, &options);
  line_free(context, &line);
  return status;
}
