/* Fails each allocation in turn, and expires the deadline at each check in turn. The linker puts the
 * functions below in place of the real ones, so the product needs no hook for it. */
#include "cli/command.h"
#include "record.h"
#include "wrap.h"

#include <errno.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

typedef enum { NO_FAILURE, ONE_ALLOCATION, ALL_ALLOCATIONS, DEADLINE, THREADS } Failing;

static Failing failing;
static atomic_long chances, blocks; /* Chances to fail that are still to be passed; blocks not yet freed. */

static bool allocation_fails(void) {
  if (failing != ONE_ALLOCATION && failing != ALL_ALLOCATIONS) return false;
  const long left = atomic_fetch_sub(&chances, 1);
  return failing == ONE_ALLOCATION ? left == 0 : left <= 0;
}

static void *counted(void *block, bool is_new) {
  if (block && is_new) atomic_fetch_add(&blocks, 1);
  return block;
}

WRAP(void *, malloc, size_t size) { return allocation_fails() ? NULL : counted(real_malloc(size), true); }
WRAP(void *, calloc, size_t count, size_t size) {
  return allocation_fails() ? NULL : counted(real_calloc(count, size), true);
}

WRAP(void *, realloc, void *block, size_t size) {
  const bool is_new = !block;
  return allocation_fails() ? NULL : counted(real_realloc(block, size), is_new);
}

WRAP(void, free, void *block) {
  if (block) atomic_fetch_sub(&blocks, 1);
  real_free(block);
}

WRAP(double, platform_seconds, void) {
  return failing != DEADLINE ? real_platform_seconds() : atomic_fetch_sub(&chances, 1) > 0 ? 1 : 1e9;
}

/* The clock is read for every unit of work, and not only now and then. */
WRAP(bool, context_check, Context *context) {
  const bool goes_on = real_context_check(context);
  if (failing == DEADLINE) context->next_check = 0;
  return goes_on;
}

WRAP(int, pthread_create, pthread_t *thread, const pthread_attr_t *attributes, void *(*start)(void *),
     void *user) {
  return failing == THREADS && atomic_fetch_sub(&chances, 1) <= 0
             ? EAGAIN
             : real_pthread_create(thread, attributes, start, user);
}

static void arm(Failing what, long turn) {
  atomic_store(&chances, turn);
  failing = what;
}

/* Whether the fault was reached. */
static bool disarm(void) {
  failing = NO_FAILURE;
  return atomic_load(&chances) < 0;
}

/* Long questions have too many turns for a quick test, so the steps widen unless an argument asks for all. */
static bool takes_every_turn;
static long next_turn(long turn, bool is_thorough) {
  return turn + 1 + (is_thorough ? 0 : random_between(0, turn / 24));
}

#define RULES "rules examples/rules/"

static const char *const QUESTIONS[] = {
    "cuts --board 4x5 --notch 1 --value --all-moves",
    "cuts --board 4x4 --method search --value",
    "cram --board 3x4 --misere --remoteness",
    "cram --board 3x5 --value",
    "place --piece queen --board 5x5 --value",
    "place --piece rook --shape '##./.##/#.#' --all-moves",
    "place --graph examples/petersen.txt --value --after a",
    "place --vertices 1..8 --edge 'b == a + 1 or b == a + 7' --winner --after 1",
    "cram --tile '##/#.' --board 3x3 --torus --value",
    "walk --piece knight --board 3x4 --from a1 --value --all-moves",
    "place --piece king --board 999x999 --winner --move",
    "chomp --board 4x5 --value --all-moves",
    "chomp --rows 2..5 --cols 5 --all-moves",
    "chomp --lengths 3,2 + kings --board 3x4 --misere --value --after 2:c3",
    "hotel --cap 2..4 --rooms 9 --value",
    "hotel --cap 4 --rooms 1..12 --claim 'first iff rooms mod 3 == 2'",
    "wythoff 9 14 + cards --upper 3 --lower 7 --value --all-moves",
    "queens --board 9x12 + knights --board 5x5 + rooks --board 3x4 --value",
    "piles 20 9 --take primes --value --all-moves",
    "piles 0..9 --take 1,pile/2 --method plain --where first",
    "piles 10^18 --take 1,3,4 --value --move",
    "octal 0.77 10^18 --value --move",
    "octal 0.137 7 4 --misere --all-moves --after 2,2,4",
    "octal 0.77 20 --genus",
    "grundy 30 + diagonals 9 + euclid 30 7 --value --all-moves",
    "split-all 5 6 --after 2,3,3,3 --method search --all-moves",
    "divisors 60 + stones --spaces 4 + counting --target 23 --steps 2 --value",
    "digits --length 4 --digits 1..3 --modulus 7 --remoteness",
    "discard --n 2 --method search",
    RULES "kayles.rules 6 --value --all-moves",
    RULES "chomp.rules 3 3 2 --misere --options",
    RULES "hotel.rules --set cap=3..4 --set n=6 --value",
    RULES "coins.rules 3 1 4 1 --all-moves --remoteness",
    RULES "put-or-take.rules 11 --set ceiling=30 --move --remoteness",
    RULES "half.rules 10^18 --winner --memory 1M",
    RULES "wythoff.rules 5 7 --value --move --method search",
    RULES "hex.rules --shape 120/010/200 --all-moves",
    RULES "dots-and-boxes.rules --set high=1 --set wide=1",
};

