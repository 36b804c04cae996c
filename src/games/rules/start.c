/* From the words of a question to the givens and the position of a rule file. */
#include "games/families/board.h"
#include "games/rules/compiled/code.h"

#include <string.h>

static size_t item_length(const int64_t *item) {
  return *item == LIST_FOLLOWS ? 1 + LIST_HEADER + (size_t)item[1 + LIST_LENGTH] : 1;
}

const int64_t *program_setting(const Program *program, size_t given) {
  const Position settings = program->instance->arguments[RULES_SET].numbers;
  for (size_t i = 0; i < settings.length; i += 1 + item_length(&settings.words[i + 1]))
    if ((size_t)settings.words[i] == program->fields + given) return &settings.words[i + 1];
  return NULL;
}

static int64_t keep_list(Program *program, int64_t value) {
  const size_t length = LIST_HEADER + list_items(value).length;
  int64_t *copy = arena_allocate(program->scope.context, &program->scope.arena, length, sizeof *copy);
  return copy ? list_value(memcpy(copy, list_of(value), length * sizeof *copy)) : empty_list();
}

/* This waits for the first position, so that it runs within the question's time and memory. */
static void work_out_givens(Program *program, Machine *machine) {
  for (size_t i = program->constants.count; i < program->givens.count; i++) {
    const int64_t *set = program_setting(program, i);
    int64_t value = !set                   ? run_operand(program->givens.items[i], machine)
                    : *set == LIST_FOLLOWS ? list_value(set + 1)
                                           : *set;
    if (program->givens.items[i]->type != TYPE_NUMBER) value = keep_list(program, value);
    if (!context_ok(machine->context) || !VECTOR_PUSH(machine->context, &program->constants, value)) {
      program_locate(program, program->scope.culprit);
      return;
    }
    machine->slots[FIRST_FIELD + program->fields + i] = value;
  }
}

bool program_settle(Program *program) {
  Machine machine;
  if (!program_begin(program, &machine)) return false;
  work_out_givens(program, &machine);
  machine_end(&machine);
  return context_ok(machine.context);
}

/* The first setting of a given is the one that counts. */
Instance *rules_variant(Catalogue *catalogue, const Instance *instance, Position settings) {
  Context *context = catalogue->context;
  Argument arguments[RULES_POSITION + 1];
  Words all = {0};
  Opened opened = {0};
  memcpy(arguments, instance->arguments, sizeof arguments);
  const bool has_all =
      words_append(context, &all, settings) && words_append(context, &all, arguments[RULES_SET].numbers);
  arguments[RULES_SET].numbers = words_view(&all);
  Instance *variant = has_all ? catalogue_open(catalogue, instance->game, arguments, &opened) : NULL;
  VECTOR_FREE(context, &all);
  VECTOR_FREE(context, &opened.key);
  return variant && program_settle(variant->data) ? variant : NULL;
}

Instance *rules_of_text(Catalogue *catalogue, const char *name, const char *text) {
  extern const Game RULES;
  const Argument arguments[RULES_POSITION + 1] = {[RULES_FILE] = {true, .word = text, .file = name}};
  Opened opened = {0};
  Instance *instance = catalogue_open(catalogue, &RULES, arguments, &opened);
  VECTOR_FREE(catalogue->context, &opened.key);
  return instance;
}

static int64_t turn_of(const Sink *sink) {
  return solve_given(sink, RULES_TURN) && *solve_word(sink, RULES_TURN) == '2' ? 2 : 1;
}

static void add_shape(Words *words, const char *text, Sink *sink) {
  const size_t start = words->count;
  int64_t columns = 0, in_row = 0, cell = 0;
  if (!words_append(sink->context, words, (Position){list_of(empty_list()), LIST_HEADER})) return;
  for (bool has_more = true; has_more && context_ok(sink->context);)
    if (*text && *text != '/') {
      if (!read_cell(&text, &cell))
        solve_refuse(sink,
                     "--shape of a rule file is digits or X, O and dots, top row first, as in XO./.X./...");
      in_row += VECTOR_PUSH(sink->context, words, cell);
    } else {
      if (in_row == 0 || (columns && in_row != columns))
        solve_refuse(sink, "the rows of --shape must all have one length, as in 120/010/000");
      columns = in_row;
      in_row = 0;
      has_more = *text++;
    }
  words->items[start + LIST_LENGTH] = (int64_t)(words->count - start - LIST_HEADER);
  words->items[start + LIST_COLUMNS] = columns;
  if (((const Program *)sink->instance->data)->has_turn && !solve_given(sink, RULES_TURN))
    sink->sizes->doubt = doubt_of_turn(list_items(list_value(words->items + start)));
  if (words->items[start + LIST_LENGTH] > MOST_CELLS)
    solve_refuse(sink, "--shape is past the limit of 65,536 cells; use a smaller one");
}

