#include "expr/parser.h"

#include "base/arithmetic.h"

#include <ctype.h>
#include <string.h>

static const char *const KEYWORDS[] = {"if",  "then", "else", "iff", "implies", "or",
                                       "and", "not",  "in",   "xor", "mod",     "for"};

/* The longer of two that begin alike comes first. */
static const char *const SYMBOLS[] = {"==", "!=", "<=", ">=", "..", "=", "<", ">", "+", "-", "*",
                                      "/",  "%",  "^",  "(",  ")",  "{", "}", ",", "[", "]", "|"};

/* Spellings from other languages, and ours for each. */
static const char *const FOREIGN[][2] = {{"&&", "and"},        {"||", "or"}, {"**", "^"}, {"<=>", "iff"},
                                         {"=>", "implies"},    {"<>", "!="}, {"//", "/"}, {"->", "implies"},
                                         {"&", "bitand(x,y)"}, {"...", ".."}};

static bool begins(const char *text, const char *prefix) {
  return strncmp(text, prefix, strlen(prefix)) == 0;
}
static bool in_name(char letter) { return isalnum((unsigned char)letter) || letter == '_'; }

bool token_is(Token token, const char *spelling) { return text_equals(token.start, token.length, spelling); }

static Token read_name(const char *text) {
  Token token = {.kind = TOKEN_NAME, .start = text};
  while (in_name(text[token.length])) token.length++;
  for (size_t i = 0; i < COUNT_OF(KEYWORDS); i++)
    if (token_is(token, KEYWORDS[i])) token.kind = TOKEN_KEYWORD;
  return token;
}

static Token read_literal(Context *context, const char *text) {
  Token token = read_name(text);
  const char *end = text;
  if (!read_number(&end, &token.number))
    context_fail(context, FAULT_INPUT, "%.*s is past the limit; numbers go up to 10^18", token_width(token),
                 text);
  else if (end[0] == '.' && isdigit((unsigned char)end[1]))
    context_fail(context, FAULT_INPUT, "numbers are whole; for a range write two dots, as in 1..5");
  else if (in_name(*end))
    context_fail(context, FAULT_INPUT, "'%.*s' is not a number; write a product as 2*n, and a power as 10^6",
                 token_width(token), text);
  token.kind = TOKEN_NUMBER;
  return token;
}

static Token read_quoted(Context *context, const char *text) {
  const size_t length = 1 + strcspn(text + 1, "\"\n");
  if (text[length] != '"')
    context_fail(context, FAULT_INPUT, "this quote is never closed; add a \" on its line");
  return (Token){TOKEN_TEXT, text, length + 1, 0};
}

static Token read_symbol(Context *context, const char *text) {
  if (*text == '"') return read_quoted(context, text);
  if (*text == '\'')
    context_fail(context, FAULT_INPUT, "a single quote has no meaning here; text goes in double quotes");
  for (size_t i = 0; i < COUNT_OF(FOREIGN); i++)
    if (begins(text, FOREIGN[i][0]))
      context_fail(context, FAULT_INPUT, "'%s' is written '%s' here", FOREIGN[i][0], FOREIGN[i][1]);
  for (size_t i = 0; i < COUNT_OF(SYMBOLS); i++)
    if (begins(text, SYMBOLS[i])) return (Token){TOKEN_SYMBOL, text, strlen(SYMBOLS[i]), 0};
  if (*text == '!') context_fail(context, FAULT_INPUT, "'!' is written 'not' here");
  const size_t length = utf8_length(text);
  context_fail(context, FAULT_INPUT,
               "'%.*s' has no meaning in an expression; 'solve help expressions' lists what has",
               length ? (int)length : 1, text);
  return (Token){0};
}

Token read_token(Context *context, const char *text) {
  while (isspace((unsigned char)*text)) text++;
  const Token end = {.kind = TOKEN_END, .start = text};
  if (!*text || !context_work(context, 1)) return end;
  const Token token = isdigit((unsigned char)*text) ? read_literal(context, text)
                      : in_name(*text)              ? read_name(text)
                                                    : read_symbol(context, text);
  return context_ok(context) ? token : end;
}

bool is_free_name(const char *text) {
  const Token token = read_name(text);
  return token.kind == TOKEN_NAME && token.length > 0 && !text[token.length] &&
         !isdigit((unsigned char)*text);
}

void substitute(Scope *scope, const char *text, const int64_t *slots, const char *own, Text *result) {
  Context *context = scope->context;
  for (Token token; (token = read_token(context, text)).kind != TOKEN_END;
       text = token.start + token.length) {
    const Symbol *symbol = token.kind == TOKEN_NAME && (token.length > 1 || !strchr(own, *token.start))
                               ? scope_find(scope, token.start, token.length)
                               : NULL;
    text_add(context, result, text, (size_t)(token.start - text) + (symbol ? 0 : token.length));
    if (!symbol) continue;
    if (symbol->refusal) context_fail(context, FAULT_INPUT, "%s", symbol->refusal);
    text_print(context, result, slots[symbol->slot] < 0 ? "(%" PRId64 ")" : "%" PRId64, slots[symbol->slot]);
    scope->uses++;
  }
}
