/* Holds every listed game to the plain engine, along random plays from its example and from more starts. */
#include "engine/internal.h"
#include "harness.h"
#include "tree.h"

#include <stdlib.h>
#include <string.h>

static const char *const MORE_STARTS[] = {
    "cuts --board 4x5 --notch 1",
    "cuts --shape '###.##/######/######/.###..'",
    "cuts --board 2x11",
    "cards --upper 9 --lower 14",
    "cards --upper 8 --lower 9",
    "hotel --cap 6 --rooms 14",
    "hotel --cap 7 --guests 1,1,2,2,3,3,4,7",
    "rooks --board 3x12 --at k3",
    "kings --board 13x4",
    "chomp --lengths 6,4,4,1,1",
    "wythoff 21 15",
    "piles 3 5 6 1",
    "piles 9 11 4 --take 1..3",
    "piles 7 4 --take 1",
    "piles 20 9 --take 1,pile/2",
    "piles 30 --take squares",
    "piles 12 18 --take 'divisors(pile)'",
    "knights --board 5x11 --at j2",
    "knights --at h6",
    "counting --target 1130 --from 880 --steps 2 --carry",
    "split-all 1 4 4 4 7",
    "split-all 3 5 5",
    "place --piece knight --board 3x5",
    "place --piece bishop --shape '#####/##.##/###..'",
    "place --piece rook --shape '##.#./...../#..##/.#.##'",
    "place --piece queen --board 5x5",
    "place --piece wazir --board 2x9",
    "place --graph examples/petersen.txt",
    "digits --length 6 --digits 0,3,7 --modulus 11",
    "divisors 180",
    "diagonals 3 6 7",
    "euclid 12 12",
    "euclid 34 123",
    "stones --spaces 1",
    "stones --spaces 4",
    "octal 4.3 7 2",
    "octal .137 12 5 5",
    "octal 0.1605 17",
    "grundy 9 8 2",
    "rules examples/rules/kayles.rules 7 4",
    "rules examples/rules/coins.rules 4 9 -2 7 7 1",
    "rules examples/rules/noughts-and-crosses.rules --shape 100/020/000",
    "rules examples/rules/dots-and-boxes.rules --set high=1",
    "rules examples/rules/put-or-take.rules 29 --set ceiling=200",
    "cram --shape '###.#/####./.####'",
    "cram --tile '##/#.' --tile '#.#' --board 3x4 --torus",
    "cram --tile '###/.#.' --board 4x5",
    "cram --graph examples/petersen.txt",
    "place --piece 1,3 --board 4x5",
    "place --piece queen --board 4x6 --torus",
    "walk --graph examples/petersen.txt --directed",
    "walk --piece bishop --shape '####/#.##/####' --torus --from a1",
    "build --tile '###' --shape '####/.###/###.'",
    "domineering --shape '###.#/#####/.####' --right",
    "clobber --shape LRR#L/RLLRR/L.RLR",
    "clobber --board 1x12 - clobber --shape LLR",
    "amazons --shape L##/#.#/##R",
    "col --shape '#L##/####/R.##'",
    "snort --board 3x3",
    "snort --graph examples/petersen.txt",
    "toads-and-frogs .TT.FFT.F.TTFF.T.F",
    "hackenbush LRELR EERL RRL",
    "hackenbush --graph examples/house.edges",
    "piles 14 9 --take-left 1,3 --take-right 'primes' - octal 0.77 6",
    "rules examples/rules/cutcake.rules 4 5",
    "rules examples/rules/nogo.rules --board 2x3",
    "rules examples/rules/konane.rules",
};

/* A position that the plain engine cannot do within the budget is passed over. */
enum { PLAYS = 4, SUMS = 100, BUDGET = 400000, MOST_MOVES = 1000, LEAST_CHECKED = 8, LONGEST_PLAY = 60 };

typedef struct {
  solve_winner winner;
  uint64_t value, remoteness; /* A form stands as a digest of its printed bytes. */
  MoveList wins, options;
} Results;

