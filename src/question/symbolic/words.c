/* A law for all the rows, in the question's own names. */
#include "question/symbolic/symbolic.h"

bool has_free_names(const Question *question) {
  for (size_t i = 0; i < question->ranges.count; i++) {
    const char *name = question->variables.items[question->ranges.items[i]].name;
    if (!is_free_name(name) || is_outcome_name(name)) return false;
  }
  return true;
}

/* Where every number from the first on is a row. */
static bool word_as_period(SymbolicRows *self, Vocabulary *vocabulary, const Automaton *values,
                           RangeLaw *found) {
  Automata *automata = &self->automata;
  Law *law = &found->law;
  const Automaton *second = automaton_and(automata, self->second.sure, self->rows);
  if (vocabulary->count != 1 ||
      !is_empty(automata, automaton_differ(automata, self->rows,
                                           automaton_between(automata, 0, found->from, INT64_MAX))))
    return false;
  const bool repeats = (!values || find_period(vocabulary, values, true, found->from, &law->values)) &&
                       find_period(vocabulary, second, false, found->from, &law->winners);
  if (!repeats) law->values.period = 0;
  return repeats;
}

/* Of several heaps whose values repeat: "the XOR of the heaps' values, which are 0 1 0 1 2 again and again".
 */
static bool word_heaps(SymbolicRows *self, const Pattern *heap, bool of_values, Wording *wording) {
  enum { MOST_LISTED = 40 };
  Context *context = self->context;
  const size_t count = self->numbers.count;
  if (self->question->summands.count > 1 || count < 2 || !heap->period) return false;
  wording->words.count = wording->claim.count = 0;
  text_put(context, &wording->words,
           of_values    ? "the value is the XOR of the heaps' values"
           : count == 2 ? "the second player wins exactly when the heaps have equal values"
                        : "the second player wins exactly when the XOR of the heaps' values is 0");
  text_print(context, &wording->words, "; those repeat with period %zu from %zu on", heap->period,
             heap->preperiod);
  for (size_t i = 0; heap->period <= MOST_LISTED && i < heap->period; i++)
    text_print(context, &wording->words, "%s %" PRId64, i ? "" : ":",
               heap->entries.items[heap->preperiod + i]);
  return true;
}

/* The same as a claim, where the heaps are the ranges, and the automata agree. */
static void claim_heaps(SymbolicRows *self, Vocabulary *vocabulary, const Pattern *heap, const Automaton *set,
                        bool of_values, Text *claim) {
  enum { MOST_CLAIMED = 40 };
  Context *context = self->context;
  Text total = {0};
  for (size_t i = 0; heap->entries.count <= MOST_CLAIMED && i < vocabulary->count; i++) {
    for (size_t j = 0; j < heap->period; j++)
      text_print(context, &total, "%s%" PRId64,
                 j   ? ", "
                 : i ? " xor ["
                     : "[",
                 pattern_entry(heap, j + heap->preperiod * heap->period));
    text_print(context, &total, "][%s mod %zu + 1]", vocabulary->names[i], heap->period);
  }
  const char *test = VOCABULARY_TEXT(vocabulary, "%s == %s", text_string(&total), of_values ? "value" : "0");
  const Automaton *holds =
      automaton_and(&self->automata, self->rows, total.count ? vocabulary_set(vocabulary, test) : &NOTHING);
  if (total.count && test && is_empty(&self->automata, automaton_differ(&self->automata, holds, set)))
    text_print(context, claim, of_values ? "value == %s" : "second iff %s == 0", text_string(&total));
  VECTOR_FREE(context, &total);
}

static void word_automaton(SymbolicRows *self, const Vocabulary *vocabulary, bool of_values, Text *words) {
  text_print(self->context, words, "%s the automaton accepts the digits of ",
             of_values ? "the value is the v for which" : "the second player wins exactly when");
  for (size_t i = 0; i < vocabulary->count + of_values; i++)
    text_print(self->context, words, "%s%s", list_separator(i, vocabulary->count + of_values, " and "),
               i < vocabulary->count ? vocabulary->names[i] : "v");
  text_put(self->context, words, " ");
  say_numeration(self->context, self->automata.numeration, words);
}

/* The values of one heap, where a law on digits makes them repeat. */
static void find_heap_period(SymbolicRows *self, const DigitLaw *law, Pattern *heap) {
  Vocabulary vocabulary = {&self->automata, track_bit(0), VALUE_TRACK, .count = 1};
  if (law && law->of_values && law->region.count == 1 && law->region.axes[0].least == 0 &&
      law->region.axes[0].most == INT64_MAX && self->numbers.count > 1)
    find_period(&vocabulary, law->set, true, 0, heap);
}

static void word_as_formula(SymbolicRows *self, Vocabulary *vocabulary, const Law *first,
                            const Automaton *set, bool of_values, Wording *wording) {
  enum { SHORT = 10 };
  Pattern own = {0};
  find_heap_period(self, first->digits, &own);
  const Pattern *heap = own.period ? &own : &first->heap;
  const bool has_names = has_free_names(self->question),
             has_formula = has_names && (of_values ? word_values(vocabulary, set, wording)
                                                   : word_who_wins(vocabulary, set, self->rows, wording));
  if ((!has_formula || wording->cost > SHORT) && word_heaps(self, heap, of_values, wording)) {
    if (has_names) claim_heaps(self, vocabulary, heap, set, of_values, &wording->claim);
  } else if (!has_formula)
    wording->words.count = wording->claim.count = 0;
  VECTOR_FREE(self->context, &own.entries);
}

void symbolic_word(SymbolicRows *self, const Law *first, bool of_values, RangeLaw *found) {
  Automata *automata = &self->automata;
  Vocabulary vocabulary = {automata, self->tracks, ROW_VALUE_TRACK, .count = self->question->ranges.count};
  for (size_t i = 0; i < vocabulary.count; i++)
    vocabulary.names[i] = self->question->variables.items[self->question->ranges.items[i]].name;
  vocabulary_begin(&vocabulary);
  const Truth truth =
      of_values ? term_compare(&self->logic, self->value, OP_EQUAL, term_track(&self->logic, ROW_VALUE_TRACK))
                : self->second;
  if (!truth_is_exact(&self->logic, truth))
    logic_refuse(&self->logic, "has a law that automata can only bound");
  const Automaton *set = automaton_and(automata, truth.sure, self->rows);
  found->numeration = automata->numeration;
  if (!automaton_to_table(automata, set, self->tracks | (of_values ? track_bit(ROW_VALUE_TRACK) : 0),
                          &found->automaton))
    found->automaton.cells.count = 0;
  if (context_ok(self->context) && !word_as_period(self, &vocabulary, of_values ? set : NULL, found)) {
    word_as_formula(self, &vocabulary, first, set, of_values, &found->wording);
    found->needs_automaton = found->wording.words.count == 0;
    if (found->needs_automaton) word_automaton(self, &vocabulary, of_values, &found->wording.words);
  }
  vocabulary_free(&vocabulary);
}
