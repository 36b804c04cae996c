/* A game that is given by its value. A position is one word, its Form. */
#include "games/sink.h"

static const solve_parameter PARAMETERS[] = {
    {"expression", "such as '{2|-1} + ^* - 1/2', with v for down, +-1, {2|1||0}, Tiny(2) and Miny(2)",
     SOLVE_WORD, SOLVE_POSITIONAL, 0, 0},
    {0}};

static void start(Sink *sink) {
  const int64_t form = form_read(sink->instance->forms, solve_word(sink, 0));
  if (context_ok(sink->context))
    solve_part(sink, &form, 1);
  else
    context_locate(sink->context, "game '%.*s': ", QUOTED, solve_word(sink, 0));
}

/* Measuring a form puts its options in their printed order for good, so naming a move cannot disturb them. */
static void moves(Position position, Sink *sink) {
  Forms *forms = sink->instance->forms;
  const Form form = (Form)position.words[0];
  form_length(forms, form);
  for (uint64_t i = 0; i < form_option_count(forms, form, solve_to_move(sink)); i++)
    if (!solve_move_to(sink, &(int64_t){form_option(forms, form, solve_to_move(sink), i)}, 1)) return;
}

static bool value(Position position, Sink *sink, Form *form) {
  (void)sink;
  *form = (Form)position.words[0];
  return true;
}

static void describe(Position position, Sink *sink) {
  if (sink->name) form_print(sink->instance->forms, (Form)position.words[0], sink->name);
}

static void write(const Parts *left, Sink *sink) { describe(parts_at(left, 0), sink); }

static void play(const Parts *before, const char *move, Sink *sink) {
  Forms *forms = sink->instance->forms;
  const Form from = (Form)before->words.items[0], to = form_read(forms, move);
  if (context_ok(sink->context) && form_has_option(forms, from, solve_to_move(sink), to))
    solve_part(sink, &(int64_t){to}, 1);
  else
    solve_refuse(sink, "it is no option of the canonical form for %s; --options lists them",
                 player_name(sink->mover));
}

static int64_t effort(Position position) { return position.words[0] != ZERO; }

const Game GAME_OF_A_FORM = {
    .base = {.size = sizeof(solve_game),
             .name = "game",
             .rules = "Move to an option of a canonical form. It serves as a calculator for the values of "
                      "partisan games.",
             .notation = "that option: {1|0}",
             .example = "game '{2|-1} + ^'",
             .parameters = PARAMETERS,
             .start = start,
             .moves = moves,
             .flags = SOLVE_PARTISAN},
    .structure.is_a_value = true,
    .theory.form = value,
    .hints.effort = effort,
    .display = {.describe = describe, .write = write, .play = play},
};