/* A solver of its own, at the position of a question. */
typedef struct {
  solve_solver *solver;
  Sum sum;
  Query query;
} Seat;

static Seat open_at(const char *question, Method method, bool misere) {
  solve_solver *solver = solve_open();
  Seat seat = {solver, {.context = &solver->context}, {.method = method}};
  if (!load(solver, question, &seat.sum)) fail_msg("%s: %s", question, solve_message(solver));
  seat.query.misere = misere && sum_traits(&seat.sum)->has_misere;
  return seat;
}

static Result ask(Seat *seat, Want want) {
  return engine_solve(seat->solver->engine, &seat->sum, query_for(seat->query, want));
}

static void list(Seat *seat, MoveFilter filter, MoveList *moves) {
  engine_moves(seat->solver->engine, &seat->sum, seat->query, filter, MOST_MOVES, moves);
}

static bool has_move(const MoveList *list, const char *name) {
  for (size_t i = 0; i < list->moves.count; i++)
    if (!strcmp(list->moves.items[i].name, name)) return true;
  return false;
}

static uint64_t digest_of_form(Seat *seat) {
  const Form form = (Form)ask(seat, WANT_VALUE).number;
  Text text = {0};
  uint64_t digest = 0;
  if (context_ok(seat->sum.context)) form_print(&seat->solver->catalogue.forms, form, &text);
  for (size_t i = 0; i < text.count; i++) digest = digest * 1000003 + (uint64_t)text.items[i];
  VECTOR_FREE(seat->sum.context, &text);
  return digest;
}

static Results result_of(Seat *seat) {
  Results result = {.winner = ask(seat, WANT_WINNER).winner};
  list(seat, ALL_WINNING_MOVES, &result.wins);
  if (sum_traits(&seat->sum)->has_value) result.value = (uint64_t)ask(seat, WANT_VALUE).number;
  if (seat->sum.has_sides && !seat->query.misere) result.value = digest_of_form(seat);
  result.remoteness = (uint64_t)ask(seat, WANT_REMOTENESS).number;
  list(seat, ALL_MOVES, &result.options);
  return result;
}

static void close_with(Seat *seat, Results *result) {
  move_list_free(seat->sum.context, &result->wins);
  move_list_free(seat->sum.context, &result->options);
  sum_free(&seat->sum);
  solve_close(seat->solver);
}

static bool same_results(const Results *a, const Results *b) {
  bool same = a->winner == b->winner && a->value == b->value && a->remoteness == b->remoteness &&
              a->wins.moves.count == b->wins.moves.count && a->options.moves.count == b->options.moves.count;
  for (size_t i = 0; same && i < a->wins.moves.count; i++)
    same = has_move(&b->wins, a->wins.moves.items[i].name);
  for (size_t i = 0; same && i < a->options.moves.count; i++)
    same = a->options.moves.items[i].winner == b->options.moves.items[i].winner;
  return same;
}

static void check_named_win(const char *question, Method method, bool misere, const Results *truth) {
  Seat seat = open_at(question, method, misere);
  Results result = {0};
  list(&seat, ONE_WINNING_MOVE, &result.wins);
  assert_int_equal(result.wins.moves.count, truth->wins.moves.count > 0);
  if (result.wins.moves.count) {
    const bool has_value = sum_traits(&seat.sum)->has_value;
    const int64_t score = has_value ? 0 : ask(&seat, WANT_SCORE).number;
    const char *name = result.wins.moves.items[0].name;
    assert_true(has_move(&truth->wins, name) && sum_play(&seat.sum, name));
    if (has_value ? ask(&seat, WANT_WINNER).winner != SOLVE_SECOND : ask(&seat, WANT_SCORE).number != score)
      fail_msg("%s: %s does not win", question, name);
  }
  close_with(&seat, &result);
}

