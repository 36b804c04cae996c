#include "reason/evidence.h"

enum { WIDEST = 16, MOST_LISTED = 40 };

/* The pairs are numbered as they come. Of a large board it shows the corner. */
static void draw_pairs(Context *context, const Evidence *evidence, Text *text) {
  const Square size = evidence->board, shown = {minimum(size.column, WIDEST), minimum(size.row, WIDEST)};
  unsigned labels[WIDEST][WIDEST] = {{0}}, count = 0;
  for (size_t i = 0; i < evidence->pairs.count; i++) {
    const int64_t place = evidence->pairs.items[i], first = evidence->pairs.items[i & ~(size_t)1];
    const Square at = {place % size.column, place / size.column},
                 other = {first % size.column, first / size.column};
    if (board_has(shown, at))
      labels[at.row][at.column] =
          i % 2 && board_has(shown, other) ? labels[other.row][other.column] : ++count;
  }
  const int width = count > 99 ? 4 : 3;
  text_print(context, text, "\n%s two squares with one number are a pair:\n\n",
             same_square(shown, size) ? "Here" : "In this corner of the board,");
  for (int64_t row = shown.row - 1; row >= 0; row--) {
    text_print(context, text, "%4" PRId64 " |", row + 1);
    for (int64_t column = 0; column < shown.column; column++)
      if (labels[row][column])
        text_print(context, text, "%*u", width, labels[row][column]);
      else
        text_print(context, text, "%*s", width, ".");
    text_put(context, text, "\n");
  }
  text_put(context, text, "      ");
  for (int column = 0; column < shown.column; column++) text_print(context, text, "%*c", width, 'a' + column);
  text_put(context, text, "\n");
}

static void list_pairs(Context *context, const Instance *instance, Position pairs, Text *text) {
  text_put(context, text, "\nThe pairs are");
  for (size_t i = 0; i < pairs.length / 2 && i < MOST_LISTED; i++)
    text_print(context, text, "%s (%s, %s)", i ? "," : "",
               instance->game->display.vertex(instance, pairs.words[2 * i]),
               instance->game->display.vertex(instance, pairs.words[2 * i + 1]));
  if (pairs.length / 2 > MOST_LISTED)
    text_print(context, text, " and %zu more, which --proof writes", pairs.length / 2 - MOST_LISTED);
  text_put(context, text, ".\n");
}

void tell_evidence(const Sum *sum, const Evidence *evidence, Text *text) {
  Context *context = sum->context;
  const Square size = evidence->board;
  if (evidence->opening.count)
    text_print(context, text, "The first player plays %s, and goes on as follows. ", evidence->opening.items);
  else
    text_put(context, text, "The second player wins as follows. ");
  text_print(context, text, "%s\n", text_string(&evidence->words));
  if (evidence->pairs.count && size.column == 0)
    list_pairs(context, sum->terms.items[0].instance, words_view(&evidence->pairs), text);
  else if (evidence->pairs.count && (evidence->are_joined || maximum(size.row, size.column) <= WIDEST))
    draw_pairs(context, evidence, text);
}
