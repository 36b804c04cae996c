/* Times `solve` against its goals, and beside other programs. tests/bench/run builds and starts it. */
#include "scaling.h"
#include "timing.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define OUTPUT "build-bench/output.txt"
#define PROOF "build-bench/proof.txt"
#define CHECKPOINT "build-bench/checkpoint"
#define SMALL_BATCH "build-bench/small.txt"

typedef struct {
  const char *words;
  const char *answer;        /* The output must hold it. */
  double seconds, megabytes; /* The goals, or 0. */
  int exit;
  const char *peer; /* The environment variable that names another program, or NULL. */
  const char *peer_words, *peer_answer;
  double ratio;           /* How many times faster than it is the goal. */
  const char *peer_clock; /* The text after which it gives its own time, where set-up is to be left out. */
  double speedup;         /* The goal for all threads against one, or 0. */
} Row;

#define BESIDE_BUILT_IN(file, game, value)                                                                   \
  {                                                                                                          \
    "rules examples/rules/" file " --value --method plain", "value:     " value,                             \
        .peer = "SOLVE", .peer_words = game " --value --method plain", .peer_answer = "value:     " value,   \
        .ratio = 1.0 / 3                                                                                     \
  }

#define LAW(words, answer, goal)                                                                             \
  { "rules examples/rules/" words, answer, .seconds = (goal), .megabytes = 200 }
#define VALUE(question, value) question " --value", "value:     " value "\n"
#define BESIDE(name, words, answer, times)                                                                   \
  .peer = (name), .peer_words = (words), .peer_answer = (answer), .ratio = (times)

#define BESIDE_UNCOMPILED(question, answer)                                                                  \
  {                                                                                                          \
    "rules " question " --method search", answer,                                                            \
        BESIDE("UNCOMPILED", "rules " question " --method search --threads 1", answer, 3)                    \
  }

/* It takes the game as one word, so tabs stand for its spaces. */
#define BESIDE_MCGS(question, winner, game, result)                                                          \
  { question " --winner", winner, BESIDE("MCGS", "--no-use-db " game "\t{B}", "Got: " result, 3) }
#define TWICE(text) text text
#define TWO_ROWS(row) row "|" row

