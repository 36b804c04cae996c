/* Compiles the statements of a rule file. */
#include "base/tidy.h"
#include "games/rules/program.h"

#include <string.h>

/* The first reason is the one that is given. */
static void drop_the_value(Program *program, const char *why) {
  if (!program->instance->structure.why_no_value) program->instance->structure.why_no_value = why;
}

static bool is_new_name(Parser *parser) {
  const Token name = parser->token;
  return !scope_find(parser->scope, name.start, name.length) ||
         parser_fail(parser, name.start, "the name '%.*s' is taken; choose another", token_width(name),
                     name.start);
}

static void declare(Program *program, Declared declared) {
  Instance *instance = program->instance;
  Symbol *symbol =
      scope_define(&program->scope, declared.name, FIRST_FIELD + (int64_t)instance->declared.count);
  if (!symbol || !VECTOR_PUSH(program->scope.context, &instance->declared, declared)) return;
  symbol->type = declared.type;
  symbol->varies = !declared.is_constant;
}

static void read_position(Program *program, Parser *parser) {
  do {
    const Parser before = *parser;
    const bool is_bag = parser_accept(parser, "bag");
    Type type = is_bag || parser_accept(parser, "list") ? TYPE_LIST
                : parser_accept(parser, "grid")         ? TYPE_GRID
                                                        : TYPE_NUMBER;
    if (type != TYPE_NUMBER && parser->token.kind != TOKEN_NAME) {
      *parser = before;
      type = TYPE_NUMBER;
    }
    if (!is_new_name(parser)) return;
    declare(program, (Declared){parser_name(parser, "the name of a field"), .type = type});
    program->fields += VECTOR_PUSH(program->scope.context, &program->is_bag, is_bag && type == TYPE_LIST);
    if (parser->token.kind == TOKEN_NAME)
      parser_fail(parser, before.token.start,
                  "a field is NAME, list NAME, bag NAME or grid NAME, with commas between fields");
  } while (parser_accept(parser, ","));
}

static void require_fixed(Parser *parser, size_t varying_before, const char *at, const char *what) {
  if (parser->scope->varying_uses > varying_before)
    parser_fail(parser, at, "%s cannot depend on the position or the turn; use numbers and givens", what);
}

static void read_given(Program *program, Parser *parser) {
  const char *name = is_new_name(parser) ? parser_name(parser, "a name") : NULL;
  const size_t varying = parser->scope->varying_uses;
  const Node *node = parser_expect(parser, "=") ? parse_expression(parser, LEVEL_IFF) : NULL;
  if (!node || !VECTOR_PUSH(program->scope.context, &program->givens, node)) return;
  require_fixed(parser, varying, node->source, "a given");
  if (token_is(parser->token, ",") || token_is(parser->token, ".."))
    parser_fail(parser, node->source, "write a list in square brackets, as in [1, 2] or [1..5]");
  declare(program, (Declared){name, node->type, .is_constant = true});
}

static void read_let(Program *program, Parser *parser) {
  (void)program;
  if (is_new_name(parser)) parse_shorthand(parser);
}

static const Node *parse_fields(const Program *program, Parser *parser) {
  const Declared *fields = program->instance->declared.items;
  const Node *first = NULL, **link = &first;
  for (size_t i = 0; i < program->fields; i++) {
    if (i > 0 && !parser_accept(parser, ","))
      return parser_fail(parser, parser->token.start,
                         "the position has %zu fields; add a comma here, and the new '%s'", program->fields,
                         fields[i].name);
    Node *node = require(parser, parse_expression(parser, LEVEL_IFF), fields[i].type);
    if (!node) return NULL;
    *link = node;
    link = &node->next;
  }
  if (token_is(parser->token, ","))
    parser_fail(parser, parser->token.start,
                "the position has only %zu field%s; independent parts go between bars, as in 4 | 7",
                program->fields, program->fields > 1 ? "s" : "");
  return first;
}

