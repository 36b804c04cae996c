#include "reason/digits/solution.h"

static void tell_region(const Solution *self) {
  const Region *region = &self->law.region;
  const char *joint = "Consider the positions in which ";
  for (const Axis *axis = region->axes; axis < region->axes + region->count; axis++) {
    if (axis->slot == TURN_SLOT || (axis->least == 0 && axis->most == INT64_MAX)) continue;
    SAY(self, "%s%s is %" PRId64, joint, axis->name, axis->least);
    if (axis->most == INT64_MAX) SAY(self, " or more");
    if (axis->most < INT64_MAX && axis_varies(axis)) SAY(self, " to %" PRId64, axis->most);
    joint = ", and ";
  }
  if (*joint == ',') SAY(self, ". Every move from one of them gives another. ");
  if (self->reading.program->has_turn)
    SAY(self, "Player 1 is the one who began, and turn is the player to move. ");
}

static void tell_automaton(Solution *self) {
  StateTable table = {0};
  SAY(self, "the automaton below accepts the digits of ");
  for (size_t i = 0; i < self->vocabulary.count; i++)
    SAY(self, "%s%s", list_separator(i, self->vocabulary.count + self->law.of_values, " and "),
        self->vocabulary.names[i]);
  SAY(self, "%s ", self->law.of_values ? " and v" : "");
  say_numeration(self->context, self->automata->numeration, self->text);
  SAY(self, ". It reads them from the left, a column at a time, and begins in state 0. Each line says "
            "whether a state accepts, "
            "and where each column leads; any other column rejects.\n\n");
  if (!automaton_to_table(self->automata, self->law.set, law_tracks(&self->law), &table) ||
      !write_states(self->context, self->automata->numeration, &table, "  ", self->text))
    SAY(self, "  It has %zu states, too many to print here. A certificate holds them all.\n",
        table_states(&table));
  VECTOR_FREE(self->context, &table.cells);
}

/* False where it has no words. */
static bool tell_losing(Solution *self) {
  const Automaton *set = self->law.set, *inside = self->reading.inside,
                  *others = automaton_without(self->automata, inside, set);
  if (is_empty(self->automata, set) || is_empty(self->automata, others)) {
    SAY(self, "Call %s position losing.\n", is_empty(self->automata, set) ? "no" : "every");
    return false;
  }
  const bool has_words = find_words(self, set, inside, (Style){MOST_CASES, false}),
             has_opposite = !has_words && find_words(self, others, inside, (Style){MOST_CASES, false});
  SAY(self, "Call a position losing, for the player to move, %s ", has_opposite ? "unless" : "when");
  if (has_words || has_opposite)
    SAY(self, "%s.\n", words_of(self));
  else
    tell_automaton(self);
  return has_words || has_opposite;
}

static void tell_end(const Solution *self) {
  const char *measure = self->law.measure;
  size_t depth = 0, entries = 1;
  for (const char *at = measure; *at; at++) {
    depth += (size_t)((*at == '(') - (*at == ')'));
    entries += *at == ',' && depth == 0;
  }
  SAY(self, "\n3. Play ends. ");
  if (entries == 1)
    SAY(self, "Every move lowers %s%s, a whole number that is never negative before a move.\n", measure,
        self->reading.program->split ? " in each part that it leaves" : "");
  else
    SAY(self,
        "Every move lowers the list (%s) in dictionary order%s, and its entries are at least 0 wherever "
        "there is a move.\n",
        measure, self->reading.program->split ? ", in each part that it leaves" : "");
}

static void own_up(const Solution *self) {
  if (self->has_gap) SAY(self, "\nThis step is too long to give in full. The machine has checked it.\n");
}

static void tell_winners(Solution *self) {
  const bool has_goal = self->reading.program->goals.count;
  /* What a move does to the golden ratio, or to a sum of Fibonacci numbers, is no routine step. */
  self->has_words = tell_losing(self) && self->automata->numeration != FIBONACCI;
  if (self->has_words) find_recurrence(self);
  tell_no_move_stays(self);
  own_up(self);
  tell_some_move_returns(self);
  own_up(self);
  tell_end(self);
  if (self->law.misere || has_goal)
    SAY(self,
        "\nIn a losing position where the game is over, the rules say that the player to move has lost.");
  SAY(self, "%s The player to move loses exactly in the losing positions.\n",
      self->law.misere || has_goal
          ? " So after every reply, a player who left a losing position has won, or can leave one again."
          : "\nSo a player who leaves a losing position can do so again after every reply, and is never the "
            "one without a move.");
}

