#include "expr/parser.h"

static const struct NamedSet {
  const char *name;
  ItemKind kind;
  bool has_argument;
} NAMED_SETS[] = {{"squares", ITEM_SQUARES, false},
                  {"fibonacci", ITEM_FIBONACCI, false},
                  {"primes", ITEM_PRIMES, false},
                  {"powers", ITEM_POWERS, true},
                  {"divisors", ITEM_DIVISORS, true}};

static bool may_name_set(const Parser *parser) {
  return parser->token.kind == TOKEN_NAME &&
         !scope_find(parser->scope, parser->token.start, parser->token.length);
}

APART static const struct NamedSet *named_set(const Parser *parser) {
  for (size_t i = 0; i < COUNT_OF(NAMED_SETS); i++)
    if (token_is(parser->token, NAMED_SETS[i].name) && may_name_set(parser)) return &NAMED_SETS[i];
  return NULL;
}

APART static void refuse_misspelt_set(Parser *parser) {
  const Token name = parser->token;
  Nearest nearest = {.word = name.start, .length = name.length};
  if (!may_name_set(parser) || name.start[name.length] == '(') return;
  for (size_t i = 0; i < COUNT_OF(NAMED_SETS); i++) nearest_offer(&nearest, NAMED_SETS[i].name);
  if (nearest_is_close(&nearest) && nearest.distance <= 2)
    parser_fail(parser, name.start, "unknown set '%.*s'; did you mean '%s'?", token_width(name), name.start,
                nearest.best);
}

/* A last, extra argument is a bound: primes(20), powers(2, 20). */
static Item parse_named(Parser *parser, const struct NamedSet *named) {
  Item item = {.kind = named->kind};
  const char *source = parser->token.start;
  parser_advance(parser);
  if (!parser_accept(parser, "(")) {
    if (named->has_argument)
      parser_fail(parser, source, "'%s' needs a number, as in %s(6)", named->name, named->name);
    return item;
  }
  if (named->has_argument) item.argument = parse_number(parser);
  if (!named->has_argument || parser_accept(parser, ",")) item.bound = parse_number(parser);
  parser_expect(parser, ")");
  return item;
}

APART static bool is_bound(const Token *next) {
  return next->kind == TOKEN_NAME || next->kind == TOKEN_NUMBER || token_is(*next, "(") ||
         token_is(*next, "-");
}

static Item parse_range(Parser *parser, Level level) {
  Node *first = parse_expression(parser, level);
  if (!parser_accept(parser, ".."))
    return (Item){first && first->type != TYPE_NUMBER ? ITEM_LIST : ITEM_ONE, .argument = first};
  Item item = {ITEM_RANGE, .argument = require(parser, first, TYPE_NUMBER)};
  if (is_bound(&parser->token)) item.bound = require(parser, parse_expression(parser, level), TYPE_NUMBER);
  return item;
}

static Item *parse_item(Parser *parser, Level level, bool must_end) {
  const char *source = parser->token.start;
  const struct NamedSet *named = named_set(parser);
  if (!named) refuse_misspelt_set(parser);
  const Item item = named ? parse_named(parser, named) : parse_range(parser, level);
  if (must_end && !item.bound && item.kind != ITEM_ONE && item.kind != ITEM_LIST &&
      item.kind != ITEM_DIVISORS)
    parser_fail(parser, source,
                "this set is endless; give it a bound, as in 1..n, primes(n) or powers(2, n)");
  return parser_keep(parser, &item, sizeof item);
}

static const Set *parse_set(Parser *parser, bool must_end) {
  const bool has_braces = parser_accept(parser, "{");
  Item *first = parse_item(parser, LEVEL_IFF, must_end);
  size_t count = 1;
  for (Item *last = first; last && parser_accept(parser, ",");) {
    if (++count > MOST_NUMBERS)
      parser_fail(parser, parser->token.start, "a list is past the limit of 10^6 numbers; give fewer");
    Item *item = parse_item(parser, LEVEL_IFF, must_end);
    last->next = item;
    last = item;
  }
  return !has_braces || parser_expect(parser, "}") ? first : NULL;
}

const Set *parse_finite_set(Parser *parser) { return parse_set(parser, true); }

const Set *parse_members(Parser *parser) {
  return token_is(parser->token, "{") ? parse_set(parser, false) : parse_item(parser, LEVEL_XOR, false);
}

Node *parse_named_list(Parser *parser) {
  if (!named_set(parser)) return NULL;
  const Set *set = parse_item(parser, LEVEL_IFF, true);
  return new_node(parser, (Node){OP_MEMBERS, TYPE_LIST, .set = set});
}

const Set *compile_set(Scope *scope, const char *text) {
  Parser parser = parser_begin(scope, text);
  const Set *set = parse_set(&parser, false);
  return parser_finish(&parser) ? set : NULL;
}
