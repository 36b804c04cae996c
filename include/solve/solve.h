/* Ask a question in the words of the `solve` command, and read the answer.
 * The library never prints or exits. A solver is for one thread at a time. */
#ifndef SOLVE_SOLVE_H
#define SOLVE_SOLVE_H

#include <solve/game.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Holds the games that were added, and what earlier questions memoized. */
typedef struct solve_solver solve_solver;

/* Valid, with its strings, until the listener returns. */
typedef struct solve_answer solve_answer;

/* These are also the exit codes of the command. */
typedef enum solve_status {
  SOLVE_ANSWERED,
  SOLVE_CLAIM_FALSE,
  SOLVE_BAD_INPUT,
  SOLVE_UNKNOWN /* Time or memory ran out. What is known has been given to the listener. */
} solve_status;

/* The first player is whoever moves next in the position asked about. */
typedef enum solve_winner { SOLVE_WINNER_UNKNOWN, SOLVE_FIRST, SOLVE_SECOND, SOLVE_DRAW } solve_winner;

/* Is given the answer, or one for each row of a range. It must not call solve_ask on the same solver. */
typedef void solve_listener(const solve_answer *answer, void *user);

SOLVE_API const char *solve_version(void);

/* Gives NULL where memory is short. solve_close accepts NULL. */
SOLVE_API solve_solver *solve_open(void);
SOLVE_API void solve_close(solve_solver *solver);

/* Lets questions name the game. The strings and the table that it points to must outlive the solver. */
SOLVE_API solve_status solve_add_game(solve_solver *solver, const solve_game *game);

/* Answers one question, quoted as in a shell: "hotel --cap 3 --rooms 17". The listener may be NULL. */
SOLVE_API solve_status solve_ask(solve_solver *solver, const char *question, solve_listener *listener,
                                 void *user);

/* Why the last call gave SOLVE_BAD_INPUT or SOLVE_UNKNOWN. Valid until the next call. */
SOLVE_API const char *solve_message(const solve_solver *solver);

SOLVE_API solve_winner solve_answer_winner(const solve_answer *answer);

/* Reads a number by its name in JSON: "value", "remoteness", "score", "deals", "first_wins", a parameter or a
 * variable. Gives false, and leaves `number` alone, where the answer has none of that name. */
SOLVE_API bool solve_answer_number(const solve_answer *answer, const char *name, int64_t *number);

/* The name of a winning move, counting from 0, or NULL past the last that was worked out. */
SOLVE_API const char *solve_answer_move(const solve_answer *answer, size_t index);

#ifdef __cplusplus
}
#endif
#endif
