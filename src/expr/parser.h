/* Recursive descent over tokens. After a fault the tokens end, and every result may be NULL. */
#ifndef PARSER_H
#define PARSER_H

#include "expr/syntax.h"

/* token.c: text as a stream of tokens. */

typedef enum { TOKEN_END, TOKEN_NUMBER, TOKEN_NAME, TOKEN_KEYWORD, TOKEN_SYMBOL, TOKEN_TEXT } TokenKind;

typedef struct {
  TokenKind kind;
  const char *start;
  size_t length;
  int64_t number;
} Token;

/* The first token of the text. Where that is no token, it leaves a fault and gives the end. */
Token read_token(Context *context, const char *text);

bool token_is(Token token, const char *spelling);

/* How much of a token a message quotes, for "%.*s". */
static inline int token_width(Token token) { return token.length < QUOTED ? (int)token.length : QUOTED; }

typedef struct {
  Scope *scope;
  Token token; /* The next one. */
  size_t depth, deepest;
} Parser;

/* From loosest to tightest. */
typedef enum {
  LEVEL_IFF,
  LEVEL_IMPLIES,
  LEVEL_OR,
  LEVEL_AND,
  LEVEL_NOT,
  LEVEL_COMPARISON,
  LEVEL_XOR,
  LEVEL_SUM,
  LEVEL_PRODUCT,
  LEVEL_NEGATION,
  LEVEL_POWER
} Level;

Parser parser_begin(Scope *scope, const char *text);
void parser_advance(Parser *parser);
bool parser_accept(Parser *parser, const char *spelling);
bool parser_expect(Parser *parser, const char *spelling);
bool parser_finish(Parser *parser);

/* Records a fault at a place in the text. Always NULL. */
Node *parser_fail(Parser *parser, const char *at, const char *format, ...) SOLVE_PRINTF(3, 4);

/* Reads a name, and gives a copy that lasts as long as the scope. */
const char *parser_name(Parser *parser, const char *what);

/* Goes this much deeper, or fails where that is past the limit. */
bool parser_descend(Parser *parser, size_t levels);

/* Notes that this many chains of operators lie one inside another, or fails where that is past the limit. */
bool parser_rise(Parser *parser, size_t chains);

void *parser_keep(const Parser *parser, const void *thing, size_t size);

static inline Node *new_node(const Parser *parser, Node node) {
  return parser_keep(parser, &node, sizeof node);
}

/* The same, with no copy on the caller's stack. */
Node *new_operation(const Parser *parser, Operation operation, const Node *left, const char *source);

const char *type_name(Type type);

/* Gives the node if it may have this type. */
Node *require(Parser *parser, Node *node, Type type);

/* An expression with no operator looser than the level, outside brackets. */
Node *parse_expression(Parser *parser, Level level);

static inline Node *parse_number(Parser *parser) {
  return require(parser, parse_expression(parser, LEVEL_IFF), TYPE_NUMBER);
}

/* A name, with its arguments if it takes any. */
Node *parse_name(Parser *parser);

/* What follows `let`. */
bool parse_shorthand(Parser *parser);

/* What follows `in` as an operator: a set in braces, or one item. */
const Set *parse_members(Parser *parser);

/* A set that can be gone through to its end. */
const Set *parse_finite_set(Parser *parser);

/* The set that the next name begins, such as primes(20), as a list. NULL, with nothing read, if it is none.
 */
Node *parse_named_list(Parser *parser);

/* What follows the [ that begins a list. */
Node *parse_list(Parser *parser);

/* A loop's names are used before they are given. So this looks for a `for` outside brackets, and if there is
 * one, reads the clauses from there with `after`. The caller reads what comes before, and then leaves the
 * scope. */
typedef struct {
  const Clause *clauses;
  const char *start;
  Parser after;
  size_t symbols, depth;
} Loops;

Loops loops_begin(Parser *parser);

/* Moves on past the clauses. Without a `for`, it reads any `if` now. */
void loops_skip(Parser *parser, Loops *loops);
void loops_end(Parser *parser, const Loops *loops);

#endif
