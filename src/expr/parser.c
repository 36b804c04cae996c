#include "expr/parser.h"

#include <string.h>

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
  Parser parser = {.scope = scope, .token.start = text};
  parser_advance(&parser);
  return parser;
}

APART void parser_advance(Parser *parser) {
  const bool was_ok = context_ok(parser->scope->context);
  parser->token = read_token(parser->scope->context, parser->token.start + parser->token.length);
  if (was_ok && !context_ok(parser->scope->context)) parser->scope->culprit = parser->token.start;
}

APART bool parser_accept(Parser *parser, const char *spelling) {
  if (!token_is(parser->token, spelling)) return false;
  parser_advance(parser);
  return true;
}

Node *parser_fail(Parser *parser, const char *at, const char *format, ...) {
  if (context_ok(parser->scope->context)) parser->scope->culprit = at;
  va_list arguments;
  va_start(arguments, format);
  context_vfail(parser->scope->context, FAULT_INPUT, format, arguments);
  va_end(arguments);
  /* The text ends here, and with it every loop over its tokens. */
  parser->token = (Token){.kind = TOKEN_END, .start = parser->token.start};
  return NULL;
}

APART static bool missing(Parser *parser, const char *quote, const char *wanted) {
  const Token token = parser->token;
  if (token.kind == TOKEN_END)
    return parser_fail(parser, token.start, "it ends too soon; add %s%s%s", quote, wanted, quote);
  return parser_fail(parser, token.start, "expected %s%s%s before '%.*s'", quote, wanted, quote,
                     token_width(token), token.start);
}

bool parser_expect(Parser *parser, const char *spelling) {
  return parser_accept(parser, spelling) || missing(parser, "'", spelling);
}

bool parser_finish(Parser *parser) {
  if (parser->token.kind == TOKEN_END) return context_ok(parser->scope->context);
  return parser_fail(parser, parser->token.start,
                     "'%.*s' is not expected here; remove it, or put an operator before it",
                     token_width(parser->token), parser->token.start);
}

const char *parser_name(Parser *parser, const char *what) {
  const Token name = parser->token;
  if (name.kind != TOKEN_NAME) {
    missing(parser, "", what);
    return NULL;
  }
  parser_advance(parser);
  return arena_string(parser->scope->context, &parser->scope->arena, name.start, name.length);
}

bool parser_descend(Parser *parser, size_t levels) {
  parser->depth += levels;
  if (parser->depth > parser->deepest) parser->deepest = parser->depth;
  return parser->depth <= DEEPEST_EXPRESSION + 1 ||
         parser_fail(parser, parser->token.start, "it is nested more than %d deep; write it more simply",
                     DEEPEST_EXPRESSION);
}

bool parser_rise(Parser *parser, size_t chains) {
  if (chains > parser->scope->tallest) parser->scope->tallest = chains;
  return chains <= TALLEST_EXPRESSION ||
         parser_fail(parser, parser->token.start,
                     "its operators are nested more than %d deep; write it more simply", TALLEST_EXPRESSION);
}

void *parser_keep(const Parser *parser, const void *thing, size_t size) {
  Scope *scope = parser->scope;
  void *copy = context_ok(scope->context) ? arena_allocate(scope->context, &scope->arena, 1, size) : NULL;
  return copy ? memcpy(copy, thing, size) : NULL;
}

const char *type_name(Type type) {
  return type == TYPE_NUMBER ? "a number" : type == TYPE_GRID ? "a grid" : "a list";
}

Node *require(Parser *parser, Node *node, Type type) {
  if (!node || node->type == type || node->type == TYPE_ANY || type == TYPE_ANY) return node;
  const char *mend = type == TYPE_GRID         ? "make one with grid(R,C) or put(g,r,c,x)"
                     : node->type == TYPE_GRID ? "take its cells with g[r,c]"
                     : type == TYPE_LIST       ? "write it in square brackets"
                                               : "take an item with xs[i], or use len or sum";
  return parser_fail(parser, node->source, "expected %s here, and this is %s; %s", type_name(type),
                     type_name(node->type), mend);
}

