#include "question/options.h"

#include "base/platform.h"
#include "base/text_file.h"
#include "base/tidy.h"

#include <ctype.h>
#include <string.h>

typedef enum { NO_FLAG, BARE_FLAG, FLAG_WITH_VALUE } FlagKind;

static FlagKind flag_kind(const Catalogue *catalogue, const char *name, size_t length) {
  const OptionId id = option_find(name, length);
  if (id < OPTION_COUNT) return OPTIONS[id].argument ? FLAG_WITH_VALUE : BARE_FLAG;
  const Game *game = NULL;
  for (size_t i = 0; (game = catalogue_game(catalogue, i)); i++)
    for (const solve_parameter *each = game->base.parameters; each && each->name; each++)
      if (!(each->flags & SOLVE_POSITIONAL) && text_equals(name, length, each->name))
        return each->kind == SOLVE_FLAG ? BARE_FLAG : FLAG_WITH_VALUE;
  return NO_FLAG;
}

static bool takes_a_value(const Catalogue *catalogue, const char *word) {
  return !strncmp(word, "--", 2) && flag_kind(catalogue, word + 2, strlen(word + 2)) == FLAG_WITH_VALUE;
}

static bool ends_word(char letter) { return !letter || isspace((unsigned char)letter); }

/* A # inside a line may be a cell of a shape, so it must stand alone, and not where a value is due. */
static bool begins_comment(const Catalogue *catalogue, const char *text, const Strings *before) {
  return *text == '#' &&
         (before->count == 0 || (ends_word(text[1]) && !takes_a_value(catalogue, VECTOR_LAST(before))));
}

/* As in a shell. But where paths have backslashes, one stays before what may begin a name and needs no
 * escape. */
static bool is_escape(const char *text, char quote) {
  if (text[0] != '\\' || !text[1]) return false;
  if (quote) return quote == '"' && strchr("\"\\$`", text[1]);
  const unsigned char next = (unsigned char)text[1];
  return !(platform_is_separator('\\') && (isalnum(next) || next >= 0x80 || strchr("._-", next)));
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
    else if (is_escape(from, quote))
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
  if (words->count && equals_in_any_case(words->items[0], strlen(words->items[0]), word))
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

void line_mend_dashes(const Catalogue *catalogue, Line *line) {
  const char **words = line->words.items;
  for (size_t i = 0; i < line->words.count && context_ok(catalogue->context); i++)
    if (words[i][0] == '-' && flag_kind(catalogue, words[i] + 1, strcspn(words[i] + 1, "=")) &&
        (i == 0 || !takes_a_value(catalogue, words[i - 1])))
      words[i] = arena_print(catalogue->context, &line->arena, "-%s", words[i]);
  if (!context_ok(catalogue->context)) line->words.count = 0;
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
