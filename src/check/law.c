/* The law that a certificate carries: its text, its proof from the rules, and what it says of a position. */
#include "check/certificate.h"
#include "check/induction.h"

#include <string.h>

static bool skip(const char **text, const char *words) {
  *text += strspn(*text, " \t");
  if (strncmp(*text, words, strlen(words)) != 0) return false;
  *text += strlen(words);
  *text += strspn(*text, " \t");
  return true;
}

static bool read_kind(Context *context, CarriedLaw *law, const char *line) {
  const char *text = line;
  (void)context;
  law->of_values = skip(&text, "values");
  if (law->numeration || (!law->of_values && !skip(&text, "winners"))) return false;
  if (skip(&text, "in fibonacci")) law->numeration = FIBONACCI;
  return (law->numeration || (skip(&text, "in base") && read_number(&text, &law->numeration) &&
                              law->numeration >= 2 && law->numeration <= LARGEST_BASE)) &&
         !*text;
}

/* Its name is the whole line. */
static bool read_axis(Context *context, CarriedLaw *law, const char *line) {
  const size_t length = strcspn(line, " \t");
  const char *text = line + length;
  Axis axis = {line, .most = INT64_MAX};
  (void)context;
  if (law->region.count == MOST_AXES || !skip(&text, "") || !read_number(&text, &axis.least) ||
      !skip(&text, "..") || (*text && (!read_number(&text, &axis.most) || *text || axis.most < axis.least)))
    return false;
  law->region.axes[law->region.count++] = axis;
  return true;
}

static bool read_modulus(Context *context, CarriedLaw *law, const char *line) {
  const char *text = line;
  (void)context;
  return !law->modulus && read_number(&text, &law->modulus) && !*text && law->modulus >= 1 &&
         law->modulus <= LARGEST_MODULUS_OF_BOUNDS;
}

static bool read_measure(Context *context, CarriedLaw *law, const char *line) {
  (void)context;
  return !law->measure && *(law->measure = line);
}

/* Rows are numbered in order, and are all as long as the first. */
static bool read_state(Context *context, CarriedLaw *law, const char *line) {
  StateTable *table = &law->table;
  const char *text = line;
  const size_t start = table->cells.count;
  int64_t number = 0;
  if (!read_number(&text, &number) || (size_t)number != table_states(table)) return false;
  const bool accepts = skip(&text, "yes");
  if ((!accepts && !skip(&text, "no")) || !VECTOR_PUSH(context, &table->cells, accepts)) return false;
  while (skip(&text, "") && *text) {
    number = -1;
    if ((!skip(&text, "-") && !read_number(&text, &number)) || !VECTOR_PUSH(context, &table->cells, number))
      return false;
  }
  if (start == 0) table->columns = table->cells.count - 1;
  return table->cells.count - start == table->columns + 1;
}

bool read_law_line(Certificate *certificate, const char *line, size_t number) {
  static const struct {
    const char *word;
    bool (*read)(Context *context, CarriedLaw *law, const char *line);
  } KINDS[] = {{"law:", read_kind},
               {"axis:", read_axis},
               {"modulus:", read_modulus},
               {"measure:", read_measure},
               {"state:", read_state}};
  CarriedLaw *law = &certificate->law;
  for (size_t i = 0; i < COUNT_OF(KINDS); i++) {
    const char *rest = line;
    if (!skip(&rest, KINDS[i].word)) continue;
    law->line = law->line ? law->line : number;
    if (!KINDS[i].read(certificate->context, law, rest))
      context_fail(certificate->context, FAULT_INPUT, "line %zu is not a well-formed line of a law", number);
    return true;
  }
  return false;
}

static bool take_bounds(const CarriedLaw *carried, Region *region) {
  bool fits = carried->region.count == region->count;
  for (size_t i = 0; fits && i < region->count; i++) {
    const char *line = carried->region.axes[i].name;
    fits = strcspn(line, " \t") == strlen(region->axes[i].name) && skip(&line, region->axes[i].name);
    region->axes[i].least = carried->region.axes[i].least;
    region->axes[i].most = carried->region.axes[i].most;
    fits &= region->axes[i].slot != TURN_SLOT || (region->axes[i].least == 1 && region->axes[i].most == 2);
  }
  return fits;
}