static const PartRule *parse_parts(Program *program, Parser *parser) {
  const PartRule *first = NULL, **link = &first;
  const bool is_heap = program->fields == 1 && program->instance->declared.items[0].type == TYPE_NUMBER;
  do {
    const char *source = parser->token.start;
    PartRule part = {.each =
                         !scope_find(parser->scope, "each", strlen("each")) && parser_accept(parser, "each")};
    if (part.each && !is_heap) parser_fail(parser, source, "'each' needs a position that is one number");
    if ((first || part.each) && !program->split) program->split = source;
    part.fields = part.each ? require(parser, parse_expression(parser, LEVEL_IFF), TYPE_LIST)
                            : parse_fields(program, parser);
    PartRule *kept = parser_keep(parser, &part, sizeof part);
    if (!kept) return NULL;
    *link = kept;
    link = &kept->next;
  } while (parser_accept(parser, "|"));
  return first;
}

static void read_start(Program *program, Parser *parser) {
  const size_t varying = parser->scope->varying_uses;
  const char *source = parser->token.start;
  program->start = parse_parts(program, parser);
  require_fixed(parser, varying, source, "the start");
}

static const Phrase *parse_says(Parser *parser) {
  const Token quoted = parser->token;
  const Phrase *first = NULL, **link = &first;
  if (quoted.kind != TOKEN_TEXT)
    parser_fail(parser, quoted.start, "'says' needs text in double quotes, as in says \"take {k}\"");
  for (const char *text = quoted.start + 1; text && context_ok(parser->scope->context);) {
    Phrase phrase = {text, .length = (int)strcspn(text, "{\"")};
    text = NULL;
    if (phrase.text[phrase.length] == '{') {
      Parser inner = parser_begin(parser->scope, phrase.text + phrase.length + 1);
      phrase.node = parse_expression(&inner, LEVEL_IFF);
      if (!token_is(inner.token, "}"))
        parser_fail(parser, phrase.text + phrase.length, "this { needs one expression, and then }");
      text = inner.token.start + 1;
      phrase.node_length =
          context_ok(parser->scope->context) ? (int)(text - phrase.text) - phrase.length - 2 : 0;
    }
    Phrase *kept = parser_keep(parser, &phrase, sizeof phrase);
    *link = kept;
    link = kept ? &kept->next : link;
  }
  parser_advance(parser);
  return first;
}

static int length_so_far(const Parser *parser, const char *source) {
  int length = context_ok(parser->scope->context) ? (int)(parser->token.start - source) : 0;
  while (length > 0 && strchr(" \t\n", source[length - 1])) length--;
  return length;
}

static void read_move(Program *program, Parser *parser) {
  MoveRule rule = {.source = parser->token.start};
  Loops loops = loops_begin(parser);
  rule.parts = parse_parts(program, parser);
  rule.length = length_so_far(parser, rule.source);
  loops_skip(parser, &loops);
  rule.clauses = loops.clauses;
  rule.whole_length = length_so_far(parser, rule.source);
  for (Token word = parser->token; word.kind == TOKEN_NAME; word = parser->token)
    if (!rule.gain && parser_accept(parser, "gains")) {
      rule.gain = parse_number(parser);
      program->gains = program->gains ? program->gains : word.start;
      drop_the_value(program, "it is played for a score");
    } else if (!rule.again && parser_accept(parser, "again")) {
      rule.again = parse_number(parser);
      drop_the_value(program, "a player may move again");
    } else if (!rule.says && parser_accept(parser, "says"))
      rule.says = parse_says(parser);
    else
      parser_fail(parser, word.start,
                  "'%.*s' is not expected here; a move may go on with for, if, gains, again and says",
                  token_width(word), word.start);
  if (token_is(parser->token, "if"))
    parser_fail(parser, parser->token.start, "'if' goes before gains, again and says; move it there");
  loops_end(parser, &loops);
  program->has_twins |= rule.gain || rule.again;
  (void)VECTOR_PUSH(program->scope.context, &program->moves, rule);
}

static void read_own_move(Program *program, Parser *parser, Player player) {
  const Token word = parser->token;
  if (!equals_in_any_case(word.start, word.length, "move")) {
    parser_fail(parser, word.start, "'move' is due here, as in 'left move n - 1'");
    return;
  }
  program->sided = program->sided ? program->sided : word.start;
  parser_advance(parser);
  read_move(program, parser);
  if (context_ok(program->scope.context)) VECTOR_LAST(&program->moves).barred = 1U << opponent(player);
}

