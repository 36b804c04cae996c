#include "reason/proof.h"

#include "base/sort.h"

#include <string.h>

enum { NOT_YET_KNOWN = -1, WORK_OF_A_CHOICE = 50 };

void proof_init(Proof *proof, Engine *engine, Sum *root, Query query) {
  *proof = (Proof){engine, query, root->context,
                   .reducer = {root, .is_whole = query.misere || !sum_traits(root)->has_value}};
}

void proof_free(Proof *proof) {
  Context *context = proof->context;
  reducer_free(&proof->reducer);
  parts_free(context, &proof->subjects);
  table_free(context, &proof->by_words);
  table_free(context, &proof->by_goal);
  VECTOR_FREE(context, &proof->goals);
  VECTOR_FREE(context, &proof->stack);
  VECTOR_FREE(context, &proof->order);
  VECTOR_FREE(context, &proof->choices);
  arena_free(context, &proof->arena);
  arena_free(context, &proof->names);
}

size_t proof_intern(Proof *proof, Position subject) {
  const uint64_t found = table_get(&proof->by_words, subject);
  if (found) return (size_t)found - 1;
  if (!parts_add(proof->context, &proof->subjects, NULL, subject.words, subject.length)) return 0;
  table_put(proof->context, &proof->by_words, subject, proof->subjects.count);
  return proof->subjects.count - 1;
}

static size_t intern_all(Proof *proof) {
  return proof_intern(proof, reducer_subject(&proof->reducer, 0, proof->reducer.parts.count));
}

/* Its parts are then those of `reducer.sum`. */
static bool load(Proof *proof, size_t subject) {
  return context_ok(proof->context) && proof->subjects.items &&
         reducer_load(&proof->reducer, proof_subject(proof, subject));
}

bool proof_parts(Proof *proof, size_t subject, Words *parts) {
  Reducer *reducer = &proof->reducer;
  parts->count = 0;
  parts_clear(&reducer->parts);
  if (!load(proof, subject) ||
      !parts_copy(proof->context, &reducer->parts, &reducer->sum.parts, 0, reducer->sum.parts.count))
    return false;
  for (size_t i = 0; i < reducer->parts.count; i++)
    (void)VECTOR_PUSH(proof->context, parts, (int64_t)proof_intern(proof, reducer_subject(reducer, i, 1)));
  return context_ok(proof->context);
}

#define GOAL_KEY(subject, kind, number)                                                                      \
  ((Position){(const int64_t[]){(int64_t)(subject), kind, (kind) == HAS_VALUE ? 0 : (number)}, 3})

const Goal *proof_goal(const Proof *proof, size_t subject, StepKind kind, int64_t number) {
  const uint64_t found = table_get(&proof->by_goal, GOAL_KEY(subject, kind, number));
  return found && proof->goals.items ? &proof->goals.items[found - 1] : NULL;
}

static void require_goal(Proof *proof, size_t subject, StepKind kind, int64_t number) {
  const Goal *goal = proof_goal(proof, subject, kind, number);
  if (goal && goal->progress == GOAL_OPEN)
    context_fail(proof->context, FAULT_PROOF,
                 "no certificate can be written: the argument lets play go on for ever, and steps may not be "
                 "circular");
  else if (goal && goal->progress == GOAL_NEW)
    (void)VECTOR_PUSH(proof->context, &proof->stack, (size_t)(goal - proof->goals.items));
  else if (!goal && VECTOR_PUSH(proof->context, &proof->goals, (Goal){kind, number, .subject = subject}) &&
           table_put(proof->context, &proof->by_goal, GOAL_KEY(subject, kind, number), proof->goals.count))
    (void)VECTOR_PUSH(proof->context, &proof->stack, proof->goals.count - 1);
}

/* 0 if there is none. */
static unsigned find_pairing(const Parts *parts, size_t index) {
  for (unsigned isometry = 1; isometry < ISOMETRIES; isometry++)
    if (is_paired(parts->items[index].owner, parts_at(parts, index), isometry)) return isometry;
  return 0;
}

static Result ask(Proof *proof, size_t subject, Want want, int64_t target) {
  const Query query = {proof->query.method, proof->query.misere, want, (uint64_t)target};
  return load(proof, subject) ? engine_solve(proof->engine, &proof->reducer.sum, query) : (Result){0};
}

static int64_t value_of_subject(Proof *proof, size_t subject) {
  return ask(proof, subject, WANT_VALUE, 0).number;
}

static int64_t require_value(Proof *proof, size_t part) {
  const Goal *goal = proof_goal(proof, part, HAS_VALUE, 0);
  const int64_t value = goal && goal->number != NOT_YET_KNOWN ? goal->number : value_of_subject(proof, part);
  require_goal(proof, part, HAS_VALUE, value);
  return value;
}

