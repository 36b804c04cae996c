/* The text of a certificate. Nothing in it is ever made into a position: it is only compared with the
 * descriptions of positions that the move generators give. */
#include "check/certificate.h"

#include <string.h>

const char *const STEP_WORDS[STEP_KINDS] = {"has-value",     "is-not",       "is-paired",
                                            "gets-at-least", "gets-at-most", "is-safe"};

const char *winner_name(solve_winner winner) {
  static const char *const NAMES[] = {NULL, "first", "second", "draw"};
  return NAMES[winner];
}

enum { MOST_WORDS = 6 };

void certificate_free(Certificate *certificate) {
  Context *context = certificate->context;
  VECTOR_FREE(context, &certificate->files);
  VECTOR_FREE(context, &certificate->law.table.cells);
  parts_free(context, &certificate->argument.notes);
  VECTOR_FREE(context, &certificate->steps);
  VECTOR_FREE(context, &certificate->subjects);
  VECTOR_FREE(context, &certificate->key);
  table_free(context, &certificate->by_text);
  table_free(context, &certificate->by_part);
  VECTOR_FREE(context, &certificate->part_key);
  arena_free(context, &certificate->arena);
}

/* The parts of a sum are written in the order in which a solver happened to open their games. So the key of a
 * sum is the numbers of its parts, sorted, after a word that begins no text's key. */
static bool make_key_of_sum(Certificate *certificate, const char *text) {
  Context *context = certificate->context;
  Words *key = &certificate->key, *part = &certificate->part_key;
  for (bool going = VECTOR_PUSH(context, key, -1); going; going = *text++ && context_ok(context)) {
    const size_t length = strcspn(text, "+");
    part->count = 0;
    if (!words_append_text(context, part, text, length)) return false;
    uint64_t number = table_get(&certificate->by_part, words_view(part));
    if (!number) table_put(context, &certificate->by_part, words_view(part), number = ++certificate->parts);
    (void)VECTOR_PUSH(context, key, (int64_t)number);
    text += length;
  }
  return context_ok(context) && numbers_sort(context, key->items, key->count);
}

static size_t find(Certificate *certificate, const char *text, size_t length) {
  certificate->key.count = 0;
  const bool has_key = strchr(text, '+')
                           ? make_key_of_sum(certificate, text)
                           : words_append_text(certificate->context, &certificate->key, text, length);
  return has_key ? (size_t)table_get(&certificate->by_text, words_view(&certificate->key)) : 0;
}

size_t certificate_find(Certificate *certificate, const Text *subject) {
  return find(certificate, text_string(subject), subject->count);
}

static size_t split(char *line, const char *words[MOST_WORDS]) {
  size_t count = 0;
  for (line += strspn(line, " \t"); *line && count < MOST_WORDS; line += strspn(line, " \t")) {
    words[count++] = line;
    line += strcspn(line, " \t");
    if (*line) *line++ = '\0';
  }
  for (size_t i = count; i < MOST_WORDS; i++) words[i] = "";
  return count;
}

/* Below 2^62, so that a payoff and a gain add up without overflow. */
static bool read_integer(const char *word, int64_t *number) {
  const bool is_negative = *word == '-';
  word += is_negative;
  if (!read_number(&word, number) || *word) return false;
  *number = is_negative ? -*number : *number;
  return true;
}

static bool read_claim(Claim *claim, const char *const *words, size_t count) {

  for (solve_winner winner = SOLVE_FIRST; winner <= SOLVE_DRAW; winner++)
    if (!strcmp(words[0], winner_name(winner))) claim->winner = winner;
  if (claim->winner == SOLVE_FIRST && count == 3 && !strcmp(words[1], "by")) claim->move = words[2];
  if (claim->winner) return count == 1 || claim->move;
  if (!strcmp(words[0], "law")) claim->kind = CLAIMS_LAW;
  if (claim->kind == CLAIMS_LAW) return count == 1;
  claim->kind = !strcmp(words[0], "value")   ? CLAIMS_VALUE
                : !strcmp(words[0], "score") ? CLAIMS_SCORE
                                             : CLAIMS_PERIOD;
  if (!read_integer(words[1], &claim->number)) return false;
  if (claim->kind != CLAIMS_PERIOD) return count == 2;
  return count == 4 && !strcmp(words[0], "period") && !strcmp(words[2], "from") &&
         read_integer(words[3], &claim->start) && claim->number > 0 && claim->start > 0;
}

