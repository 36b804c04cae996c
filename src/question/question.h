/* A question: games with their parameters, the variables that those make, and the options. */
#ifndef QUESTION_H
#define QUESTION_H

#include "base/budget.h"
#include "base/text_file.h"
#include "check/certificate.h"
#include "question/options.h"

enum { MOST_GAMES = 10000 };

/* Each --for and each number parameter is a variable, whose slot is its index. */
typedef struct {
  const char *name; /* As output shows it, or NULL where it is not shown. */
  size_t summand;
  Range range;
  bool varies; /* Its bounds may change from row to row. */
} Variable;

static inline bool is_open(const Variable *variable) {
  return variable->range.is_range && !variable->range.to;
}

/* One word of a rule file's position, or one --set: a variable, or else a list. */
typedef struct {
  int64_t name; /* The given that it sets, or -1. */
  size_t slot;
  const Set *list;
  bool varies; /* The list may change from row to row. */
} Entry;

/* A name that a game's own rules declare, and that no word gives. Its slot is filled once a row is built. */
typedef struct {
  size_t name, slot;
} Derived;

/* How one parameter gets its argument in each row. */
typedef struct {
  size_t words;          /* How many fill it. */
  size_t slot;           /* Of a number. */
  VECTOR(Entry) entries; /* Of positional numbers, and of settings. */
  const Set *list;       /* Of a comma list. */
  const char *text;
  bool is_fixed; /* `word` has been made from the text of a set, and holds for every row. */
  Words numbers;
  Text word;
} Binding;

typedef struct {
  const Game *game;
  size_t count; /* Of its parameters. */
  Argument *arguments;
  Binding *bindings;
  bool is_subtracted;
  size_t games_end; /* Where its words end in the question's `games`. */
  Opened opened;
  bool rules_may_vary;      /* From row to row. It is known once the arguments have been filled. */
  const Instance *declarer; /* While the question is compiled: where its declared names are. */
  VECTOR(Derived) derived;
} Summand;

/* A word of the question that fills a parameter. */
typedef struct {
  size_t summand, parameter;
  const char *text;
} Given;

/* What a claim may ask of a row. Their slots follow those of the variables. */
typedef enum {
  OUTCOME_FIRST,
  OUTCOME_SECOND,
  OUTCOME_DRAW,
  OUTCOME_VALUE,
  OUTCOME_REMOTENESS,
  OUTCOME_SCORE,
  OUTCOME_LEFT,
  OUTCOME_RIGHT,
  OUTCOMES
} Outcome;

typedef struct {
  Catalogue *catalogue;
  const char *label;
  const solve_client *client;  /* Or NULL. It may stand in for the disk. */
  const char *batch;           /* Or NULL. Files are found in its folder. */
  const CarriedFiles *carried; /* Or else among these, and nowhere else. */
  Text text;
  Text games; /* Only the words that name games and give their parameters. */
  Options options;
  VECTOR(Summand) summands;
  VECTOR(Given) givens;
  size_t repeated; /* How many of those fill a parameter that takes many. */
  VECTOR(Variable) variables;
  VECTOR(size_t) ranges; /* The slots of the variables that are ranges. */
  bool has_open_range;
  Scope scope;
  const Expression *claim, *where, *total;
  bool uses[OUTCOMES];
} Question;

static inline bool question_has(const Question *question, OptionId id) { return question->options.given[id]; }

static inline bool question_is_misere(const Question *question, const Sum *sum) {
  return question_has(question, OPTION_MISERE) ||
         (sum_structure(sum)->misere && !question_has(question, OPTION_NORMAL));
}

/* A user who allows more time than an open range takes gives the prover more too. */
static inline bool has_more_time(const Question *question) {
  return question_has(question, OPTION_TIMEOUT) && question->options.timeout > SECONDS_OF_AN_OPEN_RANGE;
}

static inline uint64_t work_of_a_digit_law(const Question *question) {
  return (uint64_t)WORK_OF_A_DIGIT_LAW * (has_more_time(question) ? 8 : 1);
}

void question_init(Question *question, Catalogue *catalogue, const char *label);
void question_free(Question *question);

/* Reads words. Defaults hold options only, and come before the question's own. */
bool question_read(Question *question, const Strings *words, bool are_defaults);

/* files.c. These open a file by its path, give a parameter the text of the file that it names, and write the
 * file that an option names. */
bool open_file(const solve_client *client, const char *path, TextFile *file);
bool read_named_file(Question *question, const char *name, Text *text, Argument *argument);
bool write_named_file(Question *question, OptionId id, const Text *text);

/* Appends the words that say what is played, and by which method, without those that say what is wanted of
 * it. */
void write_subject(const Question *question, Text *text);

/* Of the text of all the files that it reads; 0 for none. */
uint64_t digest_of_files(const Question *question);

/* Of all that decides who wins a position, with the digest of its files and the convention that is played. */
uint64_t fingerprint_of(const Question *question, uint64_t files, bool misere);

/* Does nothing without --checkpoint. */
bool begin_checkpoint(Question *question, Engine *engine);

/* Refuses, before any work, a --proof or --svg that would lose a file. */
bool check_outputs(Question *question);

/* It ends the first line of every drawing, and so tells ours from others. */
#define SVG_STYLE "font-family=\"sans-serif\" font-size=\"13\">"

/* kinds.c: refuses what a game of this kind cannot be asked. */
bool check_kind(Context *context, const Question *question, const Instance *instance);

/* For the parts of question_compile. These add a variable, and name the newest. */
bool add_variable(Question *question, const char *text);
bool name_variable(Question *question, size_t summand, const char *name);
bool compile_entry(Question *question, Given given);
bool compile_declared(Question *question, size_t summand);

/* Whether a variable of this name would hide `first`, `second`, `draw` or `value`. */
bool is_outcome_name(const char *name);

/* Checks that what was read is whole, and compiles its expressions. */
bool question_compile(Question *question);

#endif
