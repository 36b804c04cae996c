/* Finds a law for a question's rows where no formula or period is one, and puts any law to use. Nothing here
 * leaves a fault of its own. */
#include "question/symbolic/symbolic.h"

#include <string.h>

static void note_why(RangeLaw *found, const char *before, const char *why) {
  if (why && found->why_not.count == 0)
    text_print(found->law.scope.context, &found->why_not, "%s%s", before, why);
}

static bool note_fault(RangeLaw *found) {
  Context *context = found->law.scope.context;
  char message[MESSAGE_SIZE];
  memcpy(message, context->message, sizeof message);
  const bool is_refused = context->fault == FAULT_PROOF, is_forgiven = context_forgive_reach(context);
  if (is_forgiven) note_why(found, is_refused ? "the question " : "the question fails: ", message);
  return is_forgiven;
}

static bool wants_values(const Question *question) { return question_has(question, OPTION_VALUE); }

/* Values are sought only where they are needed. Where only a claim needs them, winners are better than
 * nothing. */
static void seek_game(SymbolicRows *rows, const Answer *first, size_t game, uint64_t work, RangeLaw *found,
                      int64_t *numeration) {
  const Question *question = rows->question;
  Instance *instance = first->sum->terms.items[game].instance;
  const bool needs_values = wants_values(question) || first->sum->parts.count > 1,
             has_program = readable_program(rows->context, instance);
  Wish wish = {has_program ? symbolic_region(rows, game) : (Region){0}, first->query.misere,
               needs_values || question->uses[OUTCOME_VALUE], *numeration, work};
  Law *law = &found->games[game];
  law->asked = wish.asked;
  prove_game(rows->question, first, game, has_program && work ? &wish : NULL, found, law);
  if (!law->theorem && has_program && work && wish.of_values && !needs_values) {
    wish.of_values = false;
    law->digits = study_law(first->engine, instance, wish, &law->why_not);
  }
  if (law->digits) *numeration = law->digits->automata.numeration;
  if (!law->digits) note_why(found, "", law->why_not);
}

/* Gives the numeration of the laws on digits, or 0 where there is none. */
static int64_t seek_games(Question *question, const Answer *first, uint64_t work, RangeLaw *found) {
  Context *context = question->scope.context;
  const size_t games = question->summands.count;
  SymbolicRows *rows = symbolic_begin(question, first->sum, 2, false);
  int64_t numeration = 0;
  found->games = rows ? allocate(context, games, sizeof *found->games) : NULL;
  for (; found->games && found->game_count < games; found->game_count++)
    found->games[found->game_count].scope.context = context;
  for (size_t game = 0; found->games && game < games && context_ok(context); game++)
    seek_game(rows, first, game, work, found, &numeration);
  symbolic_end(rows);
  return numeration;
}

static void tell_games(const Answer *first, RangeLaw *found) {
  Context *context = found->law.scope.context;
  found->proof.count = 0;
  for (size_t game = 0; game < found->game_count; game++) {
    const Law *law = &found->games[game];
    text_put(context, &found->proof, game ? "\n" : "");
    if (law->digits)
      tell_solution(context, first->sum->terms.items[game].instance, law->digits, &law->asked, &found->proof);
    else
      tell_law(law, &found->proof);
  }
}

/* The law of a closed range is worded for the open one, as far as it reaches, since that is simpler. */
static bool word_rows(Question *question, const Answer *first, int64_t numeration, RangeLaw *found) {
  SymbolicRows *rows = symbolic_begin(question, first->sum, numeration, !question->has_open_range);
  if (rows) symbolic_by_laws(rows, found->games);
  if (rows && wants_values(question) && !rows->has_value)
    logic_refuse(&rows->logic, "asks for values that no law gives");
  if (rows && context_ok(rows->context)) symbolic_word(rows, found->games, wants_values(question), found);
  symbolic_end(rows);
  return context_ok(question->scope.context);
}

static bool reaches_all_rows(Question *question, const Answer *first, int64_t numeration, RangeLaw *found) {
  SymbolicRows *rows = symbolic_begin(question, first->sum, numeration, false);
  const bool reaches = rows && symbolic_by_laws(rows, found->games);
  symbolic_end(rows);
  return reaches;
}

