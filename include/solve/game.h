/* The move-generator interface: all that a game has to tell the solver.
 *
 * A game is one constant descriptor. Its callbacks do no I/O, keep no state between calls, and know nothing
 * of misère. Several threads may call them at once. Each is handed a sink, from which it reads the game's
 * parameters and into which it writes. */
#ifndef SOLVE_GAME_H
#define SOLVE_GAME_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#if defined __MINGW32__ && !defined __clang__
#define SOLVE_PRINTF(string, first) __attribute__((format(gnu_printf, string, first)))
#elif defined __GNUC__
#define SOLVE_PRINTF(string, first) __attribute__((format(printf, string, first)))
#else
#define SOLVE_PRINTF(string, first)
#endif

/* Marks all that the library exports. */
#if defined _WIN32 && defined SOLVE_BUILDING_SHARED
#define SOLVE_API __declspec(dllexport)
#elif defined __GNUC__ && !defined _WIN32
#define SOLVE_API __attribute__((visibility("default")))
#else
#define SOLVE_API
#endif

/* A position, or any other run of numbers. Its words stay valid until the callback returns. */
typedef struct solve_position {
  const int64_t *words;
  size_t length;
} solve_position;

typedef struct solve_sink solve_sink;

typedef enum solve_kind {
  SOLVE_NUMBER,  /* An expression or a range: read with solve_number. */
  SOLVE_NUMBERS, /* All remaining positional numbers: read with solve_numbers. */
  SOLVE_LIST,    /* A comma list such as 1,1,2: read with solve_numbers. */
  SOLVE_FLAG,    /* Takes no value: read with solve_given. */
  SOLVE_WORD,    /* Literal text: read with solve_word. */
  SOLVE_BOARD,   /* RxC, which gives the two SOLVE_NUMBER parameters that follow it in the table. */
  SOLVE_FILE     /* The name of a text file. solve_word gives its lines, each ended by one \n. */
} solve_kind;

enum {
  SOLVE_POSITIONAL = 1, /* Given bare, in table order, and not as --name. */
  SOLVE_OPTIONAL = 2,   /* May be left out; a number is then `fallback`. */
  SOLVE_RULE = 4        /* Changes the rules, so every callback may read it. Only `start` may read others. */
};

/* Tables of these are arrays, so it never grows: later releases add only kinds and flags. */
typedef struct solve_parameter {
  const char *name; /* NULL ends the table. */
  const char *help;
  solve_kind kind;
  unsigned flags;
  int64_t least; /* The least number allowed. The greatest is 10^18. */
  int64_t fallback;
} solve_parameter;

/* The players of a partisan game. */
typedef enum solve_player { SOLVE_LEFT, SOLVE_RIGHT } solve_player;

enum {
  SOLVE_PARTISAN = 1 /* The players have different moves, so `moves` writes only those of solve_to_move. */
};

/* Later releases add fields only at the end, and read `size` to know which are there. A field that is
 * zero asks for nothing. One that is set, and that the library does not know, is refused. */
typedef struct solve_game {
  size_t size; /* sizeof(solve_game) */
  const char *name;
  const char *alias;    /* Another name, or NULL. */
  const char *rules;    /* A sentence or two. */
  const char *notation; /* How a move is written. */
  const char *example;  /* A question, without the leading `solve`. */
  const solve_parameter *parameters;

  /* Writes the position asked about, as zero or more independent parts, or refuses the parameters. */
  void (*start)(solve_sink *sink);

  /* Writes each move: the independent parts that it leaves, then solve_move. Every play must end. */
  void (*moves)(solve_position position, solve_sink *sink);

  /* Optional. Names the move just written, with solve_name and solve_says. A move that gets no name is
   * written as the numbers that it leaves, with commas between. */
  void (*name_move)(solve_position from, const int64_t *detail, solve_sink *sink);

  /* Optional. Writes the position as zero or more independent parts, in a form that equivalent positions
   * share. Their sum must have the same game tree as the position: the same value is not enough. */
  void (*canonical)(solve_position position, solve_sink *sink);

  uint64_t flags; /* SOLVE_PARTISAN, or 0. */
} solve_game;

/* Parameters, by their index in the table. solve_word gives NULL for one that was left out. Reading one
 * that is no SOLVE_RULE outside `start` fails the question. */
SOLVE_API bool solve_given(const solve_sink *sink, size_t parameter);
SOLVE_API int64_t solve_number(const solve_sink *sink, size_t parameter);
SOLVE_API solve_position solve_numbers(const solve_sink *sink, size_t parameter);
SOLVE_API const char *solve_word(const solve_sink *sink, size_t parameter);

/* Adds a part and returns its words, to be filled in before the sink is next written to. They begin as a
 * copy of `words`, or as zeros if that is NULL. Where the result is NULL, memory has run out: return. */
SOLVE_API int64_t *solve_part(solve_sink *sink, const int64_t *words, size_t length);

/* For `moves` and `name_move` in a partisan game: whose moves are wanted. */
SOLVE_API solve_player solve_to_move(const solve_sink *sink);

/* For `canonical` in a partisan game: the part just added stands for its negative, in which Left and Right
 * have changed places. */
SOLVE_API void solve_negate(solve_sink *sink);

/* Ends a move. `detail` may be NULL, and is only handed to `name_move`, before this call returns.
 * Where the result is false, no more moves are wanted: return. */
SOLVE_API bool solve_move(solve_sink *sink, const int64_t *detail);

/* A move that leaves one part and has no detail. */
SOLVE_API bool solve_move_to(solve_sink *sink, const int64_t *words, size_t length);

/* For `name_move`: append to the move's name, which is one word, or to the phrase that describes it. */
SOLVE_API void solve_name(solve_sink *sink, const char *format, ...) SOLVE_PRINTF(2, 3);
SOLVE_API void solve_says(solve_sink *sink, const char *format, ...) SOLVE_PRINTF(2, 3);

/* Rejects the question with a message that names the cause and the mend. Any callback may, as where a number
 * would overflow. Nothing that it wrote is then used. */
SOLVE_API void solve_refuse(solve_sink *sink, const char *format, ...) SOLVE_PRINTF(2, 3);

/* For `start`: the same for numbers that make no position. A range passes over such a row. */
SOLVE_API void solve_no_position(solve_sink *sink, const char *format, ...) SOLVE_PRINTF(2, 3);

#ifdef __cplusplus
}
#endif
#endif
