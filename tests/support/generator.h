/* Seeded questions, small enough for the plain engine. Results are valid as long as those of `format`. */
#ifndef GENERATOR_H
#define GENERATOR_H

/* Fills in a template: <3..7> is a number, <a|b|> one of these, which may nest, and <figure> a shape. */
const char *fill_in(const char *template);

/* The same for rules and expressions, in which $, @ and ~ stand for <, > and |. */
const char *fill_in_rules(const char *template);

/* One game with its parameters, or at times a sum, or a range. It may be no position. */
const char *random_question(void);

/* The templates, ended by NULL: one or more for each game. */
extern const char *const GAME_TEMPLATES[];

#endif