/* To show that a sum lacks a value, its largest part need only be shown to lack one. */
static void require_sum(Proof *proof, size_t subject, bool has, int64_t value) {
  Words parts = {0};
  size_t largest = SIZE_MAX;
  int64_t most = -1;
  const Parts *loaded = &proof->reducer.parts;
  const bool is_loaded = proof_parts(proof, subject, &parts);
  for (size_t i = 0; is_loaded && !has && i < parts.count; i++) {
    const int64_t size = position_effort(loaded->items[i].owner->game, parts_at(loaded, i));
    const bool pays = loaded->items[i].owner->game->hints.prunes || (value == 0 && parts.count == 1);
    if (size <= most || !pays || proof_goal(proof, (size_t)parts.items[i], HAS_VALUE, 0) ||
        find_pairing(loaded, i))
      continue;
    largest = i;
    most = size;
  }
  for (size_t i = 0; is_loaded && i < parts.count; i++)
    if (i != largest) value ^= require_value(proof, (size_t)parts.items[i]);
  if (largest < parts.count) require_goal(proof, (size_t)parts.items[largest], IS_NOT, value);
  VECTOR_FREE(proof->context, &parts);
}

typedef struct {
  Proof *proof;
  Sum *sum;
  Table seen;
} ChoiceList;

/* What is paired, or is to be proved anyway, costs nothing. */
static double cost_of(Proof *proof) {
  const Parts *parts = &proof->reducer.parts;
  double cost = 0;
  for (size_t i = 0; i < parts->count; i++) {
    const uint64_t found = table_get(&proof->by_words, reducer_subject(&proof->reducer, i, 1));
    const double size = (double)position_effort(parts->items[i].owner->game, parts_at(parts, i));
    if (proof->reducer.is_whole ||
        !((found && proof_goal(proof, (size_t)found - 1, HAS_VALUE, 0)) || find_pairing(parts, i)))
      cost += 1 + size * size;
  }
  return cost;
}

static bool take_choice(const Move *move, void *user) {
  ChoiceList *list = user;
  Proof *proof = list->proof;
  Reducer *reducer = &proof->reducer;
  const size_t pairs = reducer->pairs;
  if (!context_work(proof->context, WORK_OF_A_CHOICE) || !reducer_option(reducer, list->sum)) return false;
  Choice choice = {intern_all(proof), move->gain, .again = move->again};
  const Position key = {(const int64_t[]){(int64_t)choice.left, choice.gain, choice.again}, 3};
  const uint64_t earlier = table_get(&list->seen, key);
  choice.pairs = reducer->pairs - pairs;
  if (earlier && proof->choices.items[earlier - 1].pairs <= choice.pairs) return true;
  choice.cost = cost_of(proof);
  reducer_move_name(reducer, list->sum);
  choice.name = arena_string(proof->context, &proof->names, text_string(&reducer->name), reducer->name.count);
  choice.says = arena_string(proof->context, &proof->names, text_string(&reducer->says), reducer->says.count);
  if (earlier) proof->choices.items[earlier - 1] = choice;
  return context_ok(proof->context) &&
         (earlier || (VECTOR_PUSH(proof->context, &proof->choices, choice) &&
                      table_put(proof->context, &list->seen, key, proof->choices.count)));
}

static void list_choices(Proof *proof, Sum *sum, bool only_likely) {
  ChoiceList list = {proof, .sum = sum};
  proof->choices.count = 0;
  arena_free(proof->context, &proof->names);
  if (only_likely)
    engine_offer(proof->engine, proof->query.method, parts_at(&sum->parts, 0),
                 sum_moves_in(sum, 0, take_choice, &list));
  else
    sum_each_move(sum, take_choice, &list);
  table_free(proof->context, &list.seen);
}

void proof_list_choices(Proof *proof, Sum *sum) { list_choices(proof, sum, false); }

static bool is_cheaper(const Choice *a, const Choice *b, const void *unused) {
  (void)unused;
  return a->cost != b->cost ? a->cost < b->cost : a->left < b->left;
}

DEFINE_SORT(sort_choices, Choice, is_cheaper)

static bool leaves_value(Proof *proof, Choice *choice, int64_t value) {
  if (is_exact(choice->facts)) return choice->facts == exactly((uint64_t)value);
  const Result result = ask(proof, choice->left, WANT_TARGET, value);
  if (result.has_number) choice->facts = exactly((uint64_t)result.number);
  return result.winner == SOLVE_SECOND;
}

/* This and require_good_move give the place of the choice, or SIZE_MAX where none will do. */
static size_t require_move_to(Proof *proof, int64_t value) {
  for (size_t i = 0; i < proof->choices.count && context_work(proof->context, 1); i++)
    if (leaves_value(proof, &proof->choices.items[i], value)) {
      require_sum(proof, proof->choices.items[i].left, true, value);
      return i;
    }
  return SIZE_MAX;
}