static bool check_methods(const char *question, bool misere) {
  Seat reference = open_at(question, METHOD_PLAIN, misere);
  const Budget budget = budget_begin(reference.sum.context, (Limit){.work = BUDGET});
  Results truth = result_of(&reference);
  const bool fits = budget_end(reference.sum.context, budget);
  for (Method method = METHOD_AUTO; fits && method < METHOD_PLAIN; method++) {
    Seat seat = open_at(question, method, misere);
    Results result = result_of(&seat);
    if (!context_ok(seat.sum.context) || !same_results(&truth, &result))
      fail_msg("%s%s: %s differs from plain", question, misere ? " --misere" : "", METHODS[method].name);
    close_with(&seat, &result);
    check_named_win(question, method, misere, &truth);
  }
  close_with(&reference, &truth);
  return fits;
}

static void check_canonical_form(const char *question) {
  Seat seat = open_at(question, METHOD_SEARCH, false);
  Forest forest = {.context = seat.sum.context};
  Parts keys = {0};
  plan_begin(seat.solver->engine, METHOD_SEARCH);
  add_as_keys(seat.solver->engine, &keys, &seat.sum.parts, 0, seat.sum.parts.count);
  const Budget budget = budget_begin(forest.context, (Limit){.work = BUDGET});
  const int64_t before = tree_of_sum(&forest, &seat.sum.parts), after = tree_of_sum(&forest, &keys);
  if (budget_end(forest.context, budget) && before != after)
    fail_msg("%s: the canonical form differs", question);
  parts_free(forest.context, &keys);
  forest_free(&forest);
  close_with(&seat, &(Results){0});
}

/* Every legal move by name, with the position that it leaves. */
typedef struct {
  Sum *sum;

  Strings names;
  Parts left;
  Arena arena;
} Listing;

/* The parts in an order of their own, as one run of words. */
static void add_fingerprint(Context *context, Parts *parts, Parts *prints) {
  Words print = {0};
  sort_parts(context, parts, 0);
  for (size_t i = 0; i < parts->count; i++)
    (void)(VECTOR_PUSH(context, &print, -1) && words_append(context, &print, parts_at(parts, i)));
  parts_add(context, prints, NULL, print.items, print.count);
  VECTOR_FREE(context, &print);
}

static bool take_move(const Move *move, void *user) {
  Listing *listing = user;
  Context *context = listing->sum->context;
  const Parts *all = &listing->sum->parts;
  const size_t moved = listing->sum->moving;
  Text name = {0}, says = {0};
  Parts left = {0};
  sum_name_move(listing->sum, &name, &says);
  assert_true(name.count > 0 && !strchr(name.items, ' '));
  (void)VECTOR_PUSH(context, &listing->names, arena_string(context, &listing->arena, name.items, name.count));
  parts_copy(context, &left, all, 0, moved);
  parts_copy(context, &left, move->parts, 0, move->parts->count);
  parts_copy(context, &left, all, moved + 1, all->count - moved - 1);
  add_fingerprint(context, &left, &listing->left);
  parts_free(context, &left);
  VECTOR_FREE(context, &name);
  VECTOR_FREE(context, &says);
  return listing->names.count < MOST_MOVES;
}

static Listing list_moves(Sum *sum) {
  Listing listing = {.sum = sum};
  sum_each_move(sum, take_move, &listing);
  return listing;
}

static void listing_free(Context *context, Listing *listing) {
  VECTOR_FREE(context, &listing->names);
  parts_free(context, &listing->left);
  arena_free(context, &listing->arena);
}

static bool is_listed(const Listing *listing, const char *name) {
  for (size_t i = 0; i < listing->names.count; i++)
    if (!strcmp(listing->names.items[i], name)) return true;
  return false;
}

/* A move reads back as the position that it leaves. One that was legal earlier, and no longer is, does not.
 */
