/* Truths, and terms: numbers that are linear case by case. */
#include "shapes/logic/logic.h"

#include <string.h>

bool logic_begin(Logic *logic, Automata *automata, Machine *machine, size_t slots) {
  const size_t locals = machine->scope->locals;
  Quantity *terms = arena_allocate(automata->context, &automata->arena, locals + slots + 1, sizeof *terms);
  *logic = (Logic){automata,
                   automata->context,
                   machine,
                   terms ? terms + locals : NULL,
                   &EVERYTHING,
                   .modulus = 2,
                   .longest_unrolled = MOST_UNROLLED,
                   .next_track = FIRST_FRESH_TRACK};
  return terms;
}

void logic_bind(Logic *logic, int64_t slot, Quantity term) {
  term.is_bound = !term_is_constant(term, &logic->machine->slots[slot]);
  logic->terms[slot] = term;
}

Quantity logic_refuse(Logic *logic, const char *why) {
  context_fail(logic->context, FAULT_PROOF, "%s", why);
  return (Quantity){.is_partial = true};
}

unsigned logic_track(Logic *logic) {
  if (logic->next_track < SPARE_TRACK) return logic->next_track++;
  logic_refuse(logic, "ties too many numbers together");
  return SPARE_TRACK - 1;
}

void logic_note_factor(Logic *logic, int64_t factor) {
  if (magnitude(factor) < 64) logic->findings.factors |= UINT64_C(1) << magnitude(factor);
}

static bool is_one(Truth a) { return a.sure == a.maybe; }

Truth truth_and(Logic *logic, Truth a, Truth b) {
  const Automaton *sure = automaton_and(logic->automata, a.sure, b.sure);
  return (Truth){sure, is_one(a) && is_one(b) ? sure : automaton_and(logic->automata, a.maybe, b.maybe)};
}

Truth truth_or(Logic *logic, Truth a, Truth b) {
  const Automaton *sure = automaton_or(logic->automata, a.sure, b.sure);
  return (Truth){sure, is_one(a) && is_one(b) ? sure : automaton_or(logic->automata, a.maybe, b.maybe)};
}

Truth truth_not(Logic *logic, Truth a) {
  const Automaton *sure = automaton_not(logic->automata, a.maybe);
  return (Truth){sure, is_one(a) ? sure : automaton_not(logic->automata, a.sure)};
}

Truth truth_exists(Logic *logic, Tracks hidden, Truth a) {
  const Automaton *sure = automaton_exists(logic->automata, hidden, a.sure);
  return (Truth){sure, is_one(a) ? sure : automaton_exists(logic->automata, hidden, a.maybe)};
}

bool truth_is_exact(Logic *logic, Truth a) {
  Automata *automata = logic->automata;
  return is_empty(automata, is_one(a) ? &NOTHING
                                      : automaton_and(automata, automaton_without(automata, a.maybe, a.sure),
                                                      logic->assumed));
}

static bool is_same_form(const Linear *a, const Linear *b) {
  return a->constant == b->constant && a->count == b->count && !memcmp(a->tracks, b->tracks, a->count) &&
         !memcmp(a->weights, b->weights, a->count * sizeof *a->weights);
}

/* For a term that is being made, and so owns its cases. */
static void add_case(Logic *logic, Quantity *term, const Automaton *guard, const Linear *form) {
  enum { MOST_CASES = 200 };
  size_t count = 0;
  if (guard->kinds[0] == STATE_DEAD) return;
  for (Branch *each = (Branch *)term->cases; each; each = (Branch *)each->next, count++)
    if (is_same_form(&each->form, form)) {
      each->guard = automaton_or(logic->automata, each->guard, guard);
      return;
    }
  if (count == MOST_CASES) logic_refuse(logic, "falls into too many cases");
  Branch *added = arena_allocate(logic->context, &logic->automata->arena, 1, sizeof *added);
  if (!added || !context_work(logic->context, 4)) return;
  *added = (Branch){guard, *form, term->cases};
  term->cases = added;
}

Quantity term_of(Logic *logic, Linear form) {
  Quantity term = {0};
  add_case(logic, &term, &EVERYTHING, &form);
  return term;
}

static const Linear *only_form(Quantity term) {
  return term.cases && term.cases->guard == &EVERYTHING && !term.cases->next ? &term.cases->form : NULL;
}

