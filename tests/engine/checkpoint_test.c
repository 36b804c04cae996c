/* A search that is stopped goes on from its checkpoint. It is stopped by work, and never by the clock. */
#include "generator.h"
#include "record.h"

#include <stdlib.h>
#include <string.h>

#define FILE_NAME SCRATCH "kept"
#define KEPT " --threads 1 --checkpoint " FILE_NAME

typedef struct {
  solve_solver *solver;
  int64_t checks_left;
} Stopper;

static void count_down(const solve_field *report, void *user) {
  Stopper *stopper = user;
  (void)report;
  if (--stopper->checks_left == 0) solve_cancel(stopper->solver);
}

/* Asks a new solver, which is interrupted at that look at the clock, or never for 0. Gives the work done. */
static uint64_t ask_until(const char *question, int64_t checks, Record *result) {
  Stopper stopper = {solve_open(), checks};
  solve_attach(stopper.solver, &(solve_client){sizeof(solve_client), &stopper, .progress = count_down});
  record(stopper.solver, question, result);
  const uint64_t work = stopper.solver->context.work;
  solve_close(stopper.solver);
  return work;
}

TEST(each_stop_leaves_less_to_do) {
  static const char *const QUESTIONS[] = {
      "cram --board 5x6 --value",
      "cram --board 4x6 --value --method search",
      "place --piece king --rows 6 --cols 1..8 --value",
      "octal 0.007 12000 --value",
      "octal 0.77 22 + piles 9 --take 1,4 --misere --value",
      "rules examples/rules/noughts-and-crosses.rules --board 3x4 --remoteness",
      "rules examples/rules/chomp.rules [8,8,8,8,8,8] --value --method plain"};
  static Record truth, result;
  for (size_t i = 0; i < COUNT_OF(QUESTIONS); i++) {
    const char *question = format("%s" KEPT, QUESTIONS[i]);
    /* A misère sum is more work with a checkpoint, which can hold no forms. */
    (void)remove(FILE_NAME);
    const uint64_t whole = ask_until(question, 0, &truth);
    const int64_t checks = (int64_t)(whole >> 14) / 6 + 2;
    size_t stops = 0;
    (void)remove(FILE_NAME);
    for (; ask_until(question, checks, &result), result.status != SOLVE_ANSWERED; stops++) {
      assert_true(is_faithful(&result, &truth));
      if (stops > 30) fail_msg("%s makes no progress", question);
    }
    assert_true(is_faithful(&result, &truth));
    const uint64_t again = ask_until(question, 0, &result);
    assert_true(is_faithful(&result, &truth));
    if (stops < 2 || again > whole / 4)
      fail_msg("%s: %zu stops, then %" PRIu64 " of %" PRIu64, question, stops, again, whole);
  }
}

/* Some of these stops fall while the cache is being copied into a larger one. */
TEST(a_later_stop_saves_no_less) {
  static Record result;
  long most = 0;
  for (int64_t checks = 2; checks < 40; checks++) {
    (void)remove(FILE_NAME);
    ask_until("cram --board 5x8 --value" KEPT, checks, &result);
    FILE *file = fopen(FILE_NAME, "rb");
    assert_true(file && fseek(file, 0, SEEK_END) == 0 && ftell(file) >= most / 2);
    most = ftell(file) > most ? ftell(file) : most;
    assert_int_equal(fclose(file), 0);
  }
}

TEST(a_checkpoint_changes_no_answer) {
  static Record truth, result;
  for (size_t i = 0; i < 150; i++) {
    const char *question = format("%s%s --all-moves", random_question(), fill_in("<| --misere| --value>"));
    ask_until(question, 0, &truth);
    (void)remove(FILE_NAME);
    for (int64_t checks = 2; checks >= 0 && truth.status == SOLVE_ANSWERED; checks--) {
      ask_until(format("%s" KEPT, question), checks == 2 ? random_between(2, 4) : 0, &result);
      if (!is_faithful(&result, &truth) && !(truth.is_partisan && result.status == SOLVE_BAD_INPUT))
        fail_msg("%s", question);
    }
  }
}

static size_t read_bytes(char *bytes, size_t room) {
  FILE *file = fopen(FILE_NAME, "rb");
  assert_non_null(file);
  const size_t size = fread(bytes, 1, room, file);
  assert_int_equal(fclose(file), 0);
  return size;
}

static void expect_refusal(const char *question, const char *bytes, size_t size, const char *text) {
  static char after[1 << 16];
  FILE *file = fopen(FILE_NAME, "wb");
  assert_non_null(file);
  assert_int_equal(fwrite(bytes, 1, size, file), size);
  assert_int_equal(fclose(file), 0);
  expect(format("%s" KEPT, question), 2, text);
  assert_int_equal(read_bytes(after, sizeof after), size);
  assert_memory_equal(after, bytes, size);
}

TEST(a_wrong_file_is_refused_and_left_alone) {
  static const char QUESTION[] = "cram --board 4x5 --value";
  static char bytes[1 << 16];
  (void)remove(FILE_NAME);
  expect(format("%s" KEPT, QUESTION), 0, "Nim value:     2");
  const size_t size = read_bytes(bytes, sizeof bytes), heading = (size_t)(strstr(bytes, "4x5\n") - bytes) + 4;
  expect_refusal("cram --board 4x6 --value", bytes, size, "kept' is for another question");
  expect_refusal("cram --board 4x5 --misere", bytes, size, "another question");
  expect_refusal(QUESTION, bytes, size + 1, "kept' is damaged");
  expect_refusal(QUESTION, "my thesis", 9, "kept' is no checkpoint");
  for (size_t i = 0; i < 200; i++) {
    const size_t at = (size_t)random_between((int64_t)heading, (int64_t)size - 1);
    const char old = bytes[at];
    expect_refusal(QUESTION, bytes, (size_t)random_between(1, (int64_t)size - 1), "is damaged");
    bytes[at] = (char)(old ^ 1 << random_between(0, 6));
    expect_refusal(QUESTION, bytes, size, "is damaged");
    bytes[at] = old;
  }
  bytes[strlen("solve checkpoint ")] = '9';
  expect_refusal(QUESTION, bytes, size, "another version");
}

TEST(it_is_for_one_question_and_its_files) {
  const char *question = format("rules %s 9" KEPT, write_file(SCRATCH "game", "position n\nmove n - 1"));
  write_file(FILE_NAME, "");
  expect(question, 0, "first player");
  expect(format("%s --value --timeout 100", question), 0, "first player");
  expect(format("%s --proof " FILE_NAME, question), 2, "would replace the checkpoint");
  write_file(SCRATCH "game", "position n\nmove n - 2");
  expect(question, 2, "its files have changed");
  expect("piles 3 --checkpoint " SCRATCH "no/folder", 2, "cannot write");
  expect("play piles 3" KEPT, 2, "play keeps no checkpoint");
  expect("batch examples/tournament.txt" KEPT, 2, "give each line its own");
}

RUN_TESTS(T(each_stop_leaves_less_to_do), T(a_later_stop_saves_no_less), T(a_checkpoint_changes_no_answer),
          T(a_wrong_file_is_refused_and_left_alone), T(it_is_for_one_question_and_its_files))
