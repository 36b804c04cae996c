/* Holds canonical forms to game trees that are played out, and that know no simplification. */
#include "harness.h"
#include "shapes/forms/forms.h"

#include <string.h>

enum { TREES = 260, MOST_OPTIONS = 3, ROUNDS = 12, DRAWS = 400 };

/* Each has its options among those before it. */
static struct {
  size_t options[2][MOST_OPTIONS], counts[2], height;
  Form form;
} trees[TREES];

/* Whether Left wins A - B moving first: 0 where that is not yet known. */
static unsigned char played[TREES][TREES];

static Context context;
static Forms forms;

static void grow_trees(size_t tallest) {
  FormList sides[2] = {0};
  context_init(&context);
  forms = (Forms){.context = &context};
  assert_true(forms_open(&forms));
  memset(trees, 0, sizeof trees);
  memset(played, 0, sizeof played);
  for (size_t tree = 1; tree < TREES; tree++) {
    for (size_t side = 0; side < 2; side++) {
      sides[side].count = 0;
      for (int64_t left = random_between(random_between(0, 3) > 0, MOST_OPTIONS); left > 0; left--) {
        size_t option = tree;
        do option = (size_t)random_between(0, (int64_t)option - 1);
        while (option && trees[option].height >= tallest);
        trees[tree].options[side][trees[tree].counts[side]++] = option;
        if (trees[option].height >= trees[tree].height) trees[tree].height = trees[option].height + 1;
        assert_true(VECTOR_PUSH(&context, &sides[side], trees[option].form));
      }
    }
    trees[tree].form = form_of_options(&forms, sides);
  }
  for (size_t side = 0; side < 2; side++) VECTOR_FREE(&context, &sides[side]);
}

static void fell_trees(void) {
  if (!context_ok(&context)) fail_msg("%s", context.message);
  forms_free(&forms);
  assert_int_equal(context.memory_used, 0);
}

/* Right moving first in A - B is Left moving first in B - A. */
static bool left_wins_first(size_t a, size_t b) {
  if (played[a][b]) return played[a][b] - 1;
  bool wins = false;
  for (size_t i = 0; i < trees[a].counts[SOLVE_LEFT]; i++)
    wins |= !left_wins_first(b, trees[a].options[SOLVE_LEFT][i]);
  for (size_t i = 0; i < trees[b].counts[SOLVE_RIGHT]; i++)
    wins |= !left_wins_first(trees[b].options[SOLVE_RIGHT][i], a);
  played[a][b] = (unsigned char)(1 + wins);
  return wins;
}

static Form any_form(void) { return trees[random_between(0, TREES - 1)].form; }

static const char *printed(Form form) {
  Text text = {0};
  form_print(&forms, form, &text);
  assert_int_equal(form_length(&forms, form), text.count);
  const char *kept = format("%s", text_string(&text));
  VECTOR_FREE(&context, &text);
  return kept;
}

TEST(comparison_agrees_with_playing_out_the_difference) {
  for (size_t round = 0; round < ROUNDS; round++) {
    grow_trees(2 + round);
    for (size_t a = 0; a < TREES; a++) {
      assert_int_equal(form_wins_first(&forms, trees[a].form, SOLVE_LEFT), left_wins_first(a, 0));
      assert_int_equal(form_wins_first(&forms, trees[a].form, SOLVE_RIGHT), left_wins_first(0, a));
      for (size_t b = 0; b < TREES; b++) {
        assert_int_equal(form_is_at_most(&forms, trees[a].form, trees[b].form), !left_wins_first(a, b));
        assert_int_equal(trees[a].form == trees[b].form, !left_wins_first(a, b) && !left_wins_first(b, a));
      }
    }
    fell_trees();
  }
}

/* From the options alone, so that the store's shortcut for a form and its negative is not used. */
static Form sum_by_definition(Form a, Form b) {
  FormList sides[2] = {0};
  for (Player player = SOLVE_LEFT; player <= SOLVE_RIGHT; player++)
    for (size_t term = 0; term < 2; term++)
      for (uint64_t i = 0; i < form_option_count(&forms, term ? a : b, player); i++) {
        const Form option = form_sum(&forms, form_option(&forms, term ? a : b, player, i), term ? b : a);
        assert_true(VECTOR_PUSH(&context, &sides[player], option));
      }
  const Form sum = form_of_options(&forms, sides);
  for (size_t side = 0; side < 2; side++) VECTOR_FREE(&context, &sides[side]);
  return sum;
}

