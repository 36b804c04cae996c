#include "line.h"

#include "text_file.h"

#include <ctype.h>
#include <string.h>

static bool takes_a_value(const Catalogue *catalogue, const char *word) {
  if (strncmp(word, "--", 2) != 0) return false;
  const OptionId id = option_find(word + 2, strlen(word + 2));
  if (id < OPTION_COUNT) return OPTIONS[id].argument;
  const Game *game = NULL;
  for (size_t i = 0; (game = catalogue_game(catalogue, i)); i++)
    for (size_t j = 0; j < parameter_count(game); j++)
      if (game->base.parameters[j].kind != SOLVE_FLAG && !strcmp(word + 2, game->base.parameters[j].name))
        return true;
  return false;
}

static bool ends_word(char letter) { return !letter || isspace((unsigned char)letter); }

/* A # inside a line may be a cell of a shape, so it must stand alone, and not where a value is due. */
static bool begins_comment(const Catalogue *catalogue, const char *text, const Strings *before) {
  return *text == '#' &&
         (before->count == 0 || (ends_word(text[1]) && !takes_a_value(catalogue, VECTOR_LAST(before))));
}

/* Copies one word without its quotes, and moves both cursors past it. */
static bool read_word(Context *context, const char **text, char **word) {
  const char *from = *text;
  char quote = 0, *to = *word;
  for (; *from && (quote || !ends_word(*from)); from++) {
    if (*from == quote)
      quote = 0;
    else if (!quote && (*from == '\'' || *from == '"'))
      quote = *from;
    else if (*from == '\\' && from[1] && (!quote || (quote == '"' && strchr("\"\\$`", from[1]))))
      *to++ = *++from;
    else
      *to++ = *from;
  }
  if (quote)
    return context_fail(context, FAULT_INPUT, "the quote in %.*s is never closed; add a %c", QUOTED, *text,
                        quote);
  *to++ = '\0';
  *text = from;
  *word = to;
  return true;
}

static void drop_first(Strings *words, const char *word) {
  if (words->count && !strcmp(words->items[0], word))
    memmove(words->items, words->items + 1, --words->count * sizeof *words->items);
}

bool line_split(Catalogue *catalogue, const char *text, Line *line) {
  Context *context = catalogue->context;
  const size_t length = strlen(text);
  if (length > LONGEST_LINE)
    return context_fail(context, FAULT_INPUT, "the line is past the limit of 16 MiB; shorten it");
  for (char *next = arena_allocate(context, &line->arena, length + 1, 1); next;) {
    while (isspace((unsigned char)*text)) text++;
    if (!*text || begins_comment(catalogue, text, &line->words)) break;
    const char *word = next;
    if (!read_word(context, &text, &next)) return false;
    if (!line->label && line->words.count == 0 && text[-1] == ':') {
      next[-2] = '\0';
      line->label = word;
    } else if (!VECTOR_PUSH(context, &line->words, word))
      return false;
  }
  drop_first(&line->words, "$");
  drop_first(&line->words, "solve");
  return context_ok(context);
}

void line_free(Context *context, Line *line) {
  VECTOR_FREE(context, &line->words);
  arena_free(context, &line->arena);
}

void quote_word(Context *context, Text *text, const char *word) {
  const char *special = word;
  while (isalnum((unsigned char)*special) || (*special && strchr("+-./,:=^_%", *special))) special++;
  if (*word && !*special) {
    text_put(context, text, word);
    return;
  }
  text_put(context, text, "'");
  for (; *word; word++) text_add(context, text, *word == '\'' ? "'\\''" : word, *word == '\'' ? 4 : 1);
  text_put(context, text, "'");
}
