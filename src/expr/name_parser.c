/* Names: variables, functions and shorthands. */
#include "expr/parser.h"

#include <string.h>

/* Functions that people bring from other languages. No --for could define one. */
static const char *advice_for_call(Token name, bool has_other_advice) {
  static const char *const ADVICE[][2] = {
      {"floor int trunc div round frac",
       "numbers are whole, and / rounds down: write a / b, and isqrt(x) for a square root"},
      {"ceil ceiling", "numbers are whole, and / rounds down: write (a + b - 1) / b"},
      {"sqrt root", "write isqrt(x), which rounds down, as / does"},
      {"log log2 log10 ln lg",
       "numbers are whole: use power(x, base) to test for a power, or valuation(x, p)"}};
  for (size_t i = 0; i < COUNT_OF(ADVICE); i++)
    for (const char *word = ADVICE[i][0]; *word; word += strspn(word, " ")) {
      const size_t length = strcspn(word, " ");
      if (length == name.length && !strncmp(word, name.start, length)) return ADVICE[i][1];
      word += length;
    }
  return has_other_advice ? NULL : "'solve help expressions' lists those that there are";
}

APART static Node *unknown_name(Parser *parser, Token name) {
  enum { MOST_LISTED = 16 };
  const Scope *scope = parser->scope;
  Nearest nearest = {.word = name.start, .length = name.length};
  Text names = {0};
  for (size_t i = 0; i < scope->symbols.count; i++) {
    nearest_offer(&nearest, scope->symbols.items[i].name);
    if (i < MOST_LISTED)
      text_print(scope->context, &names, "%s%s", i ? ", " : "use one of ", scope->symbols.items[i].name);
  }
  for (const Function *function = FUNCTIONS; function->name; function++)
    nearest_offer(&nearest, function->name);
  for (const ListFunction *function = LIST_FUNCTIONS; function->name && token_is(parser->token, "(");
       function++)
    nearest_offer(&nearest, function->name);
  const int width = token_width(name);
  const char *advice = token_is(parser->token, "(")
                           ? advice_for_call(name, nearest_is_close(&nearest) || scope->is_file)
                           : NULL;
  if (advice)
    parser_fail(parser, name.start, "there is no function '%.*s'; %s", width, name.start, advice);
  else if (nearest_is_close(&nearest))
    parser_fail(parser, name.start, "unknown name '%.*s'; did you mean '%s'?", width, name.start,
                nearest.best);
  else
    parser_fail(parser, name.start, "unknown name '%.*s'; %s%sdefine it with %s %.*s%s", width, name.start,
                text_string(&names), names.count ? ", or " : "",
                scope->is_file ? "'for', or above with 'let" : "--for", width, name.start,
                scope->is_file ? " = ...'" : "=1..10");
  VECTOR_FREE(scope->context, &names);
  return NULL;
}

/* Links the arguments in brackets, if there are any, from the call's `left`. */
static Node parse_arguments(Parser *parser, Operation operation, const char *source) {
  Node call = {operation, .source = source};
  if (!parser_accept(parser, "(")) return call;
  const Node **link = &call.left;
  do {
    Node *argument = parse_expression(parser, LEVEL_IFF);
    if (!argument) break;
    *link = argument;
    link = &argument->next;
    call.number++;
  } while (parser_accept(parser, ","));
  parser_expect(parser, ")");
  return call;
}

APART static Node *parse_call(Parser *parser, Token name, const Function *function) {
  Node call = parse_arguments(parser, OP_CALL, name.start);
  const size_t count = (size_t)call.number;
  call.function = function;
  if (count == 1 && function->folds && call.left->type != TYPE_NUMBER) {
    call.operation = OP_FOLD;
    return new_node(parser, call);
  }
  if (count < function->arity || (count > function->arity && !function->folds))
    return parser_fail(parser, name.start, "'%s' is written %s%s", function->name, function->name,
                       function->usage);
  for (const Node *argument = call.left; argument; argument = argument->next)
    require(parser, (Node *)argument, TYPE_NUMBER);
  return new_node(parser, call);
}

static bool takes_count(const ListFunction *function, size_t count) {
  const size_t length = strcspn(function->takes, "+");
  return count == length || (count > length && function->takes[length]);
}

/* Functions of one name stand together in the table, and differ in how many arguments they take. */
APART static Node *parse_list_call(Parser *parser, Token name, const ListFunction *first) {
  Node call = parse_arguments(parser, OP_LIST_CALL, name.start);
  const bool has_twin = first[1].name && token_is(name, first[1].name);
  const ListFunction *function = first + (has_twin && !takes_count(first, (size_t)call.number));
  if (!takes_count(function, (size_t)call.number))
    return parser_fail(parser, name.start, "'%s' is written %s%s%s%s%s", first->name, first->name,
                       first->usage, has_twin ? " or " : "", has_twin ? first->name : "",
                       has_twin ? first[1].usage : "");
  const char *kind = function->takes;
  for (const Node *argument = call.left; argument; argument = argument->next, kind += kind[1] != '+')
    require(parser, (Node *)argument,
            *kind == 'n'                                                    ? TYPE_NUMBER
            : *kind == 'g' || (*kind == 'c' && argument->type == TYPE_GRID) ? TYPE_GRID
                                                                            : TYPE_LIST);
  call.list_function = function;
  call.type = function->gives;
  if (call.left && call.left->operation == OP_COLLECT && (token_is(name, "any") || token_is(name, "all")))
    call = (Node){token_is(name, "any") ? OP_ANY : OP_ALL, .left = call.left->left,
                  .clauses = call.left->clauses};
  return new_node(parser, call);
}