void find_law_on_digits(Question *question, const Answer *first, uint64_t work, RangeLaw *found) {
  Context *context = question->scope.context;
  Law *law = &found->law;
  for (size_t i = 0; i < first->sum->terms.count; i++) {
    const Instance *instance = first->sum->terms.items[i].instance;
    if (instance->declared.count && question->has_open_range)
      note_why(found, "", program_obstacle(instance->data));
  }
  const Budget budget =
      budget_begin(context, (Limit){2 * work + WORK_OF_A_CLOSED_LAW, halfway(context), .is_optional = true});
  const int64_t numeration = seek_games(question, first, work, found);
  bool has_all = found->games && context_ok(context), is_proved = true;
  for (size_t game = 0; has_all && game < found->game_count; game++) {
    has_all = found->games[game].digits || found->games[game].heap.period || found->games[game].value;
    is_proved &= found->games[game].digits || found->games[game].heap.period;
  }
  has_all = has_all && reaches_all_rows(question, first, numeration ? numeration : 2, found);
  has_all &= budget_end(context, budget);
  if (has_all && word_rows(question, first, numeration ? numeration : 2, found)) {
    law->status = is_proved ? STATUS_PROVED : STATUS_THEOREM;
    for (size_t game = 0; game < found->game_count; game++)
      if (game == 0 || found->games[game].value) law->theorem = found->games[game].theorem;
    law->second = law->value = NULL;
    if (question_has(question, OPTION_EXPLAIN)) tell_games(first, found);
  }
  if (!law->status) law->winners.period = law->values.period = found->automaton.cells.count = 0;
  if (!law->status) found->wording.words.count = 0;
  note_fault(found);
}

/* A period has a proof, but a jury would rather have the losing positions, and the move that returns to them.
 */
void retell_period(Question *question, const Answer *first, RangeLaw *found) {
  Context *context = question->scope.context;
  Instance *instance = first->sum->terms.items[0].instance;
  const Program *program = instance->declared.count ? readable_program(context, instance) : NULL;
  const char *why = NULL;
  if (!program || program->split || first->sum->parts.count != 1 || wants_values(question)) return;
  const DigitLaw *law =
      study_law(first->engine, instance,
                (Wish){program_region(program), first->query.misere, .work = WORK_OF_AN_EXTRA_LAW}, &why);
  if (!law) return;
  found->proof.count = 0;
  tell_solution(context, instance, law, NULL, &found->proof);
}

/* Calls `use` with the outcomes bound, in one numeration after another, until it is content. */
static void use_law(Conclusion *conclusion, const Answer *first,
                    bool (*use)(SymbolicRows *rows, Conclusion *conclusion)) {
  Question *question = conclusion->question;
  Context *context = question->scope.context;
  RangeLaw *found = &conclusion->found;
  const bool by_period = found->law.winners.period &&
                         (found->law.values.period || !question->uses[OUTCOME_VALUE] || !found->games);
  const Budget budget =
      budget_begin(context, (Limit){work_of_a_digit_law(question), halfway(context), .is_optional = true});
  if (!by_period && !found->games) seek_games(question, first, 0, found);
  const bool is_fixed = !by_period && found->game_count && found->numeration;
  uint64_t numerations = UINT64_C(1) << 2, tried = 1;
  for (bool is_done = !by_period && !found->games;
       !is_done && numerations & ~tried && !context_ran_out(context);) {
    const unsigned numeration = lowest_bit(numerations & ~tried);
    SymbolicRows *rows =
        symbolic_begin(question, first->sum, is_fixed ? found->numeration : numeration, false);
    is_done =
        (rows && (by_period ? symbolic_by_period(rows, &found->law) : symbolic_by_laws(rows, found->games)) &&
         use(rows, conclusion)) ||
        is_fixed;
    tried |= UINT64_C(1) << numeration;
    numerations |= (rows ? rows->logic.findings.factors : 0) | 1U << FIBONACCI;
    symbolic_end(rows);
    context_forgive_reach(context);
  }
  budget_end(context, budget);
  context_forgive_reach(context);
}

static bool decide(SymbolicRows *rows, Conclusion *conclusion) {
  symbolic_decide(rows, &conclusion->claim);
  return conclusion->claim.by_law;
}

static bool count(SymbolicRows *rows, Conclusion *conclusion) {
  return conclusion->is_counted = symbolic_count(rows, conclusion);
}

void decide_by_automata(Conclusion *conclusion, const Answer *first) { use_law(conclusion, first, decide); }
void count_by_automata(Conclusion *conclusion, const Answer *first) { use_law(conclusion, first, count); }
