/* Recursive descent over tokens. After a fault the tokens end, and every result may be NULL. */
#ifndef PARSER_H
#define PARSER_H

#include "syntax.h"
#include "token.h"

typedef struct {
  Scope *scope;
  Token token; /* The next one. */
  size_t depth;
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

/* An expression with no operator looser than the level, outside brackets. */
Node *parse_expression(Parser *parser, Level level);

/* What follows `in`: a set in braces, or one item. */
const Set *parse_members(Parser *parser);

#endif