static bool survives(const char *question, const Record *truth, Failing what, long turn) {
  Record hurt, next;
  const long before = atomic_load(&blocks);
  solve_solver *solver = solve_open();
  arm(what, turn);
  record(solver, question, &hurt);
  const bool was_reached = disarm();
  const char *message = format("%s", solve_message(solver));
  record(solver, question, &next);
  solve_close(solver);
  const char *flaw = !is_faithful(&hurt, truth)                  ? "a wrong answer"
                     : hurt.status == SOLVE_UNKNOWN && !*message ? "no message"
                     : next.status != truth->status || !is_faithful(&next, truth)
                         ? "a wrong answer to the next question"
                     : atomic_load(&blocks) != before ? "a leak"
                                                      : NULL;
  if (flaw) fail_msg("%s: fault %d at turn %ld gives %s. %s", question, what, turn, flaw, message);
  return was_reached;
}

static void check_question(const char *words, bool is_thorough) {
  char question[200];
  Record truth;
  solve_solver *solver = solve_open();
  (void)snprintf(question, sizeof question, "%s --threads 1", words);
  record(solver, question, &truth);
  if (truth.status >= SOLVE_BAD_INPUT) fail_msg("%s: %s", question, solve_message(solver));
  solve_close(solver);
  for (Failing what = ONE_ALLOCATION; what <= DEADLINE; what++) {
    long turn = 0;
    while (survives(question, &truth, what, turn)) turn = next_turn(turn, is_thorough);
    assert_true(turn > 0);
  }
}

TEST(a_fault_gives_the_answer_or_unknown_and_spoils_nothing) {
  for (size_t i = 0; i < COUNT_OF(QUESTIONS); i++) check_question(QUESTIONS[i], takes_every_turn);
  /* The search hands a large value to the plain walk. No smaller question gets there. */
  check_question("cuts --board 2x68 --method search --value --winner", false);
}

#define PROOF SCRATCH "proof"
#define FORGED SCRATCH "forged"

static const char *const COMMANDS[] = {
    "cuts --board 4x4 --explain --json",
    "cram --board 3x4 --explain --svg " SCRATCH "svg",
    "cram --board 3x3 --value --proof " PROOF,
    "verify " PROOF,
    "verify " FORGED " --json",
    "hotel --cap 3 --rooms 1..12 --explain --proof " PROOF,
    "verify " PROOF " --json",
    "piles 0..9 --take 1,3 --value --claim 'value == a mod 2' --explain --proof " PROOF " --svg " SCRATCH
    "svg",
    "verify " PROOF,
    RULES "coins.rules --explain --proof " PROOF,
    "verify " PROOF,
    "chomp --board 2x3 + piles 2 --misere --explain --proof " PROOF,
    "verify " PROOF,
    "piles 0..2 0..2 --take 1..2 --explain",
    "wythoff 0..4 0..4 --csv --total a --method search",
    "kings --board 3x3 + octal 0.77 5 --explain --options --winner",
    "place --graph examples/petersen.txt --explain --svg " SCRATCH "svg",
    "walk --piece king --board 3x3 --explain --proof " PROOF " --svg " SCRATCH "svg",
    "verify " PROOF,
    "build --tile '##/#.' --board 3x3 --explain --proof " PROOF,
    "verify " PROOF,
    "build --tile '##/##' --board 2x3 --explain --proof " PROOF,
    "verify " PROOF,
    "cram --vertices 1..6 --edge 'b == a + 2' --explain --proof " PROOF,
    "verify " PROOF,
    "domineering --shape '###.##/###.#.' - hackenbush LRE --explain --temperature --svg " SCRATCH "svg",
    "clobber --board 2x3 --right --explain --proof " PROOF,
    "verify " PROOF,
    "toads TT.FF + piles 2 --misere --explain --remoteness",
    "game '{2|1||0} + Tiny(1) + +-{1,^*}' --temperature --options --json",
    "piles 0..9 --take-left 1,3 --take-right 2 --value --claim left --csv",
    "hackenbush --graph examples/house.edges --all-moves",
    "domineering --board 4x4 --winner",
    "snort --graph examples/petersen.txt --after 1 --after 7 --after 3 --winner",
    RULES "cutcake.rules 3 4 + clobber --board 1x8 --winner",
    "piles 4 6 --take 1,2 --keep 'a == b'",
    "cram --board 3x4 --mirror half-turn",
    RULES "noughts-and-crosses.rules --shape XO./XO./... --after c1 --explain",
    "piles 0..20 --take 1,pile/2",
    RULES "half.rules 1..9 --summary --explain --proof " PROOF,
    "verify " PROOF,
    RULES "tokens.rules 1..10^5 --summary --where second --total tokens --claim 'tokens > 1'",
    "batch - --json",
    "play chomp --board 2x3 --first",
    "hotel --cap 3 --roms 17",
    "help bash",
};

