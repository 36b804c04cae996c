/* Compiled rules are held to the syntax tree: the same moves in the same order, and a fault wherever it has
 * one. */
#include "engine/internal.h"
#include "games/rules/compiled/code.h"
#include "generator.h"
#include "record.h"

#include <string.h>

enum { FUEL = 1 << 18 };

/* In these N is a number, L a list, G a grid, S a set, C clauses and V a loop's variable. */
static const char *const LEAVES[] = {"a", "b", "turn", "0", "1",    "2",       "3",       "-1",
                                     "k", "V", "V",    "V", "once", "g[1, 2]", "g[2, 1]", "xs[1]"};
static const char *const NUMBERS[] = {"(N + N)",
                                      "(N - N)",
                                      "(N * N)",
                                      "(N / N)",
                                      "(N mod N)",
                                      "(N xor N)",
                                      "(-N)",
                                      "(not N)",
                                      "(N == N)",
                                      "(N != N)",
                                      "(N < N)",
                                      "(N <= N)",
                                      "(N > N)",
                                      "(N >= N)",
                                      "(N and N and N)",
                                      "(N or N)",
                                      "(N implies N)",
                                      "(N iff N)",
                                      "(if N then N else N)",
                                      "min(N, N, N)",
                                      "max(N, N)",
                                      "max(L)",
                                      "gcd(L)",
                                      "abs(N)",
                                      "odd(N)",
                                      "(N in S)",
                                      "len(L)",
                                      "sum(L)",
                                      "count(G, N)",
                                      "rows(G)",
                                      "cols(G)",
                                      "ys[N]",
                                      "xs[N]",
                                      "g[N, N]",
                                      "field[N, N]",
                                      "f(N, N)",
                                      "h(L)",
                                      "any([N C])",
                                      "all([N C])",
                                      "any(L)",
                                      "(L == L)",
                                      "(G != G)",
                                      "(g[V, V] == N)",
                                      "(g[V, V] == 1 and g[V, 2] == 0)",
                                      "(g[V, 1] != 2 or xs[2] != 0)",
                                      "any([g[V, V] == turn C])",
                                      "all([g[V, V] != 0 C])",
                                      "(N + 9223372036854775805 - 9223372036854775805)"};
static const char *const LISTS[] = {
    "xs",      "xs",      "ys",         "kept",           "[N, N]",
    "[S]",     "[N C]",   "[N C]",      "slice(L, N, N)", "put(L, N, N)",
    "(L + L)", "sort(L)", "reverse(L)", "drop(L, N)",     "(if N then L else L)"};
static const char *const GRIDS[] = {
    "g", "g", "field", "put(G, V, V, N)", "put(G, 1, 2, N)", "groups(G, 4)", "(if N then G else G)"};
static const char *const SETS[] = {"1..3", "1..2", "0..min(N, 4)", "N, N", "L", "1..2, N", "-2..70"};
static const char *const CLAUSES[] = {"for i in S", "for j in S if N", "for i in 1..2 for j in 1..3",
                                      "for i in S if N for j in S"};

static char text[1 << 16];
static size_t length;

static void grow(const char *pattern, int depth) {
  static const struct {
    char letter;
    const char *const *choices;
    size_t count, simple;
  } KINDS[] = {{'N', NUMBERS, COUNT_OF(NUMBERS), 0},
               {'L', LISTS, COUNT_OF(LISTS), 4},
               {'G', GRIDS, COUNT_OF(GRIDS), 3},
               {'S', SETS, COUNT_OF(SETS), 2},
               {'C', CLAUSES, COUNT_OF(CLAUSES), 1}};
  for (; *pattern; pattern++) {
    size_t kind = 0;
    while (kind < COUNT_OF(KINDS) && KINDS[kind].letter != *pattern) kind++;
    const bool is_simple = depth <= 0 || random_between(0, 3) == 0;
    if (*pattern == 'V')
      text[length++] = "ijij12"[random_between(0, 5)];
    else if (kind == COUNT_OF(KINDS))
      text[length++] = *pattern;
    else if (*pattern == 'N' && is_simple)
      grow(LEAVES[random_between(0, COUNT_OF(LEAVES) - 1)], 0);
    else
      grow(KINDS[kind]
               .choices[random_between(0, (int64_t)(is_simple ? KINDS[kind].simple : KINDS[kind].count) - 1)],
           depth - 1);
  }
  text[length] = '\0';
}

