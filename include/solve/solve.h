/* Ask a question in the words of the `solve` command, and read the answer.
 * The library never prints or exits. A solver is for one thread at a time. */
#ifndef SOLVE_SOLVE_H
#define SOLVE_SOLVE_H

#include <solve/game.h>
#include <stdio.h>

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

/* Is given each answer that the command would print, in order: one, or the rows of a range that --where
 * keeps. So --summary gives none, and an open range only its first twenty losing positions, or rows kept. It
 * must not call solve_ask, solve_add_game or solve_close on the same solver. */
typedef void solve_listener(const solve_answer *answer, void *user);

/* Such as "0.1.0". */
SOLVE_API const char *solve_version(void);

/* Gives NULL where memory is short. solve_close accepts NULL. */
SOLVE_API solve_solver *solve_open(void);
SOLVE_API void solve_close(solve_solver *solver);

/* Lets questions name the game, which hides any other of its name. The descriptor is copied, but the strings
 * and the table that it points to must outlive the solver. Gives SOLVE_ANSWERED once it is added,
 * SOLVE_BAD_INPUT where it is flawed, and SOLVE_UNKNOWN where memory is short. */
SOLVE_API solve_status solve_add_game(solve_solver *solver, const solve_game *game);

/* Answers one question, quoted as in a shell: "hotel --cap 3 --rooms 17". The listener may be NULL. It reads
 * the files that the question names, and writes those of --proof and --svg. Options that choose a format do
 * nothing to the answers. Patterns, claims, totals, explanations and pictures go to the client: see
 * solve_attach. The solver stays usable whatever the result. */
SOLVE_API solve_status solve_ask(solve_solver *solver, const char *question, solve_listener *listener,
                                 void *user);

/* Why the last call gave SOLVE_BAD_INPUT or SOLVE_UNKNOWN. Valid until the next call. */
SOLVE_API const char *solve_message(const solve_solver *solver);

/* Is unknown where time or memory ran out, or where the question is about many deals, whose winners differ.
 */
SOLVE_API solve_winner solve_answer_winner(const solve_answer *answer);

/* Reads a number by its name in JSON: "value", "remoteness", "score", "deals", "first_wins", a parameter or a
 * variable. Gives false, and leaves `number` alone, where the answer has none of that name. */
SOLVE_API bool solve_answer_number(const solve_answer *answer, const char *name, int64_t *number);

/* The name of a winning move, counting from 0, or NULL past the last that was worked out. That may be none,
 * unless the question has --move or --all-moves and is answered. There are at most --max-moves. In a drawn
 * position the moves hold the draw, and in a game with a score they reach it. */
SOLVE_API const char *solve_answer_move(const solve_answer *answer, size_t index);

typedef enum solve_type {
  SOLVE_NULL,
  SOLVE_BOOLEAN,
  SOLVE_INTEGER,
  SOLVE_STRING,
  SOLVE_ARRAY,
  SOLVE_OBJECT
} solve_type;

/* A report is an object of named, typed fields, of which `kind` is the first. docs/library.md lists the
 * kinds. Later releases may add kinds and fields, and members at the end of this. */
typedef struct solve_field {
  const char *name; /* NULL in an array, and for a line that is only for people. */
  solve_type type;
  bool in_json;                    /* Whether solve_json writes it. */
  int64_t number;                  /* Of an integer or a boolean. Of an array, whether it was cut short. */
  const char *text;                /* Of a string. */
  const char *label;               /* Where it is not NULL, people are shown the field under this heading. */
  const struct solve_field *first; /* Of an array or an object. */
  const struct solve_field *next;
} solve_field;

/* The field of that name, or NULL. The object may be NULL. */
SOLVE_API const solve_field *solve_find(const solve_field *object, const char *name);

/* Writes a report as the command's --json does, without the line's end. As snprintf does, it gives the length
 * of the whole, and writes at most `size` bytes with the last a NUL. */
SOLVE_API size_t solve_json(const solve_field *report, char *buffer, size_t size);

/* What a program does with the solver's reports and files. Any callback may be NULL. Each is called on the
 * thread that asked, and may call no function of the same solver but solve_cancel. Later releases add members
 * only at the end, and read `size` to know which are there. */
typedef struct solve_client {
  size_t size; /* sizeof(solve_client) */
  void *user;

  /* Is given each report. It is valid until this returns, but one of the kind `question` until its `end`. */
  void (*report)(const solve_field *report, void *user);

  /* Is given a report of the kind `progress`, often, during long work. */
  void (*progress)(const solve_field *report, void *user);

  /* With these, no file on disk is read or written. The first gives a file's text, which must last until the
   * next call, or NULL if there is none. The second says whether it could keep the text. */
  const char *(*read_file)(const char *name, void *user);
  bool (*write_file)(const char *name, const char *text, void *user);

  FILE *input; /* What a batch reads for the name -. */
} solve_client;

/* The client is copied, and serves every later call. NULL takes it away. */
SOLVE_API void solve_attach(solve_solver *solver, const solve_client *client);

/* Does a task for words that are already split, as the command does, and reports to the client. The tasks are
 * "ask", "batch", "verify", "split", "join", "list", and for play "position" and "choose". */
SOLVE_API solve_status solve_run(solve_solver *solver, const char *task, size_t count,
                                 const char *const *words);

/* The same for a line that is quoted as in a shell, followed by any words that are already split. */
SOLVE_API solve_status solve_run_line(solve_solver *solver, const char *task, const char *line, size_t count,
                                      const char *const *words);

/* Ends the call in hand soon, as the deadline would. It is safe in a signal handler, and from any thread. */
SOLVE_API void solve_cancel(solve_solver *solver);

#ifdef __cplusplus
}
#endif
#endif