static const char BATCH[] = "a: hotel --cap 3 --rooms 5\nwythoff 1..2 3 -value\n",
                  MOVES[] = "hint\nb1\nmoves\nundo\nc2\n";

static int exit_of(const char *command, const Console *console, Failing what, long turn, bool *was_reached) {
  solve_solver *splitter = solve_open();
  Line line = {0};
  assert_true(line_split(&splitter->catalogue, command, &line));
  const long before = atomic_load(&blocks);
  rewind(console->in);
  arm(what, turn);
  const int exit = run_command(console, line.words.count, line.words.items);
  *was_reached = disarm();
  if (atomic_load(&blocks) != before) fail_msg("%s: fault %d at turn %ld gives a leak", command, what, turn);
  line_free(&splitter->context, &line);
  solve_close(splitter);
  return exit;
}

static void check_command(const char *command, const Console *console) {
  bool was_reached = false;
  const int truth = exit_of(command, console, NO_FAILURE, 0, &was_reached);
  for (Failing what = ONE_ALLOCATION; what <= DEADLINE; what++)
    for (long turn = 0;; turn = next_turn(turn, takes_every_turn)) {
      (void)remove(strstr(command, "--proof") ? PROOF : "");
      const int exit = exit_of(command, console, what, turn, &was_reached);
      if (exit != truth && exit != SOLVE_UNKNOWN)
        fail_msg("%s: fault %d at turn %ld gives exit %d", command, what, turn, exit);
      if (exit == 0 && strstr(command, "--proof")) expect("verify " PROOF, 0, "Verified");
      if (!was_reached) break;
    }
}

TEST(the_command_ends_cleanly_after_a_fault) {
  write_file(FORGED, "solve certificate 1\nquestion: piles 2\nclaim: second\n2 has-value 0\n1 is-not 0 by "
                     "0\n0 has-value 0\n");
  for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
    const Console console = {fopen(write_file(SCRATCH "input", *COMMANDS[i] == 'p' ? MOVES : BATCH), "r"),
                             fopen("/dev/null", "w"), fopen("/dev/null", "w")};
    check_command(COMMANDS[i], &console);
    assert_int_equal(fclose(console.in) | fclose(console.out) | fclose(console.err), 0);
  }
}

TEST(a_thread_that_cannot_start_costs_only_speed) {
  static const char *const SHARED[] = {"cuts --board 7x9 --value --winner",
                                       "chomp --board 11x12 --value --winner",
                                       RULES "tokens.rules 30000 --set bite=2..30 --value"};
  for (size_t i = 0; i < COUNT_OF(SHARED); i++) {
    Record truth;
    solve_solver *solver = solve_open();
    record(solver, format("%s --threads 1", SHARED[i]), &truth);
    solve_close(solver);
    for (long started = 0; started < 2; started++)
      assert_true(survives(format("%s --threads 3", SHARED[i]), &truth, THREADS, started));
  }
}

TEST(a_full_disk_is_reported) {
  static const char *const WRITERS[] = {"hotel --cap 3 --rooms 17",
                                        "piles 1..10^9 --csv",
                                        "batch - --json",
                                        "list",
                                        "play chomp --board 2x3 --first",
                                        "--version"};
  for (size_t i = 0; i < COUNT_OF(WRITERS); i++) {
    const Console console = {fopen(write_file(SCRATCH "input", BATCH), "r"), fopen("/dev/full", "w"),
                             fopen(SCRATCH "errors", "w")};
    bool was_reached = false;
    assert_int_equal(exit_of(WRITERS[i], &console, NO_FAILURE, 0, &was_reached), SOLVE_BAD_INPUT);
    (void)fclose(console.out);
    assert_int_equal(fclose(console.in) | fclose(console.err), 0);
    char *errors = read_file(SCRATCH "errors");
    assert_non_null(strstr(errors, "the output could not be written"));
    free(errors);
  }
  EXPECT_ALL(2, {"cram --board 3x3 --proof /dev/full", "No space left"},
             {"cram --board 3x3 --svg /dev/full", "No space left"});
}

int main(int count, char **words) {
  takes_every_turn = count > 1 && !strcmp(words[1], "all");
  const struct CMUnitTest tests[] = {
      T(a_fault_gives_the_answer_or_unknown_and_spoils_nothing), T(the_command_ends_cleanly_after_a_fault),
      T(a_thread_that_cannot_start_costs_only_speed), T(a_full_disk_is_reported)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