static void read_left(Program *program, Parser *parser) { read_own_move(program, parser, SOLVE_LEFT); }
static void read_right(Program *program, Parser *parser) { read_own_move(program, parser, SOLVE_RIGHT); }

static const Node *parse_condition(Parser *parser) {
  return parser_expect(parser, "if") ? parse_number(parser) : NULL;
}

static void read_end(Program *program, Parser *parser) {
  const Node *condition = parse_condition(parser);
  (void)VECTOR_PUSH(program->scope.context, &program->ends, condition);
}

static void add_goal(Program *program, Parser *parser, const Node *winner, const char *source) {
  const GoalRule goal = {winner, parse_condition(parser), source};
  (void)VECTOR_PUSH(program->scope.context, &program->goals, goal);
  drop_the_value(program, "a goal decides it");
}

static void read_winner(Program *program, Parser *parser) {
  const char *source = parser->token.start;
  const Node *winner = parse_number(parser);
  if (winner && winner->operation == OP_CONSTANT && winner->number != 1 && winner->number != 2)
    parser_fail(parser, winner->source, "the winner is player 1 or 2; for neither, write 'draw if'");
  add_goal(program, parser, winner, source);
  program->has_turn = true;
}

static void read_draw(Program *program, Parser *parser) {
  add_goal(program, parser, NULL, parser->token.start);
}

static void read_score(Program *program, Parser *parser) {
  program->score = parse_number(parser);
  program->has_turn = true;
  drop_the_value(program, "it is played for a score");
}

static void read_misere(Program *program, Parser *parser) {
  program->instance->structure.misere = true;
  program->misere = parser->token.start;
}

static void read_loops(Program *program, Parser *parser) {
  (void)parser;
  program->instance->structure.loops = true;
  drop_the_value(program, "it loops");
}

/* The position is read first, and then the names, so that the other lines may stand anywhere. */
enum { POSITION_PASS, NAME_PASS, RULE_PASS, PASSES };

static const struct Kind {
  const char *keyword;
  size_t pass;
  bool is_single;
  void (*read)(Program *program, Parser *parser);
} KINDS[] = {{"position", POSITION_PASS, true, read_position},
             {"given", NAME_PASS, false, read_given},
             {"let", NAME_PASS, false, read_let},
             {"start", RULE_PASS, true, read_start},
             {"move", RULE_PASS, false, read_move},
             {"left", RULE_PASS, false, read_left},
             {"right", RULE_PASS, false, read_right},
             {"end", RULE_PASS, false, read_end},
             {"winner", RULE_PASS, false, read_winner},
             {"draw", RULE_PASS, false, read_draw},
             {"score", RULE_PASS, true, read_score},
             {"misere", RULE_PASS, true, read_misere},
             {"loops", RULE_PASS, true, read_loops}};

static const struct Kind *kind_of(Parser *parser) {
  const Token word = parser->token;
  Nearest nearest = {.word = word.start, .length = word.length};
  for (size_t i = 0; i < COUNT_OF(KINDS); i++) {
    if (equals_in_any_case(word.start, word.length, KINDS[i].keyword)) return &KINDS[i];
    nearest_offer(&nearest, KINDS[i].keyword);
  }
  if (nearest_is_close(&nearest) && word.kind == TOKEN_NAME)
    parser_fail(parser, word.start, "no line begins with '%.*s'; did you mean '%s'?", token_width(word),
                word.start, nearest.best);
  parser_fail(parser, word.start,
              "no line begins with '%.*s'; indent it to go on from the line above, put # before a comment, "
              "or begin with position, given, let, start, move, left move, right move, end, winner, draw, "
              "score, misere or loops",
              token_width(word), word.start);
  return NULL;
}

