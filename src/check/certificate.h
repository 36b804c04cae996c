/* A certificate, and its checker. docs/certificates.md describes the text. A rejection is a fault of input.
 */
#ifndef CERTIFICATE_H
#define CERTIFICATE_H

#include "check/reducer.h"
#include "games/digit_law.h"

#include <solve/solve.h>

#define CERTIFICATE_MAGIC "solve certificate "
enum { VERSION_OF_STEPS = 1, VERSION_OF_LAWS = 2 };

typedef enum { HAS_VALUE, IS_NOT, IS_PAIRED, GETS_AT_LEAST, GETS_AT_MOST, IS_SAFE, STEP_KINDS } StepKind;

extern const char *const STEP_WORDS[STEP_KINDS];

/* "first", "second" or "draw"; NULL where it is unknown. */
const char *winner_name(solve_winner winner);

typedef struct {
  StepKind kind;
  int64_t number;   /* The value, the payoff, or the isometry. */
  const char *move; /* Or NULL. */
  size_t subject;
  size_t next; /* The next step about the same subject, plus 1. */
  size_t line;
} Step;

typedef struct {
  const char *text;
  size_t first, last; /* Its steps, plus 1. */
  size_t position;    /* Plus 1, once some move has led to it. */
} Subject;

typedef enum { CLAIMS_WINNER, CLAIMS_VALUE, CLAIMS_SCORE, CLAIMS_PERIOD, CLAIMS_LAW } ClaimKind;

typedef struct {
  ClaimKind kind;
  solve_winner winner;
  const char *move;
  int64_t number; /* The value, the score, or the period. */
  int64_t start;
  size_t line;
} Claim;

typedef struct {
  const char *name, *text;
} CarriedFile;

typedef VECTOR(CarriedFile) CarriedFiles;

/* A law on digits, as a certificate gives it. Its axes have no slots. */
typedef struct {
  size_t line; /* 0 where there is none. */
  bool of_values;
  int64_t numeration, modulus;
  Region region;
  const char *measure;
  StateTable table;
} CarriedLaw;

typedef struct {
  const char *name; /* NULL where there is none. */
  Parts notes;      /* Of each further line: its kind, and its numbers. */
} CarriedArgument;

/* All zeros but `context` and `version` is an empty one. */
typedef struct {
  Context *context;
  int64_t version;
  const char *question;
  CarriedFiles files;
  CarriedLaw law;
  CarriedArgument argument;
  Claim claim;
  VECTOR(Step) steps;
  VECTOR(Subject) subjects;
  Table by_text, by_part;
  Words key, part_key;
  size_t parts; /* How many different ones have been met in sums. */
  Arena arena;
} Certificate;

/* Reads the text after the first line. It changes the text, and points into it. */
bool certificate_read(Certificate *certificate, char *text);
void certificate_free(Certificate *certificate);

/* Its index plus 1, or 0. */
size_t certificate_find(Certificate *certificate, const Text *subject);

/* What was established for every size from `from` on: entries, of which the last `claim.number` repeat. */
typedef struct {
  int64_t from;
  bool of_values; /* Otherwise they are winners. */
  Words entries;
} EverySize;

/* Checks a claim about one position, and fills in its winner. */
bool check_position(Certificate *certificate, Sum *root, bool misere);

/* Checks a claim of a period, where the root is one heap, or rooms of one, in normal play. */
bool check_every_size(Certificate *certificate, Sum *root, EverySize *result);

/* law.c. This reads one line of a law, whose first word it has. False where that is no such word. */
bool read_law_line(Certificate *certificate, const char *line, size_t number);

/* Proves the carried law of an instance that has a program. The law's region has the axes that the question
 * gives, and gets their bounds. The caller frees its automata. */
bool check_law(Certificate *certificate, Instance *instance, DigitLaw *law);

/* Checks a claim about one position by a law that has been proved, and fills in its winner. */
bool check_by_law(Certificate *certificate, const Sum *root, const DigitLaw *law);

/* argument.c. This reads the line that names an argument, or any after it. False for any other. */
bool read_argument_line(Certificate *certificate, const char *line, size_t number);

/* Checks a claim about one position by its argument. It plays the claim's move. */
bool check_argument(Certificate *certificate, Sum *root, bool misere);

/* Gives a rule file the structure of a game of heaps, if it is one. */
void check_heap_rule(Context *context, Instance *instance);

/* For the checks by steps. */
typedef struct {
  Certificate *certificate;
  Context *context;
  Reducer reducer;
  bool misere;
  Parts positions;
  Table by_words;
  Text text;
  size_t step; /* Only steps from this one on may be cited. */
} Checker;

/* The step that gives the value of a part of `reducer.parts`, or NULL. */
const Step *cite_value(Checker *checker, size_t part);

/* Checks all the steps, if there is no fault yet, and frees the checker. */
bool checker_finish(Checker *checker);

/* The size before the end of the first period that a claim makes the same as this one. */
static inline int64_t claimed_size(const Claim *claim, int64_t size) {
  return size < claim->start ? size : claim->start + (size - claim->start) % claim->number;
}

/* A way to check one kind of claim for every size, in games of some structure. */
typedef struct {
  ClaimKind claim;
  bool (*applies)(const Structure *structure);
  bool (*holds)(Checker *checker, Instance *owner, EverySize *result);
} Lemma;

#endif