bool term_is_constant(Quantity term, int64_t *number) {
  const Linear *form = only_form(term);
  if (form && form->count == 0) *number = form->constant;
  return form && form->count == 0;
}

static Quantity with_no_case(Quantity a, Quantity b) {
  return (Quantity){NULL, a.hidden | b.hidden, .is_partial = a.is_partial || b.is_partial};
}

Quantity term_add(Logic *logic, Quantity a, int64_t times, Quantity b) {
  Quantity sum = with_no_case(a, b);
  for (const Branch *x = a.cases; x; x = x->next)
    for (const Branch *y = b.cases; y && context_ok(logic->context); y = y->next) {
      const Linear form = linear_add(logic->context, x->form, times, y->form);
      add_case(logic, &sum, automaton_and(logic->automata, x->guard, y->guard), &form);
    }
  return sum;
}

Quantity terms_tabulated(Logic *logic, Quantity x, Quantity y, NumberFunction *function, const void *user) {
  Quantity result = with_no_case(x, y);
  for (const Branch *a = x.cases; a; a = a->next)
    for (const Branch *b = y.cases; b && context_ok(logic->context); b = b->next) {
      const Linear form = linear_constant(function(a->form.constant, b->form.constant, user, logic->context));
      /* It makes no sense there, as where it divides by 0. */
      if (context_forgive(logic->context, FAULT_INPUT))
        result.is_partial = true;
      else
        add_case(logic, &result, automaton_and(logic->automata, a->guard, b->guard), &form);
    }
  return result;
}

Quantity term_choose(Logic *logic, Truth test, Quantity then, Quantity otherwise) {
  Quantity chosen = with_no_case(then, otherwise);
  const Automaton *fails = automaton_not(logic->automata, test.maybe);
  chosen.is_partial |= !is_one(test);
  for (const Branch *each = then.cases; each; each = each->next)
    add_case(logic, &chosen, automaton_and(logic->automata, test.sure, each->guard), &each->form);
  for (const Branch *each = otherwise.cases; each; each = each->next)
    add_case(logic, &chosen, automaton_and(logic->automata, fails, each->guard), &each->form);
  return chosen;
}

Quantity term_of_truth(Logic *logic, Truth truth) {
  return term_choose(logic, truth, term_constant(logic, 1), term_constant(logic, 0));
}

static const Automaton *where_unknown(Logic *logic, Quantity term) {
  const Automaton *known = term.is_partial ? &NOTHING : &EVERYTHING;
  for (const Branch *each = term.cases; term.is_partial && each; each = each->next)
    known = automaton_or(logic->automata, known, automaton_exists(logic->automata, term.hidden, each->guard));
  return automaton_not(logic->automata, known);
}

/* With a modulus, the test is whether that divides the term. */
static Truth test_cases(Logic *logic, Quantity term, Comparison comparison, int64_t modulus) {
  Automata *automata = logic->automata;
  const Automaton *sure = &NOTHING;
  for (const Branch *each = term.cases; each; each = each->next) {
    const Automaton *passes = modulus ? automaton_divisible(automata, each->form, modulus)
                                      : automaton_compare(automata, each->form, comparison);
    sure =
        automaton_or(automata, sure,
                     automaton_exists(automata, term.hidden, automaton_and(automata, each->guard, passes)));
  }
  return (Truth){sure, automaton_or(automata, sure, where_unknown(logic, term))};
}

Truth term_divisible(Logic *logic, Quantity term, int64_t modulus) {
  return test_cases(logic, term, IS_ZERO, modulus > 0 ? modulus : -1);
}

Truth term_compare(Logic *logic, Quantity a, Operation operation, Quantity b) {
  const bool is_turned = operation == OP_GREATER || operation == OP_AT_LEAST;
  Quantity difference = term_add(logic, is_turned ? b : a, -1, is_turned ? a : b);
  if (operation == OP_LESS || operation == OP_GREATER)
    difference = term_add(logic, difference, 1, term_constant(logic, 1));
  const Truth truth = test_cases(
      logic, difference, operation == OP_EQUAL || operation == OP_UNEQUAL ? IS_ZERO : IS_AT_MOST_ZERO, 0);
  return operation == OP_UNEQUAL ? truth_not(logic, truth) : truth;
}

