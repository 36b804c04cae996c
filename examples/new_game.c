/* Fibonacci Nim, defined through the public headers alone. The first move takes any number of stones but
 * not all. Each later one takes at most twice as many as the move before.
 *
 *   cc -Iinclude examples/new_game.c build/libsolve.a -o new_game && ./new_game */
#include <inttypes.h>
#include <solve/solve.h>
#include <stdio.h>

static const solve_parameter PARAMETERS[] = {{"stones", "the size of the pile", SOLVE_NUMBER, 0, 1, 0}, {0}};

/* A position is the stones left, and the most that may be taken. */
static void start(solve_sink *sink) {
  const int64_t stones = solve_number(sink, 0);
  solve_part(sink, (const int64_t[]){stones, stones - 1}, 2);
}

static void moves(solve_position position, solve_sink *sink) {
  const int64_t stones = position.words[0], most = position.words[1];
  for (int64_t taken = 1; taken <= most && taken <= stones; taken++)
    if (!solve_move_to(sink, (const int64_t[]){stones - taken, 2 * taken}, 2)) return;
}

static const solve_game FIBONACCI_NIM = {.size = sizeof(solve_game),
                                         .name = "fibonacci-nim",
                                         .parameters = PARAMETERS,
                                         .start = start,
                                         .moves = moves};

static void print_stones(const solve_answer *answer, void *user) {
  int64_t stones = 0;
  if (solve_answer_number(answer, "stones", &stones)) (void)fprintf(user, " %" PRId64, stones);
}

static void print_move(const solve_answer *answer, void *user) {
  const char *move = solve_answer_move(answer, 0);
  if (move) (void)fprintf(user, "\nFrom 100, the winning move leaves %s\n", move);
}

int main(void) {
  solve_solver *solver = solve_open();
  if (!solver) return SOLVE_UNKNOWN;
  (void)printf("The first player loses from:");
  solve_status status = solve_add_game(solver, &FIBONACCI_NIM);
  if (!status)
    status = solve_ask(solver, "fibonacci-nim --stones 2..100 --where second", print_stones, stdout);
  if (!status) status = solve_ask(solver, "fibonacci-nim --stones 100 --all-moves", print_move, stdout);
  if (status) (void)fprintf(stderr, "%s\n", solve_message(solver));
  solve_close(solver);
  return (int)status;
}