static bool is_whole(const CarriedLaw *carried, const DigitLaw *law) {
  const StateTable *table = &carried->table;
  bool is_good = table->cells.count && table->columns == count_columns(&law->automata, law_tracks(law));
  for (size_t i = 0; is_good && i < table->cells.count; i++)
    is_good = i % (table->columns + 1) == 0 || table->cells.items[i] < (int64_t)table_states(table);
  return is_good;
}

static void prove(Reading *reading, DigitLaw *law, size_t line) {
  Automata *automata = &reading->automata;
  Flaw flaw = check_region(reading, automata);
  if (!flaw.what) flaw = check_measure(reading, automata, law->measure);
  if (!flaw.what) flaw = check_step(reading, automata, law);
  Text where = {0};
  if (flaw.what && flaw.where) say_where(reading, automata, flaw.where, &where);
  if (flaw.what)
    context_fail(automata->context, FAULT_INPUT, "line %zu: the law does not follow: %s%s", line, flaw.what,
                 text_string(&where));
  VECTOR_FREE(automata->context, &where);
}

bool check_law(Certificate *certificate, Instance *instance, DigitLaw *law) {
  Context *context = certificate->context;
  const CarriedLaw *carried = &certificate->law;
  automata_init(&law->automata, context, carried->numeration ? carried->numeration : 2);
  law->of_values = carried->of_values;
  law->measure = carried->measure;
  law->modulus = carried->modulus;
  if (!carried->numeration || !carried->measure || !carried->modulus || certificate->steps.count ||
      !take_bounds(carried, &law->region) || !is_whole(carried, law))
    return context_fail(context, FAULT_INPUT,
                        "line %zu: the law is not whole, or does not fit the numbers of the position",
                        carried->line);
  law->set = automaton_of_table(&law->automata, law_tracks(law), &carried->table);
  Reading reading = {program_of(context, instance), law->region, .modulus = law->modulus};
  automata_init(&reading.automata, context, carried->numeration);
  if (context_ok(context) && reading_make(&reading)) prove(&reading, law, carried->line);
  reading_free(&reading);
  /* What automata cannot read is no proof. */
  if (context->fault == FAULT_PROOF) context->fault = FAULT_INPUT;
  return context_ok(context);
}

/* In a sum, the values add. A law of winners gives 0 for a loss, and so serves for one part only. */
bool check_by_law(Certificate *certificate, const Sum *root, const DigitLaw *law) {
  Claim *claim = &certificate->claim;
  bool holds = !claim->move && (law->of_values ? claim->kind <= CLAIMS_VALUE
                                               : claim->kind == CLAIMS_WINNER && root->parts.count == 1);
  int64_t total = 0;
  for (size_t i = 0; holds && i < root->parts.count && context_work(certificate->context, 1); i++) {
    const int64_t value = digit_law_at(law, parts_at(&root->parts, i));
    holds = value >= 0;
    total ^= value;
  }
  const solve_winner winner = total ? SOLVE_FIRST : SOLVE_SECOND;
  if (!holds || (claim->kind == CLAIMS_VALUE ? claim->number != total : claim->winner != winner))
    return context_fail(certificate->context, FAULT_INPUT, "line %zu: the claim does not follow from the law",
                        claim->line);
  claim->winner = winner;
  return context_ok(certificate->context);
}

void check_heap_rule(Context *context, Instance *instance) {
  Program *program = instance->declared.count ? program_of(context, instance) : NULL;
  if (!program || program_obstacle(program) || instance->structure.heaps.digits) return;
  Reading reading = {program, program_region(program), .modulus = 2};
  automata_init(&reading.automata, context, 2);
  if (reading_make(&reading)) find_heap_rule(&reading, instance);
  reading_free(&reading);
  context_forgive(context, FAULT_PROOF);
}
