/* The symmetries that are proved of a rule file are held to its syntax tree, and the search that uses them to
 * plain. */
#include "engine/internal.h"
#include "games/rules/compiled/code.h"
#include "generator.h"
#include "record.h"

#include <string.h>

#define CELLS " for r in 1..rows(g) for c in 1..cols(g) "
#define FILL "move put(g, r, c, turn)" CELLS "if g[r, c] == 0"
#define LINE "let line(r, c, x, y) = all([g[r + k * x, c + k * y] == 3 - turn for k in 0..2])\n"

static size_t symmetries_of(solve_solver *solver, const char *question) {
  Sum sum = {.context = &solver->context};
  assert_true(load(solver, question, &sum));
  const size_t count = program_symmetries(sum.terms.items[0].instance->data, parts_at(&sum.parts, 0));
  sum_free(&sum);
  return count;
}

TEST(known_games_have_their_symmetries) {
  static const struct {
    const char *question;
    size_t count;
  } GAMES[] = {{"examples/rules/noughts-and-crosses.rules --board 4x4", 8},
               {"examples/rules/noughts-and-crosses.rules --board 3x5", 4},
               {"examples/rules/hex.rules --board 4x4", 2},
               {"examples/rules/dots-and-boxes.rules", 8},
               {"examples/rules/dots-and-boxes.rules --set wide=3", 4},
               {"examples/rules/chomp.rules 3 3 3", 1},
               {"tests/bench/rules/domineering.rules --board 5x5", 4},
               {"examples/rules/notakto.rules --board 4x6", 4},
               {"tests/bench/rules/sos.rules --set n=15", 2}};
  solve_solver *solver = solve_open();
  for (size_t i = 0; i < COUNT_OF(GAMES); i++)
    if (symmetries_of(solver, format("rules %s", GAMES[i].question)) != GAMES[i].count)
      fail_msg("%s", GAMES[i].question);
  solve_close(solver);
}

TEST(a_small_flaw_loses_them) {
  static const struct {
    const char *rules;
    size_t count;
  } GAMES[] = {
      {FILL, 8},
      {FILL " and (r > 1 or c > 1)", 2},
      {FILL " and (turn == 1 or r > 1 or c != 2)", 2},
      {FILL "\n gains r == 1 and c == 2 and count(g, 0) == 1 and g[3, 3] == 3", 1},
      {FILL "\n again c == 1", 2},
      {FILL "\nscore g[1, 2] - g[2, 1]", 1},
      {FILL "\nend if g[1, 1] == 1 and g[1, 2] == 2", 1},
      {FILL "\nwinner 1 if g[2, 1] == 1\nwinner 2 if g[2, 3] == 1", 2},
      {FILL "\nwinner 1 if g[1, 1] == 1 or g[1, 3] == 1\nwinner 2 if g[3, 1] == 1 or g[3, 3] == 1", 2},
      {FILL "\nlet s = groups(g, 4)\ndraw if s[1, 1] == s[3, 3] or s[1, 3] == s[3, 1]", 8},
      {FILL "\nlet s = groups(g, 6)\ndraw if s[1, 1] == s[3, 3] or s[1, 3] == s[3, 1]", 4},
      {FILL "\nlet s = groups(g, 4)\ndraw if s[2, 2] == 1", 1},
      {FILL " and 6 / (3 - g[2, 2])", 1},
      {"move put(g, r, c, 4)" CELLS "if g[r, c] == 0", 1},
      {"move put(g, r, c, 1 - g[r, c])" CELLS "if g[r, c] < 2", 1},
      {"loops\nmove put(g, r, c, 1 - g[r, c])" CELLS "if g[r, c] < 2", 8}};
  solve_solver *solver = solve_open();
  for (size_t i = 0; i < COUNT_OF(GAMES); i++) {
    const char *path = write_file(SCRATCH "game", format("position grid g\n%s\n", GAMES[i].rules));
    if (symmetries_of(solver, format("rules %s --board 3x3", path)) != GAMES[i].count)
      fail_msg("%s", GAMES[i].rules);
    engine_forget(solver->engine);
  }
  solve_close(solver);
}