APART Node *new_operation(const Parser *parser, Operation operation, const Node *left, const char *source) {
  return new_node(parser, (Node){operation, .left = left, .source = source});
}

APART static Node *parse_conditional(Parser *parser) {
  const Node *condition = parse_number(parser);
  Node *then = parser_expect(parser, "then") ? parse_expression(parser, LEVEL_IFF) : NULL;
  if (!then || !parser_expect(parser, "else")) return NULL;
  then->next = require(parser, parse_expression(parser, LEVEL_IFF), then->type);
  return new_node(parser, (Node){OP_IF, then->type, .left = condition, .right = then});
}

static Node *parse_prefix(Parser *parser, Operation operation, Level level) {
  const Node *operand = require(parser, parse_expression(parser, level), TYPE_NUMBER);
  return new_operation(parser, operation, operand, NULL);
}

APART static Node *parse_primary(Parser *parser, Level level) {
  if (parser->token.kind == TOKEN_NAME) return parse_name(parser);
  if (parser->token.kind == TOKEN_NUMBER) {
    Node *constant = new_operation(parser, OP_CONSTANT, NULL, NULL);
    if (constant) constant->number = parser->token.number;
    parser_advance(parser);
    return context_ok(parser->scope->context) ? constant : NULL;
  }
  if (parser_accept(parser, "[")) return parse_list(parser);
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

APART static Node *parse_index(Parser *parser, const Node *node) {
  const char *source = node->source;
  Node *index = parse_number(parser);
  if (index && parser_accept(parser, ",")) index->next = parse_number(parser);
  if (!index || !parser_expect(parser, "]")) return NULL;
  if (node->type != TYPE_ANY && node->type != (index->next ? TYPE_GRID : TYPE_LIST))
    return parser_fail(parser, source, "this is %s; a list takes one index, xs[i], and a grid two, g[r,c]",
                       type_name(node->type));
  return new_node(parser,
                  (Node){index->next ? OP_CELL : OP_ITEM, .left = node, .right = index, .source = source});
}

static Node *parse_operand(Parser *parser, Level level) {
  const char *source = parser->token.start;
  Node *node = parse_primary(parser, level);
  if (node) node->source = source;
  return node && parser_accept(parser, "[") ? parse_index(parser, node) : node;
}

APART static const struct Operator *next_operator(const Parser *parser) {
  for (size_t i = 0; parser->token.kind != TOKEN_END && i < COUNT_OF(OPERATORS); i++)
    if (token_is(parser->token, OPERATORS[i].spelling)) return &OPERATORS[i];
  return NULL;
}

static void guard_power(Parser *parser, const Node *base, const Node *exponent) {
  if (parser->scope->guards_powers && exponent && base->operation == OP_SLOT &&
      (exponent->operation == OP_CHAIN && exponent->right->operation == OP_POWER ? exponent->left : exponent)
              ->operation == OP_SLOT)
    parser_fail(parser, base->source,
                "'^' between two variables is ambiguous; write 'a xor b' for XOR, or pow(a,b) for a power");
}

/* Lists may be joined and compared, and grids compared. Every other operator takes numbers. */
static bool check_step(Parser *parser, Node *chain, Node *left, Operation operation, Node *right) {
  const bool compares = operation == OP_EQUAL || operation == OP_UNEQUAL;
  const Type type = compares || (operation == OP_ADD && left->type != TYPE_GRID) ? left->type : TYPE_NUMBER;
  if (type != TYPE_NUMBER) chain->operation = compares ? OP_SAME : OP_JOIN;
  chain->type = compares ? TYPE_NUMBER : type;
  return require(parser, left, type) && require(parser, right, type);
}

/* What a sum adds to a slot, where it does nothing else. Otherwise 0. */
static int64_t offset_of(const Node *chain) {
  const Node *step = chain->right;
  if (!step || step->next || chain->left->operation != OP_SLOT || !step->left ||
      step->left->operation != OP_CONSTANT)
    return 0;
  return step->operation == OP_ADD ? step->left->number : -step->left->number;
}

/* Takes all the operators of one level that follow `left`. */
static Node *parse_chain(Parser *parser, Node *left, Level level) {
  Node *chain = new_operation(parser, OP_CHAIN, left, left->source);
  if (!chain) return NULL;
  const Node **link = &chain->right;
  for (const struct Operator *next; (next = next_operator(parser)) && next->level == level; chain->number++) {
    const char *source = parser->token.start;
    if (level == LEVEL_COMPARISON && chain->number)
      return parser_fail(parser, source, "comparisons do not chain; write 'a < b and b < c'");
    parser_advance(parser);
    if (next->operation == OP_IN) {
      chain->operation = OP_IN;
      chain->set = require(parser, left, TYPE_NUMBER) ? parse_members(parser) : NULL;
      continue;
    }
    const bool to_the_right = level == LEVEL_IMPLIES || level == LEVEL_POWER;
    Node *operand = parse_expression(parser, to_the_right ? level : level + 1);
    if (level == LEVEL_POWER) guard_power(parser, left, operand);
    Node *step = new_operation(parser, next->operation, operand, source);
    if (!step || !check_step(parser, chain, left, next->operation, operand)) return NULL;
    *link = step;
    link = &step->next;
  }
  if (chain->operation == OP_CHAIN && level == LEVEL_SUM) chain->offset = offset_of(chain);
  return context_ok(parser->scope->context) ? chain : NULL;
}

/* The right side of an operator that groups to the left is no deeper than its left side. */
APART static bool is_nesting(const Parser *parser, Level level) {
  return level == LEVEL_IFF || level == LEVEL_IMPLIES || level == LEVEL_POWER ||
         token_is(parser->token, "-") || token_is(parser->token, "not");
}

Node *parse_expression(Parser *parser, Level level) {
  Scope *scope = parser->scope;
  const size_t nests = is_nesting(parser, level), tallest = scope->tallest;
  scope->tallest = scope->open_chains;
  Node *left = parser_descend(parser, nests) ? parse_operand(parser, level) : NULL;
  for (Level tightest = LEVEL_POWER; left;) {
    const struct Operator *next = next_operator(parser);
    if (!next || next->level < level || next->level > tightest) break;
    tightest = next->level;
    scope->open_chains++;
    left = parser_rise(parser, scope->tallest + 1) ? parse_chain(parser, left, tightest) : NULL;
    scope->open_chains--;
  }
  parser_rise(parser, tallest);
  parser->depth -= nests;
  return context_ok(scope->context) ? left : NULL;
}

const Expression *compile_expression(Scope *scope, const char *text) {
  Parser parser = parser_begin(scope, text);
  const Node *node = parse_number(&parser);
  return parser_finish(&parser) ? node : NULL;
}

bool is_slot(const Expression *expression, int64_t slot) {
  return expression->operation == OP_SLOT && expression->number == slot;
}

const Expression *compile_constant(Scope *scope, int64_t number) {
  return new_node(&(Parser){.scope = scope}, (Node){.operation = OP_CONSTANT, .number = number});
}

Range compile_range(Scope *scope, const char *text) {
  Parser parser = parser_begin(scope, text);
  Range range = {.from = parse_number(&parser)};
  range.is_range = parser_accept(&parser, "..");
  if (range.is_range && parser.token.kind != TOKEN_END) range.to = parse_number(&parser);
  if (token_is(parser.token, ","))
    parser_fail(&parser, text, "it has a comma; give one number, or a range such as 1..20");
  parser_finish(&parser);
  return range;
}