static void tell_first_values(const Solution *self, const Axis *axis) {
  enum { SHOWN = 13 };
  int64_t point[TRACKS], *n = &point[lowest_bit(self->vocabulary.tracks)];
  SAY(self, "From %s = %" PRId64 " on they begin", axis->name, axis->least);
  for (*n = axis->least; *n <= minimum(axis->most, axis->least + SHOWN - 1); ++*n)
    SAY(self, " %" PRId64, automaton_value(self->automata, self->law.set, VALUE_TRACK, point));
  SAY(self, ".\n");
}

static void tell_values_law(Solution *self) {
  Pattern pattern = {0};
  const Vocabulary *vocabulary = &self->vocabulary;
  const Axis *axis =
      &self->law.region
           .axes[lowest_bit(vocabulary->tracks | track_bit(VALUE_TRACK)) / (MOST_PARTS + 1) % MOST_AXES];
  SAY(self, "Give each position a value, as follows: ");
  if (vocabulary->count == 1 && axis->most == INT64_MAX &&
      find_period(&self->vocabulary, self->law.set, true, axis->least, &pattern) &&
      pattern.entries.count <= 100) {
    SAY(self, "from %s = %" PRId64 " on they are", axis->name, axis->least);
    for (size_t i = 0; i < pattern.entries.count; i++)
      SAY(self, "%s %" PRId64,
          i != pattern.preperiod ? ""
          : i                    ? ", and then again and again"
                                 : " again and again",
          pattern.entries.items[i]);
    SAY(self, ".\n");
  } else if (word_values(&self->vocabulary, self->law.set, &self->wording))
    SAY(self, "%s.\n", words_of(self));
  else {
    SAY(self, "it is the number v for which ");
    tell_automaton(self);
  }
  if (vocabulary->count == 1 && !pattern.period) tell_first_values(self, axis);
  VECTOR_FREE(self->context, &pattern.entries);
  SAY(self,
      "%s\n1. No move keeps the value.\n\n2. For each smaller value, some move leaves it.\n\nThese two steps "
      "are too long to give in full. The machine has checked them.\n",
      self->reading.program->split ? "\nThe value of several parts is the xor of theirs.\n" : "");
  tell_end(self);
  SAY(self, "\nSo by induction these are the nim values (Sprague and Grundy), and the player to move loses "
            "exactly where the value is 0.\n");
}

/* Where nobody asks about 0, and no move leads there, it need not be spoken of. */
static void avoid_zeros(Solution *self, const Region *asked) {
  Reading *reading = &self->reading;
  for (size_t i = 0; asked && i < asked->count && i < reading->region.count; i++) {
    Axis *axis = &reading->region.axes[i];
    if (axis->least == 0 && axis->most > 1 && asked->axes[i].least > 0) axis->least = 1;
  }
  if (reading_make(reading) && !check_region(reading, self->automata).what) return;
  reading->region = self->law.region;
  reading->sets.count = 0;
  reading_make(reading);
}

static void name_axes(Solution *self) {
  Vocabulary *vocabulary = &self->vocabulary;
  for (const Axis *axis = self->law.region.axes; axis < self->law.region.axes + self->law.region.count;
       axis++) {
    if (axis_varies(axis)) vocabulary->names[vocabulary->count++] = axis->name;
    if (axis_varies(axis)) vocabulary->has_turn = axis->slot == TURN_SLOT;
  }
  vocabulary_begin(vocabulary);
}

void tell_solution(Context *context, Instance *instance, const DigitLaw *law, const Region *asked,
                   Text *text) {
  Program *program = program_of(context, instance);
  Solution *self = program ? allocate(context, 1, sizeof *self) : NULL;
  if (!self) return;
  *self = (Solution){context,
                     *law,
                     {program, law->region, law->modulus, .is_for_telling = true},
                     &self->reading.automata,
                     {&self->reading.automata, region_tracks(&law->region), .value_track = VALUE_TRACK},
                     .text = text};
  automata_init(self->automata, context, law->automata.numeration);
  name_axes(self);
  avoid_zeros(self, asked);
  if (context_forgive_reach(context)) {
    self->reading.is_for_telling = false;
    self->reading.sets.count = 0;
    reading_make(&self->reading);
  }
  if (context_ok(context)) {
    self->law.region = self->reading.region;
    self->law.set = automaton_and(self->automata, law->set, self->reading.inside);
    tell_region(self);
    (law->of_values ? tell_values_law : tell_winners)(self);
    SAY(self, "\nThe machine has checked each step for every size, by automata that read the digits ");
    say_numeration(context, law->automata.numeration, text);
    if (self->reading.findings.bounded)
      SAY(self, ", with the %s held between a smaller set and a larger", self->reading.findings.bounded);
    SAY(self, ". --proof FILE writes that check as a certificate, and 'solve verify FILE' repeats it.\n");
  }
  wording_free(context, &self->wording);
  vocabulary_free(&self->vocabulary);
  reading_free(&self->reading);
  release(context, self);
}
