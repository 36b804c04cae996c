#include "check/argument.h"

#include "shapes/pairing.h"

#include <string.h>

static const char *const NOTE_WORDS[NOTE_KINDS] = {
    "pair:", "barrier:", "period:", "window:", "copy:", "threat:", "threats:"};

static bool read_note(Context *context, const char *line, Words *words) {
  const size_t length = strcspn(line, " \t");
  NoteKind kind = 0;
  while (kind < NOTE_KINDS && !text_equals(line, length, NOTE_WORDS[kind])) kind++;
  bool is_good = kind < NOTE_KINDS && VECTOR_PUSH(context, words, kind);
  for (line += length; is_good && *(line += strspn(line, " \t"));) {
    const bool is_negative = *line == '-';
    int64_t number = 0;
    line += is_negative;
    is_good = read_number(&line, &number) && VECTOR_PUSH(context, words, is_negative ? -number : number);
  }
  return is_good;
}

bool read_argument_line(Certificate *certificate, const char *line, size_t number) {
  static const char FIRST[] = "argument: ";
  CarriedArgument *argument = &certificate->argument;
  line += strspn(line, " \t");
  if (!argument->name) {
    argument->name = strncmp(line, FIRST, strlen(FIRST)) == 0 ? line + strlen(FIRST) : NULL;
    return argument->name;
  }
  Words words = {0};
  if (read_note(certificate->context, line, &words))
    parts_add(certificate->context, &argument->notes, NULL, words.items, words.count);
  else if (*line)
    context_fail(certificate->context, FAULT_INPUT, "line %zu is not a well-formed line of an argument",
                 number);
  VECTOR_FREE(certificate->context, &words);
  return true;
}

bool read_pairs(const Certificate *certificate, size_t order, int64_t *partners) {
  for (size_t v = 0; v < order; v++) partners[v] = NO_VERTEX;
  for (size_t i = 0; i < certificate->argument.notes.count; i++) {
    const Note note = note_at(certificate, i);
    for (size_t j = 0; note.kind == NOTE_PAIR && j < 2; j++) {
      if (note.count != 2 || !is_below(note.numbers[j], (int64_t)order) ||
          partners[note.numbers[j]] != NO_VERTEX)
        return false;
      partners[note.numbers[j]] = note.numbers[1 - j];
    }
  }
  return true;
}

static ArgumentLemma *lemma_named(const char *name) {
  static const struct {
    const char *name;
    ArgumentLemma *holds;
  } LEMMAS[] = {{"symmetry", symmetry_holds},
                {"matching", matching_holds},
                {"paving", paving_holds},
                {"threats", threats_hold}};
  for (size_t i = 0; i < COUNT_OF(LEMMAS); i++)
    if (!strcmp(name, LEMMAS[i].name)) return LEMMAS[i].holds;
  return mirror_named(name) < MIRRORS ? mirror_holds : NULL;
}

bool check_argument(Certificate *certificate, Sum *root, bool misere) {
  const Claim *claim = &certificate->claim;
  ArgumentLemma *holds = lemma_named(certificate->argument.name);
  const bool is_whole = holds && !misere && root->terms.count == 1 && claim->kind == CLAIMS_WINNER &&
                        (claim->move || claim->winner == SOLVE_SECOND) && certificate->steps.count == 0;
  if (is_whole && claim->move && !sum_play(root, claim->move))
    return context_locate(root->context, "line %zu: its move is not legal: ", claim->line);
  return (is_whole && root->parts.count == 1 &&
          holds(certificate, sum_structure(root), parts_at(&root->parts, 0)) && context_ok(root->context)) ||
         context_fail(root->context, FAULT_INPUT,
                      "line %zu: the claim does not follow from the rules and the argument", claim->line);
}
