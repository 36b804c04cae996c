/* A game that a user's file states. The rest is in games/rules. */
#include "games/families/board.h"
#include "games/rules/compiled/code.h"
#include "games/rules/guide.h"

static const solve_parameter PARAMETERS[] = {
    BOARD_PARAMETERS,
    {"shape", "a grid, top row first: XO./.X./... or, in digits, 120/010/000", SOLVE_WORD, SOLVE_OPTIONAL, 0,
     0},
    {"turn", "the player to move: 1 (the default) or 2", SOLVE_WORD, SOLVE_OPTIONAL | SOLVE_RULE, 0, 0},
    [RULES_FILE] = {"file", "a rule file", SOLVE_FILE, SOLVE_POSITIONAL | SOLVE_RULE, 0, 0},
    {"set", "another value, or a range, for a given; repeatable", PARAMETER_SETTINGS,
     SOLVE_OPTIONAL | SOLVE_RULE, INT64_MIN + 1, 0},
    {"position", "numbers and lists such as [1,2,3], for the fields in order (default: the file's start)",
     PARAMETER_ITEMS, SOLVE_POSITIONAL | SOLVE_OPTIONAL, INT64_MIN + 1, 0},
    {0}};

static void open_rules(Sink *sink) {
  Program *program = sink->instance->data =
      arena_allocate(sink->context, &sink->instance->arena, 1, sizeof *program);
  if (!program) return;
  *program = (Program){.scope = {.context = sink->context, .is_file = true},
                       .instance = sink->instance,
                       .file = sink->arguments[RULES_FILE].file,
                       .text = solve_word(sink, RULES_FILE)};
  if (program_split(program)) program_compile(program);
}

static void close_rules(Sink *sink) {
  shapes_free(sink->instance->data);
  images_free(sink->instance->data);
  program_free(sink->instance->data);
}

static Program *program_itself(Context *context, Instance *instance) {
  (void)context;
  return instance->data;
}

static void describe(Position position, Sink *sink) {
  const Program *program = sink->instance->data;
  write_position(sink->context, sink->instance, position, sink->name);
  if (program->has_turn) solve_name(sink, ";turn=%" PRId64, position.words[position.length - 1]);
}

const Game RULES = {
    .base = {.size = sizeof(solve_game),
             .name = "rules",
             .alias = "rule",
             .rules = "Play as a rule file says. 'solve help rule-files' shows how to write one.",
             .notation = "the position left (3,5 or 2,[1,4] or 4|7 or XO./.X./..O), what it says, or the one "
                         "square that it fills",
             .example = "rules examples/rules/wythoff.rules 6 7",
             .parameters = PARAMETERS,
             .start = rules_start,
             .moves = rules_moves,
             .name_move = rules_name_move},
    .open = open_rules,
    .close = close_rules,
    .theory.has_every_size = true,
    .theory.program = program_itself,
    .hints.quick_moves = rules_quick_moves,
    .hints.image = rules_image,
    .hints.leave = rules_leave,
    .display.seek = rules_seek,
    .display.draw = rules_draw,
    .display.is_called = rules_is_called,
    .display.describe = describe,
    .display.write = rules_write,
};
