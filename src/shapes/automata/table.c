/* Between an automaton and its table by whole columns. */
#include "shapes/automata/automaton.h"

size_t count_columns(const Automata *automata, Tracks tracks) {
  size_t columns = 1;
  for (; tracks && columns <= MOST_COLUMNS; tracks &= tracks - 1) columns *= automata->digits;
  return columns <= MOST_COLUMNS ? columns : 0;
}

bool automaton_to_table(Automata *automata, const Automaton *a, Tracks tracks, StateTable *table) {
  Context *context = automata->context;
  a = automaton_widened(automata, a, tracks);
  table->columns = count_columns(automata, tracks);
  table->cells.count = 0;
  Words states = {0};
  int64_t *rows = table->columns ? allocate(context, a->count, sizeof *rows) : NULL; /* Plus 1. */
  if (rows && VECTOR_PUSH(context, &states, 0)) rows[0] = 1;
  for (size_t i = 0; rows && i < states.count && context_work(context, table->columns); i++) {
    (void)VECTOR_PUSH(context, &table->cells, a->kinds[states.items[i]] == STATE_ACCEPTS);
    for (size_t column = 0; column < table->columns; column++) {
      size_t state = (size_t)states.items[i];
      for (size_t place = table->columns / automata->digits; place > 0; place /= automata->digits)
        state = automaton_step(automata, a, state, column / place % automata->digits);
      const bool is_dead = a->kinds[state] == STATE_DEAD && state > 0;
      if (!rows[state] && !is_dead && VECTOR_PUSH(context, &states, (int64_t)state))
        rows[state] = (int64_t)states.count;
      (void)VECTOR_PUSH(context, &table->cells, rows[state] - 1);
    }
  }
  release(context, rows);
  VECTOR_FREE(context, &states);
  return table->columns && context_ok(context);
}

static int64_t next_in_table(const void *table, int64_t state, int64_t column) {
  return table_row(table, (size_t)state)[1 + column];
}

static bool table_accepts(const void *table, int64_t state) { return table_row(table, (size_t)state)[0]; }

const Automaton *automaton_of_table(Automata *automata, Tracks tracks, const StateTable *table) {
  if (table_states(table) == 0 || next_in_table(table, 0, 0) != 0)
    context_fail(automata->context, FAULT_PROOF, "has an automaton that zeros lead away from its start");
  return automaton_by_columns(automata, tracks, (Columns){next_in_table, table_accepts, table});
}