/* Outside their loops, i and j are givens. */
static const char *random_rules(void) {
  length = 0;
  grow(fill_in("position a, b, list xs, grid g, bag zs\ngiven k = <0..3>\ngiven i = 1\ngiven j = 2\ngiven ys "
               "= [3, 1, 2]\n"
               "let once = <a + 1|count(g, 1)|g[1, 1] == 1|2|b / a>\nlet kept = <xs|sort(xs)|[a, b, 1]>\n"
               "let field = <g|groups(g, 8)>\nlet f(x, y) = <x - y|g[x, y] == 1|x and once>\nlet h(x) = "
               "<sum(x)|x[1]>\n"
               "start 1, 1, [1], grid(1, 1), [1]\n"
               "<|winner 2 if N\n|winner N if N\n|draw if N\n|end if N\n|score N\n>"
               "move <a|N>, <b - 1|N>, <xs|L>, <g|G>, <zs|L> <|C|C|if N> <||again N>\n"),
       3);
  if (!strstr(text, "winner") && !strstr(text, "draw"))
    grow(fill_in("<|move a, N, xs, G, zs C gains N\n>"), 2);
  return text;
}

static void add_list(Context *context, Words *words, int64_t count, int64_t columns, int64_t most) {
  words_append(context, words, (Position){(const int64_t[]){count, columns}, LIST_HEADER});
  while (count-- > 0) (void)VECTOR_PUSH(context, words, random_between(0, most));
}

static void random_position(const Program *program, const int64_t *shape, Words *words) {
  Context *context = program->scope.context;
  words->count = 0;
  for (int i = 0; i < 2; i++)
    (void)VECTOR_PUSH(context, words,
                      random_between(0, 30) ? random_between(0, 4) : INT64_MAX - random_between(0, 2));
  add_list(context, words, shape[0], 0, shape[3]);
  add_list(context, words, shape[1] * shape[2], shape[2], random_between(1, 3));
  add_list(context, words, 2, 0, 0);
  if (program->has_turn) (void)VECTOR_PUSH(context, words, shape[4]);
}

typedef struct {
  Context *context;
  Words words;
} Log;

static bool log_move(const Move *move, void *user) {
  Log *log = user;
  words_append(log->context, &log->words,
               (Position){(const int64_t[]){move->gain, move->again, (int64_t)move->parts->count}, 3});
  return words_append(log->context, &log->words, words_view(&move->parts->words));
}

static void end_log(Log *log, const Sink *sink) {
  Context *context = log->context;
  char message[MESSAGE_SIZE];
  memcpy(message, context->message, sizeof message);
  context_recover(context);
  words_append_text(context, &log->words, message, strlen(message));
  (void)VECTOR_PUSH(context, &log->words, *message ? 0 : sink_payoff(sink, false));
}

static size_t runs[HAS_LARGE_MARKS + 1];

static void hold_to_tree(Program *program, Code *code, Position position, const char *rules) {
  Context *context = program->scope.context;
  Log walked = {.context = context}, compiled = {.context = context};
  MoveRoom room = {0};
  size_t moves = 0;
  rules_moves(position, sink_for_moves(&room, context, program->instance, log_move, &walked));
  end_log(&walked, &room.sink);
  Sink *sink = sink_for_moves(&room, context, program->instance, log_move, &compiled);
  const Running result = code_run(program, code, position, sink, &moves);
  if (result != HAS_RUN) rules_moves_after(moves, position, sink);
  end_log(&compiled, sink);
  runs[result]++;
  if (position_compare(words_view(&walked.words), words_view(&compiled.words))) fail_msg("%s", rules);
  VECTOR_FREE(context, &walked.words);
  VECTOR_FREE(context, &compiled.words);
  move_room_free(context, &room);
}

static Program *open_rules(solve_solver *solver, const char *rules) {
  engine_forget(solver->engine);
  Instance *instance = rules_of_text(&solver->catalogue, "generated", format("%s\n", rules));
  if (instance && program_settle(instance->data)) return instance->data;
  context_recover(&solver->context);
  return NULL;
}

