/* Sorts the words of a question into games, their parameters, and options. */
#include "question/question.h"

#include <ctype.h>
#include <string.h>

typedef struct {
  Question *question;
  Context *context;
  const Strings *words;
  size_t next;
  bool are_defaults, wants_game, subtracts;
  OptionId option; /* The one just read, or OPTION_COUNT. */
} Reader;

void question_init(Question *question, Catalogue *catalogue, const char *label) {
  *question = (Question){.catalogue = catalogue, .label = label, .scope.context = catalogue->context};
  options_init(&question->options);
}

void question_free(Question *question) {
  Context *context = question->scope.context;
  for (size_t i = 0; i < question->summands.count; i++)
    for (size_t j = 0; j < question->summands.items[i].count; j++) {
      Binding *binding = &question->summands.items[i].bindings[j];
      VECTOR_FREE(context, &binding->entries);
      VECTOR_FREE(context, &binding->numbers);
      VECTOR_FREE(context, &binding->word);
    }
  for (size_t i = 0; i < question->summands.count; i++) {
    VECTOR_FREE(context, &question->summands.items[i].opened.key);
    VECTOR_FREE(context, &question->summands.items[i].derived);
  }
  VECTOR_FREE(context, &question->text);
  VECTOR_FREE(context, &question->games);
  VECTOR_FREE(context, &question->summands);
  VECTOR_FREE(context, &question->givens);
  VECTOR_FREE(context, &question->variables);
  VECTOR_FREE(context, &question->ranges);
  options_free(context, &question->options);
  scope_free(&question->scope);
}

static Summand *current(const Reader *reader) {
  return reader->wants_game ? NULL : &VECTOR_LAST(&reader->question->summands);
}

static bool read_game(Reader *reader, const char *name) {
  Question *question = reader->question;
  if (reader->are_defaults)
    return context_fail(reader->context, FAULT_INPUT, "'%.*s' is not expected; give one file, and options",
                        QUOTED, name);
  if (question->summands.count == MOST_GAMES)
    return context_fail(reader->context, FAULT_INPUT, "the sum is past the limit of 10,000 games; add fewer");
  Summand summand = {.game = catalogue_require(question->catalogue, name),
                     .is_subtracted = reader->subtracts};
  if (!summand.game) return false;
  summand.count = parameter_count(summand.game);
  summand.arguments =
      arena_allocate(reader->context, &question->scope.arena, summand.count, sizeof(Argument));
  summand.bindings = arena_allocate(reader->context, &question->scope.arena, summand.count, sizeof(Binding));
  reader->wants_game =
      !context_ok(reader->context) || !VECTOR_PUSH(reader->context, &question->summands, summand);
  return !reader->wants_game;
}

static bool give(Reader *reader, size_t parameter, const char *text) {
  Question *question = reader->question;
  const solve_parameter *about = &current(reader)->game->base.parameters[parameter];
  Argument *argument = &current(reader)->arguments[parameter];
  if (argument->given && !parameter_repeats(about->kind) && about->kind != SOLVE_FLAG &&
      about->kind != PARAMETER_WORDS)
    return context_fail(
        reader->context, FAULT_INPUT, "--%s is given twice%s; keep one", about->name,
        parameter > 0 && (about[-1].kind == SOLVE_BOARD || (parameter > 1 && about[-2].kind == SOLVE_BOARD))
            ? ", by itself or by the board"
            : "");
  if (parameter_repeats(about->kind) && ++question->repeated > MOST_NUMBERS)
    return context_fail(reader->context, FAULT_INPUT,
                        "the question is past the limit of 10^6 numbers; give fewer");
  argument->given = true;
  current(reader)->bindings[parameter].words++;
  return VECTOR_PUSH(reader->context, &question->givens,
                     (Given){question->summands.count - 1, parameter, text});
}