#define NOTAKTO "rules examples/rules/notakto.rules"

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
    {"walk --piece knight --board 100x100", "second", .seconds = 0.2},
    {"walk --piece knight --board 99x99 --all-moves --max-moves 9999", "first", .seconds = 5},
    {"cram --tile ###/###/### --board 2019x2019", "first", .seconds = 5},
    {"cram --vertices 1..10000 --edge b==2*a --value", "value:     7", .seconds = 5},
    {"place --vertices 0..1023 --edge popcount(nimsum(a,b))==1", "second", .seconds = 5},
    {"build --tile ####/#... --board 50x50", "first", .seconds = 5},
    {"build --tile ######### --tile "
     "#......../.#......./..#....../...#...../....#..../.....#.../......#../.......#./........# --board "
     "19x19",
     "second", .seconds = 5},
    {"diagonals 1000 --method search", "first", .seconds = 1},
    {"digits --length 2019 --digits 1..5 --modulus 9", "first", .seconds = 1},
    {"octal 0.77 10^18 --move", "first", .seconds = 0.01},
    {"piles 10000000 --take 1,3,4 --method plain", "first", .seconds = 60},
    {"rules examples/rules/tokens.rules 1..10^7 --where second --total 1 --summary --method search",
     "4000000", .seconds = 5, .megabytes = 500},
    LAW("tokens.rules 0.. --summary", "(proved", 0.2),
    LAW("half.rules 0.. --summary", "(proved", 0.2),
    LAW("half.rules 10^18 --move", "576460752303423487", 0.2),
    LAW("wythoff.rules 0.. 0.. --summary", "(proved", 1),
    LAW("wythoff.rules 10^18 10^17 --move", "first", 1),
    LAW("doubling.rules 1.. 1.. --summary", "(proved", 5),
    LAW("nim.rules 0.. 0.. 0.. --summary --explain", "(proved", 5),
    LAW("nim.rules n 2*n 3*n --for n=1..2^30 --where second --total 1 --summary", "2178309", 1),
    /* The rows take no time, so this is the cost of finding no law. */
    {"piles 0..99 --take squares --summary --explain", "Not proved", .seconds = 1, .megabytes = 200},
    {"piles 0..99 --take primes --summary --explain", "Not proved", .seconds = 1, .megabytes = 200},
    {"rules examples/rules/wythoff.rules 99 0..99 --value --summary --explain", "Not proved", .seconds = 1,
     .megabytes = 200},
    BESIDE_BUILT_IN("wythoff.rules 400 400", "wythoff 400 400", "317"),
    BESIDE_BUILT_IN("kayles.rules 12000", "octal 0.77 12000", "4"),
    BESIDE_BUILT_IN("hotel.rules --set cap=8 --set n=90", "hotel --cap 8 --rooms 90", "0"),
    BESIDE_BUILT_IN("chomp.rules 10 10 10 10 10 10 10 10 10 10", "chomp --board 10x10", "19"),
    BESIDE_UNCOMPILED("examples/rules/hex.rules --shape 0000/0000/0000/0002", "second player wins"),
    BESIDE_UNCOMPILED("examples/rules/noughts-and-crosses.rules --board 4x4", "first player wins"),
    BESIDE_UNCOMPILED("examples/rules/dots-and-boxes.rules --set high=1 --set wide=6", "is a draw"),
    BESIDE_UNCOMPILED("examples/rules/chomp.rules 11 11 11 11 11 11 11 11 11 11 11 --value",
                      "first player wins"),
    BESIDE_UNCOMPILED("examples/rules/wythoff.rules 499 808", "second player wins"),
    BESIDE_UNCOMPILED("tests/bench/rules/domineering.rules --board 5x6", "second player wins"),
    BESIDE_UNCOMPILED("examples/rules/notakto.rules --board 4x6", "second player wins"),
    BESIDE_UNCOMPILED("tests/bench/rules/sos.rules --set n=15", "first player wins"),
    BESIDE_UNCOMPILED("tests/bench/rules/three-piles.rules 100 130 160", "first player wins"),
    {VALUE("rules examples/rules/wythoff.rules 300 400 --method search", "556"), .seconds = 0.1},
    /* Connect Four. The run compiles both turns and proves the mirror, so compiling takes less than this. */
    {"rules tests/bench/rules/twenty-lines.rules --shape ...../XOXOX/OXOXO/OXOXO --turn 1 --winner", "draw",
     .seconds = 0.005},
    {VALUE("cuts --board 8x11 --checkpoint " CHECKPOINT, "0"),
     BESIDE("SOLVE", "cuts --board 8x11 --value --threads 1", "value:     0\n", 1 / 1.05)},
    {"rules examples/rules/hex.rules --board 4x4", "first player wins", .seconds = 2},
    {"rules tests/bench/rules/three-piles.rules x y z --for x=0..1000 --for y=x..1000 --for z=y..1000 "
     "--where second --total x+y+z --summary",
     "167542057", .seconds = 60, .megabytes = 500},
    {"octal 0.77 70 --misere", "first", .seconds = 60},
    {"octal 0.77 70 --misere --value", "value:  4\n", .seconds = 60},
    {"octal 0.77 70 --misere --genus", "6^46\n", .seconds = 60},
    {NOTAKTO " + " NOTAKTO " + " NOTAKTO " --misere", "first", .seconds = 60},
    {"domineering --board 5x5 --value", "Value:         0\n", .seconds = 60},
    {"domineering --board 5x6 --value", "Value:         -3/2\n", .seconds = 60},
    {"domineering --board 8x8", "Outcome:       N", .seconds = 60},
    {"clobber --board 1x30", "Outcome:       N", .seconds = 60},
    {"clobber --board 4x5", "Outcome:       N", .seconds = 60},
    {"cuts --board 12x12 --value --timeout 1", "unknown", .seconds = 2, .exit = 3},
    {VALUE("chomp --board 12x12", "41"),
     BESIDE("IGSOLVE", "-m def chomp-sl -r 12 -c 12", "position: 41", 20)},
    {VALUE("chomp --board 14x14", "29"), BESIDE("CHOMP", "14 14", "29 ", 2)},
    {"chomp --rows 1..14 --cols 1..14 --all-moves", "14     12   first  e6\n",
     BESIDE("KITATAI", "", "n=14, m=12: (4, 5)", 20)},
    {VALUE("cram --board 5x8", "1"), BESIDE("IGSOLVE", "--tt hash-map cram 5 8", "position: 1", 3)},
    {VALUE("cram --board 4x11", "1"), BESIDE("IGSOLVE", "--tt hash-map cram 4 11", "position: 1", 3),
     .speedup = 1.6},
    BESIDE_MCGS("clobber --board 1x38", "first", "[clobber_1xn]\t" TWICE(TWICE("XOXOXOXO")) "XOXOXO", "Win"),
    BESIDE_MCGS("clobber --board 2x12", "second", "[clobber]\t" TWICE("OXOXOX") "|" TWICE("XOXOXO"), "Loss"),
    BESIDE_MCGS("domineering --board 6x6", "first",
                "[domineering]\t" TWO_ROWS(TWO_ROWS("......")) "|" TWO_ROWS("......"), "Win"),
    BESIDE_MCGS("domineering --board 4x10", "second", "[domineering]\t" TWO_ROWS(TWO_ROWS("..........")),
                "Loss"),
    {VALUE("octal 0.6 10^6", "180"), BESIDE("OGSOLVE", "0.6 -m rc -n 1000000", ": 180 ", 3)},
    {VALUE("octal 0.007 10^5", "565"), BESIDE("OGSOLVE", "0.007 -m rc2 -n 100000", ": 565 ", 3)},
    {VALUE("octal 0.106 10^7", "0"), BESIDE("OGSOLVE", "0.106 -m rc2 -n 10000000", "10000000: 0 ", 3)},
    {VALUE("grundy 10^5", "101"), BESIDE("TCZAJKA", "grundy 100000", "=101", 2)},
    {VALUE("place --piece queen --board 13x13", "1"), BESIDE("OTHELLO", "nimber 13", "value is *1", 1),
     .peer_clock = "nodes in "},
    {VALUE("place --piece queen --board 14x14", "0"), BESIDE("OTHELLO", "nimber 14", "value is *0", 1),
     .peer_clock = "nodes in "},
    {VALUE("place --piece king --board 8x8", "0"), BESIDE("BOARDS", "king 8 8", "0", 50)},
    {VALUE("cuts --board 7x8", "3"), BESIDE("BOARDS", "cuts 7 8", "3", 100)},
    {VALUE("chomp --board 15x15", "18"), .speedup = 1.6},
    {VALUE("cuts --board 8x11", "0"), .speedup = 1.6},
    {VALUE("cram --board 6x7", "5"), .seconds = 60, .speedup = 1.6},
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

