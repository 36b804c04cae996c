#include "question/conclusion.h"

#include <string.h>

/* A guess is written as a claim, so it needs names that a claim can use. */
void begin_guess(Guess *guess, Context *context, const Question *question) {
  static const char *const TAKEN[] = {"first", "second", "value"};
  bool has_names = question->ranges.count <= MOST_GUESSED;
  *guess = (Guess){.scope.context = context, .of_values = question_has(question, OPTION_VALUE)};
  for (size_t i = 0; has_names && i < question->ranges.count; i++) {
    const char *name = guess->names[i] = question->variables.items[question->ranges.items[i]].name;
    has_names = is_free_name(name);
    for (size_t j = 0; j < COUNT_OF(TAKEN); j++) has_names &= strcmp(name, TAKEN[j]) != 0;
  }
  guess->count = has_names ? question->ranges.count : 0;
}

static void word_law(Context *context, const Finding *finding, bool of_values, Conclusion *conclusion) {
  const Law *law = &finding->law;
  text_print(context, &conclusion->text, "%s%s", of_values ? "the value is " : "",
             of_values ? law->value : law->says);
  if (finding->keeps_names)
    text_print(context, &conclusion->as_claim, "%s %s", of_values ? "value ==" : "second iff",
               of_values ? law->value : law->second);
}

void word_pattern(Conclusion *conclusion, const Finding *finding, Guess *guess) {
  Context *context = guess->scope.context;
  const Question *question = conclusion->question;
  const char *variable = question->variables.items[question->ranges.items[0]].name;
  const bool of_values = guess->of_values;
  const solve_winner commoner = conclusion->wins[SOLVE_FIRST]    ? SOLVE_FIRST
                                : conclusion->wins[SOLVE_SECOND] ? SOLVE_SECOND
                                                                 : SOLVE_DRAW;
  /* A period that is only observed gives way to a law. One that a row has broken leaves nothing. */
  if (finding->status && !finding->period) conclusion->pattern.period = 0;
  if (!finding->status) pattern_fit(context, &conclusion->pattern);
  if (!conclusion->pattern.period) guess_fit(guess);
  conclusion->status = finding->status ? finding->status : STATUS_OBSERVED;
  if (conclusion->pattern.period) {
    pattern_word(context, &conclusion->pattern, variable, of_values, &conclusion->text);
    if (guess->count)
      pattern_claim(context, &conclusion->pattern, variable, of_values, &conclusion->as_claim);
  } else if (finding->status && !finding->period)
    word_law(context, finding, of_values, conclusion);
  else if (question->ranges.count > 1 && !of_values && conclusion->rows &&
           conclusion->wins[commoner] == conclusion->rows) {
    text_put(context, &conclusion->text, say_always(commoner));
    text_put(context, &conclusion->as_claim, winner_name(commoner));
  } else if (guess->test) {
    text_put(context, &conclusion->text, text_string(&guess->words));
    text_put(context, &conclusion->as_claim, text_string(&guess->claim));
  } else {
    conclusion->status = STATUS_NONE;
    text_put(context, &conclusion->text, "no pattern was found");
  }
}
