#include "parser.h"

static const struct Operator {
  const char *spelling;
  Level level;
  Operation operation;
} OPERATORS[] = {
    {"iff", LEVEL_IFF, OP_IFF},
    {"implies", LEVEL_IMPLIES, OP_IMPLIES},
    {"or", LEVEL_OR, OP_OR},
    {"and", LEVEL_AND, OP_AND},
    {"==", LEVEL_COMPARISON, OP_EQUAL},
    {"=", LEVEL_COMPARISON, OP_EQUAL},
    {"!=", LEVEL_COMPARISON, OP_UNEQUAL},
    {"<", LEVEL_COMPARISON, OP_LESS},
    {"<=", LEVEL_COMPARISON, OP_AT_MOST},
    {">", LEVEL_COMPARISON, OP_GREATER},
    {">=", LEVEL_COMPARISON, OP_AT_LEAST},
    {"in", LEVEL_COMPARISON, OP_IN},
    {"xor", LEVEL_XOR, OP_XOR},
    {"+", LEVEL_SUM, OP_ADD},
    {"-", LEVEL_SUM, OP_SUBTRACT},
    {"*", LEVEL_PRODUCT, OP_MULTIPLY},
    {"/", LEVEL_PRODUCT, OP_DIVIDE},
    {"mod", LEVEL_PRODUCT, OP_MOD},
    {"%", LEVEL_PRODUCT, OP_MOD},
    {"^", LEVEL_POWER, OP_POWER},
};

Parser parser_begin(Scope *scope, const char *text) {
  return (Parser){.scope = scope, .token = read_token(scope->context, text)};
}

void parser_advance(Parser *parser) {
  parser->token = read_token(parser->scope->context, parser->token.start + parser->token.length);
}

bool parser_accept(Parser *parser, const char *spelling) {
  if (!token_is(parser->token, spelling)) return false;
  parser_advance(parser);
  return true;
}

static bool missing(const Parser *parser, const char *quote, const char *wanted) {
  Context *context = parser->scope->context;
  if (parser->token.kind == TOKEN_END)
    return context_fail(context, FAULT_INPUT, "it ends too soon; add %s%s%s", quote, wanted, quote);
  return context_fail(context, FAULT_INPUT, "expected %s%s%s before '%.*s'", quote, wanted, quote,
                      token_width(parser->token), parser->token.start);
}

bool parser_expect(Parser *parser, const char *spelling) {
  return parser_accept(parser, spelling) || missing(parser, "'", spelling);
}

bool parser_finish(Parser *parser) {
  Context *context = parser->scope->context;
  if (parser->token.kind == TOKEN_END) return context_ok(context);
  return context_fail(context, FAULT_INPUT,
                      "'%.*s' is not expected here; remove it, or put an operator before it",
                      token_width(parser->token), parser->token.start);
}

static Node *new_node(Scope *scope, Node node) {
  Node *copy =
      context_ok(scope->context) ? arena_allocate(scope->context, &scope->arena, 1, sizeof node) : NULL;
  if (copy) *copy = node;
  return copy;
}

static Node *unknown_name(Scope *scope, Token name) {
  enum { MOST_LISTED = 16 };
  Context *context = scope->context;
  Nearest nearest = {.word = name.start, .length = name.length};
  Text names = {0};
  for (size_t i = 0; i < scope->symbols.count; i++) {
    nearest_offer(&nearest, scope->symbols.items[i].name);
    if (i < MOST_LISTED) text_print(context, &names, "%s%s", i ? ", " : "", scope->symbols.items[i].name);
  }
  for (const Function *function = FUNCTIONS; function->name; function++)
    nearest_offer(&nearest, function->name);
  const int width = token_width(name);
  if (nearest_is_close(&nearest))
    context_fail(context, FAULT_INPUT, "unknown name '%.*s'; did you mean '%s'?", width, name.start,
                 nearest.best);
  else
    context_fail(context, FAULT_INPUT, "unknown name '%.*s'; %s%s%sdefine it with --for %.*s=1..10", width,
                 name.start, names.count ? "use one of " : "", text_string(&names),
                 names.count ? ", or " : "", width, name.start);
  VECTOR_FREE(context, &names);
  return NULL;
}

static Node *parse_call(Parser *parser, const Function *function) {
  Node call = {.operation = OP_CALL, .function = function};
  size_t count = 0;
  if (parser_accept(parser, "(")) {
    const Node **link = &call.left;
    do {
      Node *argument = parse_expression(parser, LEVEL_IFF);
      if (!argument) return NULL;
      *link = argument;
      link = &argument->next;
      count++;
    } while (parser_accept(parser, ","));
    parser_expect(parser, ")");
  }
  if (count < function->arity || (count > function->arity && !function->folds))
    context_fail(parser->scope->context, FAULT_INPUT, "'%s' is written %s%s", function->name, function->name,
                 function->usage);
  return new_node(parser->scope, call);
}

static Node *parse_name(Parser *parser) {
  Scope *scope = parser->scope;
  const Token name = parser->token;
  parser_advance(parser);
  Symbol *symbol = scope_find(scope, name.start, name.length);
  if (symbol) {
    if (symbol->refusal) context_fail(scope->context, FAULT_INPUT, "%s", symbol->refusal);
    symbol->used = true;
    scope->uses++;
    return new_node(scope, (Node){.operation = OP_SLOT, .number = (int64_t)symbol->slot});
  }
  for (const Function *function = FUNCTIONS; function->name; function++)
    if (token_is(name, function->name)) return parse_call(parser, function);
  return unknown_name(scope, name);
}

