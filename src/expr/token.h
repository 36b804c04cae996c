/* Text as a stream of tokens. */
#ifndef TOKEN_H
#define TOKEN_H

#include "expr/expression.h"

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

#endif
