/* Lists in brackets, and `for` and `if` clauses. */
#include "expr/parser.h"

/* The first `for` before the brackets that we are in close, or else the token that closes them. */
APART static Parser find_for(const Parser *from) {
  Parser parser = *from;
  for (size_t depth = 0; parser.token.kind != TOKEN_END; parser_advance(&parser)) {
    const Token token = parser.token;
    const bool closes = token_is(token, ")") || token_is(token, "]") || token_is(token, "}");
    if (depth == 0 && (closes || token_is(token, "for"))) break;
    depth += token_is(token, "(") || token_is(token, "[") || token_is(token, "{");
    depth -= closes;
    if (depth > DEEPEST_EXPRESSION) parser_descend(&parser, depth + 1);
  }
  return parser;
}

static void parse_for(Parser *parser, Clause *clause) {
  Scope *scope = parser->scope;
  clause->name = parser_name(parser, "the name of the loop's variable");
  parser_expect(parser, "in");
  for (const Generator *generator = GENERATORS; generator->name; generator++)
    if (token_is(parser->token, generator->name) &&
        !scope_find(scope, parser->token.start, parser->token.length))
      clause->generator = generator;
  if (clause->generator) {
    parser_advance(parser);
    parser_expect(parser, "(");
    clause->expression = require(parser, parse_expression(parser, LEVEL_IFF), clause->generator->takes);
    parser_expect(parser, ")");
  } else
    clause->set = parse_finite_set(parser);
  clause->slot = -(int64_t)++scope->locals;
  Symbol *symbol = scope_define(scope, clause->name, clause->slot);
  if (symbol) symbol->type = clause->generator ? TYPE_LIST : TYPE_NUMBER;
}

static const Clause *parse_clauses(Parser *parser) {
  const Clause *first = NULL, **link = &first;
  for (;;) {
    Clause clause = {0};
    if (parser_accept(parser, "if"))
      clause.expression = parse_number(parser);
    else if (parser_accept(parser, "for") && parser_descend(parser, 1))
      parse_for(parser, &clause);
    else
      return first;
    Clause *kept = parser_keep(parser, &clause, sizeof clause);
    if (!kept) return NULL;
    *link = kept;
    link = &kept->next;
  }
}

Loops loops_begin(Parser *parser) {
  Loops loops = {.after = find_for(parser), .symbols = parser->scope->symbols.count, .depth = parser->depth};
  if (!token_is(loops.after.token, "for")) return loops;
  loops.start = loops.after.token.start;
  loops.clauses = parse_clauses(&loops.after);
  parser->depth = loops.after.depth;
  parser->deepest = loops.after.deepest;
  return loops;
}

void loops_skip(Parser *parser, Loops *loops) {
  if (!loops->start)
    loops->clauses = parse_clauses(parser);
  else if (parser->token.start == loops->start)
    parser->token = loops->after.token;
  else if (token_is(parser->token, "if"))
    parser_fail(parser, parser->token.start, "'if' goes after 'for'; move it there");
  else
    parser_finish(parser);
}

void loops_end(Parser *parser, const Loops *loops) {
  scope_leave(parser->scope, loops->symbols);
  parser->depth = loops->depth;
}

APART static const Node *not_nested(Parser *parser, const Node *item) {
  if (!item || item->type == TYPE_NUMBER || item->type == TYPE_ANY) return item;
  return parser_fail(parser, item->source, "lists do not nest, and this is %s; join lists with +",
                     type_name(item->type));
}

Node *parse_list(Parser *parser) {
  Node *list = new_operation(parser, OP_MEMBERS, NULL, NULL);
  if (!list) return NULL;
  list->type = TYPE_LIST;
  Loops loops = loops_begin(parser);
  if (loops.start) {
    list->operation = OP_COLLECT;
    list->left = not_nested(parser, parse_expression(parser, LEVEL_IFF));
    loops_skip(parser, &loops);
    list->clauses = loops.clauses;
  } else if (!token_is(parser->token, "]")) {
    list->set = parse_finite_set(parser);
    for (const Item *item = list->set; item; item = item->next) not_nested(parser, item->argument);
  }
  loops_end(parser, &loops);
  return parser_expect(parser, "]") && context_ok(parser->scope->context) ? list : NULL;
}