static int64_t payoff_of(Proof *proof, size_t subject) {
  if (!sum_traits(proof->reducer.root)->has_value) return ask(proof, subject, WANT_SCORE, 0).number;
  return ask(proof, subject, WANT_TARGET, 0).winner == SOLVE_FIRST ? WIN : LOSS;
}

/* With a score, the bound asked of an option is its true payoff, so that all paths to it share one step. */
static void require_bound(Proof *proof, Goal goal, const Choice *choice) {
  const StepKind opposite = goal.kind == GETS_AT_LEAST ? GETS_AT_MOST : GETS_AT_LEAST;
  const int64_t bound = sum_traits(proof->reducer.root)->has_score ? payoff_of(proof, choice->left)
                        : choice->again                            ? goal.number
                                                                   : -goal.number;
  require_goal(proof, choice->left, choice->again ? goal.kind : opposite, bound);
}

static int64_t remoteness_of(Proof *proof, size_t subject) {
  return ask(proof, subject, WANT_REMOTENESS, 0).number;
}

static size_t require_good_move(Proof *proof, Goal goal) {
  const bool must_hurry = sum_structure(proof->reducer.root)->loops && goal.number > 0;
  for (size_t i = 0; i < proof->choices.count && context_ok(proof->context); i++) {
    const Choice *choice = &proof->choices.items[i];
    const int64_t payoff = payoff_of(proof, choice->left);
    if (choice->gain + (choice->again ? payoff : -payoff) < goal.number ||
        (must_hurry && remoteness_of(proof, choice->left) >= remoteness_of(proof, goal.subject)))
      continue;
    require_bound(proof, goal, choice);
    return i;
  }
  return SIZE_MAX;
}

static bool require_each_part(const Move *move, void *user) {
  Proof *proof = user;
  (void)move;
  Reducer *reducer = &proof->reducer;
  reducer_option(reducer, &reducer->sum);
  for (size_t i = 0; i < reducer->parts.count && context_ok(proof->context); i++)
    require_goal(proof, proof_intern(proof, reducer_subject(reducer, i, 1)), HAS_VALUE, NOT_YET_KNOWN);
  return context_ok(proof->context);
}

/* Puts on the stack all that the goal cites. */
static void expand(Proof *proof, size_t index) {
  Goal goal = proof->goals.items[index];
  if (goal.kind == HAS_VALUE && goal.number == NOT_YET_KNOWN)
    goal.number = proof->goals.items[index].number = value_of_subject(proof, goal.subject);
  if (!load(proof, goal.subject)) return;
  /* Where pruning does not pay, the value of every part will be needed anyway. */
  if (goal.kind == HAS_VALUE && goal.number > 0 &&
      !proof->reducer.sum.parts.items[0].owner->game->hints.prunes) {
    sum_each_move(&proof->reducer.sum, require_each_part, proof);
    return;
  }
  const unsigned pairing = goal.kind == HAS_VALUE ? find_pairing(&proof->reducer.sum.parts, 0) : 0;
  if (pairing) {
    proof->goals.items[index].move = isometry_name(pairing);
    return;
  }
  list_choices(proof, &proof->reducer.sum, false);
  sort_choices(proof->context, proof->choices.items, proof->choices.count, NULL);
  const size_t place = goal.kind == IS_NOT          ? require_move_to(proof, goal.number)
                       : goal.kind == GETS_AT_LEAST ? require_good_move(proof, goal)
                                                    : SIZE_MAX;
  if (place < proof->choices.count) {
    const Choice *chosen = &proof->choices.items[place];
    proof->goals.items[index].move =
        arena_string(proof->context, &proof->arena, chosen->name, strlen(chosen->name));
    proof->goals.items[index].says =
        arena_string(proof->context, &proof->arena, chosen->says, strlen(chosen->says));
    proof->goals.items[index].left = chosen->left;
    proof->goals.items[index].pairs = chosen->pairs;
  } else if (goal.kind == IS_NOT)
    require_value(proof, goal.subject);
  for (int64_t value = 0; goal.kind == HAS_VALUE && value < goal.number && context_ok(proof->context);
       value++)
    require_move_to(proof, value);
  for (size_t i = 0; i < proof->choices.count && context_ok(proof->context); i++)
    if (goal.kind == HAS_VALUE)
      require_sum(proof, proof->choices.items[i].left, false, goal.number);
    else if (goal.kind == GETS_AT_MOST)
      require_bound(proof, goal, &proof->choices.items[i]);
}