static bool give_board(Reader *reader, size_t parameter, const char *text) {
  const char *cursor = text;
  int64_t side = 0;
  const size_t rows = strspn(text, "0123456789");
  if (!read_number(&cursor, &side) || !*cursor || !strchr("xX*", *cursor++) || !read_number(&cursor, &side) ||
      *cursor)
    return context_fail(reader->context, FAULT_INPUT,
                        "'%.*s' is not a board; write rows x columns in digits, up to 10^18, as in 4x7. For "
                        "expressions and ranges use --rows and --cols",
                        QUOTED, text);
  const char *first = arena_string(reader->context, &reader->question->scope.arena, text, rows);
  return first && give(reader, parameter, text) && give(reader, parameter + 1, first) &&
         give(reader, parameter + 2, text + rows + 1);
}

static bool give_any(Reader *reader, size_t parameter, const char *text) {
  const bool is_board = current(reader)->game->base.parameters[parameter].kind == SOLVE_BOARD;
  return is_board ? give_board(reader, parameter, text) : give(reader, parameter, text);
}

static bool read_positional(Reader *reader, const char *word) {
  const Summand *summand = current(reader);
  const solve_game *game = &summand->game->base;
  for (size_t i = 0; i < summand->count; i++)
    if (game->parameters[i].flags & SOLVE_POSITIONAL &&
        (!summand->arguments[i].given || parameter_repeats(game->parameters[i].kind) ||
         game->parameters[i].kind == PARAMETER_WORDS))
      return give_any(reader, i, word);
  if (catalogue_find(reader->question->catalogue, word))
    return context_fail(reader->context, FAULT_INPUT,
                        "'%s' is a second game; put a lone + before it to add the two", word);
  return context_fail(reader->context, FAULT_INPUT,
                      "'%.*s' is not expected; quote an expression that has spaces, and ask as in: solve %s",
                      QUOTED, word, game->example ? game->example : game->name);
}

static size_t find_parameter(const Summand *summand, const char *name, size_t length) {
  for (size_t i = 0; summand && i < summand->count; i++) {
    const solve_parameter *parameter = &summand->game->base.parameters[i];
    if (!(parameter->flags & SOLVE_POSITIONAL) && text_equals(name, length, parameter->name)) return i;
  }
  return SIZE_MAX;
}

static bool unknown_flag(const Reader *reader, const char *name, size_t length) {
  const Summand *summand = current(reader);
  const int width = length < QUOTED ? (int)length : QUOTED;
  Nearest nearest = {.word = name, .length = length};
  for (size_t i = 0; summand && i < summand->count; i++)
    if (!(summand->game->base.parameters[i].flags & SOLVE_POSITIONAL))
      nearest_offer(&nearest, summand->game->base.parameters[i].name);
  for (size_t i = 0; i < OPTION_COUNT; i++) nearest_offer(&nearest, OPTIONS[i].name);
  if (nearest_is_close(&nearest))
    return context_fail(reader->context, FAULT_INPUT, "unknown option '--%.*s'; did you mean '--%s'?", width,
                        name, nearest.best);
  if (summand)
    return context_fail(reader->context, FAULT_INPUT,
                        "%s has no option '--%.*s'; the nearest is '--%s', and 'solve help %s' lists its own",
                        summand->game->base.name, width, name, nearest.best, summand->game->base.name);
  return context_fail(
      reader->context, FAULT_INPUT,
      "unknown option '--%.*s'; a game's own go after its name, and 'solve help options' lists the rest",
      width, name);
}

/* The argument of the flag just read: after an =, or else the next word. NULL after a fault. */
static const char *read_argument(Reader *reader, const char *name, const char *equals, bool is_wanted,
                                 const char *help) {
  const Strings *words = reader->words;
  if (!is_wanted && *equals)
    context_fail(reader->context, FAULT_INPUT, "--%s takes no value; remove '%.*s'", name, QUOTED, equals);
  else if (!is_wanted || *equals)
    return equals + (*equals != '\0');
  else if (reader->next < words->count && strncmp(words->items[reader->next], "--", 2) != 0)
    return words->items[reader->next++];
  else
    context_fail(reader->context, FAULT_INPUT, "--%s needs a value after it: %s", name, help ? help : name);
  return NULL;
}