/* What follows the text in the output, or NULL. */
static const char *output_after(const char *text) {
  static char line[4096];
  const char *found = NULL;
  FILE *file = fopen(OUTPUT, "r");
  while (file && !found && fgets(line, sizeof line, file)) found = strstr(line, text);
  if (file) (void)fclose(file);
  return found ? found + strlen(text) : NULL;
}

enum { ONE_THREAD, ALL_THREADS, PEER, SIDES, MOST_RUNS = 21 };

static Timing run_side(const char *solve, const Row *row, int side, bool *is_right) {
  char words[1024];
  (void)snprintf(words, sizeof words, "%s%s", row->words,
                 side == ONE_THREAD && strncmp(row->words, "verify", strlen("verify")) != 0 ? " --threads 1"
                                                                                            : "");
  (void)remove(CHECKPOINT);
  Timing timing = side == PEER ? time_program(getenv(row->peer), row->peer_words, OUTPUT)
                               : time_program(solve, words, OUTPUT);
  *is_right &= timing.exit == (side == PEER ? 0 : row->exit) &&
               output_after(side == PEER ? row->peer_answer : row->answer);
  const char *clock = side == PEER && row->peer_clock ? output_after(row->peer_clock) : NULL;
  if (clock) timing.seconds = strtod(clock, NULL);
  return timing;
}

/* The sides take turns, as often as fits in ten seconds. Each gets its median. */
static bool measure(const char *solve, const Row *row, int sides, Timing medians[SIDES]) {
  Timing runs[SIDES][MOST_RUNS];
  size_t count = 0;
  bool is_right = true;
  for (double spent = 0; count < MOST_RUNS && spent < 10; count++)
    for (int side = 0; side < sides; side++) {
      runs[side][count] = run_side(solve, row, side, &is_right);
      spent += runs[side][count].seconds;
    }
  for (int side = 0; side < sides; side++) medians[side] = median_timing(runs[side], count);
  return is_right;
}

static bool run_row(const char *solve, const Row *row) {
  enum { ALLOWED_MEGABYTES = 256 };
  const bool has_peer = row->peer && getenv(row->peer);
  Timing times[SIDES] = {{0}};
  const bool is_right = measure(solve, row, has_peer ? SIDES : PEER, times);
  const Timing one = times[ONE_THREAD], all = times[ALL_THREADS], peer = times[PEER];
  bool is_met = (row->seconds == 0 || one.seconds < row->seconds) &&
                (row->megabytes == 0 || one.megabytes < row->megabytes) &&
                one.seconds >= row->speedup * all.seconds;
  (void)printf("%8.4f s %6.1f MB | %8.4f s %6.1f MB | %s", one.seconds, one.megabytes, all.seconds,
               all.megabytes, row->words);
  if (has_peer) {
    is_met &= peer.seconds >= row->ratio * one.seconds &&
              (one.megabytes <= ALLOWED_MEGABYTES || one.megabytes <= peer.megabytes);
    (void)printf("  [%s: %.2f s, %.0f MB; %.2f times our time]", row->peer, peer.seconds, peer.megabytes,
                 peer.seconds / one.seconds);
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
  (void)printf("%20s | %20s |\n", "one thread", "all threads");
  for (size_t i = 0; count > 1 && i < sizeof ROWS / sizeof *ROWS; i++)
    if (count < 3 || strstr(ROWS[i].words, words[2])) is_good &= run_row(words[1], &ROWS[i]);
  if (count > 1) is_good &= run_scaling(words[1], count > 2 ? words[2] : "");
  return !is_good;
}
