/* A rule file, compiled. Its slots are `turn`, and then the instance's declared names, fields first.
 * A position is its fields end to end, lists with their headers, and then `turn` if the rules need it. */
#ifndef PROGRAM_H
#define PROGRAM_H

#include "expr/parser.h"
#include "games/sink.h"

enum { TURN_SLOT, FIRST_FIELD };

/* Text, and then an expression or NULL. */
typedef struct Phrase {
  const char *text;
  int length;
  const Node *node;
  const struct Phrase *next;
} Phrase;

/* One part of a position: an expression for each field or, with `each`, a list of heaps. */
typedef struct PartRule {
  const Node *fields;
  bool each;
  const struct PartRule *next;
} PartRule;

typedef struct {
  const PartRule *parts;
  const Clause *clauses;
  const Node *gain, *again;
  const Phrase *says;
  const char *source;
} MoveRule;

/* A `winner` line, or without a winner a `draw` line. */
typedef struct {
  const Node *winner, *condition;
  const char *source; /* What follows its first word. */
} GoalRule;

typedef struct {
  Scope scope;
  Instance *instance;
  const char *file, *text;
  char *code; /* The text with its comments blanked, and a NUL after each statement. */
  VECTOR(const char *) statements;

  size_t fields;
  VECTOR(bool) is_bag;
  VECTOR(const Node *) givens;
  const PartRule *start;
  const Node *score;
  VECTOR(MoveRule) moves;
  VECTOR(GoalRule) goals;
  VECTOR(const Node *) ends;
  bool has_turn, has_twins;           /* Twins are moves to one position that differ in `gains` or `again`. */
  const char *split, *gains, *misere; /* Where the first of each stands, or NULL. */

  Words constants; /* The values of the givens, once a position has been started. */
  Words asked;     /* The position that was last started. */
} Program;

/* Splits the text into statements. */
bool program_split(Program *program);

/* Puts the file, line and column of a place in the code before the fault's message, and shows the line. */
void program_locate(const Program *program, const char *at);

bool program_compile(Program *program);
void program_free(Program *program);

/* Begins a machine that has the values of the givens. */
bool program_begin(Program *program, Machine *machine);

/* Writes a part, for a machine's slots. False, with nothing written, where a number would be negative. */
bool program_write_part(const Program *program, const PartRule *part, Machine *machine, int64_t turn,
                        Sink *sink);

/* Points the machine's fields into the position. */
void program_load(const Program *program, Position position, int64_t *slots);

void rules_start(Sink *sink);
void rules_moves(Position position, Sink *sink);
void rules_name_move(Position from, const int64_t *detail, Sink *sink);
void rules_write(const Parts *left, Sink *sink);

/* The parameters of `rules`, after those of a board and a shape. */
enum { RULES_FILE = 4, RULES_SET, RULES_POSITION };

#endif