static void check_reading(solve_solver *solver, const char *question, Listing *now, const Listing *earlier) {
  Sum *sum = now->sum;
  const size_t count = now->names.count;
  for (size_t i = 0; i < count; i += 1 + count / 20) {
    assert_true(load(solver, question, sum));
    if (!sum_play(sum, now->names.items[i]))
      fail_msg("%s --after %s: %s", question, now->names.items[i], solve_message(solver));
    add_fingerprint(&solver->context, &sum->parts, &now->left);
    if (position_compare(parts_at(&now->left, i), parts_at(&now->left, now->left.count - 1)) != 0)
      fail_msg("%s: %s reads back as another move", question, now->names.items[i]);
  }
  for (size_t i = 0; count < MOST_MOVES && i < earlier->names.count; i += 1 + earlier->names.count / 20) {
    assert_true(load(solver, question, sum));
    if (!is_listed(now, earlier->names.items[i]) && sum_play(sum, earlier->names.items[i]))
      fail_msg("%s: %s is taken for a move", question, earlier->names.items[i]);
  }
}

/* Gives the number of positions that were held to the plain engine. */
static size_t check_a_play(const char *start) {
  solve_solver *solver = solve_open();
  Context *context = &solver->context;
  Text question = {0};
  Listing earlier = {0};
  Sum sum = {.context = context};
  size_t checked = 0;
  text_put(context, &question, start);
  for (size_t length = 0; length < LONGEST_PLAY; length++) {
    if (!load(solver, question.items, &sum)) fail_msg("%s: %s", question.items, solve_message(solver));
    Listing now = list_moves(&sum);
    check_reading(solver, question.items, &now, &earlier);
    assert_true(load(solver, question.items, &sum));
    listing_free(context, &earlier);
    earlier = now;
    if (check_methods(question.items, false)) {
      checked += check_methods(question.items, true);
      if (!sum_structure(&sum)->loops) check_canonical_form(question.items);
    }
    if (now.names.count == 0) break;
    text_put(context, &question, " --after ");
    quote_word(context, &question, now.names.items[random_between(0, (int64_t)now.names.count - 1)]);
  }
  listing_free(context, &earlier);
  VECTOR_FREE(context, &question);
  sum_free(&sum);
  solve_close(solver);
  return checked;
}

TEST(every_game_conforms_from_its_example) {
  for (const Game *const *game = BUILT_IN_GAMES; *game; game++) {
    size_t checked = 0;
    for (size_t i = 0; i < PLAYS; i++) checked += check_a_play((*game)->base.example);
    if (checked < LEAST_CHECKED) fail_msg("%s: too few positions fit the plain engine", (*game)->base.name);
  }
}

TEST(every_game_conforms_from_more_starts) {
  for (size_t i = 0; i < COUNT_OF(MORE_STARTS); i++)
    assert_true(check_a_play(MORE_STARTS[i]) + check_a_play(MORE_STARTS[i]) > 0);
}

static const char *random_summand(void) {
  const int a = (int)random_between(1, 5), b = (int)random_between(1, 4);
  switch (random_between(0, 15)) {
  case 0: return format("rooks --board %dx%d", a, b);
  case 1: return format("kings --board %dx%d", a, b);
  case 2: return format("wythoff %d %d", a, b - 1);
  case 3: return format("cards --upper %d --lower %d", b, a + b);
  case 4: return format("piles %d %d --take 1..%d", a, b, (int)random_between(1, 5));
  case 5: return format("hotel --cap %d --rooms %d", b + 1, a + 1);
  case 6: return format("cuts --board 3x%d", b);
  case 7: return format("split-all %d %d", a + b, b);
  case 8: return format("euclid %d %d", 2 * a + b, b);
  case 9: return format("diagonals %d", a + 2);
  case 10: return format("octal 0.77 %d", a + b);
  case 11: return format("cram --board 2x%d", b);
  case 12: return format("domineering --board 2x%d", b);
  case 13: return format("clobber --board 1x%d", a);
  case 14: return format("piles %d --take-left 1,%d --take-right 2", a, b);
  default: return format("chomp --board 2x%d", b);
  }
}

TEST(sums_of_games_conform) {
  for (size_t i = 0; i < SUMS; i++)
    assert_true(check_a_play(format("%s + %s", random_summand(), random_summand())) > 0);
}

RUN_TESTS(T(every_game_conforms_from_its_example), T(every_game_conforms_from_more_starts),
          T(sums_of_games_conform))