static void add_grid(Words *words, Sink *sink) {
  if (!board_is_given(sink)) return;
  if (solve_given(sink, OTHER_WAY))
    add_shape(words, solve_word(sink, OTHER_WAY), sink);
  else if (board_grid(sink)) {
    const int64_t header[] = {solve_number(sink, ROWS) * solve_number(sink, COLS), solve_number(sink, COLS)};
    words_append(sink->context, words, (Position){header, LIST_HEADER});
    for (int64_t i = 0; i < header[LIST_LENGTH] && VECTOR_PUSH(sink->context, words, 0);) i++;
  }
}

static void refuse_position(const Program *program, const char *fault, Sink *sink) {
  Text fields = {0};
  for (size_t i = 0; i < program->fields; i++) {
    const Declared field = program->instance->declared.items[i];
    text_print(sink->context, &fields, "%s%s%s", i ? ", " : "", field.name,
               field.type == TYPE_GRID   ? " (--board or --shape)"
               : field.type == TYPE_LIST ? " (a list, such as [1,2,3])"
                                         : "");
  }
  solve_refuse(sink, "%s; the position of %.200s is %.600s", fault, program->file, text_string(&fields));
  VECTOR_FREE(sink->context, &fields);
}

static bool takes_the_rest(const Program *program, size_t field) {
  while (++field < program->fields)
    if (program->instance->declared.items[field].type != TYPE_GRID) return false;
  return true;
}

/* Takes a number or a list off the front of the items. */
static void add_item(Program *program, size_t index, Position *items, Sink *sink) {
  const Declared field = program->instance->declared.items[index];
  const bool is_list = items->length && items->words[0] == LIST_FOLLOWS;
  Words *words = &program->asked;
  size_t length = items->length ? item_length(items->words) : 0;
  if (field.type == TYPE_LIST && !is_list && takes_the_rest(program, index)) {
    for (length = 0; length < items->length && items->words[length] != LIST_FOLLOWS;) length++;
    words_append(sink->context, words, (Position){(const int64_t[]){(int64_t)length, 0}, LIST_HEADER});
  } else if (length == 0 || is_list != (field.type == TYPE_LIST))
    refuse_position(program,
                    length == 0 ? "too few numbers are given"
                    : is_list   ? "a list stands where a number is due"
                                : "a number stands where a list in brackets is due",
                    sink);
  else if (!is_list && items->words[0] < 0)
    solve_no_position(sink, "%s cannot be %" PRId64 "; give 0 or more", field.name, items->words[0]);
  if (length == 0 ||
      !words_append(sink->context, words, (Position){items->words + is_list, length - is_list}))
    return;
  *items = (Position){items->words + length, items->length - length};
  const size_t count = length - (is_list ? 1 + LIST_HEADER : 0);
  if (program->is_bag.items[index] && context_ok(sink->context))
    numbers_sort(sink->context, words->items + words->count - count, count);
}

/* What the question leaves out, the numbers or the grid, is taken from the file's start. */
static void add_given_part(Program *program, Machine *machine, Position *items, bool has_board, Sink *sink) {
  const Node *from_start = program->start && !program->start->each ? program->start->fields : NULL;
  Words *words = &program->asked;
  words->count = 0;
  for (size_t i = 0; i < program->fields && context_ok(sink->context);
       i++, from_start = from_start ? from_start->next : NULL) {
    const Type type = program->instance->declared.items[i].type;
    if (type == TYPE_GRID && has_board)
      add_grid(words, sink);
    else if (type != TYPE_GRID && (solve_given(sink, RULES_POSITION) || !from_start))
      add_item(program, i, items, sink);
    else if (!from_start)
      refuse_position(program, "no grid is given", sink);
    else {
      const int64_t value = run_operand(from_start, machine);
      const size_t length = type == TYPE_NUMBER ? 0 : list_items(value).length;
      if (type == TYPE_NUMBER && value < 0)
        solve_no_position(sink, "the start of %.200s has a negative number", program->file);
      if (words_append(sink->context, words,
                       type == TYPE_NUMBER ? (Position){&value, 1}
                                           : (Position){list_of(value), LIST_HEADER + length}) &&
          program->is_bag.items[i])
        numbers_sort(sink->context, words->items + words->count - length, length);
    }
  }
  if (!program->has_turn || VECTOR_PUSH(sink->context, words, turn_of(sink)))
    solve_part(sink, words->items, words->count);
}