/* A game's own parameter hides an option, so that a new option never breaks a user's game. */
static bool read_flag(Reader *reader, const char *name) {
  const size_t length = strcspn(name, "="), index = find_parameter(current(reader), name, length);
  if (index != SIZE_MAX) {
    const solve_parameter *parameter = &current(reader)->game->base.parameters[index];
    const char *text =
        read_argument(reader, parameter->name, name + length, parameter->kind != SOLVE_FLAG, parameter->help);
    return text && give_any(reader, index, text);
  }
  const OptionId id = option_find(name, length);
  if (id == OPTION_COUNT) return unknown_flag(reader, name, length);
  reader->option = id;
  const char *text =
      read_argument(reader, OPTIONS[id].name, name + length, OPTIONS[id].argument, OPTIONS[id].help);
  return text && option_set(reader->context, &reader->question->options, id, text, reader->are_defaults);
}

static bool lacks_a_dash(const Reader *reader, const char *word) {
  if (word[0] != '-') return false;
  const size_t length = strlen(word + 1);
  return option_find(word + 1, length) < OPTION_COUNT ||
         find_parameter(current(reader), word + 1, length) != SIZE_MAX;
}

static bool read_word(Reader *reader, const char *word) {
  if (!strncmp(word, "--", 2)) return read_flag(reader, word + 2);
  if (lacks_a_dash(reader, word))
    return context_fail(reader->context, FAULT_INPUT, "'%s' needs two dashes: -%s", word, word);
  if (reader->wants_game) return read_game(reader, word);
  const char *next = reader->next < reader->words->count ? reader->words->items[reader->next] : "";
  /* A game may have - for a word of its own. */
  const bool subtracts = !strcmp(word, "-") && catalogue_find(reader->question->catalogue, next);
  if (!subtracts && strcmp(word, "+") != 0) return read_positional(reader, word);
  reader->wants_game = true;
  reader->subtracts = subtracts;
  return isalpha((unsigned char)*next) || !strncmp(next, "--", 2) ||
         context_fail(
             reader->context, FAULT_INPUT,
             "a lone + goes before a game's name; in a number or a value, write it without spaces: n+4");
}

static void echo(const Reader *reader, size_t first, Text *text) {
  for (; first < reader->next; first++) {
    if (text->count) text_put(reader->context, text, " ");
    quote_word(reader->context, text, reader->words->items[first]);
  }
}

bool question_read(Question *question, const Strings *words, bool are_defaults) {
  Reader reader = {question, question->scope.context, words, 0, are_defaults, true, .option = OPTION_COUNT};
  while (reader.next < words->count) {
    const size_t first = reader.next++;
    reader.option = OPTION_COUNT;
    if (!read_word(&reader, words->items[first])) return false;
    if (!are_defaults && reader.option != OPTION_JSON && reader.option != OPTION_CSV &&
        reader.option != OPTION_SPREADSHEET && reader.option != OPTION_STATS)
      echo(&reader, first, &question->text);
    if (reader.option == OPTION_COUNT) echo(&reader, first, &question->games);
    if (current(&reader)) current(&reader)->games_end = question->games.count;
  }
  if (reader.wants_game && !are_defaults)
    context_fail(reader.context, FAULT_INPUT, "a game's name is missing; 'solve list' shows them all");
  return context_ok(reader.context);
}

static void write_option(Context *context, Text *text, OptionId id, const char *argument) {
  text_print(context, text, " --%s%s", OPTIONS[id].name, OPTIONS[id].argument ? " " : "");
  if (OPTIONS[id].argument) quote_word(context, text, argument);
}

void write_subject(const Question *question, Text *text) {
  static const OptionId CONVENTIONS[] = {OPTION_MISERE, OPTION_NORMAL, OPTION_RIGHT, OPTION_METHOD};
  Context *context = question->scope.context;
  const Options *options = &question->options;
  text_put(context, text, text_string(&question->games));
  for (size_t i = 0; i < COUNT_OF(CONVENTIONS); i++)
    if (question_has(question, CONVENTIONS[i]))
      write_option(context, text, CONVENTIONS[i], options->given[CONVENTIONS[i]]);
  for (size_t i = 0; i < options->ranges.count; i++)
    write_option(context, text, OPTION_FOR, options->ranges.items[i]);
  for (size_t i = 0; i < options->after.count; i++)
    write_option(context, text, OPTION_AFTER, options->after.items[i]);
}