/* The tracks of terms that are nothing more, where those come in order. Otherwise 0. */
static Tracks bare_tracks(const Quantity *terms, size_t count) {
  Tracks tracks = 0;
  for (size_t i = 0; i < count; i++) {
    const Linear *form = only_form(terms[i]);
    if (!form || form->constant || form->count != 1 || form->weights[0] != 1 || tracks >> form->tracks[0])
      return 0;
    tracks |= track_bit(form->tracks[0]);
  }
  return tracks;
}

/* Puts the terms in place of the first tracks. A track after those becomes the next fresh one. */
static Truth substitute_terms(Logic *logic, const Automaton *a, Tracks tracks, const Quantity *terms,
                              size_t count) {
  Automata *automata = logic->automata;
  const unsigned first = logic->next_track;
  const Tracks bare = bare_tracks(terms, count);
  if (bare) return truth_exactly(automaton_moved(automata, a, tracks, bare | track_bit(first)));
  Tracks fresh = 0;
  for (size_t i = 0; i <= count; i++) fresh |= track_bit(logic_track(logic));
  logic->next_track = first;
  if (!context_ok(logic->context)) return truth_exactly(&NOTHING);
  const Automaton *unknown = &NOTHING;
  a = automaton_moved(automata, a, tracks, fresh);
  for (unsigned i = 0; i < count; i++) {
    const Truth is_equal = term_compare(logic, terms[i], OP_EQUAL, term_track(logic, first + i));
    a = automaton_exists(automata, track_bit(first + i), automaton_and(automata, a, is_equal.sure));
    unknown = automaton_or(automata, unknown, where_unknown(logic, terms[i]));
  }
  a = automaton_moved(automata, a, (track_bit(first) - 1) | track_bit(first + (unsigned)count), ~(Tracks)0);
  return (Truth){a, automaton_or(automata, a, unknown)};
}

Truth terms_among(Logic *logic, const Automaton *set, Tracks tracks, const Quantity *terms) {
  return substitute_terms(logic, set, tracks, terms, count_bits(tracks));
}

Quantity terms_mapped(Logic *logic, const Automaton *function, Tracks tracks, const Quantity *terms) {
  const Automaton *guard = substitute_terms(logic, function, tracks, terms, count_bits(tracks) - 1).sure;
  const Linear form = linear_track(logic_track(logic));
  Quantity term = {.hidden = track_bit(form.tracks[0]), .is_partial = true};
  add_case(logic, &term, guard, &form);
  term.is_partial =
      !is_empty(logic->automata, automaton_and(logic->automata, where_unknown(logic, term), logic->assumed));
  return term;
}

enum { MOST_SPREAD = 64 };

typedef struct {
  unsigned track;
  size_t count;
  int64_t numbers[MOST_SPREAD];
} Spread;

static bool keep_number(const int64_t *point, void *user) {
  Spread *spread = user;
  if (spread->count == MOST_SPREAD) return false;
  spread->numbers[spread->count++] = point[spread->track] - MOST_SPREAD;
  return true;
}

/* It is raised a little to be put on a track. Any value that is missed is left unknown. */
bool term_spread(Logic *logic, Quantity *term) {
  Automata *automata = logic->automata;
  const Branch *varying = term->cases;
  while (varying && varying->form.count == 0) varying = varying->next;
  if (!varying) return true;
  Spread spread = {.track = logic_track(logic)};
  const Linear lowered = {-MOST_SPREAD, 1, {(uint8_t)spread.track}, {1}};
  const Tracks own = track_bit(spread.track);
  const Automaton *equal = term_compare(logic, *term, OP_EQUAL, term_of(logic, lowered)).sure,
                  *values = automaton_exists(automata, ~own, automaton_and(automata, equal, logic->assumed));
  logic->next_track = spread.track;
  if (!automaton_each(automata, values, (Tour){own, MOST_PLACES, 0, keep_number, &spread})) return false;
  Quantity result = {.is_partial = true};
  for (size_t i = 0; i < spread.count; i++) {
    const Linear form = linear_constant(spread.numbers[i]);
    add_case(logic, &result, term_compare(logic, *term, OP_EQUAL, term_of(logic, form)).sure, &form);
  }
  result.is_partial =
      !is_empty(automata, automaton_and(automata, where_unknown(logic, result), logic->assumed));
  *term = result;
  return true;
}