static Node *parse_conditional(Parser *parser) {
  const Node *condition = parse_expression(parser, LEVEL_IFF);
  Node *then = parser_expect(parser, "then") ? parse_expression(parser, LEVEL_IFF) : NULL;
  if (!then || !parser_expect(parser, "else")) return NULL;
  then->next = parse_expression(parser, LEVEL_IFF);
  return new_node(parser->scope, (Node){.operation = OP_IF, .left = condition, .right = then});
}

static Node *parse_prefix(Parser *parser, Operation operation, Level level) {
  const Node *operand = parse_expression(parser, level);
  return new_node(parser->scope, (Node){.operation = operation, .left = operand});
}

static Node *parse_operand(Parser *parser, Level level) {
  const Token token = parser->token;
  if (token.kind == TOKEN_NAME) return parse_name(parser);
  if (token.kind == TOKEN_NUMBER) {
    parser_advance(parser);
    return new_node(parser->scope, (Node){.operation = OP_CONSTANT, .number = token.number});
  }
  if (parser_accept(parser, "-")) return parse_prefix(parser, OP_NEGATE, LEVEL_NEGATION);
  if (level <= LEVEL_NOT && parser_accept(parser, "not")) return parse_prefix(parser, OP_NOT, LEVEL_NOT);
  if (parser_accept(parser, "if")) return parse_conditional(parser);
  if (parser_accept(parser, "(")) {
    Node *inner = parse_expression(parser, LEVEL_IFF);
    return parser_expect(parser, ")") ? inner : NULL;
  }
  missing(parser, "", "a number, a name or a bracket");
  return NULL;
}

static const struct Operator *next_operator(const Parser *parser) {
  for (size_t i = 0; parser->token.kind != TOKEN_END && i < COUNT_OF(OPERATORS); i++)
    if (token_is(parser->token, OPERATORS[i].spelling)) return &OPERATORS[i];
  return NULL;
}

static void guard_power(const Scope *scope, const Node *base, const Node *exponent) {
  if (scope->guards_powers && exponent && base->operation == OP_SLOT &&
      (exponent->operation == OP_CHAIN && exponent->right->operation == OP_POWER ? exponent->left : exponent)
              ->operation == OP_SLOT)
    context_fail(scope->context, FAULT_INPUT,
                 "'^' between two variables is ambiguous; write 'a xor b' for XOR, or pow(a,b) for a power");
}

/* Takes all the operators of one level that follow `left`. */
static Node *parse_chain(Parser *parser, const Node *left, Level level) {
  Node chain = {.operation = OP_CHAIN, .left = left};
  const Node **link = &chain.right;
  const bool to_the_right = level == LEVEL_IMPLIES || level == LEVEL_POWER;
  for (const struct Operator *next; (next = next_operator(parser)) && next->level == level;) {
    if (level == LEVEL_COMPARISON && (chain.right || chain.set))
      context_fail(parser->scope->context, FAULT_INPUT, "comparisons do not chain; write 'a < b and b < c'");
    parser_advance(parser);
    if (next->operation == OP_IN) {
      chain.operation = OP_IN;
      chain.set = parse_members(parser);
      continue;
    }
    const Node *operand = parse_expression(parser, to_the_right ? level : level + 1);
    if (level == LEVEL_POWER) guard_power(parser->scope, left, operand);
    Node *step = new_node(parser->scope, (Node){.operation = next->operation, .left = operand});
    if (!step) return NULL;
    *link = step;
    link = &step->next;
  }
  return new_node(parser->scope, chain);
}

Node *parse_expression(Parser *parser, Level level) {
  if (parser->depth > DEEPEST_EXPRESSION) {
    context_fail(parser->scope->context, FAULT_INPUT, "it is nested more than %d deep; write it more simply",
                 DEEPEST_EXPRESSION);
    return NULL;
  }
  /* The right side of an operator that groups to the left is no deeper than its left side. */
  const size_t nests = level == LEVEL_IFF || level == LEVEL_IMPLIES || level == LEVEL_POWER ||
                       token_is(parser->token, "-") || token_is(parser->token, "not");
  parser->depth += nests;
  Node *left = parse_operand(parser, level);
  for (Level tightest = LEVEL_POWER; left;) {
    const struct Operator *next = next_operator(parser);
    if (!next || next->level < level || next->level > tightest) break;
    left = parse_chain(parser, left, next->level);
    tightest = next->level;
  }
  parser->depth -= nests;
  return context_ok(parser->scope->context) ? left : NULL;
}

const Expression *compile_expression(Scope *scope, const char *text) {
  Parser parser = parser_begin(scope, text);
  const Node *node = parse_expression(&parser, LEVEL_IFF);
  return parser_finish(&parser) ? node : NULL;
}

const Expression *compile_constant(Scope *scope, int64_t number) {
  return new_node(scope, (Node){.operation = OP_CONSTANT, .number = number});
}

Range compile_range(Scope *scope, const char *text) {
  Parser parser = parser_begin(scope, text);
  Range range = {.from = parse_expression(&parser, LEVEL_IFF)};
  range.is_range = parser_accept(&parser, "..");
  if (range.is_range && parser.token.kind != TOKEN_END) range.to = parse_expression(&parser, LEVEL_IFF);
  if (token_is(parser.token, ","))
    context_fail(scope->context, FAULT_INPUT, "it has a comma; give one number, or a range such as 1..20");
  parser_finish(&parser);
  return range;
}