/* Reads the shorthand's text again, seeing only its arguments and what came before it. */
static const Body *compile_body(Parser *parser, Shorthand *shorthand, const Type *types) {
  Body *body = arena_allocate(parser->scope->context, &parser->scope->arena, 1, sizeof *body);
  if (!body) return NULL;
  memcpy(body->types, types, sizeof body->types);
  Scope *scope = parser->scope;
  const size_t symbols = scope->symbols.count, gap_from = scope->gap_from, gap_to = scope->gap_to,
               varying = scope->varying_uses, tallest = scope->tallest;
  scope->gap_from = shorthand->sees;
  scope->gap_to = symbols;
  scope->locals += shorthand->count ? shorthand->count : 2;
  body->slot = -(int64_t)scope->locals;
  for (size_t i = 0; i < shorthand->count; i++) {
    Symbol *symbol = scope_define(scope, shorthand->arguments[i], body->slot + (int64_t)i);
    if (symbol) symbol->type = body->types[i];
  }
  Parser inner = parser_begin(scope, shorthand->text);
  inner.depth = inner.deepest = parser->depth;
  scope->tallest = 0;
  body->node = parse_expression(&inner, LEVEL_IFF);
  body->chains = scope->tallest - scope->open_chains;
  scope->tallest = tallest;
  parser_finish(&inner);
  scope_leave(scope, symbols);
  scope->gap_from = gap_from;
  scope->gap_to = gap_to;
  body->shorthand = shorthand;
  body->depth = inner.deepest - parser->depth;
  body->varies = scope->varying_uses > varying;
  body->next = shorthand->bodies;
  return context_ok(scope->context) ? shorthand->bodies = body : NULL;
}

APART static Node *parse_shorthand_call(Parser *parser, Token name, Shorthand *shorthand) {
  Node call = parse_arguments(parser, OP_SHORTHAND, name.start);
  if ((size_t)call.number != shorthand->count)
    return parser_fail(parser, name.start, "'%s' takes %zu argument%s, and is given %" PRId64,
                       shorthand->name, shorthand->count, shorthand->count == 1 ? "" : "s", call.number);
  Type types[MOST_ARGUMENTS] = {0}, *type = types;
  for (const Node *argument = call.left; argument; argument = argument->next) *type++ = argument->type;
  const Body *body = shorthand->bodies;
  while (body && memcmp(body->types, types, sizeof types) != 0) body = body->next;
  if (!body) body = compile_body(parser, shorthand, types);
  if (!body || !parser_descend(parser, body->depth) ||
      !parser_rise(parser, parser->scope->open_chains + body->chains))
    return NULL;
  parser->depth -= body->depth;
  parser->scope->varying_uses += body->varies;
  call.body = body;
  call.type = body->node->type;
  return new_node(parser, call);
}

bool parse_shorthand(Parser *parser) {
  Shorthand read = {.name = parser_name(parser, "a name"), .sees = parser->scope->symbols.count};
  Type any[MOST_ARGUMENTS] = {0};
  if (parser_accept(parser, "(")) {
    do {
      if (read.count == MOST_ARGUMENTS)
        return parser_fail(parser, parser->token.start, "a shorthand takes at most %d arguments; pass a list",
                           MOST_ARGUMENTS);
      any[read.count] = TYPE_ANY;
      read.arguments[read.count++] = parser_name(parser, "the name of an argument");
    } while (parser_accept(parser, ","));
    parser_expect(parser, ")");
  }
  parser_expect(parser, "=");
  read.text = parser->token.start;
  parser->token = (Token){.kind = TOKEN_END, .start = read.text};
  Shorthand *shorthand = parser_keep(parser, &read, sizeof read);
  Symbol *symbol =
      shorthand && compile_body(parser, shorthand, any) ? scope_define(parser->scope, read.name, 0) : NULL;
  if (symbol) symbol->shorthand = shorthand;
  return symbol;
}

APART static Node *parse_variable(Parser *parser, Token name, Symbol *symbol) {
  if (symbol->refusal) return parser_fail(parser, name.start, "%s", symbol->refusal);
  if (token_is(parser->token, "("))
    return parser_fail(parser, name.start,
                       "'%s' is not a function; write an item as xs[i], and a product as x*(y)",
                       symbol->name);
  symbol->used = true;
  parser->scope->uses += symbol->slot >= 0;
  parser->scope->varying_uses += symbol->varies;
  return new_node(parser, (Node){OP_SLOT, symbol->type, .number = symbol->slot});
}

/* A user's name hides a function, except that a variable is never called. */
Node *parse_name(Parser *parser) {
  const Token name = parser->token;
  Symbol *symbol = scope_find(parser->scope, name.start, name.length);
  const Function *function = FUNCTIONS;
  const ListFunction *list_function = LIST_FUNCTIONS;
  while (function->name && !token_is(name, function->name)) function++;
  while (list_function->name && !token_is(name, list_function->name)) list_function++;
  Node *named = symbol || function->name ? NULL : parse_named_list(parser);
  if (named) return named;
  parser_advance(parser);
  if (symbol && symbol->shorthand) return parse_shorthand_call(parser, name, symbol->shorthand);
  if (symbol && !(token_is(parser->token, "(") && (function->name || list_function->name)))
    return parse_variable(parser, name, symbol);
  if (function->name) return parse_call(parser, name, function);
  const bool is_call = token_is(parser->token, "(") || parser->scope->is_file;
  return list_function->name && is_call ? parse_list_call(parser, name, list_function)
                                        : unknown_name(parser, name);
}