TEST(games_are_an_ordered_group) {
  for (size_t round = 0; round < ROUNDS; round++) {
    grow_trees(2 + round % 3);
    for (size_t i = 0; i < DRAWS; i++) {
      const Form a = any_form(), b = any_form(), c = any_form(), sum = form_sum(&forms, a, b);
      assert_int_equal(sum_by_definition(a, form_negative(&forms, a)), ZERO);
      assert_int_equal(sum_by_definition(b, a), sum);
      assert_int_equal(form_sum(&forms, sum, c), form_sum(&forms, a, form_sum(&forms, b, c)));
      assert_int_equal(form_sum(&forms, sum, form_negative(&forms, b)), a);
      assert_int_equal(form_is_at_most(&forms, sum, form_sum(&forms, c, b)), form_is_at_most(&forms, a, c));
    }
    fell_trees();
  }
}

TEST(printing_and_reading_are_inverse) {
  for (size_t round = 0; round < ROUNDS; round++) {
    grow_trees(2 + round % 3);
    for (size_t i = 0; i < DRAWS; i++) {
      const Simple simple = {{random_between(-3, 3), (uint64_t)random_between(0, 7) << 61},
                             random_between(-3, 3),
                             random_between(0, 3)};
      const Form form = i % 2   ? any_form()
                        : i % 4 ? form_of_simple(&forms, simple)
                                : form_sum(&forms, trees[i / 16].form, form_of_simple(&forms, simple));
      if (form_length(&forms, form) < 2000) assert_int_equal(form_read(&forms, printed(form)), form);
    }
    fell_trees();
  }
}

static Corner foot_of(Form form) {
  Thermograph thermograph;
  assert_true(form_thermograph(&forms, form, &thermograph));
  return thermograph.foot;
}

TEST(means_add_and_stops_lie_within_the_temperature) {
  for (size_t round = 0; round < ROUNDS; round++) {
    grow_trees(3 + round % 3);
    for (size_t i = 0; i < DRAWS; i++) {
      const Form a = any_form(), b = any_form(), sum = form_sum(&forms, a, b);
      const Corner x = foot_of(a), y = foot_of(b), both = foot_of(sum);
      const Dyadic *stops = form_node(&forms, sum)->stops,
                   heat = dyadic_sign(both.temperature) < 0 ? dyadic_of(0) : both.temperature;
      assert_int_equal(dyadic_compare(dyadic_add(&context, x.at, y.at), both.at), 0);
      assert_true(dyadic_compare(both.temperature, x.temperature) <= 0 ||
                  dyadic_compare(both.temperature, y.temperature) <= 0);
      assert_true(dyadic_compare(stops[SOLVE_RIGHT], both.at) <= 0 &&
                  dyadic_compare(both.at, stops[SOLVE_LEFT]) <= 0);
      assert_true(dyadic_compare(stops[SOLVE_LEFT], dyadic_add(&context, both.at, heat)) <= 0);
      assert_true(dyadic_compare(dyadic_add(&context, stops[SOLVE_RIGHT], heat), both.at) >= 0);
    }
    fell_trees();
  }
}

TEST(the_notations_of_the_books_are_read) {
  static const char *const SAME[][2] = {{"6/8", "3/4"},
                                        {"^^*", "^2*"},
                                        {"vvv", "v3"},
                                        {"*0", "0"},
                                        {"{|}", "0"},
                                        {"2-1^", "1v"},
                                        {"-1^", "-1^"},
                                        {"1+-1", "{2|0}"},
                                        {"1 + -1", "0"},
                                        {"{2|1||0}", "{{2|1}|0}"},
                                        {"+-{1,2}", "{2|-2}"},
                                        {"Tiny(2)", "{0|{0|-2}}"},
                                        {"Miny(2)", "{{2|0}|0}"},
                                        {"{0|*}", "^"},
                                        {"{0,*|0}", "^*"},
                                        {"{0|^}", "^2*"},
                                        {"*1000 + *1", "*1001"},
                                        {"{1000000|}", "1000001"},
                                        {"{-5|5}", "0"}};
  grow_trees(1);
  for (size_t i = 0; i < COUNT_OF(SAME); i++)
    assert_string_equal(printed(form_read(&forms, SAME[i][0])), SAME[i][1]);
  fell_trees();
}

RUN_TESTS(T(comparison_agrees_with_playing_out_the_difference), T(games_are_an_ordered_group),
          T(printing_and_reading_are_inverse), T(means_add_and_stops_lie_within_the_temperature),
          T(the_notations_of_the_books_are_read))