static bool read_step(Step *step, const char *const *words, size_t count) {
  while (step->kind < STEP_KINDS && strcmp(words[1], STEP_WORDS[step->kind]) != 0) step->kind++;
  if (step->kind == IS_SAFE || step->kind == STEP_KINDS) return count == 2 && step->kind == IS_SAFE;
  if (step->kind == IS_PAIRED) {
    for (unsigned i = 0; i < ISOMETRIES; i++)
      if (isometry_name(i) && !strcmp(words[2], isometry_name(i))) step->number = i;
    return count == 3 && step->number;
  }
  if (count == 5 && !strcmp(words[3], "by") && (step->kind == IS_NOT || step->kind == GETS_AT_LEAST))
    step->move = words[4];
  return read_integer(words[2], &step->number) && (step->move || (count == 3 && step->kind != IS_NOT)) &&
         (step->number >= 0 || step->kind > IS_PAIRED);
}

static bool add_step(Certificate *certificate, Step step, const char *text) {
  Context *context = certificate->context;
  size_t found = find(certificate, text, strlen(text));
  if (!found && VECTOR_PUSH(context, &certificate->subjects, (Subject){.text = text}))
    table_put(context, &certificate->by_text, words_view(&certificate->key),
              found = certificate->subjects.count);
  step.subject = found - 1;
  if (!found || !VECTOR_PUSH(context, &certificate->steps, step)) return false;
  Subject *subject = &certificate->subjects.items[step.subject];
  *(subject->last ? &certificate->steps.items[subject->last - 1].next : &subject->first) =
      certificate->steps.count;
  subject->last = certificate->steps.count;
  return true;
}

/* Takes the lines that begin with a bar. Gives the text after them. */
static char *read_file(Certificate *certificate, const char *name, char *text, size_t *line) {
  Text file = {0};
  for (; *text == '|'; ++*line) {
    text += 1 + (text[1] == ' ');
    const size_t length = strcspn(text, "\n") + 1;
    text_add(certificate->context, &file, text, length);
    text += length;
  }
  const CarriedFile carried = {
      name, arena_string(certificate->context, &certificate->arena, text_string(&file), file.count)};
  VECTOR_FREE(certificate->context, &file);
  (void)VECTOR_PUSH(certificate->context, &certificate->files, carried);
  return text;
}

bool certificate_read(Certificate *certificate, char *text) {
  Context *context = certificate->context;
  for (size_t number = 2; *text && context_work(context, 1); number++) {
    char *line = text;
    text = strchr(line, '\n');
    *text++ = '\0';
    for (char *end = text - 1; end > line && strchr(" \t", end[-1]);) *--end = '\0';
    const char *words[MOST_WORDS];
    Step step = {.line = number};
    bool is_good = true;
    if (!certificate->question && !strncmp(line, "question: ", strlen("question: ")))
      certificate->question = line + strlen("question: ");
    else if (!certificate->claim.line && !strncmp(line, "file: ", strlen("file: ")))
      text = read_file(certificate, line + strlen("file: "), text, &number);
    else if (certificate->version < VERSION_OF_LAWS || !certificate->claim.line ||
             !(read_argument_line(certificate, line, number) || read_law_line(certificate, line, number))) {
      const size_t count = split(line, words);
      if (count > 0 && certificate->claim.line)
        is_good = read_step(&step, words, count) && add_step(certificate, step, words[0]);
      else if (count > 0) {
        certificate->claim.line = number;
        is_good = !strcmp(words[0], "claim:") && read_claim(&certificate->claim, words + 1, count - 1);
      }
    }
    if (!is_good)
      context_fail(context, FAULT_INPUT, "line %zu is not a well-formed %s", number,
                   certificate->claim.line == number ? "claim" : "step");
  }
  if (certificate->argument.name && certificate->law.line)
    context_fail(context, FAULT_INPUT, "it has both a law and an argument");
  if (!certificate->question || !certificate->claim.line)
    context_fail(context, FAULT_INPUT, "it lacks its question or its claim");
  return context_ok(context);
}