static void add_parts(Program *program, Machine *machine, Sink *sink) {
  const bool has_board = solve_given(sink, ROWS) || solve_given(sink, COLS) || solve_given(sink, OTHER_WAY);
  Position items = solve_numbers(sink, RULES_POSITION);
  bool has_grid = false;
  for (size_t i = 0; i < program->fields; i++)
    has_grid |= program->instance->declared.items[i].type == TYPE_GRID;
  if (has_board && !has_grid) refuse_position(program, "a board is given, and there is no grid", sink);
  if (!has_board && !solve_given(sink, RULES_POSITION)) {
    if (!program->start) refuse_position(program, "no position is given, and the file has no start", sink);
    for (const PartRule *part = program->start; part; part = part->next)
      if (!program_write_part(program, part, machine, turn_of(sink), sink))
        solve_no_position(sink, "the start of %.200s has a negative number", program->file);
    return;
  }
  const bool is_heap = program->fields == 1 && program->instance->declared.items[0].type == TYPE_NUMBER;
  do add_given_part(program, machine, &items, has_board, sink);
  while (is_heap && items.length && context_ok(sink->context));
  if (items.length) refuse_position(program, "too many numbers are given", sink);
}

static void seek_rays(Program *program, Position position) {
  program->instance->structure.rays = program_rays(program, position);
  program->has_sought_rays = context_ok(program->scope.context);
}

/* A long range gives plain numbers, row after row: one for each field, or all for a lone list. Once a first
 * position has settled the givens and the rays, those need no expression. False for any other way to give a
 * position, which may also be a wrong one. */
static bool start_from_numbers(Program *program, Sink *sink) {
  const Argument *given = sink->arguments;
  const Position numbers = given[RULES_POSITION].numbers;
  Declared *fields = sink->instance->declared.items;
  Words *words = &program->asked;
  const size_t header = program->fields == 1 && fields->type == TYPE_LIST ? LIST_HEADER : 0;
  if (!program->has_sought_rays || program->has_turn || !numbers.length ||
      (!header && numbers.length != program->fields) || given[ROWS].given || given[COLS].given ||
      given[OTHER_WAY].given || given[RULES_TURN].given)
    return false;
  for (size_t i = 0; i < numbers.length; i++)
    if (numbers.words[i] < 0 || (!header && fields[i].type != TYPE_NUMBER)) return false;
  if (!words_assign(sink->context, words,
                    (Position){(const int64_t[]){(int64_t)numbers.length, 0}, header}) ||
      !words_append(sink->context, words, numbers))
    return true;
  if (program->is_bag.items[0]) numbers_sort(sink->context, words->items + header, numbers.length);
  for (size_t i = 0; i < program->fields; i++)
    fields[i].value = header ? list_value(words->items) : numbers.words[i];
  solve_part(sink, words->items, words->count);
  return true;
}

void rules_start(Sink *sink) {
  Program *program = sink->instance->data;
  Machine machine;
  if (start_from_numbers(program, sink) || !program_begin(program, &machine)) return;
  work_out_givens(program, &machine);
  if (solve_given(sink, RULES_TURN) &&
      !text_equals(turn_of(sink) == 1 ? "1" : "2", 1, solve_word(sink, RULES_TURN)))
    solve_refuse(sink, "--turn is the player to move; give 1 or 2");
  if (solve_given(sink, RULES_TURN) && program->sided)
    solve_refuse(sink,
                 "the players of this game are Left and Right; give --left or --right in place of --turn");
  sink->sizes->is_turned |= turn_of(sink) == 2 && !traits_of(&sink->instance->structure)->has_value;
  if (context_ok(sink->context)) {
    add_parts(program, &machine, sink);
    if (program->scope.culprit) program_locate(program, program->scope.culprit);
  }
  const size_t parts = sink->parts->count - sink->mark.parts;
  if (parts > 1 && !traits_of(&sink->instance->structure)->adds)
    solve_refuse(sink,
                 "%.200s has no nim value, as %s; so several heaps make no sum, and only one may be given",
                 program->file, sink->instance->structure.why_no_value);
  if (context_ok(sink->context) && parts > 0 &&
      words_assign(sink->context, &program->asked, parts_at(sink->parts, sink->mark.parts)))
    program_load(program, words_view(&program->asked), machine.slots);
  if (!program->has_sought_rays && context_ok(sink->context) && parts > 0)
    seek_rays(program, words_view(&program->asked));
  for (size_t i = 0; i < sink->instance->declared.count; i++)
    sink->instance->declared.items[i].value = machine.slots[FIRST_FIELD + i];
  machine_end(&machine);
}
