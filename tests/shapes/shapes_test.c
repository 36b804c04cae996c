#include "harness.h"

static void random_grid(Context *context, Words *words, int64_t side) {
  assert_true(grid_empty(context, words, random_between(1, side), random_between(1, side)));
  const Grid grid = grid_view(words->items);
  const int64_t density = random_between(1, 9);
  for (int64_t i = 0; i < grid.rows * grid.cols; i++)
    if (random_between(0, 9) < density) grid_put(grid, (Square){i % grid.cols, i / grid.cols});
}

TEST(splitting_in_one_word_is_splitting_cell_by_cell) {
  const Reach reaches[] = {BY_SIDES,
                           BY_SIDES_AND_CORNERS,
                           {{{1, 1}, {-1, 1}}, 2, true},
                           {{{1, 2}, {-1, 2}, {2, 1}, {-2, 1}}, 4, false}};
  Context context;
  context_init(&context);
  Workspace workspace = {0};
  Words grid = {0};
  for (size_t i = 0; i < 4000; i++) {
    const Reach *reach = &reaches[i % COUNT_OF(reaches)];
    Parts slow = {0}, fast = {0};
    random_grid(&context, &grid, 8);
    split_cell_by_cell(&(Splitter){&context, reach, &workspace, &slow, NULL}, words_view(&grid));
    split_in_one_word(&(Splitter){&context, reach, &workspace, &fast, NULL}, grid_view(grid.items));
    assert_int_equal(position_compare(words_view(&slow.words), words_view(&fast.words)), 0);
    parts_free(&context, &slow);
    parts_free(&context, &fast);
  }
  workspace_free(&context, &workspace);
  VECTOR_FREE(&context, &grid);
}

TEST(a_square_reads_back_from_its_name) {
  assert_string_equal(square_name((Square){25, 0}).text, "z1");
  assert_string_equal(square_name((Square){27, 9}).text, "ab10");
  for (size_t i = 0; i < 1000; i++) {
    const Square square = {random_between(0, LARGEST_NUMBER >> i % 60),
                           random_between(0, LARGEST_NUMBER - 1)};
    Square read = {0};
    assert_true(parse_square(square_name(square).text, &read));
    assert_true(read.column == square.column && read.row == square.row);
  }
}

RUN_TESTS(T(splitting_in_one_word_is_splitting_cell_by_cell), T(a_square_reads_back_from_its_name))