static bool meet_goals(Proof *proof) {
  while (proof->stack.count && context_work(proof->context, 1)) {
    const size_t index = VECTOR_LAST(&proof->stack);
    Goal *goal = &proof->goals.items[index];
    if (goal->progress == GOAL_NEW) {
      goal->progress = GOAL_OPEN;
      expand(proof, index);
      continue;
    }
    /* A value that no move leaves is ruled out by the position's own value, and needs no step. */
    if (goal->progress == GOAL_OPEN && (goal->kind != IS_NOT || goal->move))
      (void)VECTOR_PUSH(proof->context, &proof->order, index);
    goal->progress = GOAL_DONE;
    proof->stack.count--;
  }
  return context_ok(proof->context);
}

static void require_opening(Proof *proof) {
  Sum *root = proof->reducer.root;
  size_t place = SIZE_MAX;
  for (bool only_likely = root->parts.count == 1 && !root->parts.items[0].owner->game->hints.leave;
       place == SIZE_MAX && context_ok(proof->context); only_likely = false) {
    list_choices(proof, root, only_likely);
    sort_choices(proof->context, proof->choices.items, proof->choices.count, NULL);
    place = require_move_to(proof, 0);
  }
  if (place >= proof->choices.count) return;
  const Choice *chosen = &proof->choices.items[place];
  proof->opening = *chosen;
  proof->claim.move = proof->opening.name =
      arena_string(proof->context, &proof->arena, chosen->name, strlen(chosen->name));
  proof->opening.says = arena_string(proof->context, &proof->arena, chosen->says, strlen(chosen->says));
}

bool prove_position(Proof *proof, solve_winner winner, const uint64_t *value) {
  Sum *root = proof->reducer.root;
  const bool has_score = sum_traits(root)->has_score;
  proof->claim = (Claim){.winner = winner};
  if (has_score)
    proof->claim =
        (Claim){CLAIMS_SCORE, winner,
                .number = engine_solve(proof->engine, root, query_for(proof->query, WANT_SCORE)).number};
  if (value && !proof->reducer.is_whole)
    proof->claim = (Claim){CLAIMS_VALUE, winner, .number = (int64_t)*value};
  if (!reducer_reduce(&proof->reducer, &root->parts)) return false;
  const size_t subject = proof->opening.left = intern_all(proof);
  if (proof->reducer.is_whole) {
    const int64_t bound = payoff_of(proof, subject);
    if (has_score || winner != SOLVE_FIRST) require_goal(proof, subject, GETS_AT_MOST, bound);
    if (has_score || winner != SOLVE_SECOND) require_goal(proof, subject, GETS_AT_LEAST, bound);
  } else if (winner == SOLVE_FIRST && !value)
    require_opening(proof);
  else
    require_sum(proof, subject, true, proof->claim.number);
  return meet_goals(proof);
}

static size_t intern_part(Proof *proof, Instance *owner, Position part) {
  parts_clear(&proof->reducer.parts);
  parts_add(proof->context, &proof->reducer.parts, owner, part.words, part.length);
  return intern_all(proof);
}

bool prove_value(Proof *proof, Instance *owner, Position part) {
  require_value(proof, intern_part(proof, owner, part));
  return meet_goals(proof);
}

void proof_state(Proof *proof, StepKind kind, Instance *owner, Position part) {
  if (VECTOR_PUSH(proof->context, &proof->order, proof->goals.count))
    (void)VECTOR_PUSH(proof->context, &proof->goals,
                      (Goal){kind, .subject = intern_part(proof, owner, part)});
}

static void write_claim(Context *context, Claim claim, Text *text) {

  if (claim.kind == CLAIMS_WINNER)
    text_print(context, text, "claim: %s%s%s\n", winner_name(claim.winner), claim.move ? " by " : "",
               claim.move ? claim.move : "");
  else if (claim.kind == CLAIMS_PERIOD)
    text_print(context, text, "claim: period %" PRId64 " from %" PRId64 "\n", claim.number, claim.start);
  else
    text_print(context, text, "claim: %s %" PRId64 "\n", claim.kind == CLAIMS_VALUE ? "value" : "score",
               claim.number);
}

void proof_write(const Proof *proof, Text *text) {
  Context *context = proof->context;
  write_claim(context, proof->claim, text);
  for (size_t i = proof->order.count; i-- > 0 && context_work(context, 1);) {
    const Goal *goal = &proof->goals.items[proof->order.items[i]];
    reducer_describe(&proof->reducer, proof_subject(proof, goal->subject), text);
    if (goal->kind == IS_SAFE)
      text_print(context, text, " %s\n", STEP_WORDS[IS_SAFE]);
    else if (goal->kind == HAS_VALUE && goal->move)
      text_print(context, text, " %s %s\n", STEP_WORDS[IS_PAIRED], goal->move);
    else
      text_print(context, text, " %s %" PRId64 "%s%s\n", STEP_WORDS[goal->kind], goal->number,
                 goal->move ? " by " : "", goal->move ? goal->move : "");
  }
}
