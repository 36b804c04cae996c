/* Positions in words, for moves, messages, certificates and laws. */
#ifndef NAMING_H
#define NAMING_H

#include "games/game_hooks.h"

/* Names some numbers, with commas between, or `none` where there are none. */
void name_numbers(Sink *sink, Position numbers, const char *none);

/* Names a move by the parts that it leaves. */
void write_parts(const Parts *left, Sink *sink);

/* Appends one part, as a move that left only that would be written without `name_move`. */
void write_position(Context *context, Instance *instance, Position position, Text *text);

/* Appends one part as one word, which tells it from every other. */
void describe_part(Context *context, Instance *instance, Position position, Text *text);

/* For `derive`: the format for each of the letters that name the piles, joined. NULL for too many piles. */
const char *for_each_pile(Sink *sink, size_t piles, const char *before, const char *after, const char *joint);

#endif