TEST(generated_files_agree) {
  solve_solver *solver = solve_open();
  Words position = {0};
  size_t files = 0;
  for (size_t i = 0; i < 6000; i++) {
    Program *program = open_rules(solver, random_rules());
    const int64_t shape[] = {random_between(0, 4), random_between(2, 3), random_between(0, 9) ? 3 : 17,
                             random_between(2, 4), random_between(1, 2)};
    Code code = {0};
    if (program) random_position(program, shape, &position);
    const bool is_compiled =
        program && code_compile(program, words_view(&position), i % 4, FUEL, &code) == IS_COMPILED;
    for (size_t j = 0; is_compiled && j < 12; j++) {
      random_position(program, shape, &position);
      hold_to_tree(program, &code, words_view(&position), text);
    }
    files += is_compiled;
    code_free(&solver->context, &code);
  }
  assert_true(files > 3000 && runs[HAS_RUN] > 20000 && runs[HAS_BAILED] > 3000 &&
              runs[HAS_LARGE_MARKS] > 300);
  VECTOR_FREE(&solver->context, &position);
  solve_close(solver);
}

static size_t instructions_for(solve_solver *solver, const char *rules) {
  Program *program = open_rules(solver, rules);
  Code code = {0};
  assert_non_null(program);
  assert_int_equal(code_compile(program, (Position){(const int64_t[]){9}, 1}, true, FUEL, &code),
                   IS_COMPILED);
  for (int64_t n = 0; n < 12; n++) hold_to_tree(program, &code, (Position){&n, 1}, rules);
  const size_t count = code.instructions.count;
  code_free(&solver->context, &code);
  return count;
}

TEST(parts_agree_and_a_long_loop_stays_a_loop) {
  solve_solver *solver = solve_open();
  instructions_for(
      solver,
      "position n\nmove k | n - k - 2 for k in 0..n\nmove each [n - 3, 10 / (n - 4), 1]\nmove each []");
  assert_true(instructions_for(solver, "position n\nmove n - k for k in 1..1000") <
              instructions_for(solver, "position n\nmove n - k for k in 1..5"));
  solve_close(solver);
}

/* Each is said to be large, so that it is pruned rather than walked. */
TEST(games_of_cells_agree_with_plain) {
  static const char *const GAMES[] = {
      "position grid g\nlet line(p, r, c, x, y) = all([g[r + k * x, c + k * y] == p for k in 0..<1|2|2>])\n"
      "winner <turn|3 - turn|1> if any([line(3 - turn, r, c, x, y) for r in 1..3 for c in 1..3 for x in 0, 1 "
      "for y in <0|-1>..1 if x or y])\n"
      "<draw if count(g, 0) == <0..2>|>\nmove put(g, r, c, turn) for r in 1..3 for c in 1..3 if g[r, c] == 0 "
      "<||again r == c>",
      "position grid g\n<|score count(g, 1) - 2 * g[2, 2]>\nmove put(g, r, c, <1|turn>) for r in 1..3 for c "
      "in 1..3 if g[r, c] == 0\n"
      "  gains <g[r - 1, c] + g[r, c + 1]|(g[r + 1, c] == 1) - (r == c)|3 * g[r, c - 1] * r> <|again g[r, c "
      "- 1] == 1>",
      "position grid g\n<|misere>\nlet x = turn - 1\nmove put(put(g, r, c, 1), r + x, c + 1 - x, <1|5>) for "
      "r in 1..3 for c in 1..3\n"
      "  if g[r, c] == 0 and g[r + x, c + 1 - x] == 0\nmove put(g, r, r, 1) for r in 1..3 if g[r, r] == 0"};
  static Record truth, result;
  solve_solver *solver = solve_open();
  for (size_t i = 0; i < 150; i++) {
    const char *rules = fill_in(GAMES[i % COUNT_OF(GAMES)]),
               *question = format("rules %s %s", write_file(SCRATCH "game", rules),
                                  fill_in("--shape 0<0|0|1>0/<0|0|2>00/00<0|1> --turn <1|2>"));
    const char *wanted = fill_in("<--all-moves|--remoteness --all-moves|--options>");
    record(solver, format("%s %s --method plain", question, wanted), &truth);
    assert_int_equal(truth.status, SOLVE_ANSWERED);
    Sum sum = {.context = &solver->context};
    assert_true(load(solver, question, &sum));
    memo_of(solver->engine, sum.terms.items[0].instance)->is_large = true;
    sum_free(&sum);
    record(solver, format("%s %s", question, wanted), &result);
    if (result.status != SOLVE_ANSWERED || !is_faithful(&result, &truth))
      fail_msg("%s %s\n%s", question, wanted, rules);
    engine_forget(solver->engine);
  }
  solve_close(solver);
}

