#include "parser.h"

static const struct NamedSet {
  const char *name;
  ItemKind kind;
  bool has_argument;
} NAMED_SETS[] = {{"squares", ITEM_SQUARES, false},
                  {"fibonacci", ITEM_FIBONACCI, false},
                  {"primes", ITEM_PRIMES, false},
                  {"powers", ITEM_POWERS, true},
                  {"divisors", ITEM_DIVISORS, true}};

static const struct NamedSet *named_set(Parser *parser) {
  const Token name = parser->token;
  if (name.kind != TOKEN_NAME || scope_find(parser->scope, name.start, name.length)) return NULL;
  Nearest nearest = {.word = name.start, .length = name.length};
  for (size_t i = 0; i < COUNT_OF(NAMED_SETS); i++) {
    if (token_is(name, NAMED_SETS[i].name)) return &NAMED_SETS[i];
    nearest_offer(&nearest, NAMED_SETS[i].name);
  }
  const bool is_call = name.start[name.length] == '(';
  if (nearest_is_close(&nearest) && nearest.distance <= 2 && !is_call)
    context_fail(parser->scope->context, FAULT_INPUT, "unknown set '%.*s'; did you mean '%s'?",
                 token_width(name), name.start, nearest.best);
  return NULL;
}

/* A last, extra argument is a bound: primes(20), powers(2, 20). */
static Item parse_named(Parser *parser, const struct NamedSet *named) {
  Item item = {.kind = named->kind};
  parser_advance(parser);
  if (!parser_accept(parser, "(")) {
    if (named->has_argument)
      context_fail(parser->scope->context, FAULT_INPUT, "'%s' needs a number, as in %s(6)", named->name,
                   named->name);
    return item;
  }
  if (named->has_argument) item.argument = parse_expression(parser, LEVEL_IFF);
  if (!named->has_argument || parser_accept(parser, ",")) item.bound = parse_expression(parser, LEVEL_IFF);
  parser_expect(parser, ")");
  return item;
}

static Item parse_range(Parser *parser, Level level) {
  Item item = {.kind = ITEM_ONE, .argument = parse_expression(parser, level)};
  if (!parser_accept(parser, "..")) return item;
  item.kind = ITEM_RANGE;
  const Token next = parser->token;
  if (next.kind == TOKEN_NAME || next.kind == TOKEN_NUMBER || token_is(next, "(") || token_is(next, "-"))
    item.bound = parse_expression(parser, level);
  return item;
}

static Item *parse_item(Parser *parser, Level level) {
  Scope *scope = parser->scope;
  const struct NamedSet *named = named_set(parser);
  const Item item = named ? parse_named(parser, named) : parse_range(parser, level);
  Item *copy =
      context_ok(scope->context) ? arena_allocate(scope->context, &scope->arena, 1, sizeof item) : NULL;
  if (copy) *copy = item;
  return copy;
}

static const Set *parse_items(Parser *parser) {
  Item *first = parse_item(parser, LEVEL_IFF);
  for (Item *last = first; last && parser_accept(parser, ",");) {
    Item *item = parse_item(parser, LEVEL_IFF);
    last->next = item;
    last = item;
  }
  return first;
}

static const Set *parse_braces(Parser *parser) {
  const Set *set = parse_items(parser);
  return parser_expect(parser, "}") ? set : NULL;
}

const Set *parse_members(Parser *parser) {
  return parser_accept(parser, "{") ? parse_braces(parser) : parse_item(parser, LEVEL_XOR);
}

const Set *compile_set(Scope *scope, const char *text) {
  Parser parser = parser_begin(scope, text);
  const Set *set = parser_accept(&parser, "{") ? parse_braces(&parser) : parse_items(&parser);
  return parser_finish(&parser) ? set : NULL;
}
