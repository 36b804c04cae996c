/* A rule file, compiled. Its slots are `turn`, and then the instance's declared names, fields first.
 * A position is its fields end to end, lists with their headers, and then `turn` if the rules need it. */
#ifndef PROGRAM_H
#define PROGRAM_H

#include "expr/parser.h"
#include "games/catalogue.h"

enum { TURN_SLOT, FIRST_FIELD };

/* Text, and then an expression or NULL. */
typedef struct Phrase {
  const char *text;
  int length;
  const Node *node;
  int node_length; /* Of its text, which follows the { after this. */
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
  unsigned barred; /* A bit for the player who may not make it, if there is one. */
  const char *source;
  int length, whole_length; /* Of the text of its parts, and with its clauses. */
} MoveRule;

/* A `winner` line, or without a winner a `draw` line. */
typedef struct {
  const Node *winner, *condition;
  const char *source; /* What follows its first word. */
} GoalRule;

typedef struct Program {
  Scope scope;
  Instance *instance;
  const char *file, *text; /* Rules that a built-in game has written have an option for their file. */
  char *code;              /* The text with its comments blanked, and a NUL after each statement. */
  VECTOR(const char *) statements;

  size_t fields;
  VECTOR(bool) is_bag;
  VECTOR(const Node *) givens;
  const PartRule *start;
  const Node *score;
  VECTOR(MoveRule) moves;
  VECTOR(GoalRule) goals;
  VECTOR(const Node *) ends;
  bool has_turn, has_twins; /* Twins are moves to one position that differ in `gains` or `again`. */
  const char *split, *gains, *misere, *sided; /* Where the first of each stands, or NULL. */

  Words constants;       /* The values of the givens, once a position has been started. */
  Words asked;           /* The position that was last started. */
  bool has_sought_rays;  /* That is done once, for the first position that is started. */
  struct Shapes *shapes; /* Its compiled code, or NULL. */
  struct Images *images; /* The symmetries of its boards, or NULL. */
} Program;

/* Splits the text into statements. */
bool program_split(Program *program);

/* Puts the file, line and column of a place in the code before the fault's message, and shows the line. */
void program_locate(const Program *program, const char *at);

/* "line 3", for a place in the code or NULL. */
enum { PLACE_SIZE = 32 };
const char *program_place(const Program *program, const char *at, char buffer[PLACE_SIZE]);

bool program_compile(Program *program);
void program_free(Program *program);

/* Compiles rules that a built-in game has written for itself, in its instance's arena. The game frees them
 * with program_close. */
Program *program_open(Context *context, Instance *owner, const char *option, const char *text);
void program_close(Program *program);

/* The rules of an instance as a program, or NULL. */
static inline Program *program_of(Context *context, Instance *instance) {
  return instance->game->theory.program ? instance->game->theory.program(context, instance) : NULL;
}

/* reading.c: why automata cannot read such rules at all, or NULL. */
const char *program_obstacle(const Program *program);

/* Where the question sets a given, or NULL. */
const int64_t *program_setting(const Program *program, size_t given);

/* Works out the givens, unless a position has been started. */
bool program_settle(Program *program);

/* The instance of the same file in which these givens have other values: the index of each, and its value. */
Instance *rules_variant(Catalogue *catalogue, const Instance *instance, Position settings);

/* The instance of a rule file that has this text. */
Instance *rules_of_text(Catalogue *catalogue, const char *name, const char *text);

static inline size_t program_slots(const Program *program) {
  return FIRST_FIELD + program->instance->declared.count;
}

/* Begins a machine that has the values of the givens. */
bool program_begin(Program *program, Machine *machine);

/* Writes a part, for a machine's slots. False, with nothing written, where a number would be negative. */
bool program_write_part(const Program *program, const PartRule *part, Machine *machine, int64_t turn,
                        Sink *sink);

/* Points the machine's fields into the position. */
void program_load(const Program *program, Position position, int64_t *slots);

/* Writes the moves or, with a guide, at least those that it wants. */
typedef struct Guide Guide;
void program_moves(Program *program, Position position, Sink *sink, const Guide *guide);

/* marks.c: grids as people write them, with . X O for 0 1 2. This reads one cell, and moves past it. */
bool read_cell(const char **text, int64_t *cell);
void rules_draw(const Scene *scene, Sink *sink, Picture *picture);
bool rules_is_called(Position from, const Move *move, const char *text);

/* What to say of a shape whose marks make it player 2's turn, or NULL. */
const char *doubt_of_turn(Position cells);

void rules_start(Sink *sink);
void rules_moves(Position position, Sink *sink);
void rules_name_move(Position from, const int64_t *detail, Sink *sink);
void rules_write(const Parts *left, Sink *sink);

/* The parameters of `rules`, after those of a board and a shape. */
enum { RULES_TURN = 4, RULES_FILE, RULES_SET, RULES_POSITION };

#endif