/* Many of these are only nearly games of rays. */
TEST(rays_agree_with_plain) {
  static const char *const GAMES[][2] = {
      {"position a, b\n<|move a, b - k for k in 1..b\n|move a, b - k for k in 1..b\n>move a - k, <b|b - k> "
       "for k in <1|1|1|2>..<a|a|b|min(a, "
       "b)>\n"
       "<|move a - k, b - <k|k|1> for k in 1..<a|b|min(b, a)> <||if a - 3>|end if a == 3>",
       "0..5 <0|60>..<70|66>"},
      {"position a, b, c, d\nmove a, b, c, d - k for k in 1..d\nmove a<| - k>, b - k, c<| - k>, d<| - k> for "
       "k in 1..b\n"
       "move a - k, <b|b - k|c>, c, d<| - k> for k in 1..a\nmove a, b, c - k, d for k in 1..c",
       "0..2 0..3 0..2 0..9"},
      {"position <bag|list> p\nmove put(p, i, p[i] - k) for i in <1|1|2>..len(p) for k in 1..p[i]\n"
       "<|move [p[1] - k, p[2] - k, p[3]] for k in 1..<p[1]|min(p[1], p[2])>\n"
       "move [p[1] - k, p[2], p[3] - k] for k in 1..min(p[1], p[3])\n<|move [p[1], p[2] - k, p[3] - k] for k "
       "in 1..min(p[2], p[3])>>\n"
       "<|move [x - k for x in p] for k in 1..min(p)>",
       "0..6 0..5 0..9"}};
  solve_solver *solver = solve_open();
  size_t swept = 0;
  for (size_t i = 0; i < 240; i++) {
    const char *rules = fill_in(GAMES[i % COUNT_OF(GAMES)][0]),
               *question = format("rules %s %s", write_file(SCRATCH "game", rules),
                                  fill_in(GAMES[i % COUNT_OF(GAMES)][1]));
    Program *program = open_rules(solver, rules);
    assert_non_null(program);
    const Position zeros = {(const int64_t[]){3, 0, 0, 0, 0}, program->fields > 1 ? program->fields : 5};
    if (!program_rays(program, zeros).directions) continue;
    swept++;
    if (i % 2) question = format("%s --value", question);
    if (digest_of(question, "--method search", true) != digest_of(question, "--method plain", true))
      fail_msg("%s\n%s", question, rules);
  }
  assert_true(swept > 60);
  solve_close(solver);
}

/* One box is swept for each, so any side may be the longest, or empty. */
TEST(boxes_of_any_shape_agree_with_plain) {
  static const char *const DIRECTIONS[] = {"a - k, b, c for k in 1..a",
                                           "a, b - k, c for k in 1..b",
                                           "a, b, c - k for k in 1..c",
                                           "a - k, b - k, c for k in 1..min(a, b)",
                                           "a - k, b, c - k for k in 1..min(a, c)",
                                           "a, b - k, c - k for k in 1..min(b, c)",
                                           "a - k, b - k, c - k for k in 1..min(a, b, c)"};
  for (unsigned chosen = 1; chosen < 1U << COUNT_OF(DIRECTIONS); chosen++) {
    const char *rules = "position a, b, c\n";
    for (size_t i = 0; i < COUNT_OF(DIRECTIONS); i++)
      if (chosen >> i & 1) rules = format("%smove %s\n", rules, DIRECTIONS[i]);
    const char *question = format(
        "rules %s %s", write_file(SCRATCH "game", rules),
        fill_in(
            "<x y z|y z x|z x y> --for x=<0|1|3>..3 --for y=0..<0|1|2> --for z=<0|30>..<40|70> <--value|>"));
    if (digest_of(question, "--method search", true) != digest_of(question, "--method plain", true))
      fail_msg("%s\n%s", question, rules);
  }
}

/* Rays rule out a cycle only at the length of list for which they were read. */
TEST(a_cycle_at_another_length_is_found) {
  const char *path = write_file(
      SCRATCH "game", "position list p\nmove put(p, i, p[i] - k) for i in 1..len(p) for k in 1..p[i]\n"
                      "move p if len(p) == 3\n");
  expect(format("rules %s 3 4 + rules %s 1 1 1 --method search", path, path), 2, "cycle");
}

RUN_TESTS(T(rays_agree_with_plain), T(boxes_of_any_shape_agree_with_plain),
          T(a_cycle_at_another_length_is_found), T(generated_files_agree),
          T(parts_agree_and_a_long_loop_stays_a_loop), T(games_of_cells_agree_with_plain))