/* Most choices keep some symmetry, and some only nearly do. */
static const char *random_rules(void) {
  static const char *const GAMES[] = {
      LINE "winner <turn|3 - turn|1> if any([line(r, c, x, y)" CELLS
           "for x in 0, 1 for y in <0|-1|-1>..1 if x or y "
           "<||if r + c != 3 or x|if turn == 1 or y>])\n<|draw if count(g, 0) == <0..2>\n>" FILL
           " <|||again r == c>",
      LINE "winner 3 - turn if any([line(r, 1, 0, 1) for r in 1..3])\n<winner 3 - turn|winner 3 - "
           "turn|winner turn|draw> if "
           "any([line(1, c, 1, 0) for c in 1..<3|3|2>])\n" FILL,
      "let s = groups(g, <4|6|6|8>)\nwinner 1 if any([g[1, c] == 1 and s[1, c] == s[rows(g), d] for c in "
      "1..cols(g) for d in "
      "<1|1|2>..cols(g)])\nwinner <1|2|2> if any([g[r, 1] == <1|2> and s[r, 1] == s[q, cols(g)] for r in "
      "1..rows(g) for q in 1..rows(g)])\n" FILL,
      "let near(r, c) = (g[r - 1, c] == 1) + (g[r + 1, c] == <1|1|2>) + <0|max(0, g[r, c - 1]) + max(0, g[r, "
      "c + 1])|abs(g[r, c - 1] - g[r, c + 1])|min(g[r, c + 1], 1)>\n"
      "<|score count(g, 1) - 2 * g[2, <1|2>]\n>move put(g, r, c, <1|turn>)" CELLS
      "if g[r, c] == 0 gains near(r, c) <|again odd(near(r, c))>",
      "<|misere\n>let x = <turn - 1|0|1>\nmove put(put(g, r, c, 1), r + x, c + 1 - x, <1|1|2|5>)" CELLS
      "if g[r, c] == 0 and g[r + x, c + 1 - x] == 0\n<|move put(g, r, r, 1) for r in 1..2 if g[r, r] == "
      "0|move put(put(g, r, c, 1), r + 1, c, 1)" CELLS "if g[r, c] == 0 and g[r + 1, c] == 0>",
      "<|misere\n>end if any([g[r, c] == 1 and g[r + x, c + y] == 1 and g[r - x, c - y] == <1|1|2>" CELLS
      "for x in 0, 1 for y in <0|-1>..1 if x or y])\nmove put(g, r, c, <1|1|if r == 2 then 2 else 1>)" CELLS
      "if g[r, c] == 0",
      "loops\n<|winner 3 - turn if g[2, <1|2>] == 3 - turn\n>move put(put(g, r, c, 0), r + x, c + y, "
      "turn)" CELLS "for x in -1..1 for y in <-1|-1|0>..1 if abs(x) + abs(y) == 1 and g[r, c] == turn and "
      "g[r + x, c + y] in [0, 3 - turn]"};
  return format("position grid g\n%s\n", fill_in(GAMES[random_between(0, COUNT_OF(GAMES) - 1)]));
}

static bool add_image(const Move *move, void *user) {
  const Position image = rules_image(move->owner, parts_at(move->parts, 0));
  uint64_t hash = (uint64_t)(2 * move->gain + move->again);
  for (size_t i = 0; i < image.length; i++)
    hash = (hash ^ hash >> 29 ^ (uint64_t)image.words[i]) * UINT64_C(0x9E3779B97F4A7C15);
  *(uint64_t *)user += hash;
  return true;
}

/* Of the ending, and of the images of the options in any order, as the tree gives them. */
static uint64_t digest_of_moves(Context *context, Instance *instance, Position position) {
  MoveRoom room = {0};
  uint64_t digest = 0;
  rules_moves(position, sink_for_moves(&room, context, instance, add_image, &digest));
  assert_true(context_ok(context));
  digest += (uint64_t)sink_payoff(&room.sink, false);
  move_room_free(context, &room);
  return digest;
}

TEST(an_image_has_the_same_moves) {
  solve_solver *solver = solve_open();
  Words image = {0};
  size_t turned = 0, without = 0;
  for (size_t i = 0; i < 300; i++) {
    const char *rules = random_rules();
    engine_forget(solver->engine);
    Instance *instance = rules_of_text(&solver->catalogue, "generated", rules);
    assert_non_null(instance);
    const int64_t columns = random_between(3, 4), cells = columns * (random_between(0, 3) ? columns : 2);
    int64_t words[LIST_HEADER + 16 + 1] = {cells, columns};
    const Position board = {words, (size_t)(LIST_HEADER + cells + ((Program *)instance->data)->has_turn)};
    const size_t tries = program_symmetries(instance->data, board) > 1 ? 20 : 0;
    without += !tries;
    for (size_t j = 0; j < tries; j++) {
      const int64_t most = random_between(1, 4);
      for (int64_t k = 0; k < cells; k++)
        words[LIST_HEADER + k] = random_between(0, 2) ? random_between(0, most) : 0;
      words[LIST_HEADER + cells] = random_between(1, 2);
      words_assign(&solver->context, &image, rules_image(instance, board));
      turned += position_compare(board, words_view(&image)) != 0;
      if (digest_of_moves(&solver->context, instance, board) !=
          digest_of_moves(&solver->context, instance, words_view(&image)))
        fail_msg("%s", rules);
    }
  }
  assert_true(turned > 1000 && without > 30);
  VECTOR_FREE(&solver->context, &image);
  solve_close(solver);
}

/* Half are said to be large, so that they are pruned rather than walked. */
TEST(the_search_agrees_with_plain) {
  static Record truth, result;
  solve_solver *solver = solve_open();
  for (size_t i = 0; i < 200; i++) {
    const char *
        rules = random_rules(),
       *question = format(
           "rules %s %s", write_file(SCRATCH "game", rules),
           fill_in(
               "--shape <<0|1>0<0|2>/0<0|1|2>0/<1|2>0<0|1>|000/0<0|1>0|<0|1>00<0|2>/0<1|2>00> --turn <1|2>")),
       *wanted = fill_in("<--all-moves|--remoteness --all-moves|--options>");
    record(solver, format("%s %s --method plain", question, wanted), &truth);
    assert_int_equal(truth.status, SOLVE_ANSWERED);
    Sum sum = {.context = &solver->context};
    assert_true(load(solver, question, &sum));
    memo_of(solver->engine, sum.terms.items[0].instance)->is_large = i % 2;
    sum_free(&sum);
    record(solver, format("%s %s %s", question, wanted, fill_in("<|--method search>")), &result);
    if (result.status != SOLVE_ANSWERED || !is_faithful(&result, &truth))
      fail_msg("%s %s\n%s", question, wanted, rules);
    engine_forget(solver->engine);
  }
  solve_close(solver);
}

RUN_TESTS(T(known_games_have_their_symmetries), T(a_small_flaw_loses_them), T(an_image_has_the_same_moves),
          T(the_search_agrees_with_plain))