static void read_pass(Program *program, size_t pass) {
  bool seen[COUNT_OF(KINDS)] = {false};
  for (size_t i = 0; i < program->statements.count && context_ok(program->scope.context); i++) {
    Parser parser = parser_begin(&program->scope, program->statements.items[i]);
    const struct Kind *kind = kind_of(&parser);
    if (!kind || kind->pass != pass) continue;
    if (kind->is_single && seen[kind - KINDS])
      parser_fail(&parser, parser.token.start, "there is a '%s' line already; keep one", kind->keyword);
    seen[kind - KINDS] = true;
    parser_advance(&parser);
    kind->read(program, &parser);
    parser_finish(&parser);
  }
}

static void find_structure(Program *program) {
  Parser parser = {.scope = &program->scope};
  Structure *structure = &program->instance->structure;
  if (program->scope.symbols.items[0].used) {
    program->has_turn = true;
    drop_the_value(program, "its rules depend on whose turn it is");
  }
  structure->kind = program->score || program->gains ? GAME_SCORE
                    : program->goals.count           ? GAME_GOAL
                    : structure->why_no_value        ? GAME_LAST_MOVE
                    : program->sided                 ? GAME_PARTISAN
                                                     : GAME_IMPARTIAL;
  if (program->sided && structure->why_no_value)
    parser_fail(&parser, program->sided,
                "a game with left and right moves is decided by the last move, and here %s; leave out turn, "
                "winner, draw, score, gains, again and loops, or write 'move ... if turn == 1'",
                structure->why_no_value);
  structure->may_recur = !structure->loops;
  for (size_t i = 0; i < program->fields; i++)
    structure->has_cells |=
        program->instance->declared.items[i].type != TYPE_NUMBER && !program->is_bag.items[i];
  if (program->moves.count == 0)
    parser_fail(&parser, NULL, "it has no move; add a line such as 'move n - 1'");
  if (structure->why_no_value && program->split)
    parser_fail(
        &parser, program->split,
        "this game has no nim value, as %s, so it cannot have independent parts; keep them in one list",
        structure->why_no_value);
  if (structure->kind == GAME_SCORE && program->goals.count)
    parser_fail(
        &parser, program->goals.items[0].condition->source,
        "the score decides this game, so a goal cannot; use 'end if', and let 'score' say what that pays");
  if (structure->kind == GAME_SCORE && program->misere)
    parser_fail(&parser, program->misere, "the score decides this game; remove 'misere'");
  if (structure->loops && program->gains)
    parser_fail(&parser, program->gains,
                "gains could grow for ever in a game that loops; keep them in a field, and use 'score'");
}

bool program_compile(Program *program) {
  Context *context = program->scope.context;
  Symbol *turn = scope_define(&program->scope, "turn", TURN_SLOT);
  if (turn) turn->varies = true;
  for (size_t pass = 0; pass < PASSES && context_ok(context); pass++) {
    read_pass(program, pass);
    if (program->fields == 0)
      parser_fail(&(Parser){.scope = &program->scope}, NULL,
                  "it has no position; add a line such as 'position n'");
  }
  if (context_ok(context)) find_structure(program);
  if (!context_ok(context)) program_locate(program, program->scope.culprit);
  return context_ok(context);
}

void program_free(Program *program) {
  Context *context = program->scope.context;
  VECTOR_FREE(context, &program->statements);
  VECTOR_FREE(context, &program->is_bag);
  VECTOR_FREE(context, &program->givens);
  VECTOR_FREE(context, &program->moves);
  VECTOR_FREE(context, &program->goals);
  VECTOR_FREE(context, &program->ends);
  VECTOR_FREE(context, &program->constants);
  VECTOR_FREE(context, &program->asked);
  scope_free(&program->scope);
}

Program *program_open(Context *context, Instance *owner, const char *option, const char *text) {
  extern const Game RULES;
  Program *program = arena_allocate(context, &owner->arena, 1, sizeof *program);
  Instance *instance = arena_allocate(context, &owner->arena, 1, sizeof *instance);
  if (!program || !instance || !text) return NULL;
  *instance = (Instance){&RULES, .data = program};
  *program = (Program){{.context = context}, instance, option, .text = text};
  if (program_split(program) && program_compile(program)) return program;
  program_close(program);
  return NULL;
}

void program_close(Program *program) {
  if (!program) return;
  VECTOR_FREE(program->scope.context, &program->instance->declared);
  program_free(program);
}
