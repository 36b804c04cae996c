/* Times `solve` against its goals, and beside other programs. tests/bench/run builds and starts it. */
#include "timing.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define OUTPUT "build-bench/output.txt"
#define PROOF "build-bench/proof.txt"
#define SMALL_BATCH "build-bench/small.txt"

typedef struct {
  const char *words;
  const char *answer;        /* The output must hold it. */
  double seconds, megabytes; /* The goals, or 0. */
  int exit;
  const char *peer; /* The environment variable that names another program, or NULL. */
  const char *peer_words, *peer_answer;
  double ratio; /* How many times faster than it is the goal. */
} Row;

#define BESIDE_BUILT_IN(file, game, value)                                                                   \
  {                                                                                                          \
    "rules examples/rules/" file " --value --method plain", "value:     " value,                             \
        .peer = "SOLVE", .peer_words = game " --value --method plain", .peer_answer = "value:     " value,   \
        .ratio = 1.0 / 3                                                                                     \
  }

static const Row ROWS[] = {
    {"hotel --cap 3 --rooms 17", "first", .seconds = 0.005},
    {"batch " SMALL_BATCH, "first", .seconds = 1},
    {"batch examples/tournament.txt", "hotel-e", .seconds = 30},
    {"batch examples/tournament.txt --explain", "hotel-e", .seconds = 10},
    {"cram --board 5x5 --proof " PROOF, "second", .seconds = 60},
    {"verify " PROOF, "second", .peer = "SOLVE", .peer_words = "cram --board 5x5 --proof " PROOF,
     .peer_answer = "second", .ratio = 1},
    {"batch examples/worksheet.txt", "2.14", .seconds = 60},
    {"place --piece knight --board 100x100", "second", .seconds = 2},
    {"place --piece king --board 99x99", "first", .seconds = 2},
    {"cram --board 50x51", "first", .seconds = 2},
    {"diagonals 1000 --method search", "first", .seconds = 1},
    {"digits --length 2019 --digits 1..5 --modulus 9", "first", .seconds = 1},
    {"octal 0.77 10^18 --move", "first", .seconds = 0.01},
    {"piles 10000000 --take 1,3,4 --method plain", "first", .seconds = 60},
    {"rules examples/rules/tokens.rules 1..10^7 --where second --total 1 --summary", "4000000", .seconds = 5,
     .megabytes = 500},
    BESIDE_BUILT_IN("wythoff.rules 400 400", "wythoff 400 400", "317"),
    BESIDE_BUILT_IN("kayles.rules 12000", "octal 0.77 12000", "4"),
    BESIDE_BUILT_IN("hotel.rules --set cap=8 --set n=90", "hotel --cap 8 --rooms 90", "0"),
    BESIDE_BUILT_IN("chomp.rules 10 10 10 10 10 10 10 10 10 10", "chomp --board 10x10", "19"),
    {"cuts --board 12x12 --value --timeout 1", "unknown", .seconds = 2, .exit = 3},
    {"cuts --board 7x8 --value --json", "\"value\":3", .megabytes = 500, .peer = "BOARDS",
     .peer_words = "cuts 7 8", .peer_answer = "3", .ratio = 10},
};

static void write_small_batch(void) {
  FILE *file = fopen(SMALL_BATCH, "w");
  for (int i = 0; file && i < 2000; i++)
    (void)fprintf(file,
                  "hotel --cap %d --rooms %d\nwythoff %d %d\nchomp --board %dx%d\npiles %d %d --take 1,3,4\n"
                  "cuts --board %dx%d\n",
                  2 + i % 5, i % 23, i % 19, i % 31, 1 + i % 4, 1 + i % 7, i % 50, i % 37, 1 + i % 4,
                  1 + i % 5);
  if (file) (void)fclose(file);
}

static bool output_holds(const char *text) {
  char line[4096];
  bool found = false;
  FILE *file = fopen(OUTPUT, "r");
  while (file && !found && fgets(line, sizeof line, file)) found = strstr(line, text);
  if (file) (void)fclose(file);
  return found;
}

static int by_seconds(const void *a, const void *b) {
  const double x = ((const Timing *)a)->seconds, y = ((const Timing *)b)->seconds;
  return (x > y) - (x < y);
}

/* The median of as many runs as fit in three seconds. */
static Timing measure(const char *program, const char *words) {
  Timing runs[21];
  size_t count = 0;
  double spent = 0;
  for (; count < sizeof runs / sizeof *runs && spent < 3; count++) {
    runs[count] = time_program(program, words, OUTPUT);
    spent += runs[count].seconds;
  }
  qsort(runs, count, sizeof *runs, by_seconds);
  return runs[count / 2];
}

static bool run_row(const char *solve, const Row *row) {
  const Timing ours = measure(solve, row->words);
  bool is_right = ours.exit == row->exit && output_holds(row->answer);
  bool is_met = (row->seconds == 0 || ours.seconds < row->seconds) &&
                (row->megabytes == 0 || ours.megabytes < row->megabytes);
  (void)printf("%9.4f s %7.1f MB  %s", ours.seconds, ours.megabytes, row->words);
  const char *peer = row->peer ? getenv(row->peer) : NULL;
  if (peer) {
    const Timing theirs = measure(peer, row->peer_words);
    is_right &= theirs.exit == 0 && output_holds(row->peer_answer);
    is_met &= theirs.seconds >= row->ratio * ours.seconds;
    (void)printf("  [%s: %.2f s, %.0f MB; %.2f times our time]", row->peer, theirs.seconds, theirs.megabytes,
                 theirs.seconds / ours.seconds);
  } else if (row->peer)
    (void)printf("  [set %s to compare]", row->peer);
  (void)printf("%s\n", !is_right ? "  WRONG ANSWER" : is_met ? "" : "  GOAL MISSED");
  (void)fflush(stdout);
  return is_right && is_met;
}

/* Takes the path of `solve` and, to run only some rows, a text that they hold. */
int main(int count, char **words) {
  bool is_good = count > 1;
  write_small_batch();
  for (size_t i = 0; count > 1 && i < sizeof ROWS / sizeof *ROWS; i++)
    if (count < 3 || strstr(ROWS[i].words, words[2])) is_good &= run_row(words[1], &ROWS[i]);
  return !is_good;
}
